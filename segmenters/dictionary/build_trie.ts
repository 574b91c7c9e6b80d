import { costOf, ROOT_BASE, Trie } from "./trie.ts";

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

const MAX_NODES = 1 << 24;
/** The share of a search that the next one skips. Less packs tighter and builds slower. */
const HASTE = 1 / 64;

/** Builds a trie of folded words. */
export function buildTrie(words: ReadonlyMap<string, WordFacts>): Trie {
  const alphabet = alphabetOf(words);
  const codeOf = new Map(alphabet.split("").map((character, i) => [character, i + 1]));
  const sorted = [...words.keys()].sort();
  const countBefore = [0];
  for (const word of sorted) countBefore.push(countBefore.at(-1)! + words.get(word)!.count);
  const total = countBefore.at(-1) || 1;

  // Branches wait by weight, and the heaviest are placed first: the nodes that real text visits then lie together.
  const waiting = Array.from({ length: 64 }, (): Branch[] => []);
  if (sorted.length > 0) waiting[0].push({ node: -1, from: 0, to: sorted.length, depth: 0 });
  const space = new NodeSpace();
  const cells: number[] = [];
  for (let level = 0; level < waiting.length; level++) {
    for (const branch of waiting[level]) {
      const children = splitBranch(sorted, branch);
      const codes = children.map((child) => codeOf.get(sorted[child.from][branch.depth])!);
      const base = space.place(codes);
      while (cells.length < 2 * (base + alphabet.length + 2)) cells.push(0);
      if (branch.node >= 0) cells[2 * branch.node] |= base << 8;
      children.forEach((child, i) => {
        const node = child.node = base + codes[i];
        const facts = sorted[child.from].length === child.depth ? words.get(sorted[child.from++]) : undefined;
        cells[2 * node] = facts?.tag ?? 0;
        cells[2 * node + 1] = (facts ? costOf(facts.count, total) << 16 : 0) | codes[i];
        if (child.from === child.to) return;
        const rarity = Math.floor(Math.log2(total / (countBefore[child.to] - countBefore[child.from])));
        waiting[Math.max(level, Math.min(waiting.length - 1, rarity))].push(child);
      });
    }
  }
  const longest = sorted.reduce((most, word) => Math.max(most, word.length), 1);
  return new Trie(
    cells.length > 0 ? Int32Array.from(cells) : new Int32Array(2 * (ROOT_BASE + 2)),
    alphabet,
    total,
    longest,
  );
}

function alphabetOf(words: ReadonlyMap<string, WordFacts>): string {
  const uses = new Map<string, number>();
  for (const word of words.keys()) {
    for (const unit of word.split("")) uses.set(unit, (uses.get(unit) ?? 0) + 1);
  }
  return [...uses].sort(([a, x], [b, y]) => y - x || (a < b ? -1 : 1)).map(([unit]) => unit).join("");
}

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

  place(codes: readonly number[]): number {
    const size = Math.min(codes.length, 8 + Math.floor(Math.log2(codes.length)));
    const taken = this.#taken;
    const lowest = codes.reduce((a, b) => Math.min(a, b));
    const resume = this.#resume[size] ?? 0;
    let base = Math.max(ROOT_BASE, resume - lowest);
    for (let fitted = 0; fitted < codes.length; fitted++) {
      if (taken[base + codes[fitted]] || this.#bases[base]) {
        base++;
        fitted = -1;
      }
    }
    if (base + 0x10000 >= MAX_NODES) throw new RangeError("Cannot build the dictionary: it has too many words");
    this.#resume[size] = resume + Math.ceil((base + lowest - resume) * HASTE);
    this.#bases[base] = 1;
    for (const code of codes) taken[base + code] = 1;
    return base;
  }
}
