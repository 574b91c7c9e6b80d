import { trainPerceptron } from "../../segment.ts";
import { claim } from "../../io/atomic_file.ts";
import { readSentences } from "../../io/read/sentences.ts";
import { STANDARD_INPUT } from "../../io/errors.ts";
import { print, printJson } from "../terminal.ts";
import { counted } from "../../internal/counted.ts";

export async function run(
  path = STANDARD_INPUT,
  flags: { output: string; epochs?: number; encoding?: string; json?: boolean },
): Promise<void> {
  using file = claim(flags.output, "a Wenmai perceptron", (head) => new TextDecoder().decode(head).startsWith("WMPC"));
  const sentences = await readSentences(path, flags.encoding);
  if (sentences.length > 1 && sentences.every(({ length }) => length === 1)) {
    throw new Error("no line has two words; put spaces between the words of each sentence");
  }
  file.commit([trainPerceptron(sentences, { epochs: flags.epochs }).save()]);
  const words = sentences.reduce((sum, { length }) => sum + length, 0);
  if (flags.json) printJson({ sentences: sentences.length, words });
  else print(`${flags.output}: trained on ${counted(words, "word")}; use it with --perceptron ${flags.output}`);
}
