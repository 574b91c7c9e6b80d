import type { Cell } from "../write/table.ts";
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
  /** Its cells as they were saved, if it is from a table. */
  readonly source?: Cells;
  /** How many rows of empty cells lie just above it. */
  readonly emptyAbove?: number;
}

/** A row that has been read, and what became of it. */
export interface ReadRow {
  readonly row: Row;
  readonly path?: string;
  /** The id of its document. A note has none. */
  readonly id?: string;
  /** Whether that id is among its values. */
  readonly showsId?: boolean;
  readonly isPage?: boolean;
}

/** One row of a sheet or a delimited file, as it was saved. */
export interface Cells {
  readonly line: number;
  readonly cells: readonly string[];
  /** The same cells with their types, which only a workbook has. */
  readonly typed?: readonly Cell[];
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
