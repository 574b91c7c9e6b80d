import { checkValue, STRING } from "../core/options.ts";
import type { Segmenter } from "../core/segmenter.ts";
import { segmentChecked } from "../text/segment_checked.ts";
import { GraphSegmenter } from "./graph_segmenter.ts";

/** A token and its place in the text, in UTF-16 units with `end` exclusive. */
export interface Token {
  /** The token itself. */
  text: string;
  /** Where it begins. */
  start: number;
  /** Where it ends. */
  end: number;
}

/** The tokens of `text`, as strings. */
export function cutWith(segmenter: Segmenter, text: string): string[] {
  if (typeof text !== "string") checkValue("cut", "the text", text, STRING);
  if (GraphSegmenter.isUnchanged(segmenter)) return segmenter.cut(text);
  const words: string[] = [];
  segmentChecked(segmenter, text, (start, end) => words.push(text.slice(start, end)));
  return words;
}

/** The tokens of `text`, with their places. */
export function tokenizeWith(segmenter: Segmenter, text: string): Token[] {
  checkValue("tokenize", "the text", text, STRING);
  const tokens: Token[] = [];
  segmentChecked(segmenter, text, (start, end) => tokens.push({ text: text.slice(start, end), start, end }));
  return tokens;
}
