import { discoverWords } from "../../mod.ts";
import { claim } from "../../io/atomic_file.ts";
import type { PipelineFlags } from "../flags.ts";
import { openCorpus } from "../pipelines.ts";
import { print, printJson, write } from "../terminal.ts";
import { counted } from "../../internal/counted.ts";

export async function run(
  inputs: string[],
  flags: PipelineFlags & { output?: string; limit?: number; minCount?: number },
): Promise<void> {
  // A dictionary is edited by hand, so none is ever replaced.
  using file = flags.output === undefined ? undefined : claim(flags.output, "empty", () => false);
  const words = discoverWords(await openCorpus(inputs, flags), { limit: flags.limit, minCount: flags.minCount });
  // With no count a word always wins. Its count here would be too small beside those of the bundled dictionary.
  const dictionary = words.map(({ word }) => `${word}\n`).join("");
  file?.commit([new TextEncoder().encode(dictionary)]);
  if (flags.json) printJson(words);
  else if (file) {
    print(`${flags.output}: ${counted(words.length, "new word")}; read it over, and use it with --dictionary`);
  } else write(dictionary);
}
