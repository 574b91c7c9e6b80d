// Text as it looks: without invisible characters, and with look-alikes such as ⼯ and ㎏ written plainly.
import type { TermSink } from "./term.ts";

const INVISIBLE = String.raw`\u00ad\u034f\u061c\u180b-\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff`;
/** The selectors of a character's glyph, U+E0100 to U+E01EF, which Japanese names have. */
const GLYPH_SELECTOR = String.raw`\udb40[\udd00-\uddef]`;
/** Superscripts, letter-like signs but ™, numerals, radicals, units, duplicate ideographs, ligatures, narrow kana. */
const LOOK_ALIKE =
  String.raw`\u00b2\u00b3\u00b5\u00b9\u0132\u0133\u2070-\u209c\u2102-\u211f\u2124-\u2149\u2160-\u217f` +
  String.raw`\u2e80-\u2fdf\u3220-\u33ff\uf900-\ufaff\ufb00-\ufb06\uff66-\uff9f`;
/** Kana with a separate voicing mark, and hangul in separate letters, as macOS names files. */
const COMPOSED = String.raw`[\u3041-\u30ff\uff66-\uff9d][\u3099\u309a\uff9e\uff9f]|[\u1100-\u11ff]+`;
const UNCLEAN = String.raw`${INVISIBLE}${LOOK_ALIKE}\u1100-\u11ff\u3099\u309a\udb40`;
const ANY = new RegExp(`[${UNCLEAN}]`);
const EACH = new RegExp(`([${INVISIBLE}]+|${GLYPH_SELECTOR})|${COMPOSED}|[${LOOK_ALIKE}]`, "g");

/** The simplified radicals, which Unicode does not map to their characters. */
const RADICALS = "⺠⻁⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻪⻬⻮⻰⻳";
const CHARACTERS = "民虎西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄黾齐齿龙龟";

/** Unit `i` of `text` comes from `starts[i]..ends[i]` of the original. */
export interface CleanText {
  readonly text: string;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

/** Nearly all text is. */
export function isClean(text: string): boolean {
  return !ANY.test(text);
}

/** 1 for each unit that makes a text not clean. */
export function uncleanUnits(): Uint8Array {
  const units = new Uint8Array(0x10000);
  for (const [, first, last = first] of UNCLEAN.matchAll(/\\u(\w{4})(?:-\\u(\w{4}))?/g)) {
    units.fill(1, parseInt(first, 16), parseInt(last, 16) + 1);
  }
  return units;
}

/** Takes the terms of a cleaned text, and gives them to `sink` with their places in the original. */
export function placedIn({ starts, ends }: CleanText, sink: TermSink): TermSink {
  return (units, from, to, role, start, end) => sink(units, from, to, role, starts[start], ends[end - 1]);
}

/** Nothing if the text is clean as it is. */
export function clean(original: string): CleanText | undefined {
  if (isClean(original)) return undefined;
  const edits = Array.from(original.matchAll(EACH), ({ 0: found, 1: invisible, index }) => {
    return { start: index, end: index + found.length, text: invisible ? "" : plainFormOf(found, original[index - 1]) };
  });
  const length = edits.reduce((sum, { start, end, text }) => sum + text.length - (end - start), original.length);
  const starts = new Int32Array(length);
  const ends = new Int32Array(length);
  let text = "";
  let read = 0;
  for (const edit of [...edits, { start: original.length, end: original.length, text: "" }]) {
    const shift = text.length - read;
    for (let from = read; from < edit.start; from++) {
      starts[from + shift] = from;
      ends[from + shift] = from + 1;
    }
    text += original.slice(read, edit.start) + edit.text;
    starts.fill(edit.start, text.length - edit.text.length, text.length);
    ends.fill(edit.end, text.length - edit.text.length, text.length);
    read = edit.end;
  }
  return { text, starts, ends };
}

function plainFormOf(found: string, before = ""): string {
  const plain = CHARACTERS[RADICALS.indexOf(found)] ?? found.normalize("NFKC");
  // 10² is not 102.
  return /^\d\d/.test(before + plain) ? ` ${plain}` : plain;
}
