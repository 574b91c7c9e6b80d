import type { TermKey } from "../../text/term.ts";
import type { Place } from "./bytes.ts";
import type { KeyCursor } from "./key_cursor.ts";
import type { Segment } from "./segment.ts";

/** A term, and its postings in those segments that have it. */
export interface FoundTerm {
  readonly key: TermKey;
  readonly places: readonly (Place & { readonly segment: number })[];
}

interface Walker {
  readonly segment: number;
  readonly cursor: KeyCursor;
}

/** The terms that begin with `prefix` in any of the segments from number `first` on, in order. */
export function* walkTerms(segments: readonly Segment[], prefix: string, first = 0): Generator<FoundTerm> {
  const heap: Walker[] = [];
  for (let segment = first; segment < segments.length; segment++) {
    const cursor = segments[segment].termsFrom(prefix);
    if (cursor !== undefined) heap.push({ segment, cursor });
  }
  heap.sort((a, b) => isBefore(a, b) ? -1 : 1);
  while (heap.length > 0) {
    const { key } = heap[0].cursor;
    if (prefix !== "" && !key.startsWith(prefix)) return;
    const places = [];
    for (let hasMore = true; hasMore; advance(heap)) {
      const { segment, cursor } = heap[0];
      places.push({ segment, offset: cursor.offset, length: cursor.length });
      hasMore = hasSameKey(heap, 1) || hasSameKey(heap, 2);
    }
    yield { key, places };
  }
}

function hasSameKey(heap: readonly Walker[], child: number): boolean {
  return child < heap.length && heap[child].cursor.compare(heap[0].cursor) === 0;
}

function isBefore(a: Walker, b: Walker): boolean {
  return (a.cursor.compare(b.cursor) || a.segment - b.segment) < 0;
}

/** Moves the first walker on, and lets it sink to its place. */
function advance(heap: Walker[]): void {
  const walker = heap[0].cursor.next() ? heap[0] : heap.pop()!;
  if (heap.length === 0) return;
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && isBefore(heap[child + 1], heap[child])) child++;
    if (!isBefore(heap[child], walker)) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = walker;
}
