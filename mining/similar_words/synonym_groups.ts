import { checkOptions, integerIn, LIMIT, numberIn } from "../../core/options.ts";
import type { Pipeline } from "../../engine/pipeline.ts";
import { groupBy } from "../../internal/group_by.ts";
import { dot } from "../../internal/kernels/vector_table.ts";
import { MINING_RULES, type MiningOptions } from "../options.ts";
import { findMeetings } from "./meetings.ts";
import { findOpposites } from "./opposites.ts";
import { countCommon, type UsageSpace, usageSpaceOf, usualMinDocuments } from "./usage_space.ts";

/** Options of {@linkcode synonymGroups}. */
export interface SynonymGroupOptions extends MiningOptions {
  /** Every two words of a group are at least this similar. Default: 0.7. */
  readonly minSimilarity?: number;
  /** Leave out words in fewer documents. Default: from 2 in a small corpus to 15 in one of 2,600 or more. */
  readonly minDocuments?: number;
  /** How many of the commonest words to look at. Default: 5,000. */
  readonly words?: number;
}

const ACTION = "group synonyms";
const RULES = { ...MINING_RULES, minSimilarity: numberIn(0, 1), minDocuments: integerIn(1), words: LIMIT };
const LARGEST_GROUP = 8;
/** A further word must be within this of being as similar to each member as the first two are to each other. */
const SLACK = 0.08;
/** Nobody judges each pair as it is made, so a word needs more evidence here than in `similarWords`. */
const MIN_DOCUMENTS = { least: 2, most: 15 };

/**
 * Groups of words that are used alike, commonest first, in the form that a pipeline's `synonyms` takes. Things of one
 * kind, such as two cities, are used alike too, so read the groups over. It needs the stored text.
 *
 * ```ts
 * import { createPipeline, synonymGroups } from "@wenmai/wenmai";
 *
 * const texts = ["卫生间很干净", "洗手间很干净", "卫生间太小", "洗手间太小"];
 * const pipeline = createPipeline().add(texts.map((text, id) => ({ id: `${id}`, text })));
 * synonymGroups(pipeline); // [["卫生间", "洗手间"]]
 * ```
 */
export function synonymGroups(pipeline: Pipeline, options: SynonymGroupOptions = {}): string[][] {
  checkOptions(ACTION, options, RULES);
  const space = usageSpaceOf(pipeline, options, ACTION);
  const { study, vectors } = space;
  const { minSimilarity = 0.7, minDocuments = usualMinDocuments(space, MIN_DOCUMENTS), words = 5000 } = options;
  const candidates = aroundMutualPairs(nearestWords(space, Math.min(words, countCommon(space, minDocuments))));
  const meetOften = findMeetings(study, candidates);
  const areOpposites = findOpposites(study);
  const similarity = (a: number, b: number): number => dot(vectors.at(a), vectors.at(b));
  const areAlike = (a: number, b: number, least: number): boolean => {
    return similarity(a, b) >= least && !meetOften(a, b) && !areOpposites(a, b);
  };
  return candidates.flatMap(([first, second, ...others]) => {
    if (!areAlike(first, second, minSimilarity)) return [];
    const least = Math.max(minSimilarity, similarity(first, second) - SLACK);
    const group = [first, second];
    for (const word of others) {
      if (group.length < LARGEST_GROUP && group.every((member) => areAlike(member, word, least))) group.push(word);
    }
    return [group.sort((a, b) => a - b)];
  }).sort((a, b) => a[0] - b[0]).map((group) => group.map((word) => study.spell(word)));
}

/** For each of the first `count` words, the most similar other one, or −1. */
function nearestWords({ study, vectors }: UsageSpace, count: number): Int32Array {
  const isLabel = Array.from({ length: count }, (_, word) => study.isLabel(word));
  const nearest = new Int32Array(count).fill(-1);
  const highest = new Float32Array(count);
  const offer = (word: number, other: number, similarity: number): void => {
    if (similarity <= highest[word]) return;
    highest[word] = similarity;
    nearest[word] = other;
  };
  for (let word = 0; word < count; word++) {
    if (!isLabel[word]) continue;
    const similarities = vectors.dots(vectors.at(word), word);
    for (let other = 0; other < word; other++) {
      if (!isLabel[other]) continue;
      offer(word, other, similarities[other]);
      offer(other, word, similarities[other]);
    }
  }
  return nearest;
}

/** Each two words that are each other's nearest, followed by those whose nearest word leads to them. */
function aroundMutualPairs(nearest: Int32Array): number[][] {
  const pairOf = (word: number): number => {
    let at = word;
    // Every step is to a closer pair, or to an earlier word of an equal one, so the walk ends.
    while (nearest[nearest[at]] !== at) at = nearest[at];
    return Math.min(at, nearest[at]);
  };
  const placed = [...nearest.keys()].filter((word) => nearest[word] >= 0);
  return Array.from(groupBy(placed, pairOf), ([first, words]) => [...new Set([first, nearest[first], ...words])]);
}
