import { join } from "node:path";
import {
  createPipeline,
  type Document,
  type Estimate,
  evaluate,
  type Judgments,
  parseJudgments,
  type RetrievalScores,
} from "../../mod.ts";
import { ifExists, naming } from "../../io/errors.ts";
import type { MatchFlags, SegmenterFlags } from "../flags.ts";
import { readDocuments } from "../../io/read/documents.ts";
import { readText } from "../../io/read/source.ts";
import { DEFAULT_SEGMENTER } from "../../segmenters/built_in.ts";
import { optionsFrom, rankingFrom } from "../pipelines.ts";
import { clearProgress, showProgress, TERMINAL } from "../progress.ts";
import { matchOptions } from "../search_options.ts";
import { printTable } from "../table.ts";
import { print, printJson } from "../terminal.ts";

interface Flags extends MatchFlags, SegmenterFlags {
  segmenters?: string[];
  models?: string[];
  similarities?: string[];
  feedback?: boolean;
}

/** Splits `bm25:k1=1,b=0.5,vsm` into plugins. A comma before `name=` belongs to a plugin's options. */
function names(lists: readonly string[]): string[] {
  return lists.flatMap((list) => list.split(/,(?![^,:]*=)/));
}

function locate(folder: string, ...candidates: string[]): string {
  const paths = candidates.flatMap((name) => [join(folder, name), join(folder, `${name}.gz`)]);
  const found = paths.find((path) => ifExists(() => Deno.statSync(path)));
  if (found === undefined) throw new Error(`${folder} has no ${candidates.join(" or ")}`);
  return found;
}

/** How one pipeline did. */
interface Result extends RetrievalScores {
  readonly segmenter: string;
  readonly model: string;
  readonly similarity: string;
  readonly feedback: boolean;
}

interface TestSet {
  readonly corpus: Document[];
  readonly queries: { id: Document["id"]; text: string }[];
  readonly judgments: Judgments;
}

export async function run(folder: string, flags: Flags): Promise<void> {
  const results = await evaluateAll(await readTestSet(folder, flags.encoding), flags);
  results.sort((a, b) => b.ndcg.mean - a.ndcg.mean);
  if (flags.json) printJson(results);
  else printResults(results);
}

async function readTestSet(folder: string, encoding: string | undefined): Promise<TestSet> {
  async function read(name: string): Promise<Document[]> {
    const batches = await Array.fromAsync(readDocuments([locate(folder, name)], { encoding }, TERMINAL));
    return batches.flatMap(({ documents }) => documents);
  }
  const corpus = await read("corpus.jsonl");
  const queries = (await read("queries.jsonl")).map(({ id, text }) => ({ id, text: String(text ?? "") }));
  const qrelsPath = locate(folder, "qrels.tsv", "qrels/test.tsv", "qrels/dev.tsv");
  const qrels = await readText(qrelsPath, encoding);
  return { corpus, queries, judgments: naming(qrelsPath, () => parseJudgments(qrels)) };
}

/** Tries every combination that the flags name. The corpus is indexed once for each segmenter. */
async function evaluateAll({ corpus, queries, judgments }: TestSet, flags: Flags): Promise<Result[]> {
  const segmenters = names(flags.segmenters ?? [flags.perceptron ? "perceptron" : DEFAULT_SEGMENTER]);
  const models = names(flags.models ?? ["bm25,vsm,probabilistic,boolean"]);
  const similarities = flags.similarities ? names(flags.similarities) : [undefined];
  const rankings = models.flatMap((model) => similarities.map((similarity) => ({ model, similarity })));
  const feedbacks = flags.feedback ? [false, true] : [false];
  const total = segmenters.length * rankings.length * feedbacks.length;
  const results: Result[] = [];
  for (const segmenter of segmenters) {
    const perceptron = segmenter.startsWith("perceptron") ? flags.perceptron : undefined;
    const indexed = createPipeline(await optionsFrom({ ...flags, segmenter, perceptron })).add(corpus);
    for (const ranking of rankings) {
      const pipeline = indexed.using(await rankingFrom(ranking));
      const similarity = ranking.similarity ?? pipeline.similarity.name;
      showProgress(results.length / total, "Evaluating");
      for (const feedback of feedbacks) {
        const scores = evaluate(pipeline, queries, judgments, { search: { ...matchOptions(flags), feedback } });
        results.push({ segmenter, model: ranking.model, similarity, feedback, ...scores });
      }
    }
  }
  clearProgress();
  return results;
}

function printResults(results: readonly Result[]): void {
  const rows = results.map(({ segmenter, model, feedback, similarity, ndcg, map, mrr, recall }) => {
    return [segmenter, feedback ? `${model} + feedback` : model, similarity, ...[ndcg, map, mrr, recall].map(shown)];
  });
  printTable([["segmenter", "model", "similarity", "nDCG@10", "MAP@100", "MRR@10", "recall@100"], ...rows]);
  print(`\nMeans over ${results[0].queries} queries, with 95% confidence intervals.`);
}

function shown({ mean, low, high }: Estimate): string {
  return `${mean.toFixed(3)} (${low.toFixed(3)}–${high.toFixed(3)})`;
}
