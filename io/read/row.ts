import type { ReadingFlags } from "./options.ts";

/** One record of a file, before its columns are given their parts. */
export interface Row {
  readonly line: number | undefined;
  readonly values: Record<string, unknown>;
  /** Whether its values are all text, numbers included, as the cells of a CSV file are. */
  readonly isUntyped?: boolean;
  /** The names in its table's header. `values` has only those whose cells are filled. */
  readonly columns?: readonly string[];
  /** Whether it has the shape of a note or a subtotal. It is then a document only if it has text. */
  readonly isAside?: boolean;
}

/** One row of a sheet or a delimited file, as it was saved. */
export interface Cells {
  readonly line: number;
  readonly cells: readonly string[];
}

/** A file that is being read. */
export interface Input {
  readonly path: string;
  /** What the ids made for its documents begin with. */
  readonly name: string;
  readonly flags: ReadingFlags;
  readonly bytes: AsyncIterable<Uint8Array>;
  /** The same content, decoded. A reader takes one or the other. */
  readonly text: AsyncIterable<string>;
  /** Tells the user of something in the file that became no document. */
  notify(notice: string): void;
}

/** Gives the rows of a file, a batch at a time. */
export type Reader = (input: Input) => AsyncIterable<readonly Row[]>;
