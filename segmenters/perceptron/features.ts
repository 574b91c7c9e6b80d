import { classOf, DIGIT, LETTER, SPACE } from "../../text/characters.ts";
import { foldTable } from "../../text/fold.ts";
import { COST_UNIT, USER_WORD } from "../dictionary/trie.ts";
import { CAPACITY, type WordGraph } from "../word_graph.ts";

/** An atom begins a word, continues it, ends it, or is a word by itself. */
export const BEGIN = 0;
export const MIDDLE = 1;
export const END = 2;
export const SINGLE = 3;
export const TAGS = 4;
export const FEATURES = 15;
/** What is settled of the joint before an atom. */
export const FREE = 0;
export const CUT = 1;
export const JOINED = 2;

/** Atoms of context on each side. */
const PAD = 2;
const SIZE = CAPACITY + 2 * PAD;
const NUMERALS = new Set(Array.from("零〇一二三四五六七八九十百千万亿两几", (character) => character.charCodeAt(0)));
const NUMERAL_TYPE = 9;

// What is known of each atom, at its index plus PAD.
const symbols = new Int32Array(SIZE);
const types = new Int32Array(SIZE);
const pairs = new Int32Array(SIZE);
const tags = new Int32Array(SIZE);
const shapes = new Int32Array(SIZE);
const words = new Int32Array(SIZE);
const parts = new Int32Array(SIZE);
const typeOf = new Uint8Array(0x10000);

function hash(template: number, a: number, b: number): number {
  const mixed = Math.imul(Math.imul(a + (template << 24), 0x9e3779b1) ^ b, 0x85ebca6b);
  return mixed ^ mixed >>> 15;
}

/** Features with few values keep to the first rows, and so stay in the processor's cache. */
const NEAR = 1 << 15;

function nearHash(template: number, a: number, b: number): number {
  return hash(template, a, b) & NEAR - 1;
}

/** The atoms of one window, and their features as hashes. */
export class Atoms {
  size = 0;
  /** The position of each atom, and then the window's length. */
  readonly positions: Int32Array = new Int32Array(CAPACITY + 1);
  readonly joints: Uint8Array = new Uint8Array(CAPACITY + 1);
  /** `FEATURES` for each atom. */
  readonly features: Int32Array = new Int32Array(FEATURES * CAPACITY);
  readonly #fold = foldTable();

  /** Reads a graph whose path is the dictionary method's opinion. */
  read(graph: WordGraph): void {
    this.#describe(graph);
    const { features, positions, size } = this;
    for (const array of [symbols, types, tags, parts]) array[size + PAD] = array[size + PAD + 1] = 0;
    for (let i = 0; i < size + 2 * PAD - 1; i++) pairs[i] = hash(1, symbols[i], symbols[i + 1]);
    for (let i = PAD, at = 0; i < size + PAD; i++) {
      const repeats = +(symbols[i] === symbols[i - 1]) | +(symbols[i] === symbols[i + 1]) << 1;
      const longest = graph.to[graph.longest[positions[i - PAD]]] - positions[i - PAD];
      features[at++] = nearHash(3, types[i - 1] << 8 | types[i] << 4 | types[i + 1], repeats);
      features[at++] = nearHash(4, shapes[i], Math.min(longest, 5));
      features[at++] = nearHash(5, shapes[i] & 0xff, parts[i]);
      features[at++] = nearHash(6, tags[i - 1] << 4 | tags[i] << 2 | tags[i + 1], parts[i + 1] << 8 | parts[i]);
      features[at++] = nearHash(7, tags[i - 1] << 2 | tags[i], parts[i - 1] << 8 | parts[i]);
      // A symbol or pair has neighbouring rows for its several places, so they share a line of the cache.
      for (let offset = 0; offset < 3; offset++) features[at++] = NEAR + 3 * symbols[i + offset - 1] + offset;
      for (let offset = 0; offset < 4; offset++) features[at++] = pairs[i + offset - 2] << 2 | offset;
      features[at++] = hash(2, symbols[i - 1], symbols[i + 1]);
      features[at++] = hash(8, symbols[i], shapes[i] & 0xff);
      features[at++] = words[i];
    }
  }

  #describe(graph: WordGraph): void {
    const { text, offset, from, to, path, pathSize } = graph;
    const { positions, joints } = this;
    const fold = this.#fold;
    let size = 0;
    let wasApart = 1;
    for (let w = 0; w < pathSize; w++) {
      const edge = path[w];
      const first = size;
      const part = graph.tag(edge);
      let word = 0;
      let isApart = +(part === USER_WORD);
      for (let position = from[edge]; position < to[edge]; position = to[position], size++) {
        const unit = fold[text.charCodeAt(offset + position)];
        const type = types[size + PAD] = typeOf[unit] ||= NUMERALS.has(unit) ? NUMERAL_TYPE : classOf(unit);
        // Numbers are alike but for their length, and Latin words are all alike.
        const symbol = type === DIGIT ? 0x30 + Math.min(to[position] - position, 5) : type === LETTER ? 0x61 : unit;
        word = hash(9, word, symbols[size + PAD] = symbol);
        positions[size] = position;
        if (type === SPACE) isApart = 1;
        joints[size] = part === USER_WORD ? JOINED : FREE;
      }
      joints[first] = isApart | wasApart ? CUT : FREE;
      wasApart = isApart;
      const length = size - first;
      const band = Math.min(15, graph.cost(edge) / (2 * COST_UNIT) | 0);
      for (let k = 0; k < length; k++) {
        const i = first + k + PAD;
        tags[i] = length === 1 ? SINGLE : k === 0 ? BEGIN : k === length - 1 ? END : MIDDLE;
        shapes[i] = band << 8 | Math.min(length, 6) << 5 | Math.min(k, 7) << 2 | tags[i];
        words[i] = word + k;
        parts[i] = part + 1;
      }
    }
    this.size = size;
    positions[size] = graph.length;
    joints[size] = CUT;
  }
}
