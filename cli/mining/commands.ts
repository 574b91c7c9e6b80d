// The mining commands and their flags.
import { type Command, Option } from "../../internal/packages/commander.ts";
import { listed, number, repeated, withModel } from "../flags.ts";
import {
  withGroups,
  withPhrases,
  withPhrasesOff,
  withRowOutput,
  withSelection,
  withTableOutput,
  withWords,
} from "./flags.ts";

/** Makes a command. */
type Add = (usage: string, description: string) => Command;

export function addMiningCommands(add: Add): void {
  const report = add(
    "report [inputs...]",
    "write one HTML page to search and explore: a map, themes, figures and duplicates",
  )
    .requiredOption("-o, --output <page>", "the HTML file")
    .option("--heading <text>", "the page's heading (default: the input's name)")
    .addOption(new Option("--language <code>", "of the page's labels (default: the corpus's)").choices(["zh", "en"]))
    .option("--topics <count>", "how many topics (default: 10)", number)
    .option("--max-text <megabytes>", "the most text that the page holds; more is sampled (default: 60)", number);
  withLatentModel(withPhrases(withClusters(withGroups(report))));
  addWordCommands(add);
  addRowCommands(add);
  addSpaceCommands(add);
}

function addWordCommands(add: Add): void {
  const within = new Option("--within <unit>", "where the words of --with must meet (default: clause)");
  const words = add("words [inputs...]", "count words and phrases, overall or by group, or show one in its context")
    .addOption(limit("lines (default: a screenful, and all for -o), or with --by, words"))
    .option("--word <words>", "count only these: 早餐,隔音", listed)
    .option("--min-documents <count>", "leave out words in fewer documents", number)
    .option("--with <word>", "list the words that occur with this one")
    .addOption(within.choices(["clause", "document"]))
    .option("--context <word>", "list each occurrence of this word with the text around it")
    .option("--width <characters>", "how much text --context shows on each side", number);
  withPhrases(withTableOutput(withGroups(words)));

  const keywords = add("keywords [inputs...]", "the keywords of each document or, with --by, of each group")
    .option("--of <id>", "only this document", repeated)
    .addOption(limit("words"));
  withModel(withPhrases(withRowOutput(withGroups(keywords), "their keywords")));

  const related = add("related <input> [word]", "the words on the same subject as one or, without one, synonym groups")
    .option("--similar", "the words that could stand in its place")
    .addOption(limit("words or groups"));
  withLatentModel(withPhrases(withTableOutput(related)));

  const discover = add("discover [inputs...]", "find new words, and write them as a user dictionary")
    .option("--min-count <count>", "default: 5", number)
    .addOption(limit("words (default: 200)"));
  withSelection(withTableOutput(discover, "a new dictionary file, or a table as .xlsx, .csv or .tsv"));
}

function addRowCommands(add: Add): void {
  const topics = add("topics [inputs...]", "the topics: their words, their shares and typical documents")
    .option("-k, --count <count>", "how many topics (default: 10)", number)
    .option("-n, --limit <count>", "the same as -k", number)
    .option("--seed <number>", "default: 1", number);
  withPhrases(withRowOutput(withGroups(topics), "their topics"));

  const clusters = add("clusters [inputs...]", "clusters of documents or words")
    .option("--words", "cluster the words");
  withLatentModel(withPhrases(withRowOutput(withGroups(withClusters(clusters)), "their clusters")));

  const label = add("label [inputs...]", "learn from the rows that have a label, and fill in the rest")
    .option("--label <column>", "the column with the labels")
    .option("--folds <count>", "the parts for cross-validation (default: 5), or 0 for none", number)
    .option("--seed <number>", "deals the rows into other folds (default: 1)", number)
    .option("--save <model>", "save what was learnt")
    .option("--classifier <model>", "label with a saved model, and learn nothing");
  withWords(withRowOutput(label, "their labels"));

  const duplicates = add("duplicates [inputs...]", "groups of near-duplicate documents")
    .option("--threshold <share>", "the least Jaccard similarity (default: 0.8)", number)
    .option("--drop", "write only the rows to keep");
  withWords(withRowOutput(duplicates, "what each is a duplicate of"));

  const match = add("match <input> <list>", "for each row of the input, the nearest rows of a list")
    .addOption(limit("matches for each row (default: 1)"))
    .option("--min-score <score>", "from 0 to 1 (default: 0.25)", number)
    .option("--list-text <column>", "the list's column with the text (default: as for the input)", repeated)
    .option("--list-id <column>", "the list's column with the id")
    .option("--no-list-id", "number the list's rows")
    .option("--list-sheet <name>", "the list's sheet")
    .option("--list-encoding <name>", "the list's encoding (default: detected)");
  withWords(withRowOutput(match, "their matches"));

  const cut = add("cut [inputs...]", "each document's text, cut into words")
    .option("--tags", "give each word its part of speech: 房间/n")
    .option("--no-stop", "leave out punctuation and the built-in stop words");
  withWords(withTableOutput(cut, "copy your rows to .xlsx, .csv or .tsv, and add their cut text"));
}

function addSpaceCommands(add: Add): void {
  const concepts = add("concepts [inputs...]", "the strongest words and documents at both ends of each LSA axis")
    .addOption(limit("concepts"));
  withLatentModel(withPhrases(withTableOutput(concepts)));

  const plot = add("plot [inputs...]", "draw words and documents in two LSA dimensions, as SVG")
    .option("-o, --output <file>", "the SVG file (default: standard output)")
    .option("--dimensions <x,y>", "counted from 1", "2,3")
    .addOption(limit("words, and how many documents (default: 30)"));
  withLatentModel(withPhrasesOff(plot));

  const exporter = add("export [inputs...]", "write the matrix, vocabulary, vectors and clusters")
    .requiredOption("-o, --output <folder>", "where to put the files");
  withModel(withPhrasesOff(withClusters(exporter)));
}

function limit(what: string): Option {
  return new Option("-n, --limit <count>", `how many ${what}`).argParser(number);
}

function withClusters(command: Command): Command {
  return command
    .option("-k, --clusters <count>", "how many clusters (default: chosen)", number)
    .option("--seed <number>", "default: 1", number);
}

function withLatentModel(command: Command): Command {
  return withModel(command, "a latent model, as in lsa:rank=50");
}
