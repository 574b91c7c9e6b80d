// The flags that several commands share: their definitions, and their values as a command receives them.
import { type Command, InvalidArgumentError, Option } from "../internal/packages/commander.ts";
import type { ReadingFlags } from "../io/read/options.ts";

export interface SegmenterFlags {
  segmenter?: string;
  dictionary?: string[];
  perceptron?: string;
  plugin?: string[];
  encoding?: string;
  json?: boolean;
}

export interface SegmentFlags extends SegmenterFlags {
  delimiter: string;
  explain?: boolean;
  compare?: boolean;
  gold?: boolean;
}

export interface RankingFlags {
  model?: string;
  similarity?: string;
  synonyms?: string;
}

export interface MatchFlags {
  match?: "any" | "all";
  prefix?: boolean;
  forgive?: boolean;
}

export interface PipelineFlags extends SegmenterFlags, RankingFlags, ReadingFlags {
  terms?: string;
  stopWords?: string[];
  tokenFilter?: string[];
  workers?: number;
  store?: boolean;
}

export interface IndexFlags extends PipelineFlags {
  output: string;
  reset?: string[];
  shards?: number;
  replicas?: number;
}

/** The flags that say how files become documents. */
export const READING_FLAGS = [
  "id",
  "title",
  "text",
  "by",
  "fields",
  "format",
  "sheet",
  "exclude",
  "split",
  "slugs",
  "lines",
  "passages",
  "overlap",
  "encoding",
] as const;

/** What an index remembers, by the names that `--reset` takes. */
const SETTINGS = [
  "segmenter",
  "dictionary",
  "terms",
  "token-filter",
  "store",
  "model",
  "similarity",
  "synonyms",
  ...READING_FLAGS,
];

/** The property that a flag sets: `tokenFilter` for `token-filter`. */
export function propertyOf(flag: string): string {
  return flag.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
}

/** The flag that set a property to a value. */
export function flagOf(property: string, value: unknown): string {
  const name = property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return value === false ? `no-${name}` : name;
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function listed(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(",")];
}

export function settings(value: string, earlier: string[] = []): string[] {
  const names = listed(value, earlier);
  if (names.every((name) => SETTINGS.includes(name))) return names;
  throw new InvalidArgumentError(`The settings are ${SETTINGS.join(", ")}.`);
}

export function number(value: string): number {
  if (value.trim() === "" || !(Number(value) >= 0)) throw new InvalidArgumentError("It must be a number, 0 or more.");
  return Number(value);
}

export function withMatching(command: Command): Command {
  const match = new Option("--match <words>", "how many of the query's words a hit needs (default: any)");
  return command
    .addOption(match.choices(["any", "all"]))
    .option("--prefix", "take the last word as unfinished")
    .option("--no-forgive", "do not try a word that the corpus lacks as a beginning or a typo");
}

export function withPlugins(command: Command): Command {
  return command.optionsGroup("Plugins:")
    .option("--plugin <module>", "load a module whose default export registers plugins", repeated);
}

export function withDictionary(command: Command): Command {
  return withPlugins(command)
    .option("--dictionary <file>", "add the words of a user dictionary, in jieba's format", repeated)
    .option("--perceptron <file>", "cut with a model from `wenmai train`");
}

export function withSegmenter(command: Command): Command {
  return withDictionary(command).option(
    "--segmenter <name>",
    "as in forward-max:maxLength=4 (default: max-probability)",
  );
}

export function withModel(
  command: Command,
  description = "bm25 (default), vsm, probabilistic, boolean, lsa or hybrid; as in bm25:k1=1.5,b=0.5",
): Command {
  return command.optionsGroup("Plugins:").option("--model <name>", description);
}

export function withScoring(command: Command): Command {
  return withModel(command)
    .option("--similarity <name>", "inner-product, cosine, dice, jaccard, overlap or euclidean");
}

export function withRanking(command: Command): Command {
  return withScoring(command).option("--synonyms <file>", "one group a line, separated by commas");
}

export function withEncoding(command: Command): Command {
  return command.optionsGroup("Input:").option(
    "--encoding <name>",
    "utf-8, utf-16le, gbk, big5, … (default: detected)",
  );
}

/** The flags of a command that reads documents into a pipeline. */
export function withDocuments(command: Command): Command {
  const slugs = new Option("--slugs <style>", "how --split makes a heading's anchor (default: github)");
  withSegmenter(command).option("--terms <steps>", "verbatim, or steps to switch off: stem=false,case=false")
    .option("--token-filter <name>", "pinyin, or a plugin that drops, changes or adds tokens", repeated);
  return withEncoding(command)
    .option("--text <column>", "the column with the text; repeat it to join several", repeated)
    .option("--title <column>", "the column with the title")
    .option("--id <column>", "the column with the id")
    .option("--no-id", "number the rows, and take no id from a column")
    .option("--fields <columns>", "search these columns, with weights, in place of title and text: name=2,body")
    .option(
      "--format <name>",
      "text, markdown, html, pdf, docx, pptx, csv, tsv, xlsx, json or jsonl (default: by extension)",
    )
    .option("--exclude <glob>", "leave out the files and folders with such a name or path: '*.json'", repeated)
    .option("--sheet <name>", "the sheet of a workbook")
    .option("--split", "make a document of each section, PDF page or slide")
    .addOption(slugs.choices(["github", "vitepress"]))
    .option("--lines", "make a document of each line of a text file");
}
