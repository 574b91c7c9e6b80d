// The files of a site's index, as both the command and the page know them. docs/format.md describes them.
import type { TermOptions } from "../../text/term_options.ts";
import type { Field } from "../document.ts";
import type { Directory } from "../index/segment_writer.ts";

/** The content of `index.json`: the one file that a deploy changes under the same name. */
export interface SiteManifest {
  readonly generator: "wenmai";
  /** The script that reads these pieces. */
  readonly engine: string;
  /** Their folder, named by all their content. */
  readonly pieces: string;
  readonly terms: Required<TermOptions>;
  readonly fields: readonly Field[];
  /** Of the segment, of which only the terms are kept. */
  readonly directory: Directory;
  readonly bytesInPiece: number;
  readonly sectionsInPiece: number;
  /** The names of the filters, in the order of their pieces. */
  readonly filters: readonly string[];
}

/** What is shown of a section. The URL is relative to the site's root. */
export type SectionRecord = [url: string, title: string, heading: string, text: string];

/** Page `p` has the values `distinct[codes[p]]`. */
export interface FilterRecord {
  readonly distinct: readonly (readonly string[])[];
  readonly codes: readonly number[];
}

/** A byte for each section that is 1 where a page begins, and then one for each section's length in each field. */
export const TABLE_PIECE = "table.bin";

export function pieceName(kind: "terms" | "text" | "filter", number: number): string {
  return `${kind}-${number}.bin`;
}

/** Every visitor fetches all the lengths, so each is kept in a byte. It is then off by 4% at most. */
const STEPS_IN_DOUBLING = 10;

export function encodeLength(length: number): number {
  return Math.min(255, Math.round(STEPS_IN_DOUBLING * Math.log2(1 + length)));
}

export function decodeLength(code: number): number {
  return Math.round(2 ** (code / STEPS_IN_DOUBLING) - 1);
}
