import { concepts, type Pole } from "../../mod.ts";
import type { PipelineFlags } from "../flags.ts";
import { openCorpus } from "../pipelines.ts";
import { oneLine, print, printJson } from "../terminal.ts";

export async function run(inputs: string[], flags: PipelineFlags & { limit?: number }): Promise<void> {
  const found = concepts(await openCorpus(inputs, flags), { limit: flags.limit });
  if (flags.json) return printJson(found);
  const line = (sign: string, { words, documents }: Pole) =>
    words.length === 0
      ? ""
      : `\n  ${sign} ${
        oneLine(`${words.map(({ word }) => word).join(" ")} [${documents.map(({ id }) => id).join(", ")}]`)
      }`;
  for (const topic of found) {
    print(`${topic.dimension}. strength ${topic.strength.toFixed(2)}${line("+", topic)}${line("−", topic.opposite)}`);
  }
}
