import type { ReadingFlags } from "../flags.ts";

/** One record of a file, before its columns are given their parts. */
export interface Row {
  readonly line: number | undefined;
  readonly values: Record<string, unknown>;
  /** Whether its values are all text, numbers included, as the cells of a CSV file are. */
  readonly isUntyped?: boolean;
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
