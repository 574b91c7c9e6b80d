import { readText } from "./source.ts";

const SEPARATOR = /[,，、;；\t]/;

/** The groups of a file that has one on each line. */
export async function readSynonyms(path: string, encoding?: string): Promise<string[][]> {
  const lines = (await readText(path, encoding)).split(/[\r\n]+/);
  return lines.filter((line) => !line.startsWith("#")).map(groupOf).filter((group) => group.length > 1);
}

function groupOf(line: string): string[] {
  return line.split(SEPARATOR.test(line) ? SEPARATOR : /\s/).map((word) => word.trim()).filter(Boolean);
}
