// A segmenter, a model and a similarity. The default export registers them, which is what `wenmai --plugin` expects.
import { checkPlugin, createPipeline, createRegistry, loadPipeline } from "@wenmai/wenmai";
import type { Model, Registry, Segmenter, Similarity } from "@wenmai/wenmai";

/** The platform's own word breaker. */
function intl({ locale = "zh" } = {}): Segmenter {
  const breaker = new Intl.Segmenter(locale, { granularity: "word" });
  return {
    name: "intl",
    options: { locale },
    segment(text, emit) {
      for (const { index, segment } of breaker.segment(text)) emit(index, index + segment.length);
    },
  };
}

/** The square root of the count, times idf. */
function rootTf(): Model {
  return {
    name: "root-tf",
    similarity: "cosine",
    fit: (corpus) => ({
      document: (term) => (count) => Math.sqrt(count) * Math.log1p(corpus.documents / term.documents),
    }),
  };
}

/** How much of the query a document covers. */
function coverage(): Similarity {
  const score = (dot: number, qq: number): number => qq === 0 ? 0 : dot / qq;
  return { name: "coverage", score, bound: score, ignoresNorms: true };
}

export default function register(registry: Registry): Registry {
  return registry.register("segmenter", "intl", intl).register("model", "root-tf", rootTf).register(
    "similarity",
    "coverage",
    coverage,
  );
}

if (import.meta.main) {
  const broken = [
    ...checkPlugin("segmenter", intl),
    ...checkPlugin("model", rootTf),
    ...checkPlugin("similarity", coverage),
  ];
  console.log(broken.length === 0 ? "All three are sound." : broken);

  const pipeline = createPipeline({ segmenter: intl(), model: rootTf(), similarity: coverage() });
  pipeline.add([{ id: "a", text: "图书馆周末开放" }, { id: "b", text: "周末去公园" }]);
  console.log(loadPipeline(pipeline.save(), { registry: register(createRegistry()) }).search("周末的图书馆"));
}
