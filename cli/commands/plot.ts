import { latentSpace } from "../../mod.ts";
import { claim } from "../../io/atomic_file.ts";
import type { PipelineFlags } from "../flags.ts";
import { openCorpus } from "../pipelines.ts";
import { plot } from "../../plot.ts";
import { print, printJson } from "../terminal.ts";

export async function run(
  inputs: string[],
  flags: PipelineFlags & { output?: string; dimensions: string; limit?: number },
): Promise<void> {
  const isOurs = (head: Uint8Array) => new TextDecoder().decode(head).includes("Drawn by Wenmai");
  using file = flags.output === undefined ? undefined : claim(flags.output, "a Wenmai plot", isOurs);
  const svg = plot(latentSpace(await openCorpus(inputs, flags)), flags.dimensions.split(",").map(Number), flags.limit);
  file?.commit([new TextEncoder().encode(svg)]);
  if (flags.json) printJson(file ? { output: flags.output } : { svg });
  else print(flags.output ?? svg);
}
