import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { type Judgments, parseJudgments } from "../mining/evaluate.ts";

export interface Setup {
  /** The folder of evaluation data. */
  readonly data: string;
  readonly scratch: string;
  /** Conda environments with opensearch (which brings Java and Lucene) and with scikit-learn. */
  readonly opensearch?: string;
  readonly python?: string;
}

export interface Item {
  id: string;
  text: string;
  [property: string]: string;
}

const LINE_FEED = 10;
export const ROOT = fileURLToPath(new URL("../", import.meta.url));

export function readJsonLines(path: string): Item[] {
  const bytes = path.endsWith(".gz") ? gunzipSync(Deno.readFileSync(path)) : Deno.readFileSync(path);
  const items = [];
  const decoder = new TextDecoder();
  let start = 0;
  for (let end = bytes.indexOf(LINE_FEED); end >= 0; end = bytes.indexOf(LINE_FEED, start)) {
    const { _id, ...item } = JSON.parse(decoder.decode(bytes.subarray(start, end)));
    items.push({ id: _id, ...item });
    start = end + 1;
  }
  return items;
}

export function corpus({ data }: { data: string }, name: "news-zh" | "reviews-zh" | "reviews-en"): Item[] {
  return readJsonLines(`${data}/documents/${name}.jsonl.gz`);
}

export function retrievalSet(
  { data }: Setup,
  name: string,
): { documents: Item[]; queries: Item[]; judgments: Judgments } {
  const folder = `${data}/retrieval/${name}`;
  const judgments = parseJudgments(Deno.readTextFileSync(`${folder}/qrels.tsv`));
  return {
    documents: readJsonLines(`${folder}/corpus.jsonl`),
    queries: readJsonLines(`${folder}/queries.jsonl`),
    judgments,
  };
}

export function writeJsonLines(path: string, items: readonly object[]): string {
  Deno.writeTextFileSync(path, items.map((item) => `${JSON.stringify(item)}\n`).join(""));
  return path;
}

export function seconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** The least time of each job. They take turns, so that a slow spell of the machine falls on all alike. */
export function fastest(rounds: number, jobs: readonly (() => unknown)[]): number[] {
  const least = jobs.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [i, job] of jobs.entries()) least[i] = Math.min(least[i], seconds(job));
  }
  return least;
}

/** Runs a program to its end, and returns what it printed. */
export function execute(program: string, args: string[], options: Deno.CommandOptions = {}): string {
  const { success, stdout, stderr } = new Deno.Command(program, { args, ...options }).outputSync();
  if (!success) throw new Error(`${program} ${args.join(" ")} failed: ${new TextDecoder().decode(stderr)}`);
  return new TextDecoder().decode(stdout);
}

export function wenmai(...args: string[]): string {
  return execute(Deno.execPath(), ["run", "-A", `${ROOT}cli/main.ts`, ...args]);
}

/** Runs a job of children/jobs.ts in a process of its own, so that its memory is its own. */
export function child(job: string, ...args: string[]): Record<string, number> {
  const flags = "--v8-flags=--expose-gc,--max-old-space-size=8192";
  return JSON.parse(execute(Deno.execPath(), ["run", "-A", flags, `${ROOT}bench/children/jobs.ts`, job, ...args]));
}

/** Prints one row of a Markdown table, with three significant digits. */
export function row(...cells: (string | number)[]): void {
  const shown = (x: number): string => x.toLocaleString("en", { maximumSignificantDigits: 3 });
  console.log(`| ${cells.map((cell) => typeof cell === "number" ? shown(cell) : cell).join(" | ")} |`);
}

export function header(...cells: string[]): void {
  console.log();
  row(...cells);
  row(...cells.map(() => "---"));
}

export function mean(values: readonly number[]): number {
  return values.reduce((a, b) => a + b) / values.length;
}
