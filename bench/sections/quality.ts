import { createPipeline, evaluate } from "../../mod.ts";
import { header, mean, readJsonLines, retrievalSet, row, type Setup } from "../setup.ts";

const SETS = ["cranfield", "med", "cisi", "scifact", "stard-cited", "cmrc2018", "capretrieval"];

export function run(setup: Setup): void {
  const sets = SETS.map((name) => retrievalSet(setup, name)),
    pipelines = sets.map(({ documents }) => createPipeline().add(documents));
  header("nDCG@10", ...SETS, "English mean");
  for (const name of ["bm25", "bm25 + feedback", "hybrid", "lsa", "vsm", "probabilistic", "boolean"]) {
    const [model, feedback] = name.split(" + "), options = { depth: 10, search: { feedback: feedback !== undefined } };
    const scores = sets.map(({ queries, judgments }, i) =>
      evaluate(pipelines[i].using({ model }), queries, judgments, options).ndcg.mean
    );
    row(name, ...[...scores, mean(scores.slice(0, 4))].map((score) => score.toFixed(3)));
  }

  const folder = `${setup.data}/similarity/lee`,
    background = createPipeline().add(readJsonLines(`${folder}/background.jsonl`));
  const pairs = Deno.readTextFileSync(`${folder}/pairs.tsv`).trim().split("\n").slice(1).map((line) =>
    line.split("\t")
  );
  header("Lee's document pairs", "Pearson");
  for (const model of ["lsa", "hybrid", "vsm"]) {
    const pipeline = background.using({ model });
    row(model, pearson(pairs.map(([a, b]) => pipeline.compare(a, b)), pairs.map((pair) => Number(pair[2]))));
  }
}

function pearson(x: number[], y: number[]): number {
  const covariance = (a: number[], b: number[]) => mean(a.map((value, i) => value * b[i])) - mean(a) * mean(b);
  return covariance(x, y) / Math.sqrt(covariance(x, x) * covariance(y, y));
}
