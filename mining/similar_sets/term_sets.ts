import type { Corpus } from "../../engine/corpus.ts";
import { withRoom } from "../../internal/with_room.ts";
import { STOP_WORD, SUB_WORD, WORD } from "../../text/term.ts";
import { Sets } from "./sets.ts";

const FREE = -1;

/**
 * Each document's terms, as a set of items. Terms that the very same documents hold are one item, which weighs as many
 * as they are. That changes no similarity, and makes a template one item and what fills a blank another.
 */
export function termSets(corpus: Corpus, threshold: number): Sets {
  const { starts, holders, weights } = readItems(corpus);
  const offsets = new Int32Array(corpus.slots + 1);
  for (const document of holders) offsets[document + 1]++;
  for (let document = 0; document < corpus.slots; document++) offsets[document + 1] += offsets[document];
  const holding = (item: number): number => starts[item + 1] - starts[item];
  const rarestFirst = [...weights.keys()].sort((a, b) => holding(a) - holding(b));
  const items = new Int32Array(holders.length);
  const ends = offsets.slice();
  rarestFirst.forEach((item, rank) => {
    for (let at = starts[item]; at < starts[item + 1]; at++) items[ends[holders[at]]++] = rank;
  });
  return new Sets(offsets, items, Int32Array.from(rarestFirst, (item) => weights[item]), threshold);
}

/** The documents of every item, end to end; where those of each item begin; and its number of terms. */
function readItems(corpus: Corpus): { starts: number[]; holders: Int32Array; weights: number[] } {
  const starts = [0];
  const weights: number[] = [];
  const lastWithHash = new Int32Array(2 ** Math.ceil(Math.log2(16 * corpus.slots + 16))).fill(FREE);
  let holders = new Int32Array(1024);

  function hasHolders(item: number, documents: ArrayLike<number>, size: number): boolean {
    if (item === FREE || starts[item + 1] - starts[item] !== size) return false;
    for (let i = 0; i < size; i++) {
      if (holders[starts[item] + i] !== documents[i]) return false;
    }
    return true;
  }

  function add(documents: ArrayLike<number>, size: number): void {
    // Where two hashes collide, an item may be left in two. That costs only time.
    const slot = hashOf(documents, size) & (lastWithHash.length - 1);
    if (hasHolders(lastWithHash[slot], documents, size)) {
      weights[lastWithHash[slot]]++;
      return;
    }
    const start = starts[weights.length];
    holders = withRoom(holders, start + size);
    for (let i = 0; i < size; i++) holders[start + i] = documents[i];
    lastWithHash[slot] = weights.length;
    weights.push(1);
    starts.push(start + size);
  }

  for (const kind of [WORD, STOP_WORD, SUB_WORD]) {
    for (const term of corpus.terms(kind)) {
      const { size, documents } = corpus.holders(term);
      if (size > 0) add(documents, size);
    }
  }
  return { starts, holders: holders.subarray(0, starts[weights.length]), weights };
}

function hashOf(documents: ArrayLike<number>, size: number): number {
  let hash = size;
  for (let i = 0; i < size; i++) hash = Math.imul(hash ^ documents[i], 0x9e3779b1) ^ (hash >>> 15);
  return hash ^ (hash >>> 16);
}
