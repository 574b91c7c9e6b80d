import { Command } from "../internal/packages/commander.ts";
import manifest from "../deno.json" with { type: "json" };
import { describeError } from "../io/errors.ts";
import { withFilters } from "./filter_flags.ts";
import { refuseIdleFlags } from "./flag_rules.ts";
import {
  listed,
  number,
  repeated,
  settings,
  withDictionary,
  withDocuments,
  withEncoding,
  withMatching,
  withPlugins,
  withRanking,
  withScoring,
  withSegmenter,
} from "./flags.ts";
import { addMiningCommands } from "./mining/commands.ts";
import { report, write } from "./terminal.ts";

// deno-lint-ignore no-explicit-any
type Loader = () => Promise<{ run(...parameters: any[]): void | Promise<void> }>;

/** Each command's code is loaded only when it runs. */
const LOADERS: Record<string, Loader> = {
  index: () => import("./commands/index.ts"),
  info: () => import("./commands/info.ts"),
  search: () => import("./commands/search.ts"),
  suggest: () => import("./commands/suggest.ts"),
  site: () => import("./commands/site.ts"),
  similar: () => import("./commands/similar.ts"),
  compare: () => import("./commands/compare.ts"),
  evaluate: () => import("./commands/evaluate.ts"),
  segment: () => import("./commands/segment.ts"),
  tag: () => import("./commands/tag.ts"),
  train: () => import("./commands/train.ts"),
  report: () => import("./commands/report.ts"),
  words: () => import("./commands/words.ts"),
  concepts: () => import("./commands/concepts.ts"),
  label: () => import("./commands/label.ts"),
  match: () => import("./commands/match.ts"),
  cut: () => import("./commands/cut.ts"),
  keywords: () => import("./commands/keywords.ts"),
  duplicates: () => import("./commands/duplicates.ts"),
  clusters: () => import("./commands/clusters.ts"),
  related: () => import("./commands/related.ts"),
  topics: () => import("./commands/topics.ts"),
  plot: () => import("./commands/plot.ts"),
  discover: () => import("./commands/discover.ts"),
  export: () => import("./commands/export.ts"),
  check: () => import("./commands/check.ts"),
};

export async function runProgram(args: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    report(`wenmai: ${describeError(error)}`);
    Deno.exit(1);
  }
}

/** The commands and their flags. A command has only the flags that it heeds. */
export function createProgram(): Command {
  const program = new Command("wenmai")
    .description("Mine and search Chinese and English text.")
    .version(manifest.version)
    .configureOutput({ writeOut: write, outputError: (message) => report(message.replace(/^error/, "wenmai").trim()) });
  program.commandsGroup("Search:");
  addIndexCommands(program);
  addSearchCommands(program);
  addComparingCommands(program);
  addSegmentationCommands(program.commandsGroup("Segmentation:"));
  program.commandsGroup("Mining (each takes an index, or files, folders or standard input):");
  addMiningCommands((usage, description) => add(program, usage, description));
  add(program.commandsGroup("Other:"), "check <module>", "check a module's plugins against the laws");
  program.commands.forEach(refuseIdleFlags);
  return program;
}

function add(program: Command, usage: string, description: string): Command {
  const command = program.command(usage).description(description).option("--json", "print JSON");
  return command.action(async (...parameters) => {
    const { run } = await LOADERS[command.name()]();
    await run(...parameters.slice(0, -1));
  });
}

function addIndexCommands(program: Command): void {
  const index = add(program, "index [inputs...]", "index files, folders or standard input, or update an index")
    .requiredOption("-o, --output <index>", "a file, or an OpenSearch URL such as http://host:9200/name")
    .option("--store", "keep the text (default)")
    .option("--no-store", "keep no text: a smaller index, without phrases or snippets")
    .option("--reset <settings>", "put remembered settings back to their defaults: dictionary,exclude", settings)
    .option("--workers <count>", "how many threads cut the text (default: one for each core)", number)
    .option("--shards <count>", "of a new OpenSearch index", number)
    .option("--replicas <count>", "of a new OpenSearch index", number);
  withDocuments(index)
    .option("--passages <length>", "split each document into passages of at most so many characters", number)
    .option("--overlap <length>", "the most that a passage repeats of the one before (default: 0)", number)
    .option("--no-split", "undo --split")
    .option("--no-lines", "undo --lines");
  withRanking(index);

  add(program, "info <index>", "show an index's settings, sizes and sources")
    .option("--verify", "check every byte of it");
}

