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
  const bundled = wordReadings;
  const dictionary = taggedDictionaryOf(segmenter);
  const tokens: TaggedToken[] = [];
  const readings: Reading[] = [];
  segmentChecked(segmenter, text, (start, end) => {
    const word = text.slice(start, end);
    const given = dictionary?.tagOf(word);
    tokens.push({ text: word, start, end, tag: given ?? "" });
    readings.push(given === undefined ? bundled.at(text, start, end) : fixed(given));
  });
  chooseTags(tokens, readings);
  return tokens;
}

/** The segmenter's dictionary, if the user gave it any tags. */
function taggedDictionaryOf(segmenter: Segmenter): Dictionary | undefined {
  const { dictionary } = segmenter as { dictionary?: unknown };
  return dictionary instanceof Dictionary && dictionary.hasTags ? dictionary : undefined;
}

/** Gives a tag to each token that has none. A word sees what the one before it became, and the next one's reading. */
function chooseTags(tokens: readonly TaggedToken[], readings: readonly Reading[]): void {
  let before = EDGE;
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i];
    const after = i + 1 < tokens.length ? readings[i + 1] : EDGE;
    const chosen = after.kind === TITLE && isTitled(token, before) ? SURNAME : inContext(before, readings[i], after);
    token.tag = chosen.tag;
    before = chosen;
  }
}

/** Whether the token before a title is a family name, as in 张老师 and not in 一位向老师请教的学生. */
function isTitled({ text, tag }: TaggedToken, before: Reading): boolean {
  return tag === "" && text.length === 1 && before.tag !== "m" && !"向于原常全应".includes(text) && isSurname(text);
}
