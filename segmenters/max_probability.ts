import { BOOLEAN } from "../core/options.ts";
import { chooseCheapestPath } from "./cheapest_path.ts";
import { type DictionaryOptions, type DictionarySegmenter, GraphSegmenter } from "./graph_segmenter.ts";
import { joinUnknownWords } from "./unknown_words/join.ts";
import type { WordGraph } from "./graph/word_graph.ts";

/** Options of {@linkcode maxProbability}. */
export interface MaxProbabilityOptions extends DictionaryOptions {
  /** Whether to guess names, numerals and new words. Only the bundled dictionary can. Default: true. */
  readonly unknownWords?: boolean;
}

/** Chooses the most probable path, and then joins the pieces that spell an unknown word. */
export function chooseProbablePath(graph: WordGraph): void {
  chooseCheapestPath();
  const { spelling } = graph.dictionary.lexicon;
  if (spelling !== undefined) joinUnknownWords(spelling);
}

/**
 * The default segmenter: the path through the word graph with the largest product of word probabilities.
 *
 * ```ts
 * import { cut, maxProbability } from "@wenmai/wenmai/segment";
 *
 * cut("研究生命起源", maxProbability()); // ["研究", "生命", "起源"]
 * ```
 */
export function maxProbability(options: MaxProbabilityOptions = {}): DictionarySegmenter {
  const method = options?.unknownWords === false ? chooseCheapestPath : chooseProbablePath;
  return new GraphSegmenter("max-probability", options, { unknownWords: BOOLEAN }, method);
}
