import { counted } from "../../internal/counted.ts";
import { claim } from "../../io/atomic_file.ts";
import { discoverWords, type NewWord } from "../../mod.ts";
import type { MiningFlags } from "../mining/flags.ts";
import { type Findings, mine } from "../mining/mine.ts";
import { scoreCell } from "../table.ts";
import { print, write } from "../terminal.ts";

export async function run(inputs: string[], flags: MiningFlags & { minCount?: number }): Promise<void> {
  const { output, limit, minCount } = flags;
  const isDictionary = output !== undefined && !/\.(?:xlsx|[ct]sv)$/i.test(output);
  // A dictionary is edited by hand, so none is replaced unasked.
  using file = isDictionary ? claim(output, "empty", () => false) : undefined;
  if (file && flags.overwrite) throw new TypeError("--overwrite has no effect on a dictionary; give a new name");
  await mine(inputs, { ...flags, output: file ? undefined : output }, ({ pipeline, options }) => {
    const { filter, ignore, stopWords, minLength } = options;
    const words = discoverWords(pipeline, { filter, ignore, stopWords, minLength, limit, minCount });
    if (file === undefined) return findingsOf(words);
    file.commit([new TextEncoder().encode(dictionaryOf(words))]);
    const advice = `${output}: ${counted(words.length, "new word")}; read it over, and use it with --dictionary`;
    return { ...findingsOf(words), print: () => print(advice) };
  });
}

function findingsOf(words: readonly NewWord[]): Findings {
  const rows = words.map((
    { word, count, cohesion, entropy },
  ) => [word, count, scoreCell(cohesion), scoreCell(entropy)]);
  return {
    json: words,
    table: () => ({ columns: ["word", "count", "cohesion", "entropy"], rows }),
    print: () => write(dictionaryOf(words)),
  };
}

/** With no count a word always wins. Its count here would be too small beside those of the bundled dictionary. */
function dictionaryOf(words: readonly NewWord[]): string {
  return words.map(({ word }) => `${word}\n`).join("");
}
