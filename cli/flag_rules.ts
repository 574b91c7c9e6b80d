// A flag has its effect or is refused. These rules need only the command line; inputs.ts has those that need the files.
import type { Command, Option, OptionValues } from "npm:commander@^14.0.0";
import { listed, propertyOf, READING_FLAGS, repeated, settings } from "./flags.ts";

const REPEATABLE: unknown[] = [repeated, listed, settings];
const MAY_BE_EMPTY = ["delimiter", "heading"];

/** Flags that mean something only beside another. Each holds for every command that has both. */
const NEEDS = { fuseBy: "fuse", highlights: "json", summary: "json" };

/** Flags that another leaves nothing to do. Each holds for every command that has both. */
const OVERRULED_BY = {
  text: ["fields"],
  title: ["fields"],
  by: ["of"],
  explain: ["compare", "gold"],
  segmenter: ["compare"],
  delimiter: ["json", "explain", "compare", "gold"],
};

/** The flags of `search` that are about the query's words, or about scores. */
const FOR_WORDS = [
  "match",
  "prefix",
  "forgive",
  "syntax",
  "relevant",
  "feedback",
  "related",
  "explain",
  "highlights",
  "model",
  "similarity",
  "synonyms",
];

/** The flags of one command line. */
class Line {
  readonly values: OptionValues;
  readonly #command: Command;

  constructor(command: Command) {
    this.values = command.opts();
    this.#command = command;
  }

  get operands(): string[] {
    return this.#command.processedArgs.flat().filter((operand) => operand !== undefined);
  }

  has(flag: string): boolean {
    return this.#command.getOptionValueSource(flag) === "cli";
  }

  /** Refuses the first of these flags that is given. */
  refuse(flags: readonly string[], reason: string): void {
    const flag = flags.find((flag) => this.has(flag));
    if (flag !== undefined) throw new TypeError(`${this.spell(flag)} has no effect ${reason}`);
  }

  spell(flag: string): string {
    const isNegated = this.values[flag] === false;
    return this.#command.options.find((option) => option.attributeName() === flag && option.negate === isNegated)!
      .long!;
  }
}

type Rule = (line: Line) => void | Promise<void>;

/** What each command refuses besides. */
const RULES: Record<string, Rule[]> = {
  index: [checkOutput],
  search: [encodingNeeds("synonyms"), checkQueryIsGiven, checkFusion],
  compare: [encodingNeeds("dictionary"), checkTextsAreNotFiles],
  evaluate: [checkPerceptronIsTried],
  report: [checkSavedIndex, checkModelIsLatent],
  keywords: [checkSavedIndex, checkModelIsUsed],
  duplicates: [checkSavedIndex],
  clusters: [checkSavedIndex, checkModelIsLatent],
  related: [checkSavedIndex, checkModelIsLatent, checkWordIsNotFile, showsNoIds],
  topics: [checkSavedIndex, checkModelIsLatent],
  plot: [checkSavedIndex, checkModelIsLatent],
  discover: [checkSavedIndex, showsNoIds, readsNoTokens],
  export: [checkSavedIndex],
};

/** Makes a command refuse, before it runs, any flag that would have no effect. Call it once it has all its flags. */
export function refuseIdleFlags(command: Command): void {
  const seen = new Map<string, Option>();
  for (const option of command.options) {
    command.on(`option:${option.name()}`, (value?: string) => {
      checkOccurrence(option, value, seen.get(option.attributeName()));
      seen.set(option.attributeName(), option);
    });
  }
  command.hook("preAction", async () => {
    const line = new Line(command);
    checkCombinations(line);
    for (const rule of RULES[command.name()] ?? []) await rule(line);
  });
}

/** `earlier` is the flag that has already set the same thing, if any has. */
function checkOccurrence(option: Option, value: string | undefined, earlier: Option | undefined): void {
  if (value === "" && !MAY_BE_EMPTY.includes(option.name())) throw new TypeError(`${option.long} needs a value`);
  if (earlier === undefined) return;
  if (earlier !== option) throw new TypeError(`${option.long} cannot be given with ${earlier.long}`);
  if (option.required && !REPEATABLE.includes(option.parseArg)) {
    throw new TypeError(`${option.long} can be given only once`);
  }
}

