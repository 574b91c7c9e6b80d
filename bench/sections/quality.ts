import { createPipeline, evaluate, type Pipeline } from "../../mod.ts";
import { header, mean, readJsonLines, retrievalSet, row, type Setup } from "../setup.ts";

const SETS = ["cranfield", "med", "cisi", "scifact", "stard-cited", "cmrc2018", "capretrieval"];

interface RatedPair {
  texts: [string, string];
  rating: number;
}

export function run(setup: Setup): void {
  retrieval(setup);
  documentPairs(`${setup.data}/similarity/lee`);
  sentencePairs(`${setup.data}/similarity/sts-b`);
}

function retrieval(setup: Setup): void {
  const sets = SETS.map((name) => retrievalSet(setup, name));
  const pipelines = sets.map(({ documents }) => createPipeline().add(documents));
  header("nDCG@10", ...SETS, "English mean");
  for (const name of ["bm25", "bm25 + feedback", "hybrid", "lsa", "vsm", "probabilistic", "boolean"]) {
    const [model, feedback] = name.split(" + ");
    const options = { depth: 10, search: { feedback: feedback !== undefined } };
    const scores = sets.map(({ queries, judgments }, i) =>
      evaluate(pipelines[i].using({ model }), queries, judgments, options).ndcg.mean
    );
    row(name, ...[...scores, mean(scores.slice(0, 4))].map((score) => score.toFixed(3)));
  }
}

function documentPairs(folder: string): void {
  const pairs = readPairs(folder);
  const background = createPipeline().add(readJsonLines(`${folder}/background.jsonl`));
  header("Lee's document pairs", "Pearson");
  for (const model of ["lsa", "hybrid", "vsm"]) {
    row(model, pearson(scoresOf(background.using({ model }), pairs), pairs.map(({ rating }) => rating)));
  }
}

function sentencePairs(folder: string): void {
  const pairs = readPairs(folder);
  const ratings = ranks(pairs.map(({ rating }) => rating));
  const sentences = pairs.flatMap(({ texts }) => texts).map((text, id) => ({ id, text }));
  header("Chinese STS-B", "Spearman");
  for (const [name, documents] of [["vsm, with the sentences as its corpus", sentences], ["vsm, empty", []]] as const) {
    const pipeline = createPipeline({ model: "vsm" }).add(documents);
    row(name, pearson(ranks(scoresOf(pipeline, pairs)), ratings));
  }
}

function readPairs(folder: string): RatedPair[] {
  const lines = Deno.readTextFileSync(`${folder}/pairs.tsv`).trim().split("\n").slice(1);
  return lines.map((line) => line.split("\t")).map(([a, b, rating]) => ({ texts: [a, b], rating: Number(rating) }));
}

function scoresOf(pipeline: Pipeline, pairs: readonly RatedPair[]): number[] {
  return pairs.map(({ texts }) => pipeline.compare(...texts));
}

/** Equal values share the mean of their ranks. */
function ranks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

function pearson(x: number[], y: number[]): number {
  const covariance = (a: number[], b: number[]): number => mean(a.map((value, i) => value * b[i])) - mean(a) * mean(b);
  return covariance(x, y) / Math.sqrt(covariance(x, x) * covariance(y, y));
}
