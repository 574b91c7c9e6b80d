// A PDF knows only lines. This joins those that one paragraph was wrapped into.
import type { Mender } from "./hyphens.ts";
import type { Line } from "./lines.ts";

const UNSPACED = /[\p{Ideographic}\u3000-\u30ff\uff00-\uffef]/u;
const SENTENCE_END = /[。！？.!?][”’」』）)"]?$/;
const LIST_ITEM = /^(?:[•◦▪■●◆·*\p{Co}]|[-–] |\d+(?:\.\s|、)|[一二三四五六七八九十]+、)/u;
const BROKEN_WORD = /\p{L}[-\u2010\u00ad]$/u;
// In multiples of the type's size:
const MIN_WIDTH = 4.5;
const MAX_LEADING = 3.2;
const RAGGEDNESS = 3;

export function unwrap(lines: readonly Line[], mend: Mender): string {
  const paragraphs: string[][] = [];
  // The body and the asides each go on past the other's lines.
  const latest = new Map<boolean, { line: Line; pieces: string[] }>();
  for (const line of lines) {
    const isAside = line.isAside ?? false;
    const before = latest.get(isAside);
    const goesOn = before !== undefined && wrapsInto(before.line, line);
    const pieces = goesOn ? before.pieces : [];
    if (goesOn) pieces.push(withJoint(pieces.pop()!, line.text, mend));
    else paragraphs.push(pieces);
    pieces.push(line.text);
    latest.set(isAside, { line, pieces });
  }
  return paragraphs.map((pieces) => pieces.join("").replaceAll("\u00ad", "")).join("\n");
}

function wrapsInto(line: Line, next: Line): boolean {
  const { size } = line;
  if (SENTENCE_END.test(line.text) || LIST_ITEM.test(next.text)) return false;
  if (Math.abs(size - next.size) > 0.12 * size) return false;
  const width = line.right - line.left;
  const isBroken = BROKEN_WORD.test(line.text);
  const drop = line.y - next.y;
  const isNewColumn = line.page !== next.page || (drop < 0 && next.left > line.right);
  // A line that wrapped is full, so the next is hardly longer. Indents and long words leave some slack.
  const slack = RAGGEDNESS * size * (UNSPACED.test([...next.text][0]) ? 1 : 2);
  const isWide = width >= MIN_WIDTH * size;
  if (isNewColumn) return !line.isAside && (isBroken || (isWide && next.right - next.left <= width + slack));
  if (drop < 0 || drop > MAX_LEADING * size || next.left > line.right) return false;
  // Vertical writing is often drawn a character at a time.
  if (line.text.length === 1 && next.text.length === 1) return UNSPACED.test(line.text) && drop < 1.2 * size;
  return isBroken || (isWide && next.right <= line.right + slack);
}

/** A line as it ends when `next` follows it directly. */
function withJoint(text: string, next: string, mend: Mender): string {
  if (BROKEN_WORD.test(text)) return mend(text, next);
  const isUnspaced = UNSPACED.test([...text].at(-1)!) || UNSPACED.test([...next][0]);
  return isUnspaced ? text : `${text} `;
}
