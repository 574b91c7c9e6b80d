/** Classes of character. Those up to `MARK` can be part of a word. */
export const HAN = 1;
export const LETTER = 2;
export const DIGIT = 3;
export const MARK = 4;
export const SPACE = 5;
/** Anything that can begin an emoji. */
export const PICTURE = 6;
export const SURROGATE = 7;
export const OTHER = 8;

const PATTERNS: readonly (readonly [RegExp, number])[] = [
  [/\p{Cs}/u, SURROGATE],
  [/[\p{Ideographic}々]/u, HAN],
  [/[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]/u, PICTURE],
  [/\p{L}/u, LETTER],
  [/\p{Nd}/u, DIGIT],
  [/\p{M}/u, MARK],
  [/\p{White_Space}/u, SPACE],
];

// Filled as characters are met: classifying all of them would slow every start.
const classes = new Uint8Array(0x10000).fill(HAN, 0x4e00, 0xa000);

/** The class of a code point. */
function classOfPoint(point: number): number {
  const character = String.fromCodePoint(point);
  return PATTERNS.find(([pattern]) => pattern.test(character))?.[1] ?? OTHER;
}

/** The class of a UTF-16 unit. */
export function classOf(unit: number): number {
  return classes[unit] || classify(unit);
}

function classify(unit: number): number {
  classes[unit] = classOfPoint(unit);
  return classes[unit];
}

/** The class of the character at `index`, reading a surrogate pair as one. */
export function classAt(text: string, index: number): number {
  const found = classOf(text.charCodeAt(index));
  return found === SURROGATE ? classOfPoint(text.codePointAt(index)!) : found;
}

/** How many units the character at `index` takes. */
export function widthAt(text: string, index: number): number {
  return text.codePointAt(index)! > 0xffff ? 2 : 1;
}
