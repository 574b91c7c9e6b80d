import { createPipeline, createRegistry, cut, type Pipeline } from "../../mod.ts";
import { seededRandom } from "../../internal/random.ts";
import { lucene as runLucene } from "../peers/lucene.ts";
import { child, corpus, fastest, header, row, seconds, type Setup, writeJsonLines } from "../setup.ts";

const QUERIES = 5000;

/** Queries a second: for queries that are new after a warm-up on others, and then for the same ones again. */
function rates(pipeline: Pipeline, queries: readonly string[]): [number, number] {
  const pass = (from: number): number =>
    QUERIES / seconds(() => queries.slice(from, from + QUERIES).forEach((query) => pipeline.search(query)));
  pass(0);
  return [pass(QUERIES), Math.max(pass(QUERIES), pass(QUERIES))];
}

/** Runs of `length` words from the texts. */
function queriesFrom(texts: readonly string[][], length: number, random: () => number): string[] {
  const sources = texts.filter((words) => words.length > length);
  const queries = Array.from({ length: 2 * QUERIES }, () => {
    const words = sources[Math.floor(random() * sources.length)];
    const at = Math.floor(random() * (words.length - length));
    return words.slice(at, at + length).join(" ");
  });
  // Fresh strings, as a server would get them.
  return JSON.parse(JSON.stringify(queries));
}

function writeLines(path: string, lines: readonly string[]): string {
  Deno.writeTextFileSync(path, lines.join("\n"));
  return path;
}

function createPlain(): Pipeline {
  return createPipeline({ segmenter: "whitespace", terms: "verbatim", store: false });
}

/** The best of three rates, for queries that were asked before. */
function rateAgain(pipeline: Pipeline, queries: readonly string[]): number {
  const some = queries.slice(QUERIES, QUERIES + 2000);
  const [time] = fastest(3, [() => some.forEach((query) => pipeline.search(query))]);
  return some.length / time;
}

function compareRankings(pipeline: Pipeline, querySets: readonly string[][], luceneRates: readonly number[]): void {
  const similarities = createRegistry().names("similarity");
  header("× Lucene's BM25, 2 terms / 10 terms, again", ...similarities);
  for (const model of ["bm25", "vsm", "probabilistic", "boolean"]) {
    const cells = similarities.map((similarity) => {
      const other = pipeline.using({ model, similarity });
      const ratios = querySets.map((queries, i) => rateAgain(other, queries) / luceneRates[2 * i + 1]);
      return ratios.map((ratio) => ratio.toFixed(2)).join(" / ");
    });
    row(model, ...cells);
  }
}

function compareMemory(name: string, documentsPath: string, queriesPath: string): void {
  const [own, peer] = ["wenmai", "minisearch"].map((engine) => child("memory", documentsPath, engine, queriesPath));
  header("Memory, MB", "Wenmai", "Wenmai after 10,000 searches", "MiniSearch");
  row(name, own.built, own.searched, peer.built);
}

export function run(setup: Setup): void {
  const { scratch, opensearch } = setup;
  if (opensearch === undefined) return console.log("Skipped: Lucene needs --opensearch.");
  for (const name of ["news-zh", "reviews-en", "reviews-zh"] as const) {
    const texts = corpus(setup, name).map(({ text }) => cut(text.toLowerCase()).join(" ").split(/\s+/).filter(Boolean));
    const random = seededRandom(1);
    const querySets = [2, 10].map((length) => queriesFrom(texts, length, random));
    // Emptying the lists frees their memory before anything is timed.
    const documents = texts.splice(0).map((words, id) => ({ id, text: words.join(" ") }));
    const files = [documents.map(({ text }) => text), ...querySets].map((lines, i) =>
      writeLines(`${scratch}/${i}`, lines)
    );
    const [luceneBuild, ...luceneTimes] = runLucene(setup, "LuceneBench", ...files);
    const lucene = luceneTimes.map((time) => QUERIES / time);

    const pipeline = createPlain();
    createPlain().add(documents.slice(0, documents.length / 5));
    const build = seconds(() => pipeline.add(documents).search("a"));
    const ours = querySets.flatMap((queries) => rates(pipeline, queries));
    header(name, "Build, s", "2 terms, new", "2 terms, again", "10 terms, new", "10 terms, again");
    row("Lucene", luceneBuild, ...lucene);
    row("Wenmai", build, ...ours);
    row("Ratio", luceneBuild / build, ...ours.map((rate, i) => rate / lucene[i]));
    if (name !== "news-zh") continue;

    compareRankings(pipeline, querySets, lucene);
    compareMemory(name, writeJsonLines(`${scratch}/cut.jsonl`, documents), files[2]);
  }
}
