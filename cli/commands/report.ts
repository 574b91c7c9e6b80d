import { basename, resolve } from "node:path";
import { counted } from "../../internal/counted.ts";
import { claim } from "../../io/atomic_file.ts";
import { gather, type Progress } from "../../io/report/gather.ts";
import { isReport, renderPage } from "../../io/report/page.ts";
import type { Language } from "../../web/report/data.ts";
import type { ClusterFlags } from "../mining/flags.ts";
import { Inputs } from "../mining/way_in.ts";
import { clearProgress, showStep } from "../progress.ts";
import { print, printJson, report } from "../terminal.ts";

interface ReportFlags extends ClusterFlags {
  output: string;
  heading?: string;
  language?: Language;
  topics?: number;
  maxText?: number;
}

/** Past this size the work takes long enough that even a log should show its stages. */
const LARGE = 20_000;

export async function run(inputs: string[], flags: ReportFlags): Promise<void> {
  const { output, heading = headingOf(inputs), language, clusters, topics, seed, maxText } = flags;
  using file = claim(output, "a Wenmai report", isReport);
  const { pipeline, options, by } = await new Inputs(inputs, flags).open();
  const step: Progress = Deno.stderr.isTerminal() || pipeline.size < LARGE
    ? showStep
    : (_, label) => report(`${label}…`);
  const mostText = maxText === undefined ? undefined : 1e6 * maxText;
  const data = gather(pipeline, { ...options, heading, language, by, clusters, topics, seed, mostText }, step);
  file.commit(renderPage(data));
  clearProgress();

  const { total: documents, ids: { length: held }, separation: { structure } } = data;
  const duplicateGroups = 1 + data.columns.duplicates.reduce((last, group) => Math.max(last, group), -1);
  if (held < documents) {
    report(`The page holds a random sample of ${held} of the ${documents} documents; --max-text raises its limit`);
  }
  if (flags.json) {
    return printJson({ output, documents, held, clusters: data.clusters.length, structure, duplicateGroups });
  }
  const found = structure === "none" ? "no structure" : counted(data.clusters.length, "cluster");
  const size = held < documents ? `a sample of ${counted(held, "document")}` : counted(documents, "document");
  print(`${output}: ${size}, ${found}, ${counted(duplicateGroups, "duplicate group")}`);
}

function headingOf(inputs: readonly string[]): string {
  const names = inputs.filter((input) => input !== "-").map((input) => basename(resolve(input)));
  return names.slice(0, 3).join(", ") || "Report";
}
