// The flags that the mining commands share: one way in, and one way out.
import type { Command } from "../../internal/packages/commander.ts";
import { withFilters } from "../filter_flags.ts";
import { listed, number, type PipelineFlags, repeated, withDocuments } from "../flags.ts";

export interface MiningFlags extends PipelineFlags {
  filter?: string[];
  ignore?: string[];
  minLength?: number;
  pos?: string[];
  phrases?: boolean;
  limit?: number;
  output?: string;
  overwrite?: boolean;
  summary?: boolean;
  /** A file that `wenmai label` reads. */
  classifier?: string;
}

export interface ClusterFlags extends MiningFlags {
  clusters?: number;
  seed?: number;
}

/** The flags that drop or merge words. */
export const WORD_CHOICES = ["stopWords", "minLength", "pos", "synonyms"] as const;

/** The flags that say which documents are read, and what is left out of them. */
export function withSelection(command: Command): Command {
  return withFilters(withDocuments(command).optionsGroup("What is mined:"))
    .option("--ignore <pattern>", "a regular expression for boilerplate, which is not read", repeated)
    .option("--stop-words <file>", "leave these words out too, one a line", repeated)
    .option("--min-length <count>", "leave out words of fewer characters", number);
}

/** Those, and the flags that need to know the words. */
export function withWords(command: Command): Command {
  return withSelection(command)
    .option("--pos <tags>", "keep only these parts of speech, as in n,v,a", listed)
    .option("--synonyms <file>", "one group a line, separated by commas; each counts as its first word");
}

/** Those, for a command that also counts phrases. */
export function withPhrases(command: Command): Command {
  withWords(command).option("--no-phrases", "count only single words, and not 中央空调 or 不干净 as one");
  // Unless the flag is given, the library decides.
  return command.setOptionValueWithSource("phrases", undefined, "default");
}

/** The same, for a command that counts phrases only if it is asked to. */
export function withPhrasesOff(command: Command): Command {
  return withWords(command).option("--phrases", "also count phrases, such as 中央空调 and 不干净");
}

export function withGroups(command: Command): Command {
  const description = "group by these columns, or by a date's day, week, month, quarter or year: city,date:month";
  return command.option("--by <columns>", description, repeated);
}

/** The flags of a command whose result is a table. */
export function withTableOutput(command: Command, description = "write the table as .xlsx, .csv or .tsv"): Command {
  return command
    .option("-o, --output <file>", description)
    .option("--overwrite", "replace that file even if it is not as Wenmai wrote it");
}

/** The flags of a command that has a result for each row, as well as a table. */
export function withRowOutput(command: Command, columns: string): Command {
  return withTableOutput(command, `copy your rows to .xlsx, .csv or .tsv, and add ${columns}`)
    .option("--summary", "write the command's own table there, and not your rows");
}