function addSearchCommands(program: Command): void {
  const search = add(program, "search <index> [query...]", "search an index, or list what passes --filter");
  withMatching(search)
    .option("--sort <property>", "order by metadata, as in date:desc; repeat it to break ties", repeated)
    .option("--syntax", 'read AND, OR, NOT, (…), "phrases", field:word, prefix* and typo~')
    .option("--facet <property>", "count the values of a metadata property among the matches", listed)
    .option("--summary", "with --json, also give the count of matches and what was tried for unknown words")
    .option("--relevant <id>", "a document known to be relevant", repeated)
    .option("--feedback", "add words from the relevant documents, or from the first hits")
    .option("--vector <file>", "the query's vector as a JSON array, for an index with --model embeddings")
    .option("--related", "add the words that LSA finds related to the query's")
    .option("--fuse <file>", "merge with another ranking: a JSON array of {id, score}, best first")
    .option("--fuse-by <method>", "rank (default) or score");
  withEncoding(withRanking(withHits(search)));

  const suggest = add(program, "suggest <index> <query...>", "complete the last word of a query")
    .option("-n, --limit <count>", "how many completions", number, 10);
  withPlugins(withFilters(suggest));

  withScoring(withHits(add(program, "similar <index> <id>", "find the documents most like one")));

  add(program, "site <folder>", "add search to a built site: it writes <folder>/wenmai/")
    .option("--exclude <pattern>", "leave out the files that match, as in drafts/**", repeated)
    .option("--clean-urls", "link to page.html as page, for a host that serves it so");
}

function addComparingCommands(program: Command): void {
  const compare = add(program, "compare <text> <other>", "score two texts (by default, vsm with cosine)")
    .option("--index <index>", "weigh terms by this corpus, with its pipeline");
  withEncoding(withScoring(withSegmenter(compare)));

  const evaluate = add(program, "evaluate <folder>", "rank pipelines on your own queries, in BEIR's layout")
    .option("--segmenters <names>", "default: max-probability", repeated)
    .option("--models <names>", "default: bm25,vsm,probabilistic,boolean", repeated)
    .option("--similarities <names>", "default: each model's own", repeated)
    .option("--feedback", "also try each with pseudo-relevance feedback");
  withEncoding(withDictionary(withMatching(evaluate)));
}

function withHits(command: Command): Command {
  command
    .option("-n, --limit <count>", "how many hits", number, 10)
    .option("--offset <count>", "how many hits to skip", number);
  withFilters(command)
    .option("--distinct <property>", "keep one hit for each value of a metadata property, such as page")
    .option("--document", "give each hit's stored fields and metadata")
    .option("--highlights", "give the offsets of all matches, with --json")
    .option("--explain", "give each term's share of the score");
  return withPlugins(command);
}

function addSegmentationCommands(program: Command): void {
  const segment = add(program, "segment [file]", "cut a file or standard input into words")
    .option("-d, --delimiter <text>", "what to put between words", " ")
    .option("--explain", "show the word graph, the chosen path and the candidates tried")
    .option("--compare", "show every method side by side")
    .option("--gold", "score against the input, whose words are separated by spaces");
  withEncoding(withSegmenter(segment));

  const tag = add(program, "tag [file]", "give each word its part of speech, and find names");
  withEncoding(withSegmenter(tag));

  const train = add(program, "train [file]", "train a perceptron on text cut by spaces")
    .requiredOption("-o, --output <model>", "where to save it")
    .option("--epochs <count>", "passes over the text (default: 10)", number);
  withEncoding(train);
}
