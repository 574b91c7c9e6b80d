import { foldTable } from "../../text/fold.ts";

/** A cost is −ln p, in whole steps of 1/1024. */
export const COST_UNIT = 1024;

export function costOf(count: number, total: number): number {
  return Math.max(0, Math.min(0xffff, Math.round(Math.log(total / count) * COST_UNIT)));
}

/** A tag says what kind of word an entry is: one of these, or a part of speech from `FIRST_PART_OF_SPEECH` up. */
export const NOT_A_WORD = 0;
export const UNTAGGED = 1;
export const USER_WORD = 2;
export const FIRST_PART_OF_SPEECH = 3;

/** A value is a word's cost and its tag in one number. */
export function packValue(cost: number, tag: number): number {
  return (cost << 8) | tag;
}

export function costIn(value: number): number {
  return value >>> 8;
}

/** The tag in a value, or in a node's head. */
export function tagIn(valueOrHead: number): number {
  return valueOrHead & 0xff;
}

/** A node's first cell: the base of its children, and its tag. */
export function packHead(base: number, tag: number): number {
  return (base << 8) | tag;
}

export function baseIn(head: number): number {
  return head >>> 8;
}

/** A node's second cell: its cost, and the code of the character that leads to it. */
export function packTail(cost: number, code: number): number {
  return (cost << 16) | code;
}

export function codeIn(tail: number): number {
  return tail & 0xffff;
}

/** The low byte of a code. Codes with different hints differ. */
export function hintOf(code: number): number {
  return code & 0xff;
}

/** The value of the word that ends at a node. */
export function valueOfNode(head: number, tail: number): number {
  return ((tail >>> 16) << 8) | (head & 0xff);
}

export const ROOT_BASE = 1;
/** No word is at node 0, since bases and codes begin at 1. */
export const NO_NODE = 0;

/** A word of a trie, folded. */
export interface TrieEntry {
  readonly word: string;
  readonly cost: number;
  readonly tag: number;
}

/** The nodes of a trie. */
export interface Nodes {
  /** Two for each node. */
  readonly cells: Int32Array;
  /** The hint of each node's code. Most steps fail, and this small array tells nearly all of those. */
  readonly hints: Uint8Array;
}

/**
 * An immutable double-array trie. A node is two cells: its head and its tail.
 *
 * The child by `code` of a node is node `base + code`, if that node holds the same code. Nodes never share a base, so
 * the code alone proves parentage. A leaf's base is 0.
 */
export class Trie implements Nodes {
  readonly cells: Int32Array;
  readonly hints: Uint8Array;
  /** The folded characters, commonest first. A character's code is its place here, counted from 1. */
  readonly alphabet: string;
  /** The sum of all counts. */
  readonly total: number;
  /** The length of the longest word. */
  readonly longest: number;
  /** The code of every character outside the alphabet. No node holds it. */
  readonly absent: number;
  /** From UTF-16 unit to code, folding on the way. */
  readonly codes: Uint16Array;
  /** The value of a character that is no word: it counts one half. */
  readonly unknown: number;
  /** The first step, made ready for each code: the value of the character alone, and the base of its children. */
  readonly firstValues: Int32Array;
  readonly firstBases: Int32Array;

  constructor({ cells, hints }: Nodes, alphabet: string, total: number, longest: number) {
    this.cells = cells;
    this.alphabet = alphabet;
    this.hints = hints;
    this.total = total;
    this.longest = longest;
    this.absent = alphabet.length + 1;
    this.codes = codeTable(alphabet, this.absent);
    this.unknown = packValue(costOf(0.5, total), NOT_A_WORD);
    this.firstValues = new Int32Array(this.absent + 1);
    this.firstBases = new Int32Array(this.absent + 1);
    for (let code = 1; code <= this.absent; code++) {
      const node = ROOT_BASE + code;
      const head = codeIn(cells[2 * node + 1]) === code ? cells[2 * node] : 0;
      this.firstValues[code] = tagIn(head) === NOT_A_WORD ? this.unknown : valueOfNode(head, cells[2 * node + 1]);
      this.firstBases[code] = baseIn(head);
    }
  }

  /** The node of the entry that `text` has from `start` to `end`, or `NO_NODE`. */
  find(text: string, start = 0, end: number = text.length): number {
    const { cells, codes } = this;
    let node = NO_NODE;
    let head = packHead(ROOT_BASE, NOT_A_WORD);
    for (let i = start; i < end; i++) {
      const code = codes[text.charCodeAt(i)];
      node = baseIn(head) + code;
      if (codeIn(cells[2 * node + 1]) !== code) return NO_NODE;
      head = cells[2 * node];
    }
    return tagIn(head) === NOT_A_WORD ? NO_NODE : node;
  }

  /** The cost of `word`, if it is an entry. */
  cost(word: string): number | undefined {
    const node = this.find(word);
    return node === NO_NODE ? undefined : costIn(this.#valueAt(node));
  }

  /** Every entry, in no particular order. */
  *entries(): Generator<TrieEntry> {
    const nodes = this.hints.length;
    const ownerOfBase = new Int32Array(nodes);
    for (let node = 0; node < nodes; node++) ownerOfBase[baseIn(this.cells[2 * node])] = node;
    for (let node = 0; node < nodes; node++) {
      const value = this.#valueAt(node);
      if (tagIn(value) === NOT_A_WORD) continue;
      yield { word: this.#wordAt(node, ownerOfBase), tag: tagIn(value), cost: costIn(value) };
    }
  }

  #valueAt(node: number): number {
    return valueOfNode(this.cells[2 * node], this.cells[2 * node + 1]);
  }

  /** Spells the word that ends at `last`, by climbing to the root. */
  #wordAt(last: number, ownerOfBase: Int32Array): string {
    let word = "";
    let node = last;
    while (true) {
      const code = codeIn(this.cells[2 * node + 1]);
      word = this.alphabet[code - 1] + word;
      const base = node - code;
      if (base === ROOT_BASE) return word;
      node = ownerOfBase[base];
    }
  }
}

function codeTable(alphabet: string, absent: number): Uint16Array {
  const codeOfFolded = new Uint16Array(0x10000).fill(absent);
  for (let i = 0; i < alphabet.length; i++) codeOfFolded[alphabet.charCodeAt(i)] = i + 1;
  const fold = foldTable();
  const codes = new Uint16Array(0x10000);
  for (let unit = 0; unit < 0x10000; unit++) codes[unit] = codeOfFolded[fold[unit]];
  return codes;
}
