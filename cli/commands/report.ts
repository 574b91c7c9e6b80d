import { basename, resolve } from "node:path";
import { claim } from "../../io/atomic_file.ts";
import type { ClusterFlags } from "../flags.ts";
import { openCorpus } from "../pipelines.ts";
import { clearProgress, showStep } from "../progress.ts";
import { PAGE_START, renderPage } from "../report/page.ts";
import { gather } from "../report/report_data.ts";
import { print, printJson, report } from "../terminal.ts";
import { counted } from "../../internal/counted.ts";

/** Past this size the work takes long enough that even a log should show its stages. */
const LARGE = 20_000;

export async function run(inputs: string[], flags: ClusterFlags & { output: string; heading?: string }): Promise<void> {
  using file = claim(flags.output, "a Wenmai report", (head) => new TextDecoder().decode(head).startsWith(PAGE_START));
  const pipeline = await openCorpus(inputs, flags);
  const heading = flags.heading ??
    (inputs.filter((input) => input !== "-").map((input) => basename(resolve(input))).slice(0, 3).join(", ") ||
      "Report");
  const step = Deno.stderr.isTerminal() || pipeline.size < LARGE
    ? showStep
    : (_: number, label: string) => report(`${label}…`);
  const data = gather(pipeline, { heading, by: flags.by, count: flags.clusters, seed: flags.seed }, step);
  file.commit([new TextEncoder().encode(renderPage(data))]);
  clearProgress();
  if (flags.json) {
    printJson({
      output: flags.output,
      documents: data.total,
      clusters: data.clusters.length,
      duplicateGroups: data.duplicateCount,
    });
  } else {print(
      `${flags.output}: ${counted(data.total, "document")}, ${counted(data.clusters.length, "cluster")}, ${
        counted(data.duplicateCount, "duplicate group")
      }`,
    );}
}
