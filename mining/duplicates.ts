import { groupBy } from "../internal/group_by.ts";
import { checkOptions, numberIn } from "../core/options.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { Corpus } from "../engine/corpus.ts";
import { narrow } from "./narrow.ts";
import { MINING_RULES, type MiningOptions } from "./options.ts";
import { groupSimilar } from "./similar_sets/group_similar.ts";
import { findOriginals } from "./similar_sets/originals.ts";
import { termSets } from "./similar_sets/term_sets.ts";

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
export interface DuplicateOptions extends MiningOptions {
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
  checkOptions("find duplicates", options, { ...MINING_RULES, threshold: numberIn(0.3, 1) });
  const corpus = Corpus.of(narrow(pipeline, options));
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
