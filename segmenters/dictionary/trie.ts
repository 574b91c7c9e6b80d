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

export const ROOT_BASE = 1;
/** No word is at node 0, since bases and codes begin at 1. */
export const NO_NODE = 0;

/** A word of a trie, folded. */
export interface TrieEntry {
  readonly word: string;
  readonly cost: number;
  readonly tag: number;
}

/**
 * An immutable double-array trie. A node is two cells: `base << 8 | tag` and `cost << 16 | code`.
 *
 * The child by `code` of a node is node `base + code`, if that node holds the same code. Nodes never share a base, so
 * the code alone proves parentage. A leaf's base is 0.
 */
export class Trie {
  readonly cells: Int32Array;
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
  /** `cost << 8 | tag` for a character that is no word: it counts one half. */
  readonly unknown: number;
  /** The first step, made ready for each code: the character's own `cost << 8 | tag`, and its base. */
  readonly initials: Int32Array;
  /** Each node's code again, packed close: most steps fail, and this keeps them in the processor's cache. */
  readonly checks: Uint16Array;

  constructor(cells: Int32Array, alphabet: string, total: number, longest: number) {
    this.cells = cells;
    this.alphabet = alphabet;
    this.total = total;
    this.longest = longest;
    this.absent = alphabet.length + 1;
    const ofFolded = new Uint16Array(0x10000).fill(this.absent);
    for (let i = 0; i < alphabet.length; i++) ofFolded[alphabet.charCodeAt(i)] = i + 1;
    const codes = this.codes = new Uint16Array(0x10000);
    const fold = foldTable();
    for (let unit = 0; unit < 0x10000; unit++) codes[unit] = ofFolded[fold[unit]];
    const checks = this.checks = new Uint16Array(cells.length / 2);
    for (let node = 0; node < checks.length; node++) checks[node] = cells[2 * node + 1];
    this.unknown = costOf(0.5, total) << 8 | NOT_A_WORD;
    this.initials = new Int32Array(2 * (this.absent + 1));
    for (let code = 1; code <= this.absent; code++) {
      const check = cells[2 * (ROOT_BASE + code) + 1];
      const cell = (check & 0xffff) === code ? cells[2 * (ROOT_BASE + code)] : 0;
      this.initials[2 * code] = (cell & 0xff) === NOT_A_WORD ? this.unknown : check >>> 16 << 8 | cell & 0xff;
      this.initials[2 * code + 1] = cell >>> 8;
    }
  }

  /** The node of the entry that `text` has from `start` to `end`, or `NO_NODE`. */
  find(text: string, start = 0, end: number = text.length): number {
    const { cells, codes } = this;
    let node = NO_NODE;
    let cell = ROOT_BASE << 8;
    for (let i = start; i < end; i++) {
      const code = codes[text.charCodeAt(i)];
      node = (cell >>> 8) + code;
      if ((cells[2 * node + 1] & 0xffff) !== code) return NO_NODE;
      cell = cells[2 * node];
    }
    return (cell & 0xff) === NOT_A_WORD ? NO_NODE : node;
  }

  /** The cost of `word`, if it is an entry. */
  cost(word: string): number | undefined {
    const node = this.find(word);
    return node === NO_NODE ? undefined : this.cells[2 * node + 1] >>> 16;
  }

  /** Every entry, in no particular order. */
  *entries(): Generator<TrieEntry> {
    const { cells, alphabet } = this;
    const owners = new Int32Array(cells.length / 2);
    for (let node = 0; node < owners.length; node++) owners[cells[2 * node] >>> 8] = node;
    for (let last = 0; last < owners.length; last++) {
      const tag = cells[2 * last] & 0xff;
      if (tag === NOT_A_WORD) continue;
      let word = "";
      for (let node = last, base = 0; base !== ROOT_BASE; node = owners[base]) {
        const code = cells[2 * node + 1] & 0xffff;
        word = alphabet[code - 1] + word;
        base = node - code;
      }
      yield { word, tag, cost: cells[2 * last + 1] >>> 16 };
    }
  }
}
