import { groupBy } from "../internal/group_by.ts";
import { withRoom } from "../internal/with_room.ts";
import { checkOptions, numberIn } from "../core/options.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { STOP_WORD, SUB_WORD, WORD } from "../text/term.ts";
import { Corpus } from "../engine/corpus.ts";
import { groupSimilar } from "./similar_sets/group_similar.ts";
import { findOriginals } from "./similar_sets/originals.ts";
import { Sets } from "./similar_sets/sets.ts";

/** A document that can be dropped, because it is itself near to one that is kept. */
export interface Copy {
  /** The document to drop. */
  id: string;
  /** The earliest kept document to which it is at least as similar as the threshold. */
  duplicateOf: string;
  /** The similarity of those two. */
  similarity: number;
}

/** Documents that are linked by being near-duplicates. It is a chain, so its far ends may differ. */
export interface DuplicateGroup {
  /** Its members, in the order in which they were added. */
  ids: string[];
  /** The weakest of the links that joined it. It is 1 if all members have the same terms. */
  similarity: number;
  /** The members that can be dropped, in order. The others are kept, and no two of those are near-duplicates. */
  copies: Copy[];
}

/** Options of {@linkcode duplicates}. */
export interface DuplicateOptions {
  /** The least Jaccard similarity of two documents' sets of terms, from 0.3 to 1. Default: 0.8. */
  readonly threshold?: number;
}

/**
 * Groups of near-duplicates, largest first. It finds every pair that comparing all pairs would. All terms count, stop
 * words and Chinese characters too, so "good" and "not good" differ. A document with no terms, such as an empty
 * one or one of punctuation, is in no group.
 *
 * ```ts
 * import { createPipeline, duplicates } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline().add([{ id: "a", text: "房间很干净" }, { id: "b", text: "房间很干净！" }]);
 * duplicates(pipeline).flatMap(({ copies }) => copies); // [{ id: "b", duplicateOf: "a", similarity: 1 }]
 * ```
 */
export function duplicates(pipeline: Pipeline, options: DuplicateOptions = {}): DuplicateGroup[] {
  checkOptions("find duplicates", options, { threshold: numberIn(0.3, 1) });
  const corpus = Corpus.of(pipeline);
  const sets = termSets(corpus, options.threshold ?? 0.8);
  const groups = groupSimilar(sets);
  const found: DuplicateGroup[] = [];
  for (const [root, members] of groupBy(corpus.documents(), (document) => groups.root(document))) {
    if (members.length < 2) continue;
    const ids = members.map((document) => corpus.idOf(document));
    const copies = findOriginals(sets, members).map(({ set, original, similarity }) => {
      return { id: corpus.idOf(set), duplicateOf: corpus.idOf(original), similarity };
    });
    found.push({ ids, similarity: groups.weakest[root], copies });
  }
  return found.sort((a, b) => b.ids.length - a.ids.length);
}

/** Each document's terms, numbered from the rarest up. */
function termSets(corpus: Corpus, threshold: number): Sets {
  const { starts, holders } = readAllHolders(corpus);
  const offsets = new Int32Array(corpus.slots + 1);
  for (const document of holders) offsets[document + 1]++;
  for (let document = 0; document < corpus.slots; document++) offsets[document + 1] += offsets[document];
  const items = new Int32Array(holders.length);
  const ends = offsets.slice();
  const holding = (term: number) => starts[term + 1] - starts[term];
  const terms = Array.from({ length: starts.length - 1 }, (_, term) => term).sort((a, b) => holding(a) - holding(b));
  terms.forEach((term, item) => {
    for (let i = starts[term]; i < starts[term + 1]; i++) items[ends[holders[i]]++] = item;
  });
  return new Sets(offsets, items, terms.length, threshold);
}

/** The documents of every term, end to end, and where those of each term begin. */
function readAllHolders(corpus: Corpus): { starts: number[]; holders: Int32Array } {
  const starts = [0];
  let holders = new Int32Array(1024);
  let used = 0;
  for (const kind of [WORD, STOP_WORD, SUB_WORD]) {
    for (const term of corpus.terms(kind)) {
      const { size, documents } = corpus.holders(term);
      holders = withRoom(holders, used + size);
      for (let i = 0; i < size; i++) holders[used++] = documents[i];
      starts.push(used);
    }
  }
  return { starts, holders: holders.subarray(0, used) };
}
