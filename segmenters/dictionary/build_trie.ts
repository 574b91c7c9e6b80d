import { codeIn, costOf, hintOf, NOT_A_WORD, packHead, packTail, ROOT_BASE, tagIn, Trie } from "./trie.ts";

/** What is known of a word before it enters a trie. */
export interface WordFacts {
  count: number;
  tag: number;
}

/** The words `sorted[from..to)`, which share `depth` characters and lie under `node`. */
interface Branch {
  node: number;
  from: number;
  to: number;
  depth: number;
}

/** Stands for the root, which has no node. */
const ROOT = -1;
/** The number of queues that branches wait in. Each is for branches half as common as the one before. */
const LEVELS = 64;
const MAX_NODES = 1 << 24;
/** The share of a search that the next one skips. Less packs tighter and builds slower. */
const HASTE = 1 / 64;

/** Builds a trie of folded words. */
export function buildTrie(words: ReadonlyMap<string, WordFacts>): Trie {
  return new TrieBuilder(words).build();
}

class TrieBuilder {
  readonly #words: ReadonlyMap<string, WordFacts>;
  readonly #sorted: string[];
  readonly #alphabet: string;
  readonly #codes: Map<string, number>;
  /** The sum of the counts of the sorted words before each. */
  readonly #countBefore = [0];
  readonly #total: number;
  /** Branches wait by weight, and the heaviest are placed first: the nodes that real text visits then lie together. */
  readonly #waiting = Array.from({ length: LEVELS }, (): Branch[] => []);
  readonly #space = new NodeSpace();
  readonly #cells: number[] = [];

  constructor(words: ReadonlyMap<string, WordFacts>) {
    this.#words = words;
    this.#sorted = [...words.keys()].sort();
    this.#alphabet = alphabetOf(words);
    this.#codes = new Map(this.#alphabet.split("").map((character, i) => [character, i + 1]));
    let sum = 0;
    for (const word of this.#sorted) {
      sum += words.get(word)!.count;
      this.#countBefore.push(sum);
    }
    this.#total = sum || 1;
  }

  build(): Trie {
    const sorted = this.#sorted;
    this.#makeRoomAt(ROOT_BASE);
    if (sorted.length > 0) this.#waiting[0].push({ node: ROOT, from: 0, to: sorted.length, depth: 0 });
    for (let level = 0; level < LEVELS; level++) {
      for (const branch of this.#waiting[level]) this.#placeChildren(branch, level);
    }
    const longest = sorted.reduce((most, word) => Math.max(most, word.length), 1);
    const cells = Int32Array.from(this.#cells);
    const hints = new Uint8Array(cells.length / 2).map((_, node) => hintOf(codeIn(cells[2 * node + 1])));
    return new Trie({ cells, hints }, this.#alphabet, this.#total, longest);
  }

  /** Lengthens the cells, so that a step from `base` by any code stays inside them. */
  #makeRoomAt(base: number): void {
    const nodes = base + this.#alphabet.length + 2;
    while (this.#cells.length < 2 * nodes) this.#cells.push(0);
  }

  #placeChildren(branch: Branch, level: number): void {
    const children = splitBranch(this.#sorted, branch);
    const codes = children.map((child) => this.#codes.get(this.#sorted[child.from][branch.depth])!);
    const base = this.#space.place(codes);
    this.#makeRoomAt(base);
    if (branch.node !== ROOT) this.#cells[2 * branch.node] = packHead(base, tagIn(this.#cells[2 * branch.node]));
    children.forEach((child, i) => {
      child.node = base + codes[i];
      this.#writeNode(child, codes[i]);
      if (child.from < child.to) this.#waiting[Math.max(level, this.#levelOf(child))].push(child);
    });
  }

  /** Writes a branch's node. If a word ends there, it leaves the branch. */
  #writeNode(branch: Branch, code: number): void {
    const first = this.#sorted[branch.from];
    let tag = NOT_A_WORD;
    let cost = 0;
    if (first.length === branch.depth) {
      const facts = this.#words.get(first)!;
      tag = facts.tag;
      cost = costOf(facts.count, this.#total);
      branch.from++;
    }
    this.#cells[2 * branch.node] = packHead(0, tag);
    this.#cells[2 * branch.node + 1] = packTail(cost, code);
  }

  #levelOf({ from, to }: Branch): number {
    const count = this.#countBefore[to] - this.#countBefore[from];
    return Math.min(LEVELS - 1, Math.floor(Math.log2(this.#total / count)));
  }
}

/** The words' UTF-16 units, the most used first. */
function alphabetOf(words: ReadonlyMap<string, WordFacts>): string {
  const uses = new Map<string, number>();
  for (const word of words.keys()) {
    for (const unit of word.split("")) uses.set(unit, (uses.get(unit) ?? 0) + 1);
  }
  const units = [...uses.keys()].sort();
  units.sort((a, b) => uses.get(b)! - uses.get(a)!);
  return units.join("");
}

/** A branch for each character that can come next. */
function splitBranch(sorted: readonly string[], { from, to, depth }: Branch): Branch[] {
  const children: Branch[] = [];
  for (let i = from; i < to; i++) {
    if (i > from && sorted[i][depth] === sorted[i - 1][depth]) children.at(-1)!.to++;
    else children.push({ node: 0, from: i, to: i + 1, depth: depth + 1 });
  }
  return children;
}

/** Finds room for a node's children. */
class NodeSpace {
  #taken = new Uint8Array(MAX_NODES);
  #bases = new Uint8Array(MAX_NODES);
  /** Where the search resumes, for each size of family: where one family did not fit, its like seldom does. */
  #resume: number[] = [];

  /** Takes the nodes for a family with these codes, and returns its base. */
  place(codes: readonly number[]): number {
    const sizeClass = Math.min(codes.length, 8 + Math.floor(Math.log2(codes.length)));
    const lowest = codes.reduce((a, b) => Math.min(a, b));
    const resume = this.#resume[sizeClass] ?? 0;
    let base = Math.max(ROOT_BASE, resume - lowest);
    while (!this.#fits(base, codes)) base++;
    if (base + 0x10000 >= MAX_NODES) throw new RangeError("Cannot build the dictionary: it has too many words");
    this.#resume[sizeClass] = resume + Math.ceil((base + lowest - resume) * HASTE);
    this.#bases[base] = 1;
    for (const code of codes) this.#taken[base + code] = 1;
    return base;
  }

  #fits(base: number, codes: readonly number[]): boolean {
    for (let i = 0; i < codes.length; i++) {
      if (this.#taken[base + codes[i]] === 1) return false;
    }
    return this.#bases[base] === 0;
  }
}
