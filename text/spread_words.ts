// Words that are written across several tokens. Each gets one closed spelling, by which all its ways find each other.
import { closedUp } from "./word_forms.ts";

/** `2024-03-05`, `2024/3/5`, `2024.3.5` or `2024年3月5日`. */
const DATE = String
  .raw`(?<year>[12]\d{3})(?:[-/.]| ?年 ?)(?<month>[01]?\d)(?:[-/.]| ?月 ?)(?<day>[0-3]?\d)(?: ?[日号號])?`;
/** `138 0013 8000`, `400.555.0123` or `(400) 555-0123`. With hyphens alone it is one token. */
const TELEPHONE = String.raw`\d{3,4}[ .]\d{3,4}[ .]\d{4}|\(\d{2,4}\) ?\d{3,4}[- ]?\d{4}`;
/** `I/O` or `TCP/IP`. Longer words around a slash are alternatives, or a path. */
const INITIALS = String.raw`(?<![\w/])[A-Z]{1,3}/[A-Z]{1,3}(?![\w/])`;
const SPREAD = new RegExp(String.raw`(?:${DATE}|${TELEPHONE})(?!\d)|${INITIALS}`, "g");
/** Most texts have none, and this is quicker to look for. */
const TELLTALE = /\d{4}|[A-Z]\/[A-Z]/;

/** The closed spelling of `start..end` of a text. */
export interface SpreadWord {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export function spreadWordsOf(text: string): SpreadWord[] {
  if (!TELLTALE.test(text)) return [];
  const words: SpreadWord[] = [];
  for (const { 0: written, index, groups } of text.matchAll(SPREAD)) {
    const isInsideNumber = /\d/.test(text[index - 1] ?? "");
    if (isInsideNumber) continue;
    const { year, month, day } = groups!;
    const closed = year === undefined ? closedUp(written) : year + month.padStart(2, "0") + day.padStart(2, "0");
    words.push({ text: closed, start: index, end: index + written.length });
  }
  return words;
}
