import { Best } from "../../../internal/best.ts";
import { withRoom } from "../../../internal/with_room.ts";
import { Postings } from "../../index/reader.ts";
import { meritOf, type Search } from "./search.ts";

// Scratch space, shared by all searches.
const unpacked = new Postings();
let dots = new Float64Array(0);
let marks = new Uint8Array(0);
let matches = new Int32Array(0);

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
  dots = withRoom(dots, slots);
  marks = withRoom(marks, slots);
  matches = withRoom(matches, slots + 1);
  let count = 0;
  try {
    for (const { list, weight } of terms) count = accumulate(list.unpack(unpacked), weight, count);
    if (within === undefined) {
      for (let i = 0; i < count; i++) visit(matches[i], dots[matches[i]]);
    } else {
      for (const document of within) visit(document, marks[document] ? dots[document] : 0);
    }
  } finally {
    for (let i = 0; i < count; i++) marks[matches[i]] = 0;
  }
}

/** Adds one list to the dot products, and returns how many documents match now. */
function accumulate({ size, documents, counts: weights }: Postings, factor: number, count: number): number {
  const sums = dots;
  const seen = marks;
  const found = matches;
  for (let i = 0; i < size; i++) {
    const document = documents[i];
    const wasSeen = seen[document];
    sums[document] = (wasSeen === 0 ? 0 : sums[document]) + factor * weights[i];
    seen[document] = 1;
    found[count] = document;
    count += 1 - wasSeen;
  }
  return count;
}

/** Scores the first `count` of `documents` alone. It goes a term at a time, so that reads from memory overlap. */
export function lookUp(search: Search, documents: Int32Array, count: number, best: Best): Best {
  dots = withRoom(dots, count);
  const sums = dots;
  for (let i = 0; i < count; i++) sums[i] = 0;
  for (const { list, weight } of search.terms) list.addTo(sums, weight, documents, count);
  for (let i = 0; i < count; i++) offer(search, best, documents[i], sums[i]);
  return best;
}
