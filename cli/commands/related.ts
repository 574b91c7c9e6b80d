import { relatedWords, synonymGroups } from "../../mod.ts";
import type { PipelineFlags } from "../flags.ts";
import { openCorpus } from "../pipelines.ts";
import { printTable } from "../table.ts";
import { oneLine, print, printJson } from "../terminal.ts";

export async function run(
  input: string,
  word: string | undefined,
  flags: PipelineFlags & { limit?: number },
): Promise<void> {
  const pipeline = await openCorpus([input], flags), { limit } = flags;
  if (word === undefined) {
    const groups = synonymGroups(pipeline).slice(0, limit);
    return flags.json ? printJson(groups) : groups.forEach((group) => print(oneLine(group.join(", "))));
  }
  const related = relatedWords(pipeline, word, { limit });
  if (flags.json) return printJson(related);
  if (related.length === 0) return print("No related words: the corpus lacks this word, or has it too seldom.");
  printTable([
    ["word", "similarity", "support", "documents", "together"],
    ...related.map((r) => [r.word, r.similarity.toFixed(3), r.support.toFixed(2), r.documents, r.together]),
  ]);
}
