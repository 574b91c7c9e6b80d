// The flags that each mining command refuses, because they would have no effect.
import { isFile, type Line, needs, overruled, type Rule } from "../command_line.ts";
import { READING_FLAGS } from "../flags.ts";
import { WORD_CHOICES } from "./flags.ts";

const CUTTING_FLAGS = ["segmenter", "dictionary", "perceptron", "terms", "tokenFilter"];
const SUMMARY = [needs("summary", "output"), overruled(["summary"], ["by", "of", "words", "drop"])];

export const MINING_RULES: Record<string, Rule[]> = {
  report: [checkSavedIndex, checkModelIsLatent],
  words: [
    checkSavedIndex,
    overruled(["word", "by", "minDocuments"], ["with", "context"]),
    overruled(["with"], ["context"]),
    overruled(["minDocuments"], ["word"]),
    checkIdsAreShown,
  ],
  keywords: [checkSavedIndex, overruled(["model"], ["by"]), overruled(["filter"], ["of"]), ...SUMMARY],
  topics: [checkSavedIndex, overruled(["limit"], ["count"]), ...SUMMARY],
  clusters: [checkSavedIndex, checkModelIsLatent, overruled(["by"], ["words"]), ...SUMMARY],
  label: [checkSavedIndex, checkLabelling, ...SUMMARY],
  duplicates: [checkSavedIndex, needs("drop", "output"), ...SUMMARY],
  match: [checkSavedIndex, checkMatchedWords, ...SUMMARY],
  cut: [checkSavedIndex, readsNoTokens, checkCutWords],
  related: [checkSavedIndex, checkModelIsLatent, checkWordIsNotFile, checkRelation, showsNoIds],
  concepts: [checkSavedIndex, checkModelIsLatent],
  plot: [checkSavedIndex, checkModelIsLatent],
  discover: [checkSavedIndex, showsNoIds, readsNoTokens],
  export: [checkSavedIndex],
};

async function checkSavedIndex(line: Line): Promise<void> {
  const { isIndexFile } = await import("../../io/index_file.ts");
  const [input] = line.operands;
  if (!isFile(input) || !isIndexFile(input)) return;
  // Grouping by a property needs no reading, and a list of words has an encoding too.
  const heeded = line.has("stopWords") || line.has("synonyms") ? ["by", "encoding"] : ["by"];
  line.refuse(READING_FLAGS.filter((flag) => !heeded.includes(flag)), "on a saved index; give it to `wenmai index`");
}

/** Mining that works in a latent space fits a default one, unless the model has its own. */
async function checkModelIsLatent(line: Line): Promise<void> {
  if (!line.has("model")) return;
  const { createRegistry } = await import("../../mod.ts");
  const { parsePlugin, withModules } = await import("../plugins.ts");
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

function checkWordIsNotFile({ operands: [, word] }: Line): void {
  if (isFile(word) && word.includes(".")) {
    throw new TypeError(`related takes one input and a word, and ${word} is a file`);
  }
}

function checkIdsAreShown(line: Line): void {
  if (!line.has("context")) showsNoIds(line);
}

function checkRelation(line: Line): void {
  const [, word] = line.operands;
  if (word === undefined) line.refuse(["similar"], "without a word");
  if (word === undefined || line.has("similar")) line.refuse(["model", "phrases"], "on words that are used alike");
}

function checkLabelling(line: Line): void {
  if (!line.has("label") && !line.has("classifier")) {
    throw new TypeError("label needs --label with the column to learn, or --classifier with a saved model");
  }
  // A saved model cuts and cleans text as it did in training.
  overruled(["save", "folds", "seed", "ignore", ...WORD_CHOICES, ...CUTTING_FLAGS], ["classifier"])(line);
  if (line.values.folds === 0) line.refuse(["seed"], "with --folds 0");
}

/** Texts are matched by their characters, so how they are cut matters only to the flags that choose words. */
function checkMatchedWords(line: Line): void {
  if (WORD_CHOICES.some((flag) => line.has(flag))) return;
  line.refuse(CUTTING_FLAGS, "here, where characters are compared");
}

function checkCutWords(line: Line): void {
  line.refuse(["terms"], "here, where the text is read as it is written");
}
