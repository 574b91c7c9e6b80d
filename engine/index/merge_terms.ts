// The postings of a merge. A slab that is large and has lost no document is copied as it is; the others are joined.
import type { TermKey } from "../../text/term.ts";
import { BUFFER_SIZE } from "./buffer.ts";
import type { ByteWriter } from "./bytes.ts";
import { FieldList, writeLists } from "./field_list.ts";
import type { Segment } from "./segment.ts";
import { walkTerms } from "./term_walk.ts";

/** One of the segments that are merged. */
export interface MergePart {
  readonly segment: Segment;
  /** The new number of each of its documents, or −1 for a dead one. */
  readonly numbers: Int32Array;
  readonly sizes: ArrayLike<number>;
}

/** A slab of the new segment. */
interface Target {
  readonly slab: number;
  readonly first: number;
  readonly isCopy: boolean;
  documents: number;
  size: number;
}

/** A slab with this much text, or with this many documents, gains little from being joined to another. */
const LARGE_SIZE = BUFFER_SIZE / 2;
const MANY_DOCUMENTS = 1 << 12;

function isLarge(documents: number, size: number): boolean {
  return size >= LARGE_SIZE || documents >= MANY_DOCUMENTS;
}

export class TermMerge {
  readonly #parts: readonly MergePart[];
  readonly #targets: Target[] = [];
  /** Where each slab of each part goes. */
  readonly #targetOf: Target[][];

  constructor(parts: readonly MergePart[], keepsNumbers: boolean) {
    this.#parts = parts;
    this.#targetOf = parts.map(({ segment, numbers, sizes }) =>
      segment.slabs.map(({ first, documents }) => {
        const living = [...numbers.subarray(first, first + documents).keys()].filter((i) => numbers[first + i] >= 0);
        const size = living.reduce((sum, i) => sum + sizes[first + i], 0);
        return this.#assign(keepsNumbers ? documents : living.length, size, living.length === documents);
      })
    );
  }

  /** The number of documents in each new slab. */
  get slabs(): number[] {
    return this.#targets.map(({ documents }) => documents).filter((documents) => documents > 0);
  }

  /** Gives each term once its postings are written. */
  *write(out: ByteWriter, lanes: number): Generator<TermKey> {
    const lists = Array.from({ length: lanes }, () => new FieldList());
    const decoded = new FieldList();
    for (const { key, places } of walkTerms(this.#parts.map(({ segment }) => segment), "")) {
      let joining: Target | undefined;
      for (const place of places) {
        const { segment, numbers } = this.#parts[place.segment];
        for (const cursor = segment.lists(place); cursor.next();) {
          const target = this.#targetOf[place.segment][cursor.slab];
          if (joining !== undefined && joining !== target) writeLists(out, lists, joining.slab, joining.documents);
          joining = target.isCopy ? undefined : target;
          if (target.isCopy) cursor.copyTo(out, target.slab);
          else append(segment.decode(cursor, decoded), numbers, target.first, lists[cursor.lane]);
        }
      }
      if (joining !== undefined) writeLists(out, lists, joining.slab, joining.documents);
      yield key;
    }
  }

  #assign(documents: number, size: number, isWhole: boolean): Target {
    const isCopy = isWhole && isLarge(documents, size);
    const last = this.#targets.at(-1);
    if (last !== undefined && !isCopy && !isLarge(last.documents, last.size)) {
      last.documents += documents;
      last.size += size;
      return last;
    }
    // A slab that has lost all its documents takes no number.
    const slab = last === undefined ? 0 : last.slab + Math.sign(last.documents);
    const target = { slab, first: last === undefined ? 0 : last.first + last.documents, isCopy, documents, size };
    this.#targets.push(target);
    return target;
  }
}

/** Adds the living documents of a list to one of a slab whose documents begin at the new number `first`. */
function append(from: FieldList, numbers: Int32Array, first: number, to: FieldList): void {
  to.reserve(to.size + from.size);
  const { documents, counts } = to;
  let { size } = to;
  for (let i = 0; i < from.size; i++) {
    const document = numbers[from.documents[i]];
    if (document < 0) continue;
    documents[size] = document - first;
    counts[size] = from.counts[i];
    size++;
  }
  to.size = size;
}
