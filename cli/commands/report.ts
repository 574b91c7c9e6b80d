import { basename, resolve } from "node:path";
import { claim } from "../../io/atomic_file.ts";
import type { ClusterFlags } from "../mining/flags.ts";
import { Inputs } from "../mining/way_in.ts";
import { clearProgress, showStep } from "../progress.ts";
import { PAGE_START, renderPage } from "../report/page.ts";
import { gather } from "../report/report_data.ts";
import { print, printJson, report } from "../terminal.ts";
import { counted } from "../../internal/counted.ts";

/** Past this size the work takes long enough that even a log should show its stages. */
const LARGE = 20_000;

export async function run(inputs: string[], flags: ClusterFlags & { output: string; heading?: string }): Promise<void> {
  using file = claim(flags.output, "a Wenmai report", (head) => new TextDecoder().decode(head).startsWith(PAGE_START));
  const { pipeline, options, by } = await new Inputs(inputs, flags).open();
  const heading = flags.heading ??
    (inputs.filter((input) => input !== "-").map((input) => basename(resolve(input))).slice(0, 3).join(", ") ||
      "Report");
  const step = Deno.stderr.isTerminal() || pipeline.size < LARGE
    ? showStep
    : (_: number, label: string) => report(`${label}…`);
  const data = gather(pipeline, { ...options, heading, by, count: flags.clusters, seed: flags.seed }, step);
  file.commit([new TextEncoder().encode(renderPage(data))]);
  clearProgress();
  const { total: documents, clusters, duplicateCount: duplicateGroups } = data;
  if (flags.json) return printJson({ output: flags.output, documents, clusters: clusters.length, duplicateGroups });
  const sizes = [counted(documents, "document"), counted(clusters.length, "cluster")];
  print(`${flags.output}: ${sizes.join(", ")}, ${counted(duplicateGroups, "duplicate group")}`);
}
