// Text without spaces is also indexed by each character and each adjacent pair, so it is found however it was cut.
import { classAt, classOf, HAN, SURROGATE } from "./characters.ts";
import { IN_SEQUENCE, SUB_WORD, type TermSink } from "./term.ts";

/** Receives a character's sub-word and, unless `next` is 0, its pair with that unit. That halves the work of indexing. */
export type CharacterSink = (character: number, next: number) => void;

/** The units of the character at `index` if its script has no spaces, and otherwise 0. */
export type WidthAt = (text: string, units: Uint16Array, index: number) => number;

export const chineseWidthAt: WidthAt = (text, units, index) => {
  const kind = classOf(units[index]);
  if (kind === HAN) return 1;
  return kind === SURROGATE && classAt(text, index) === HAN ? 2 : 0;
};

export const unspacedWidthAt: WidthAt = (text, units, index) => {
  return chineseWidthAt(text, units, index) || Number(isKanaOrHangul(units[index]));
};

function isKanaOrHangul(unit: number): boolean {
  if (unit < 0x3041 || unit > 0xd7a3) return false;
  return unit >= 0xac00 || unit <= 0x3096 || (unit >= 0x30a1 && unit <= 0x30fc && unit !== 0x30fb);
}

/** Whether the character at `index` is Chinese, kana or hangul. */
export function isUnspacedAt(text: string, index: number): boolean {
  if (index < 0 || index >= text.length) return false;
  return classAt(text, index) === HAN || isKanaOrHangul(text.charCodeAt(index));
}

/** Characters of one unit go to `characterSink` instead of `sink`, if there is one. */
export function emitCharacters(
  text: string,
  units: Uint16Array,
  widthAt: WidthAt,
  sink: TermSink,
  characterSink?: CharacterSink,
): void {
  const { length } = text;
  for (let start = 0, width = length > 0 ? widthAt(text, units, 0) : 0; start < length;) {
    const end = start + (width || 1);
    const nextWidth = end < length ? widthAt(text, units, end) : 0;
    const isTogether = characterSink !== undefined && width === 1;
    if (isTogether) characterSink(units[start], nextWidth === 1 ? units[end] : 0);
    else if (width > 0) sink(units, start, end, SUB_WORD | IN_SEQUENCE, start, end);
    const hasOwnPair = width > 0 && nextWidth > (isTogether ? 1 : 0);
    if (hasOwnPair) sink(units, start, end + nextWidth, SUB_WORD, start, end + nextWidth);
    start = end;
    width = nextWidth;
  }
}
