// Another language's stemmer as a token filter. The default export registers it for `wenmai --plugin`.
import { stemmer } from "npm:@orama/stemmers@3.1.18/german";
import { checkPlugin, createPipeline, type Registry, type TokenFilter } from "@wenmai/wenmai";

export function german(): TokenFilter {
  return {
    name: "german",
    filter: (tokens) => tokens.map((token) => ({ ...token, text: stemmer(token.text) || token.text })),
  };
}

export default function register(registry: Registry): Registry {
  return registry.register("tokenFilter", "german", german);
}

if (import.meta.main) {
  console.log("Broken laws:", checkPlugin("tokenFilter", german));

  // The built-in stemmer and stop words are for English.
  const pipeline = createPipeline({ tokenFilters: [german()], terms: { stem: false, stopWords: false } });
  const text = "Alte Häuser mit vielen Büchern";
  pipeline.add([{ id: "a", text }, { id: "b", text: "Kinder spielen im Garten" }]);
  const [hit] = pipeline.search("Haus Buch", { highlights: true });
  console.log(hit.highlights!.map(({ start, end }) => text.slice(start, end)).join(", "));
}
