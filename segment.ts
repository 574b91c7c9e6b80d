/**
 * Word segmentation alone. It starts faster than the main export, since it loads no search engine.
 *
 * ```ts
 * import { cut } from "@wenmai/wenmai/segment";
 *
 * cut("市立图书馆周末开放"); // 市立 图书馆 周末 开放
 * ```
 *
 * @module
 */
import type { Reference } from "./core/plugin.ts";
import { Registry } from "./core/registry.ts";
import type { Segmenter } from "./core/segmenter.ts";
import { type AccuracyOptions, scoreWith, type SegmentationScores } from "./segmenters/accuracy.ts";
import { DEFAULT_SEGMENTER as DEFAULT, SEGMENTERS } from "./segmenters/built_in.ts";
import { cutWith, type Token, tokenizeWith } from "./segmenters/cut.ts";
import { type TaggedToken, tagWith } from "./segmenters/tagging/tag.ts";
import { type Trace, traceWith } from "./segmenters/trace.ts";

export type { Plugin, Reference } from "./core/plugin.ts";
export type { Emit, Segmenter, Tagger } from "./core/segmenter.ts";
export type { AccuracyOptions, SegmentationScores, TaggedToken, Token, Trace };
export { allWords } from "./segmenters/all_words.ts";
export { backtracking } from "./segmenters/backtracking.ts";
export { bidirectional } from "./segmenters/bidirectional.ts";
export { bundledDictionary } from "./segmenters/dictionary/bundled.ts";
export { Dictionary, type SavedDictionary } from "./segmenters/dictionary/dictionary.ts";
export type { Entry } from "./segmenters/dictionary/entries.ts";
export { forwardMax } from "./segmenters/forward_max.ts";
export type { DictionaryOptions, DictionarySegmenter } from "./segmenters/graph_segmenter.ts";
export type { MatchingOptions } from "./segmenters/matching.ts";
export { maxProbability, type MaxProbabilityOptions } from "./segmenters/max_probability.ts";
export { optimumMatch } from "./segmenters/optimum_match.ts";
export { perceptron, type PerceptronOptions, type PerceptronSegmenter } from "./segmenters/perceptron/perceptron.ts";
export { type TrainingOptions, trainPerceptron } from "./segmenters/perceptron/train.ts";
export { reverseMax } from "./segmenters/reverse_max.ts";
export { shortestPath, type ShortestPathOptions, type ShortestPathSegmenter } from "./segmenters/shortest_path.ts";
export type { TracedEdge, TracedMatch } from "./segmenters/trace.ts";
export { whitespace } from "./segmenters/whitespace.ts";

const builtIn = new Registry().registerAll("segmenter", SEGMENTERS);
/** Segmenters asked for by name are made once. They are never handed out, so their dictionaries stay as bundled. */
const named = new Map<string, Segmenter>();

function resolve(segmenter: Reference<Segmenter>, registry: Registry | undefined): Segmenter {
  // A number here is the index that `texts.map(cut)` passes.
  if (typeof segmenter === "number") return resolve(DEFAULT, undefined);
  if (registry !== undefined || typeof segmenter !== "string") {
    return (registry ?? builtIn).create("segmenter", segmenter);
  }
  let made = named.get(segmenter);
  if (made === undefined) {
    made = builtIn.create("segmenter", segmenter);
    named.set(segmenter, made);
  }
  return made;
}

/** Where to find a segmenter that is given by name. */
export interface NamingOptions {
  /** Default: the built-in segmenters. */
  readonly registry?: Registry;
}

/**
 * The words of `text`. White space and punctuation are tokens too, so joining them gives `text` back.
 *
 * ```ts
 * import { cut } from "@wenmai/wenmai/segment";
 *
 * cut("市立图书馆周末开放"); // ["市立", "图书馆", "周末", "开放"]
 * ```
 */
export function cut(text: string, segmenter: Reference<Segmenter> = DEFAULT, options?: NamingOptions): string[] {
  return cutWith(resolve(segmenter, options?.registry), text);
}

/**
 * The same tokens as `cut`, each with its place in `text`.
 *
 * ```ts
 * import { tokenize } from "@wenmai/wenmai/segment";
 *
 * tokenize("周末开放")[1]; // { text: "开放", start: 2, end: 4 }
 * ```
 */
export function tokenize(text: string, segmenter: Reference<Segmenter> = DEFAULT, options?: NamingOptions): Token[] {
  return tokenizeWith(resolve(segmenter, options?.registry), text);
}

/**
 * The same tokens as `tokenize`, each with its part of speech by jieba's name for it. A tag that the segmenter's
 * dictionary gives to a word wins.
 *
 * ```ts
 * import { tag } from "@wenmai/wenmai/segment";
 *
 * tag("他在北京工作").map((token) => `${token.text}/${token.tag}`); // 他/r 在/p 北京/ns 工作/v
 * ```
 */
export function tag(text: string, segmenter: Reference<Segmenter> = DEFAULT, options?: NamingOptions): TaggedToken[] {
  return tagWith(text, resolve(segmenter, options?.registry));
}

/**
 * Shows how `text` is cut: the word graph with its costs and chosen path, and the candidates that matching tried.
 *
 * ```ts
 * import { traceCut } from "@wenmai/wenmai/segment";
 *
 * traceCut("研究生命起源").words; // ["研究", "生命", "起源"]
 * ```
 */
export function traceCut(text: string, segmenter: Reference<Segmenter> = DEFAULT, options?: NamingOptions): Trace {
  return traceWith(resolve(segmenter, options?.registry), text);
}

/**
 * Precision, recall, F1 and unknown-word recall against sentences that are given as lists of words.
 *
 * ```ts
 * import { evaluateSegmenter } from "@wenmai/wenmai/segment";
 *
 * evaluateSegmenter([["图书馆", "周末", "开放"]]).f1; // 1
 * ```
 */
export function evaluateSegmenter(
  gold: Iterable<readonly string[]>,
  segmenter: Reference<Segmenter> = DEFAULT,
  { registry, ...options }: AccuracyOptions & NamingOptions = {},
): SegmentationScores {
  return scoreWith(resolve(segmenter, registry), gold, options);
}
