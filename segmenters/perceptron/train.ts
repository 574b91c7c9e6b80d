import { checkOptions, checkValue, integerIn, listOf, OBJECT, rule, STRING } from "../../core/options.ts";
import { seededRandom, shuffle } from "../../internal/random.ts";
import { type DictionaryOptions, GraphSegmenter } from "../graph_segmenter.ts";
import { chooseProbablePath } from "../max_probability.ts";
import { CAPACITY } from "../word_graph.ts";
import { decode, rowOf, transitionFeature } from "./decode.ts";
import { Atoms, BEGIN, CUT, END, FEATURES, FREE, MIDDLE, SINGLE, TAGS } from "./features.ts";
import { encodeModel, MOST_ROWS } from "./model_file.ts";
import { fingerprintOf, perceptron, type PerceptronSegmenter } from "./perceptron.ts";

/** Options of {@linkcode trainPerceptron}. */
export interface TrainingOptions extends DictionaryOptions {
  /** Passes over the sentences. Default: 10. */
  readonly epochs?: number;
  /** Decides the order of the sentences in each pass. Default: 1. */
  readonly seed?: number;
}

interface Example {
  readonly size: number;
  readonly features: Int32Array;
  readonly joints: Uint8Array;
  readonly gold: Uint8Array;
}

const ACTION = "train a perceptron";
/** By how much the right tag should win. An update moves a tag's score by `FEATURES`. */
const MARGIN = 2 * FEATURES;
const ROWS_PER_ATOM = 2;

/**
 * Learns to cut as `sentences` are cut: an averaged perceptron that tags each character, seeing its neighbours and what
 * the dictionary method makes of it.
 *
 * ```ts
 * import { cut, trainPerceptron } from "@wenmai/wenmai";
 *
 * const segmenter = trainPerceptron([["博物", "馆", "开放"], ["图书", "馆", "关门"]]);
 * cut("图书馆开放", segmenter); // 图书 馆 开放
 * ```
 */
export function trainPerceptron(
  sentences: Iterable<readonly string[]>,
  options: TrainingOptions = {},
): PerceptronSegmenter {
  checkOptions(ACTION, options, { dictionary: OBJECT, epochs: integerIn(1, 1000), seed: integerIn(0) });
  checkValue(ACTION, "the sentences", sentences, rule("a list", (x) => Symbol.iterator in Object(x)));
  const base = new GraphSegmenter("perceptron", { dictionary: options.dictionary }, {}, chooseProbablePath);
  const examples = examplesOf(sentences, base);
  if (examples.length === 0) throw new RangeError(`Cannot ${ACTION}: there are no words to learn from`);
  const weights = learn(examples, options.epochs ?? 10, seededRandom(options.seed ?? 1));
  return perceptron({ model: encodeModel(weights, fingerprintOf(base.dictionary)), dictionary: base.dictionary });
}

function examplesOf(sentences: Iterable<readonly string[]>, base: GraphSegmenter): Example[] {
  const examples: Example[] = [];
  const atoms = new Atoms();
  const WORDS = listOf(STRING);
  let number = 0;
  for (const words of sentences) {
    checkValue(ACTION, `sentence ${++number}`, words, WORDS);
    const text = words.join("");
    const cuts = new Uint8Array(text.length + 1);
    let start = 0;
    for (const word of words) {
      cuts[start] = 1;
      start += word.length;
    }
    base.eachWindow(text, (graph) => {
      atoms.read(graph);
      const { size, positions, joints } = atoms;
      const cutsAt = (i: number) =>
        joints[i] === CUT || (joints[i] === FREE && cuts[graph.offset + positions[i]] === 1);
      const gold = new Uint8Array(size).map((_, i) =>
        cutsAt(i) ? cutsAt(i + 1) ? SINGLE : BEGIN : cutsAt(i + 1) ? END : MIDDLE
      );
      examples.push({ size, gold, features: atoms.features.slice(0, FEATURES * size), joints: joints.slice(0, size) });
    }, () => {});
  }
  return examples;
}

/** Returns the mean of the weights over all steps, which generalises far better than the last ones. */
function learn(examples: Example[], epochs: number, random: () => number): Float32Array {
  const atoms = examples.reduce((sum, { size }) => sum + size, 0);
  const rows = Math.min(MOST_ROWS, 2 ** Math.ceil(Math.log2(Math.max(1 << 19, ROWS_PER_ATOM * atoms))));
  // Invariant: the mean so far is weights − lateness / step.
  const weights = new Int16Array(TAGS * rows);
  const lateness = new Float64Array(TAGS * rows);
  const guessed = new Uint8Array(CAPACITY);
  let step = 1;
  const update = (feature: number, tag: number, change: number) => {
    const at = rowOf(feature, weights) + tag;
    if (Math.abs(weights[at] + change) <= 0x7fff) {
      weights[at] += change;
      lateness[at] += change * step;
    }
  };
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const example of shuffle(examples, random)) {
      const { size, features, gold } = example;
      decode(weights, example, guessed, gold, MARGIN);
      for (let i = 0; i < size; i++) {
        const goldBefore = i > 0 ? gold[i - 1] : SINGLE;
        const guessedBefore = i > 0 ? guessed[i - 1] : SINGLE;
        if (gold[i] === guessed[i] && goldBefore === guessedBefore) continue;
        update(transitionFeature(goldBefore), gold[i], 1);
        update(transitionFeature(guessedBefore), guessed[i], -1);
        for (let at = FEATURES * i; gold[i] !== guessed[i] && at < FEATURES * (i + 1); at++) {
          update(features[at], gold[i], 1);
          update(features[at], guessed[i], -1);
        }
      }
      step++;
    }
  }
  return new Float32Array(weights.length).map((_, at) => weights[at] - lateness[at] / step);
}
