import { checkOptions, integerIn, LIMIT, numberIn } from "../core/options.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { spaceOf } from "./latent/space_of.ts";
import { countCommon, directionsOf } from "./latent/word_space.ts";

/** Options of {@linkcode synonymGroups}. */
export interface SynonymGroupOptions {
  /** Every two words of a group are at least this similar. Default: 0.8. */
  readonly minSimilarity?: number;
  /** Leave out words in fewer documents. The default is that of `relatedWords`. */
  readonly minDocuments?: number;
  /** How many of the commonest words to look at. Default: 5,000. */
  readonly words?: number;
}

const LARGEST_GROUP = 8;

/** Groups of words that lie close together, commonest first, in the form that a pipeline's `synonyms` takes. */
export function synonymGroups(pipeline: Pipeline, options: SynonymGroupOptions = {}): string[][] {
  checkOptions("group synonyms", options, {
    minSimilarity: numberIn(0, 1),
    minDocuments: integerIn(1),
    words: LIMIT,
  });
  const space = spaceOf(pipeline, { phrases: false }),
    directions = directionsOf(space),
    { minSimilarity = 0.8, words = 5000 } = options;
  const count = Math.min(words, countCommon(space, options.minDocuments));
  const isFree = Array.from({ length: count }, (_, word) => space.isLabel(word)), groups: string[][] = [];
  for (let head = 0; head < count; head++) {
    if (!isFree[head]) continue;
    // Invariant: closeness[row] is the least similarity of that word to any member so far.
    const members = [], closeness = new Float32Array(count).fill(Infinity);
    for (let next = head; next >= 0 && members.length < LARGEST_GROUP;) {
      members.push(next), isFree[next] = false;
      const similarities = directions.dots(directions.at(next), count);
      next = -1;
      for (let row = head + 1, highest = minSimilarity; row < count; row++) {
        closeness[row] = Math.min(closeness[row], similarities[row]);
        if (closeness[row] >= highest && isFree[row]) next = row, highest = closeness[row] + 1e-6;
      }
    }
    if (members.length > 1) groups.push(members.map((row) => space.spell(row)));
  }
  return groups;
}
