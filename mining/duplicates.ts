import { checkOptions, numberIn } from "../core/options.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { STOP_WORD, SUB_WORD, WORD } from "../text/term.ts";
import { Corpus } from "./corpus.ts";
import { groupSimilar } from "./similar_sets/group_similar.ts";
import { Sets } from "./similar_sets/sets.ts";

/** Documents that are linked by being near-duplicates. */
export interface DuplicateGroup {
  /** Its members, in the order in which they were added. */
  ids: string[];
  /** The weakest of the links that joined it. It is 1 if all members have the same terms. */
  similarity: number;
}

/** Options of {@linkcode duplicates}. */
export interface DuplicateOptions {
  /** The least Jaccard similarity of two documents' sets of terms, from 0.3 to 1. Default: 0.8. */
  readonly threshold?: number;
}

/**
 * Groups of near-duplicates, largest first. It finds every pair that comparing all pairs would. All terms count, stop
 * words and Chinese characters too, so "good" and "not good" differ.
 */
export function duplicates(pipeline: Pipeline, options: DuplicateOptions = {}): DuplicateGroup[] {
  checkOptions("find duplicates", options, { threshold: numberIn(0.3, 1) });
  const corpus = Corpus.of(pipeline);
  const groups = groupSimilar(termSets(corpus, options.threshold ?? 0.8));
  const found: DuplicateGroup[] = [];
  for (const [root, members] of Map.groupBy(corpus.documents(), (document) => groups.root(document))) {
    if (members.length < 2) continue;
    found.push({ ids: members.map((document) => corpus.idOf(document)), similarity: groups.weakest[root] });
  }
  return found.sort((a, b) => b.ids.length - a.ids.length);
}

/** Each document's terms, numbered from the rarest up. */
function termSets(corpus: Corpus, threshold: number): Sets {
  const terms = Int32Array.from([WORD, STOP_WORD, SUB_WORD].flatMap((kind) => corpus.terms(kind))).sort();
  const holdings = new Int32Array((terms.at(-1) ?? 0) + 1);
  const offsets = new Int32Array(corpus.slots + 1);
  for (const term of terms) {
    const { size, documents } = corpus.holders(term);
    holdings[term] = size;
    for (let i = 0; i < size; i++) offsets[documents[i] + 1]++;
  }
  for (let document = 0; document < corpus.slots; document++) offsets[document + 1] += offsets[document];
  const items = new Int32Array(offsets[corpus.slots]);
  const ends = offsets.slice();
  Array.from(terms).sort((a, b) => holdings[a] - holdings[b]).forEach((term, item) => {
    const { size, documents } = corpus.holders(term);
    for (let i = 0; i < size; i++) items[ends[documents[i]]++] = item;
  });
  return new Sets(offsets, items, terms.length, threshold);
}
