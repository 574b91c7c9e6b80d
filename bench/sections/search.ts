import { createPipeline, createRegistry, cut, type Pipeline } from "../../mod.ts";
import { seededRandom } from "../../internal/random.ts";
import { lucene as runLucene } from "../peers/lucene.ts";
import { child, corpus, header, row, seconds, type Setup, writeJsonLines } from "../setup.ts";

const QUERIES = 5000;

/** Queries a second: for queries that are new after a warm-up on others, and then for the same ones again. */
function rates(pipeline: Pipeline, queries: readonly string[]): [number, number] {
  const pass = (from: number) =>
    QUERIES / seconds(() => queries.slice(from, from + QUERIES).forEach((query) => pipeline.search(query)));
  pass(0);
  return [pass(QUERIES), Math.max(pass(QUERIES), pass(QUERIES))];
}

export function run(setup: Setup): void {
  const { scratch, opensearch } = setup;
  if (opensearch === undefined) return console.log("Skipped: Lucene needs --opensearch.");
  for (const name of ["news-zh", "reviews-en", "reviews-zh"] as const) {
    const words = corpus(setup, name).map(({ text }) => cut(text.toLowerCase()).join(" ").split(/\s+/).filter(Boolean));
    const random = seededRandom(1);
    const [short, long] = [2, 10].map((length) => {
      const sources = words.filter((list) => list.length > length);
      return JSON.parse(JSON.stringify(Array.from({ length: 2 * QUERIES }, () => {
        const list = sources[Math.floor(random() * sources.length)];
        const at = Math.floor(random() * (list.length - length));
        return list.slice(at, at + length).join(" ");
      }))) as string[];
    });
    const documents = words.splice(0).map((list, id) => ({ id, text: list.join(" ") }));
    const files = [documents.map(({ text }) => text), short, long].map((
      lines,
      i,
    ) => {
      Deno.writeTextFileSync(`${scratch}/${i}`, lines.join("\n"));
      return `${scratch}/${i}`;
    });
    const [luceneBuild, ...luceneTimes] = runLucene(setup, "LuceneBench", ...files);
    const lucene = luceneTimes.map((time) => QUERIES / time);

    const create = () => createPipeline({ segmenter: "whitespace", terms: "verbatim", store: false });
    const pipeline = create();
    create().add(documents.slice(0, documents.length / 5));
    const build = seconds(() => pipeline.add(documents).search("a"));
    const ours = [short, long].flatMap((queries) => rates(pipeline, queries));
    header(name, "Build, s", "2 terms, new", "2 terms, again", "10 terms, new", "10 terms, again");
    row("Lucene", luceneBuild, ...lucene);
    row("Wenmai", build, ...ours);
    row("Ratio", luceneBuild / build, ...ours.map((rate, i) => rate / lucene[i]));
    if (name !== "news-zh") continue;

    const similarities = createRegistry().names("similarity");
    header("× Lucene's BM25, 2 terms / 10 terms, again", ...similarities);
    for (const model of ["bm25", "vsm", "probabilistic", "boolean"]) {
      row(
        model,
        ...similarities.map((similarity) => {
          const other = pipeline.using({ model, similarity });
          return [short, long].map((queries, i) => {
            const pass = () =>
              2000 / seconds(() => queries.slice(QUERIES, QUERIES + 2000).forEach((query) => other.search(query)));
            return (Math.max(pass(), pass(), pass()) / lucene[2 * i + 1]).toFixed(2);
          }).join(" / ");
        }),
      );
    }
    const path = writeJsonLines(`${scratch}/cut.jsonl`, documents);
    const [own, peer] = ["wenmai", "minisearch"].map((engine) => child("memory", path, engine, files[2]));
    header("Memory, MB", "Wenmai", "Wenmai after 10,000 searches", "MiniSearch");
    row(name, own.built, own.searched, peer.built);
  }
}
