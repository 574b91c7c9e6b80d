import { checkValue, STRING } from "../../core/options.ts";
import type { Segmenter } from "../../core/segmenter.ts";
import { segmentChecked } from "../../text/segment_checked.ts";
import type { Token } from "../cut.ts";
import { Dictionary } from "../dictionary/dictionary.ts";
import { isSurname } from "./names.ts";
import { fixed, inContext, type Reading, TITLE } from "./readings.ts";
import { WordReadings } from "./word_readings.ts";

/** A token with its part of speech. */
export interface TaggedToken extends Token {
  /** The part of speech, by jieba's name for it. */
  tag: string;
}

/** Stands before the first token and after the last. */
const EDGE = fixed("x");
const SURNAME = fixed("nr");

/** Made at the first call, so that a program that only cuts does not pay for it. */
let wordReadings: WordReadings | undefined;

/** The tokens of `text`, with their parts of speech. */
export function tagWith(text: string, segmenter: Segmenter): TaggedToken[] {
  if (typeof text !== "string") checkValue("tag", "the text", text, STRING);
  wordReadings ??= new WordReadings();
  const tokens = tokensOf(text, segmenter);
  chooseTags(tokens, text, wordReadings, taggedDictionaryOf(segmenter));
  return tokens;
}

/** The tokens, with no tags yet. */
function tokensOf(text: string, segmenter: Segmenter): TaggedToken[] {
  const tokens: TaggedToken[] = [];
  segmentChecked(segmenter, text, (start, end) => tokens.push({ text: text.slice(start, end), start, end, tag: "" }));
  return tokens;
}

/** The segmenter's dictionary, if the user gave it any tags. */
function taggedDictionaryOf(segmenter: Segmenter): Dictionary | undefined {
  const { dictionary } = segmenter as { dictionary?: unknown };
  return dictionary instanceof Dictionary && dictionary.hasTags ? dictionary : undefined;
}

/** Gives each token its tag. A word sees what the one before it became, and the usual reading of the one after. */
function chooseTags(tokens: TaggedToken[], text: string, bundled: WordReadings, dictionary?: Dictionary): void {
  function readingAt(index: number): Reading {
    if (index === tokens.length) return EDGE;
    const token = tokens[index];
    const given = dictionary?.tagOf(token.text);
    return given === undefined ? bundled.at(text, token.start, token.end) : fixed(given);
  }
  let before = EDGE;
  let reading = readingAt(0);
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i];
    const after = readingAt(i + 1);
    const isName = after.kind === TITLE && isTitled(token.text, before) && !dictionary?.tagOf(token.text);
    const chosen = isName ? SURNAME : inContext(before, reading, after);
    token.tag = chosen.tag;
    before = chosen;
    reading = after;
  }
}

/** Whether the word before a title is a family name, as in 张老师 and not in 一张老师的照片 or 向老师请教. */
function isTitled(word: string, before: Reading): boolean {
  return word.length === 1 && before.tag !== "m" && !"向于原常全应".includes(word) && isSurname(word);
}
