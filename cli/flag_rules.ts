// A flag has its effect or is refused. These rules need only the command line; inputs.ts has those that need the files.
import type { Command, Option } from "../internal/packages/commander.ts";
import { listed, propertyOf, repeated, settings } from "./flags.ts";
import { isFile, Line, needs, overruled, type Rule, statOf } from "./command_line.ts";
import { MINING_RULES } from "./mining/rules.ts";

const REPEATABLE: unknown[] = [repeated, listed, settings];
const MAY_BE_EMPTY = ["delimiter", "heading"];

/** Flags that mean something only beside another. Each holds for every command that has both. */
const NEEDS = { fuseBy: "fuse", highlights: "json", overwrite: "output", within: "with", width: "context" };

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

/** What each command refuses besides. */
const RULES: Record<string, Rule[]> = {
  index: [checkOutput],
  search: [needs("encoding", "synonyms"), needs("summary", "json"), checkQueryIsGiven, checkFusion],
  compare: [needs("encoding", "dictionary"), checkTextsAreNotFiles],
  evaluate: [checkPerceptronIsTried],
  ...MINING_RULES,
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
  for (const [flag, needed] of Object.entries(NEEDS)) needs(flag, needed)(line);
  for (const [flag, others] of Object.entries(OVERRULED_BY)) overruled([flag], others)(line);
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
  const setting = line.values.reset?.find((name: string) => name !== "terms" && line.has(propertyOf(name)));
  if (setting) throw new TypeError(`--reset ${setting} has no effect with ${line.spell(propertyOf(setting))}`);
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
