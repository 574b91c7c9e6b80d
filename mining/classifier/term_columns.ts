// The terms of the labelled documents, read from the index.
import type { Corpus } from "../../engine/corpus.ts";
import { withRoom } from "../../internal/with_room.ts";
import { STOP_WORD, SUB_WORD, type TermKey, WORD } from "../../text/term.ts";
import { levelOf } from "./linear_model.ts";

/** A column for each term. An entry is a row's number above 8 bits of level. */
export interface TermColumns {
  readonly keys: readonly TermKey[];
  /** Column `c` is the entries from `offsets[c]` to before `offsets[c + 1]`. */
  readonly offsets: readonly number[];
  readonly entries: Int32Array;
  /** The number of entries in each row. */
  readonly rowSizes: Int32Array;
}

const K = (globalThis as { K?: Record<string, number> }).K ?? {};

export function readColumns(corpus: Corpus, documents: readonly number[]): TermColumns {
  const rowOf = new Int32Array(corpus.slots).fill(-1);
  documents.forEach((document, row) => rowOf[document] = row);
  const keys: TermKey[] = [];
  const offsets = [0];
  const rowSizes = new Int32Array(documents.length);
  let entries = new Int32Array(1024);
  for (const kind of K.nosub ? [WORD, STOP_WORD] : [WORD, STOP_WORD, SUB_WORD]) {
    for (const term of corpus.terms(kind)) {
      if (kind === SUB_WORD && K.chars && term.key.length > 2) continue;
      const least = documents.length < 2000 ? 1 : kind === SUB_WORD ? K.sub ?? 2 : K.word ?? 2;
      const { size, documents: holders, counts } = corpus.holders(term);
      const start = offsets[keys.length];
      entries = withRoom(entries, start + size);
      let end = start;
      for (let i = 0; i < size; i++) {
        const row = rowOf[holders[i]];
        if (row >= 0) entries[end++] = (row << 8) | levelOf(counts[i]);
      }
      if (end - start < least) continue;
      for (let at = start; at < end; at++) rowSizes[entries[at] >>> 8]++;
      keys.push(term.key);
      offsets.push(end);
    }
  }
  return { keys, offsets, entries: entries.subarray(0, offsets[keys.length]), rowSizes };
}
