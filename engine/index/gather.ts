// From the lists of single fields and slabs to the postings that a reader gives.
import type { FieldList } from "./field_list.ts";
import { Postings } from "./reader.ts";

/** What one occurrence counts for: the same everywhere, or by document. */
type Worth = number | ((document: number) => number);

const earlier = new Postings();

/** Adds the living documents of a list. One that another field has added already gets the sum of the counts. */
export function addList(into: Postings, list: FieldList, worth: Worth, alive: Uint8Array): void {
  into.reserve(into.size + list.size);
  let start = into.size;
  while (start > 0 && into.documents[start - 1] >= list.documents[0]) start--;
  if (start === into.size && typeof worth === "number") append(into, list, worth, alive);
  else interleave(into, start, list, worth, alive);
}

function append(into: Postings, list: FieldList, weight: number, alive: Uint8Array): void {
  const { documents, counts } = into;
  const { documents: listed, counts: listedCounts } = list;
  let { size } = into;
  for (let i = 0, end = list.size; i < end; i++) {
    const document = listed[i];
    documents[size] = document;
    counts[size] = weight * listedCounts[i];
    size += alive[document];
  }
  into.size = size;
}

function interleave(into: Postings, start: number, list: FieldList, worth: Worth, alive: Uint8Array): void {
  const { documents, counts } = into;
  const waiting = into.size - start;
  earlier.reserve(waiting);
  for (let i = 0; i < waiting; i++) {
    earlier.documents[i] = documents[start + i];
    earlier.counts[i] = counts[start + i];
  }
  let size = start;
  for (let taken = 0, i = 0; taken < waiting || i < list.size;) {
    const old = taken < waiting ? earlier.documents[taken] : alive.length;
    const listed = i < list.size ? list.documents[i] : alive.length;
    const document = Math.min(old, listed);
    let count = 0;
    if (old === document) {
      count += earlier.counts[taken];
      taken++;
    }
    if (listed === document) {
      const each = typeof worth === "number" ? worth : worth(document);
      count += each * list.counts[i];
      i++;
    }
    documents[size] = document;
    counts[size] = count;
    size += alive[document];
  }
  into.size = size;
}
