import { withRoom } from "../../util/with_room.ts";
import { Best } from "../best.ts";
import { meritOf, type Search } from "./search.ts";

// Scratch space, shared by all searches.
let dots = new Float64Array(0), marks = new Uint8Array(0), matches = new Int32Array(0);

function offer(
  { similarity, qq, norms: { values }, accepts }: Search,
  best: Best,
  document: number,
  dot: number,
): void {
  const merit = meritOf(similarity, dot, qq, values === undefined ? 0 : values[document]);
  if (best.admits(document, merit) && (accepts === undefined || accepts(document))) best.add(document, merit);
}

/** Scores every match, by reading every list whole. */
export function scoreAll(search: Search): Best {
  const best = new Best(search.limit, search.order);
  eachDot(search, (document, dot) => offer(search, best, document, dot));
  return best;
}

/** Visits every match with its dot product. */
export function eachDot({ terms, norms, within }: Search, visit: (document: number, dot: number) => void): void {
  const slots = norms.classes.length;
  const sums = dots = withRoom(dots, slots), seen = marks = withRoom(marks, slots);
  const found = matches = withRoom(matches, slots + 1);
  let count = 0;
  for (const { list: { documents, weights }, weight } of terms) {
    for (let p = 0; p < documents.length; p++) {
      const document = documents[p], wasSeen = seen[document];
      sums[document] = (wasSeen === 0 ? 0 : sums[document]) + weight * weights[p];
      seen[document] = 1;
      found[count] = document;
      count += 1 - wasSeen;
    }
  }
  try {
    if (within === undefined) { for (let i = 0; i < count; i++) visit(found[i], sums[found[i]]); }
    else for (const document of within) visit(document, seen[document] ? sums[document] : 0);
  } finally {
    for (let i = 0; i < count; i++) seen[found[i]] = 0;
  }
}

/** Scores the first `count` of `documents` alone. It goes a term at a time, so that reads from memory overlap. */
export function lookUp(search: Search, documents: Int32Array, count: number, best: Best): Best {
  const sums = dots = withRoom(dots, count);
  for (let i = 0; i < count; i++) sums[i] = 0;
  for (const { list, weight } of search.terms) list.addTo(sums, weight, documents, count);
  for (let i = 0; i < count; i++) offer(search, best, documents[i], sums[i]);
  return best;
}
