import { rule } from "../../core/options.ts";
import { fromBase64, toBase64 } from "../../internal/base64.ts";
import { checksum } from "../../internal/checksum.ts";
import type { Dictionary } from "../dictionary/dictionary.ts";
import { type DictionaryOptions, type DictionarySegmenter, GraphSegmenter } from "../graph_segmenter.ts";
import { chooseProbablePath } from "../max_probability.ts";
import { CAPACITY, type WordGraph } from "../graph/word_graph.ts";
import { decode } from "./decode.ts";
import { Atoms } from "./features.ts";
import { decodeModel } from "./model_file.ts";
import { closesWord } from "./tags.ts";

/** Options of {@linkcode perceptron}. */
export interface PerceptronOptions extends DictionaryOptions {
  /** What `save` gave, or the same in base64. */
  readonly model: Uint8Array | string;
}

/** A trained segmenter. */
export interface PerceptronSegmenter extends DictionarySegmenter {
  /** Its model, for `perceptron({ model })`. */
  save(): Uint8Array<ArrayBuffer>;
}

const MODEL = rule(
  "the bytes of a saved perceptron",
  (value) => value instanceof Uint8Array || typeof value === "string",
);

let atoms: Atoms | undefined;
const tags = new Uint8Array(CAPACITY);

/** Sixteen characters that name a dictionary's fixed words. A user's edits are not part of them. */
export function fingerprintOf(dictionary: Dictionary): string {
  const { base } = dictionary.toJSON();
  if (typeof base === "string") return base;
  const bytes = new TextEncoder().encode(JSON.stringify(base));
  const unsigned = checksum(bytes, 0) >>> 0;
  return String(unsigned).padStart(16, "0");
}

/**
 * Cuts with a model from `trainPerceptron`. Words that you add to its dictionary are kept whole.
 *
 * ```ts
 * import { cut, perceptron, trainPerceptron } from "@wenmai/wenmai/segment";
 *
 * const model = trainPerceptron([["博物", "馆", "开放"], ["图书", "馆", "关门"]]).save();
 * cut("图书馆开放", perceptron({ model })); // 图书 馆 开放
 * ```
 */
export function perceptron(options: PerceptronOptions): PerceptronSegmenter {
  const model = options?.model;
  if (!MODEL.accepts(model)) {
    throw new TypeError('Cannot create segmenter "perceptron": it needs a "model"; make one with trainPerceptron');
  }
  const bytes = typeof model === "string" ? new Uint8Array(fromBase64(model)) : Uint8Array.from(model);
  const saved = { ...options, model: typeof model === "string" ? model : toBase64(bytes) };
  const segmenter = new GraphSegmenter("perceptron", saved, { model: MODEL }, (graph) => chooseByTags(graph, weights));
  const weights = decodeModel(bytes, fingerprintOf(segmenter.dictionary));
  return Object.assign(segmenter, { save: () => bytes.slice() });
}

function chooseByTags(graph: WordGraph, weights: Int16Array): void {
  chooseProbablePath(graph);
  atoms ??= new Atoms();
  atoms.read(graph);
  decode(weights, atoms, tags);
  const { positions, size } = atoms;
  graph.pathSize = 0;
  let start = 0;
  for (let i = 0; i < size; i++) {
    if (!closesWord(tags[i])) continue;
    const end = positions[i + 1];
    graph.choose(graph.addEdge(start, end, 0));
    start = end;
  }
}
