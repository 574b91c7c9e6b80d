import { collect, linesOf, streamText } from "./source.ts";

/** The sentences of a file that has one on each line, with white space between its words. */
export async function readSentences(path: string, encoding?: string): Promise<string[][]> {
  const lines = (await collect(linesOf(streamText(path, encoding)))).flat();
  return lines.map((line) => line.split(/\s+/).filter(Boolean)).filter((words) => words.length > 0);
}
