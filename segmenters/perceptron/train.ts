import { checkOptions, checkValue, integerIn, listOf, OBJECT, rule, STRING } from "../../core/options.ts";
import { seededRandom, shuffle } from "../../internal/random.ts";
import { type DictionaryOptions, GraphSegmenter } from "../graph_segmenter.ts";
import { chooseProbablePath } from "../max_probability.ts";
import { CAPACITY } from "../graph/word_graph.ts";
import { decode, rowOf, type Sequence, transitionFeature } from "./decode.ts";
import { Atoms, FEATURES } from "./features.ts";
import { encodeModel, MOST_ROWS } from "./model_file.ts";
import { fingerprintOf, perceptron, type PerceptronSegmenter } from "./perceptron.ts";
import { CUT, FREE, SINGLE, tagFor, TAGS } from "./tags.ts";

/** Options of {@linkcode trainPerceptron}. */
export interface TrainingOptions extends DictionaryOptions {
  /** Passes over the sentences. Default: 10. */
  readonly epochs?: number;
  /** Decides the order of the sentences in each pass. Default: 1. */
  readonly seed?: number;
}

/** A window of a sentence, with the right tag of each atom. */
interface Example extends Sequence {
  readonly gold: Uint8Array;
}

const ACTION = "train a perceptron";
/** By how much the right tag should win. An update moves a tag's score by `FEATURES`. */
const MARGIN = 2 * FEATURES;
const ROWS_PER_ATOM = 2;
const FEWEST_ROWS = 1 << 19;
const LIST = rule("a list", (value) => Symbol.iterator in Object(value));
const WORDS = listOf(STRING);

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
  checkValue(ACTION, "the sentences", sentences, LIST);
  const base = new GraphSegmenter("perceptron", { dictionary: options.dictionary }, {}, chooseProbablePath);
  const examples = examplesOf(sentences, base);
  if (examples.length === 0) throw new RangeError(`Cannot ${ACTION}: there are no words to learn from`);
  const weights = learn(examples, options.epochs ?? 10, seededRandom(options.seed ?? 1));
  return perceptron({ model: encodeModel(weights, fingerprintOf(base.dictionary)), dictionary: base.dictionary });
}

function examplesOf(sentences: Iterable<readonly string[]>, base: GraphSegmenter): Example[] {
  const examples: Example[] = [];
  const atoms = new Atoms();
  let number = 0;
  for (const words of sentences) {
    number++;
    checkValue(ACTION, `sentence ${number}`, words, WORDS);
    const text = words.join("");
    const wordStarts = markStarts(words, text.length);
    base.eachWindow(text, (graph) => {
      atoms.read(graph);
      examples.push(exampleOf(atoms, wordStarts, graph.offset));
    }, () => {});
  }
  return examples;
}

/** 1 at each place in the sentence where a word begins. */
function markStarts(words: readonly string[], length: number): Uint8Array {
  const marks = new Uint8Array(length + 1);
  let start = 0;
  for (const word of words) {
    marks[start] = 1;
    start += word.length;
  }
  return marks;
}

/** A joint that is settled stays so, whatever the sentence says. */
function exampleOf({ size, positions, joints, features }: Atoms, wordStarts: Uint8Array, offset: number): Example {
  function isCutBefore(atom: number): boolean {
    if (joints[atom] === FREE) return wordStarts[offset + positions[atom]] === 1;
    return joints[atom] === CUT;
  }
  const gold = new Uint8Array(size).map((_, atom) => tagFor(isCutBefore(atom), isCutBefore(atom + 1)));
  return { size, gold, features: features.slice(0, FEATURES * size), joints: joints.slice(0, size) };
}

function learn(examples: Example[], epochs: number, random: () => number): Float32Array {
  const learner = new Learner(rowsFor(examples));
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const example of shuffle(examples, random)) learner.study(example);
  }
  return learner.meanWeights();
}

/** A power of two. */
function rowsFor(examples: readonly Example[]): number {
  const atoms = examples.reduce((sum, { size }) => sum + size, 0);
  const wanted = Math.max(FEWEST_ROWS, ROWS_PER_ATOM * atoms);
  return Math.min(MOST_ROWS, 2 ** Math.ceil(Math.log2(wanted)));
}

/** The weights while they are being learnt. */
class Learner {
  readonly #weights: Int16Array;
  /** Each weight's changes, each times the step at which it came. The mean so far is weights − lateness / step. */
  readonly #lateness: Float64Array;
  readonly #guessed = new Uint8Array(CAPACITY);
  #step = 1;

  constructor(rows: number) {
    this.#weights = new Int16Array(TAGS * rows);
    this.#lateness = new Float64Array(TAGS * rows);
  }

  /** Tags an example, and at each mistake moves the weights towards the right tag and away from the guess. */
  study(example: Example): void {
    const { size, features, gold } = example;
    const guessed = this.#guessed;
    decode(this.#weights, example, guessed, gold, MARGIN);
    for (let i = 0; i < size; i++) {
      const goldBefore = i > 0 ? gold[i - 1] : SINGLE;
      const guessedBefore = i > 0 ? guessed[i - 1] : SINGLE;
      const isRight = gold[i] === guessed[i];
      if (isRight && goldBefore === guessedBefore) continue;
      this.#update(transitionFeature(goldBefore), gold[i], 1);
      this.#update(transitionFeature(guessedBefore), guessed[i], -1);
      if (isRight) continue;
      for (let at = FEATURES * i; at < FEATURES * (i + 1); at++) {
        this.#update(features[at], gold[i], 1);
        this.#update(features[at], guessed[i], -1);
      }
    }
    this.#step++;
  }

  /** The mean of the weights over all steps, which generalises far better than the last ones. */
  meanWeights(): Float32Array {
    const mean = new Float32Array(this.#weights.length);
    for (let at = 0; at < mean.length; at++) mean[at] = this.#weights[at] - this.#lateness[at] / this.#step;
    return mean;
  }

  #update(feature: number, tag: number, change: number): void {
    const at = rowOf(feature, this.#weights) + tag;
    const wouldOverflow = Math.abs(this.#weights[at] + change) > 0x7fff;
    if (wouldOverflow) return;
    this.#weights[at] += change;
    this.#lateness[at] += change * this.#step;
  }
}