function checkCombinations(line: Line): void {
  for (const [flag, needed] of Object.entries(NEEDS)) {
    if (!line.has(needed)) line.refuse([flag], `without --${needed}`);
  }
  for (const [flag, others] of Object.entries(OVERRULED_BY)) {
    const other = others.find((other) => line.has(other));
    if (other !== undefined) line.refuse([flag], `with ${line.spell(other)}`);
  }
}

function encodingNeeds(flag: string): Rule {
  return (line) => {
    if (!line.has(flag)) line.refuse(["encoding"], `without --${flag}`);
  };
}

function checkQueryIsGiven(line: Line): void {
  const [, ...words] = line.operands;
  if (words.length > 0) return;
  const isListing = ["filter", "sort", "facet", "vector"].some((flag) => line.has(flag));
  if (!isListing) throw new TypeError("search needs a query, or --filter, --sort, --facet or --vector");
  line.refuse(FOR_WORDS, "without a query");
  if (!line.has("vector")) line.refuse(["fuse"], "without a query or --vector");
}

/** A fusion has an order of its own, and the other ranking knows nothing of groups. */
function checkFusion(line: Line): void {
  const flag = ["sort", "distinct"].find((flag) => line.has(flag));
  if (flag !== undefined && line.has("fuse")) throw new TypeError(`--${flag} cannot be given with --fuse`);
}

async function checkOutput(line: Line): Promise<void> {
  const { isUrl } = await import("./pipelines.ts");
  if (isUrl(line.values.output)) line.refuse(["reset", "workers"], "on an OpenSearch index");
  else line.refuse(["shards", "replicas"], "on a file; it is for an OpenSearch URL");
  // The steps of --terms are settings of their own, so some can be given while the others are reset.
  const overruled = line.values.reset?.find((setting: string) => setting !== "terms" && line.has(propertyOf(setting)));
  if (overruled) throw new TypeError(`--reset ${overruled} has no effect with ${line.spell(propertyOf(overruled))}`);
}

async function checkSavedIndex(line: Line): Promise<void> {
  const { isIndexFile } = await import("../io/index_file.ts");
  const [input] = line.operands;
  if (!isFile(input) || !isIndexFile(input)) return;
  // Grouping by a property needs no reading.
  line.refuse(READING_FLAGS.filter((flag) => flag !== "by"), "on a saved index; give it to `wenmai index`");
}

/** Mining that works in a latent space fits a default one, unless the model has its own. */
async function checkModelIsLatent(line: Line): Promise<void> {
  if (!line.has("model")) return;
  const { createRegistry } = await import("../mod.ts");
  const { parsePlugin, withModules } = await import("./plugins.ts");
  const registry = await withModules(createRegistry(), line.values.plugin);
  const model = registry.create("model", parsePlugin(line.values.model));
  if ("fit" in model) line.refuse(["model"], "here unless it is latent or dense, as lsa and embeddings are");
}

function showsNoIds(line: Line): void {
  line.refuse(["slugs"], "here, where no id is shown");
}

function readsNoTokens(line: Line): void {
  line.refuse(["tokenFilter"], "here, where the text is read as it is written");
}

function checkModelIsUsed(line: Line): void {
  if (line.has("by")) line.refuse(["model"], "with --by");
}

function checkPerceptronIsTried(line: Line): void {
  const isTried = line.values.segmenters?.some((names: string) => /(?:^|,)perceptron/.test(names)) ?? true;
  if (!isTried) line.refuse(["perceptron"], "unless --segmenters names perceptron");
}

function checkTextsAreNotFiles({ operands }: Line): void {
  // One word may well be the name of a folder by chance.
  const path = operands.every((operand) => statOf(operand)) ? operands[0] : operands.find(isFile);
  if (path === undefined) return;
  throw new TypeError(
    `compare takes texts, and ${path} is a file or folder; give "$(cat FILE)" for a file's text, ` +
      `or '${path} ' with a space for the name itself`,
  );
}

function checkWordIsNotFile({ operands: [, word] }: Line): void {
  if (isFile(word) && word.includes(".")) {
    throw new TypeError(`related takes one input and a word, and ${word} is a file`);
  }
}

function isFile(path: string | undefined): boolean {
  return path !== undefined && statOf(path)?.isFile === true;
}

/** Nothing if the text leads to no file, or is no path at all. */
function statOf(text: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(text);
  } catch {
    return undefined;
  }
}
