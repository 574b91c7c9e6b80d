import type { Plugin } from "./plugin.ts";

/** Receives one token as UTF-16 offsets into the text, `end` exclusive. */
export type Emit = (start: number, end: number) => void;

/**
 * Says where the words are.
 *
 * Laws: offsets are integers with `0 ≤ start < end ≤ text.length`; starts never decrease; no offset falls inside a
 * surrogate pair; the same text gives the same tokens. Tokens may overlap or leave gaps.
 */
export interface Segmenter extends Plugin {
  /** Calls `emit` once for each token of `text`. */
  segment(text: string, emit: Emit): void;
  /** Changes whenever the cuts may have changed, so that a pipeline knows to cut its documents again. */
  readonly revision?: number;
  /** A word's share of everyday text, from 0 (rare or unknown) to 1. It weighs texts that are compared with no corpus. */
  probabilityOf?(word: string): number;
}

/** Gives each token that `segmenter` finds in `text` a part of speech, by jieba's names. */
export type Tagger = (text: string, segmenter: Segmenter) => { start: number; end: number; tag: string }[];

/** A number that changes whenever a segmenter's cuts may have. */
export function revisionOf(segmenter: Segmenter): number {
  // A copy made by spreading loses a getter of the revision, and keeps the dictionary.
  const { dictionary } = segmenter as { dictionary?: { revision?: number } };
  return segmenter.revision ?? dictionary?.revision ?? 0;
}
