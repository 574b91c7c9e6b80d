import type { Analyzer, Origin } from "../../text/analyzer.ts";
import { KIND_MASK, type TermKey, type TermSink } from "../../text/term.ts";
import { ABSENT, TermTable } from "../../text/term_table.ts";

/** A stretch of text, in UTF-16 units with `end` exclusive. */
export interface Span {
  /** Where it begins. */
  start: number;
  /** Where it ends. */
  end: number;
}

/** A match in the original text of a field. */
export interface Highlight extends Span {
  /** The field's name. */
  field: string;
}

/** The passage of a document that best answers a query. `start` and `end` place it in its field. */
export interface Snippet extends Highlight {
  /** The passage, exactly as it stands in the field. It is plain text: escape it before it goes into a page. */
  text: string;
  /** The matches, as offsets into `text`. */
  highlights: Span[];
}

const SNIPPET_LENGTH = 160;
const BREAK = /[。！？；\n]|[.!?;]\s/g;

/** The terms to highlight. */
export interface Marks {
  readonly keys: Iterable<TermKey>;
  /** Those of them that count only in a document where nothing better matches. */
  readonly faint: ReadonlySet<TermKey>;
}

/** Finds a query's terms in the text of documents. */
export class Highlighter {
  readonly #analyzer: Analyzer;
  readonly #terms = new TermTable();
  readonly #faint = new Set<number>();

  constructor(analyzer: Analyzer, { keys, faint }: Marks) {
    this.#analyzer = analyzer;
    for (const key of keys) {
      const term = this.#terms.findKey(key, true);
      if (faint.has(key)) this.#faint.add(term);
    }
  }

  /** The matches in the text of each field, in order and merged. */
  find(texts: readonly string[], fields: readonly Origin[]): Span[][] {
    const strong = texts.map((): Span[] => []);
    const faint = texts.map((): Span[] => []);
    texts.forEach((text, f) => {
      const sink: TermSink = (units, from, to, role, start, end) => {
        const term = this.#terms.find(units, from, to, role & KIND_MASK, false);
        if (term !== ABSENT) (this.#faint.has(term) ? faint : strong)[f].push({ start, end });
      };
      this.#analyzer.analyze(text, sink, fields[f]);
    });
    return (strong.some((spans) => spans.length > 0) ? strong : faint).map(mergeSpans);
  }
}

/** In order, with those that touch made one. */
export function mergeSpans(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else result.push(span);
  }
  return result;
}

/** The window with the most different matched text. A longer field wins a tie, since a title is shown anyway. */
export function bestSnippet(
  fields: readonly string[],
  texts: readonly string[],
  spans: readonly Span[][],
  length = SNIPPET_LENGTH,
): Snippet {
  let best = { f: 0, worth: -1, first: 0, last: 0 };
  for (const f of [...texts.keys()].sort((a, b) => texts[b].length - texts[a].length)) {
    if (best.worth < 0) best = { f, worth: 0, first: 0, last: 0 };
    for (let i = 0; i < spans[f].length; i++) {
      const seen = new Set<string>();
      const first = spans[f][i].start;
      let worth = 0;
      let last = first;
      for (let j = i; j < spans[f].length && (j === i || spans[f][j].end - first <= length); j++) {
        const match = texts[f].slice(spans[f][j].start, last = spans[f][j].end).toLowerCase();
        worth += seen.has(match) ? 0.1 : 2 + Math.sqrt(match.length);
        seen.add(match);
      }
      if (worth > best.worth) best = { f, worth, first, last };
    }
  }
  const text = texts[best.f];
  const start = passageStart(text, best.first, Math.max(0, Math.min(best.first, best.last - length)), length);
  const end = wordEdge(text, Math.min(text.length, start + length), best.last);
  const highlights = spans[best.f].filter((span) => span.start < end && span.end > start)
    .map((span) => ({ start: Math.max(0, span.start - start), end: Math.min(end, span.end) - start }));
  return { field: fields[best.f], text: text.slice(start, end), start, end, highlights };
}

/** The start of the sentence that holds `first`, if that is not before `earliest`, or else a little before `first`. */
function passageStart(text: string, first: number, earliest: number, length: number): number {
  if (text.length <= length) return 0;
  const breaks = [...text.slice(earliest, first).matchAll(BREAK)];
  if (breaks.length > 0) return earliest + breaks.at(-1)!.index + breaks.at(-1)![0].length;
  if (earliest === 0) return 0;
  const start = wordEdge(text, Math.max(earliest, first - (length >> 2)), earliest);
  // Where there is no room to take in the whole of a word, the passage begins after it.
  const restOfWord = /\w/.test(text[start - 1]) ? /^\w*\s*/.exec(text.slice(start, first))![0] : "";
  return start + restOfWord.length < first || /\s$/.test(restOfWord) ? start + restOfWord.length : start;
}

/** Moves `at` back out of a Latin word or a surrogate pair, as far as `least`. */
function wordEdge(text: string, at: number, least: number): number {
  let edge = at;
  while (edge > least && edge > at - 20 && /^\w\w$/.test(text.slice(edge - 1, edge + 1))) edge--;
  return text.codePointAt(edge - 1)! > 0xffff ? edge - 1 : edge;
}
