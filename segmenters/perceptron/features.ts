// What the perceptron sees of each atom. A saved model holds weights by these hashes, so they must never change.
import { classOf, DIGIT, LETTER, SPACE } from "../../text/characters.ts";
import { foldTable } from "../../text/fold.ts";
import { COST_UNIT, USER_WORD } from "../dictionary/trie.ts";
import { CAPACITY, type WordGraph } from "../graph/word_graph.ts";
import * as tagging from "./tags.ts";

// Local copies, which V8 compiles into the loops.
const { CUT, FREE, JOINED, tagFor } = tagging;

/** The number of features of each atom. */
export const FEATURES = 15;

/** Atoms of context on each side. */
const PAD = 2;
const SIZE = CAPACITY + 2 * PAD;
const NUMERALS = new Set(Array.from("零〇一二三四五六七八九十百千万亿两几", (character) => character.charCodeAt(0)));
const NUMERAL_TYPE = 9;
const DIGIT_ZERO = 0x30;
const LETTER_A = 0x61;
/** Features with few values keep to this many rows at the start, and so stay in the processor's cache. */
const NEAR_ROWS = 1 << 15;

// What is known of each atom, at its index plus PAD.
/** Its character, folded. */
const symbols = new Int32Array(SIZE);
/** Its class of character, or `NUMERAL_TYPE`. */
const types = new Int32Array(SIZE);
/** A hash of its symbol and the next. */
const pairs = new Int32Array(SIZE);
/** Its tag in the word that the dictionary method put it in. */
const tags = new Int32Array(SIZE);
/** That word's cost and length, and the atom's place in it: see `packShape`. */
const shapes = new Int32Array(SIZE);
/** A hash of that word and that place. */
const words = new Int32Array(SIZE);
/** That word's part of speech, plus 1. */
const parts = new Int32Array(SIZE);

/** By folded unit. Filled as they are met. */
const typeOfUnit = new Uint8Array(0x10000);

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
    this.#describePath(graph);
    const { features, positions, size } = this;
    padAfter(size + PAD);
    for (let i = 0; i < size + 2 * PAD - 1; i++) pairs[i] = hash(1, symbols[i], symbols[i + 1]);
    for (let atom = 0; atom < size; atom++) {
      const position = positions[atom];
      const longestWord = graph.to[graph.longest[position]] - position;
      writeFeatures(features, FEATURES * atom, atom + PAD, longestWord);
    }
  }

  #describePath(graph: WordGraph): void {
    const { path, pathSize } = graph;
    this.size = 0;
    let followsApart = true;
    for (let i = 0; i < pathSize; i++) {
      const first = this.size;
      const isApart = this.#describeWord(graph, path[i]);
      this.joints[first] = isApart || followsApart ? CUT : FREE;
      followsApart = isApart;
    }
    this.positions[this.size] = graph.length;
    this.joints[this.size] = CUT;
  }

  /** Adds the atoms of one word. Returns whether it must stay apart, as white space and the user's words do. */
  #describeWord(graph: WordGraph, edge: number): boolean {
    const { units, from, to } = graph;
    const part = graph.tag(edge);
    const first = this.size;
    let atom = first;
    let wordHash = 0;
    let isApart = part === USER_WORD;
    for (let position = from[edge]; position < to[edge]; position = to[position]) {
      const unit = this.#fold[units[position]];
      const type = typeOf(unit);
      const symbol = symbolOf(unit, type, to[position] - position);
      types[atom + PAD] = type;
      symbols[atom + PAD] = symbol;
      this.positions[atom] = position;
      this.joints[atom] = part === USER_WORD ? JOINED : FREE;
      wordHash = hash(9, wordHash, symbol);
      if (type === SPACE) isApart = true;
      atom++;
    }
    this.size = atom;
    describePlaces(first + PAD, atom - first, graph.cost(edge), part, wordHash);
    return isApart;
  }
}

function typeOf(unit: number): number {
  if (typeOfUnit[unit] === 0) typeOfUnit[unit] = NUMERALS.has(unit) ? NUMERAL_TYPE : classOf(unit);
  return typeOfUnit[unit];
}

/** Numbers are alike but for their length, and Latin words are all alike. */
function symbolOf(unit: number, type: number, length: number): number {
  if (type === DIGIT) return DIGIT_ZERO + Math.min(length, 5);
  return type === LETTER ? LETTER_A : unit;
}

/** Tells each of a word's atoms, which begin at index `first`, about the word and its place in it. */
function describePlaces(first: number, length: number, cost: number, part: number, wordHash: number): void {
  const costBand = Math.min(15, Math.floor(cost / (2 * COST_UNIT)));
  for (let place = 0; place < length; place++) {
    const i = first + place;
    tags[i] = tagFor(place === 0, place === length - 1);
    shapes[i] = packShape(costBand, length, place, tags[i]);
    words[i] = wordHash + place;
    parts[i] = part + 1;
  }
}

function packShape(costBand: number, length: number, place: number, tag: number): number {
  return (costBand << 8) | (Math.min(length, 6) << 5) | (Math.min(place, 7) << 2) | tag;
}

/** Blanks the context past the last atom. */
function padAfter(end: number): void {
  for (let i = end; i < end + PAD; i++) {
    symbols[i] = 0;
    types[i] = 0;
    tags[i] = 0;
    parts[i] = 0;
  }
}

/** Writes the features of the atom at index `i`, from `at` on. */
function writeFeatures(features: Int32Array, at: number, i: number, longestWord: number): void {
  const repeatsPrevious = Number(symbols[i] === symbols[i - 1]);
  const repeatsNext = Number(symbols[i] === symbols[i + 1]);
  const threeTypes = (types[i - 1] << 8) | (types[i] << 4) | types[i + 1];
  const twoTags = (tags[i - 1] << 2) | tags[i];
  const threeTags = (twoTags << 2) | tags[i + 1];
  const shapeWithoutCost = shapes[i] & 0xff;
  features[at] = nearHash(3, threeTypes, (repeatsNext << 1) | repeatsPrevious);
  features[at + 1] = nearHash(4, shapes[i], Math.min(longestWord, 5));
  features[at + 2] = nearHash(5, shapeWithoutCost, parts[i]);
  features[at + 3] = nearHash(6, threeTags, (parts[i + 1] << 8) | parts[i]);
  features[at + 4] = nearHash(7, twoTags, (parts[i - 1] << 8) | parts[i]);
  // A symbol or pair has neighbouring rows for its several places, so they share a line of the cache.
  for (let place = 0; place < 3; place++) features[at + 5 + place] = NEAR_ROWS + 3 * symbols[i + place - 1] + place;
  for (let place = 0; place < 4; place++) features[at + 8 + place] = (pairs[i + place - 2] << 2) | place;
  features[at + 12] = hash(2, symbols[i - 1], symbols[i + 1]);
  features[at + 13] = hash(8, symbols[i], shapeWithoutCost);
  features[at + 14] = words[i];
}

/** Mixes two values. `template` keeps apart the kinds of feature. */
function hash(template: number, a: number, b: number): number {
  const first = Math.imul(a + (template << 24), 0x9e3779b1);
  const both = Math.imul(first ^ b, 0x85ebca6b);
  return both ^ (both >>> 15);
}

function nearHash(template: number, a: number, b: number): number {
  return hash(template, a, b) & (NEAR_ROWS - 1);
}
