import { withRoom } from "../../internal/with_room.ts";
import type { TermKey } from "../../text/term.ts";
import { type IndexReader, Postings, type Scope } from "../index/reader.ts";

// Scratch space, shared by all searches. The counts are all 0 between calls.
const member = new Postings();
let largest = new Float64Array(0);

/**
 * The postings of several terms as those of one. A document's count is its largest, since a word and its stem are the
 * same occurrences. `members` gives a factor on each term's counts, which first pass through `worthOf`.
 */
export function unite(
  index: IndexReader,
  members: ReadonlyMap<TermKey, number>,
  scope: Scope,
  into: Postings,
  worthOf?: (count: number) => number,
): Postings {
  largest = withRoom(largest, index.slots);
  let found = 0;
  try {
    for (const [key, factor] of members) {
      const { size, documents, counts } = index.postings(key, scope, member);
      into.reserve(found + size);
      for (let i = 0; i < size; i++) {
        const document = documents[i];
        if (largest[document] === 0) {
          into.documents[found] = document;
          found++;
        }
        largest[document] = Math.max(largest[document], factor * (worthOf?.(counts[i]) ?? counts[i]));
      }
    }
  } finally {
    into.size = found;
    into.documents.subarray(0, found).sort().forEach((document, i) => {
      into.counts[i] = largest[document];
      largest[document] = 0;
    });
  }
  return into;
}
