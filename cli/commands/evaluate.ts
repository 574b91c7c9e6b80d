import { join } from "node:path";
import { createPipeline, type Document, type Estimate, evaluate, parseJudgments } from "../../mod.ts";
import { ifExists } from "../../io/errors.ts";
import type { MatchFlags, SegmenterFlags } from "../flags.ts";
import { readDocuments } from "../../io/read/documents.ts";
import { readText } from "../../io/read/source.ts";
import { naming } from "../../io/errors.ts";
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

export async function run(folder: string, flags: Flags): Promise<void> {
  const { encoding } = flags;
  const read = async (name: string): Promise<Document[]> =>
    (await Array.fromAsync(readDocuments([locate(folder, name)], { encoding }, TERMINAL))).flatMap(({ documents }) =>
      documents
    );
  const corpus = await read("corpus.jsonl");
  const queries = (await read("queries.jsonl")).map(({ id, text }) => ({ id, text: String(text ?? "") }));
  const qrelsPath = locate(folder, "qrels.tsv", "qrels/test.tsv", "qrels/dev.tsv");
  const qrels = await readText(qrelsPath, encoding);
  const judgments = naming(qrelsPath, () => parseJudgments(qrels));

  const segmenters = names(flags.segmenters ?? [flags.perceptron ? "perceptron" : DEFAULT_SEGMENTER]);
  const grid = names(flags.models ?? ["bm25,vsm,probabilistic,boolean"]).flatMap((model) =>
    (flags.similarities ? names(flags.similarities) : [undefined]).map((similarity) => ({ model, similarity }))
  );
  const results = [];
  for (const segmenter of segmenters) {
    const perceptron = segmenter.startsWith("perceptron") ? flags.perceptron : undefined;
    const indexed = createPipeline(await optionsFrom({ ...flags, segmenter, perceptron })).add(corpus);
    for (const choice of grid) {
      const pipeline = indexed.using(await rankingFrom(choice));
      const similarity = choice.similarity ?? pipeline.similarity.name;
      showProgress(results.length / (segmenters.length * grid.length * (flags.feedback ? 2 : 1)), "Evaluating");
      for (const feedback of flags.feedback ? [false, true] : [false]) {
        results.push({
          segmenter,
          model: choice.model,
          similarity,
          feedback,
          ...evaluate(pipeline, queries, judgments, { search: { ...matchOptions(flags), feedback } }),
        });
      }
    }
  }
  clearProgress();
  results.sort((a, b) => b.ndcg.mean - a.ndcg.mean);
  if (flags.json) return printJson(results);
  const shown = ({ mean, low, high }: Estimate) => `${mean.toFixed(3)} (${low.toFixed(3)}–${high.toFixed(3)})`;
  printTable([
    ["segmenter", "model", "similarity", "nDCG@10", "MAP@100", "MRR@10", "recall@100"],
    ...results.map((
      r,
    ) => [
      r.segmenter,
      r.model + (r.feedback ? " + feedback" : ""),
      r.similarity,
      ...[r.ndcg, r.map, r.mrr, r.recall].map(shown),
    ]),
  ]);
  print(`\nMeans over ${results[0].queries} queries, with 95% confidence intervals.`);
}
