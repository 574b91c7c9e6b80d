import { Command, Option } from "npm:commander@^14.0.0";
import manifest from "../deno.json" with { type: "json" };
import {
  listed,
  number,
  repeated,
  withDictionary,
  withDocuments,
  withEncoding,
  withPlugins,
  withRanking,
  withSegmenter,
} from "./flags.ts";
import { report, write } from "./terminal.ts";

// deno-lint-ignore no-explicit-any
type Loader = () => Promise<{ run(...parameters: any[]): void | Promise<void> }>;

/** The commands and their flags. Each command's code is loaded only when it runs. */
export function createProgram(): Command {
  const program = new Command("wenmai").description("Mine and search Chinese and English text.").version(
    manifest.version,
  )
    .configureOutput({ writeOut: write, outputError: (message) => report(message.replace(/^error/, "wenmai").trim()) });
  const command = (usage: string, description: string, load: Loader) =>
    program.command(usage).description(description).option("--json", "print JSON")
      .action(async (...parameters) => (await load()).run(...parameters.slice(0, -1)));

  program.commandsGroup("Search:");
  withRanking(withDocuments(
    command(
      "index [inputs...]",
      "index files, folders or standard input, or update an index",
      () => import("./commands/index.ts"),
    )
      .requiredOption("-o, --output <index>", "a file, or an OpenSearch URL such as http://host:9200/name")
      .option("--no-store", "keep no text: a smaller index, without phrases or snippets")
      .option("--shards <count>", "of a new OpenSearch index", number)
      .option("--replicas <count>", "of a new OpenSearch index", number),
  ));
  const withHits = (command: Command) =>
    withRanking(withPlugins(
      command.option("-n, --limit <count>", "how many hits", number, 10)
        .option("--offset <count>", "how many hits to skip", number)
        .option("--filter <test>", "on metadata: type=news, 'type=a|b', 'year>=2020'", repeated)
        .option("--document", "give each hit's stored fields and metadata")
        .option("--highlights", "give the offsets of all matches, with --json")
        .option("--explain", "give each term's share of the score"),
    ));
  withHits(
    command("search <index> <query...>", "search an index", () => import("./commands/search.ts"))
      .option("--syntax", 'read AND, OR, NOT, (…), "phrases", field:word, prefix* and typo~')
      .option("--facet <property>", "count the values of a metadata property among the matches", listed)
      .option("--relevant <id>", "a document known to be relevant", repeated)
      .option("--feedback", "add words from the relevant documents, or from the first hits")
      .option("--related", "add the words that LSA finds related to the query's")
      .option("--fuse <file>", "merge with another ranking: a JSON array of {id, score}, best first")
      .option("--fuse-by <method>", "rank (default) or score"),
  );
  withHits(command("similar <index> <id>", "find the documents most like one", () => import("./commands/similar.ts")));
  withRanking(withSegmenter(
    command(
      "compare <text> <other>",
      "score two texts (by default, vsm with cosine)",
      () => import("./commands/compare.ts"),
    )
      .option("--index <index>", "weigh terms by this corpus, with its pipeline"),
  ));
  withEncoding(withDictionary(
    command(
      "evaluate <folder>",
      "rank pipelines on your own queries, in BEIR's layout",
      () => import("./commands/evaluate.ts"),
    )
      .option("--segmenters <names>", "default: max-probability", repeated)
      .option("--models <names>", "default: bm25,vsm,probabilistic,boolean", repeated)
      .option("--similarities <names>", "default: each model's own", repeated)
      .option("--feedback", "also try each with pseudo-relevance feedback"),
  ));

  program.commandsGroup("Segmentation:");
  withEncoding(withSegmenter(
    command("segment [file]", "cut a file or standard input into words", () => import("./commands/segment.ts"))
      .option("-d, --delimiter <text>", "what to put between words", " ")
      .option("--explain", "show the word graph, the chosen path and the candidates tried")
      .option("--compare", "show every method side by side")
      .option("--gold", "score against the input, whose words are separated by spaces"),
  ));
  withEncoding(
    command("train [file]", "train a perceptron on text cut by spaces", () => import("./commands/train.ts"))
      .requiredOption("-o, --output <model>", "where to save it")
      .option("--epochs <count>", "passes over the text (default: 10)", number),
  );

  program.commandsGroup("Mining (each takes an index, or files, folders or standard input):");
  const mining = (usage: string, description: string, load: Loader) =>
    withRanking(withDocuments(command(usage, description, load))).optionsGroup("Options:");
  const limit = (what: string) => new Option("-n, --limit <count>", `how many ${what}`).argParser(number);
  const withClusters = (command: Command) =>
    command.option("-k, --clusters <count>", "how many clusters (default: chosen)", number).option(
      "--seed <number>",
      "default: 1",
      number,
    );
  withClusters(
    mining(
      "report [inputs...]",
      "write one HTML page: a map, clusters, keywords and duplicates",
      () => import("./commands/report.ts"),
    ),
  )
    .requiredOption("-o, --output <page>", "the HTML file")
    .option("--heading <text>", "the page's heading (default: the input's name)");
  mining(
    "keywords [inputs...]",
    "the keywords of each document or, with --by, of each group",
    () => import("./commands/keywords.ts"),
  )
    .option("--of <id>", "only this document", repeated).addOption(limit("words"));
  mining("duplicates [inputs...]", "groups of near-duplicate documents", () => import("./commands/duplicates.ts"))
    .option("--threshold <share>", "the least Jaccard similarity (default: 0.8)", number);
  withClusters(mining("clusters [inputs...]", "clusters of documents or words", () => import("./commands/clusters.ts")))
    .option("--words", "cluster the words");
  mining(
    "related <input> [word]",
    "the words related to one or, without one, groups of synonyms",
    () => import("./commands/related.ts"),
  )
    .addOption(limit("words or groups"));
  mining(
    "topics [inputs...]",
    "the strongest words and documents of each LSA concept",
    () => import("./commands/topics.ts"),
  )
    .addOption(limit("concepts"));
  mining(
    "plot [inputs...]",
    "draw words and documents in two LSA dimensions, as SVG",
    () => import("./commands/plot.ts"),
  )
    .option("-o, --output <file>", "the SVG file (default: standard output)")
    .option("--dimensions <x,y>", "counted from 1", "2,3").addOption(
      limit("words, and how many documents (default: 30)"),
    );
  mining(
    "discover [inputs...]",
    "find new words, and write them as a user dictionary",
    () => import("./commands/discover.ts"),
  )
    .option("-o, --output <file>", "a new file (default: standard output)")
    .option("--min-count <count>", "default: 5", number).addOption(limit("words (default: 200)"));
  withClusters(
    mining(
      "export [inputs...]",
      "write the matrix, vocabulary, vectors and clusters",
      () => import("./commands/export.ts"),
    ),
  )
    .requiredOption("-o, --output <folder>", "where to put the files");

  program.commandsGroup("Other:");
  command("check <module>", "check a module's plugins against the laws", () => import("./commands/check.ts"));
  return program;
}
