import { latentSpace } from "../../mod.ts";
import { claim } from "../../io/atomic_file.ts";
import type { MiningFlags } from "../mining/flags.ts";
import { Inputs } from "../mining/way_in.ts";
import { plot } from "../../plot.ts";
import { print, printJson } from "../terminal.ts";

export async function run(
  inputs: string[],
  flags: MiningFlags & { dimensions: string },
): Promise<void> {
  const isOurs = (head: Uint8Array): boolean => new TextDecoder().decode(head).includes("Drawn by Wenmai");
  using file = flags.output === undefined ? undefined : claim(flags.output, "a Wenmai plot", isOurs);
  const { pipeline, options } = await new Inputs(inputs, flags).open();
  const svg = plot(latentSpace(pipeline, options), flags.dimensions.split(",").map(Number), flags.limit);
  file?.commit([new TextEncoder().encode(svg)]);
  if (flags.json) printJson(file ? { output: flags.output } : { svg });
  else print(flags.output ?? svg);
}
