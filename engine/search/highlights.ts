import type { Origin } from "../../text/analyzer.ts";
import { KIND_MASK, type TermKey, type TermSink } from "../../text/term.ts";
import type { TermSource } from "../../text/term_finder.ts";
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

/** The terms to highlight. */
export interface Marks {
  readonly keys: Iterable<TermKey>;
  /** Those of them that count only in a document where nothing better matches. */
  readonly faint: ReadonlySet<TermKey>;
}

/** Finds a query's terms in the text of documents. */
export class Highlighter {
  readonly #source: TermSource;
  readonly #terms = new TermTable();
  /** By term. */
  readonly #isFaint: boolean[] = [];

  constructor(source: TermSource, { keys, faint }: Marks) {
    this.#source = source;
    for (const key of keys) {
      const term = this.#terms.findKey(key, true);
      this.#isFaint[term] = faint.has(key);
    }
  }

  /** The matches in the text of each field, in order and merged. */
  find(texts: readonly string[], fields: readonly Origin[]): Span[][] {
    const strong = texts.map((): Span[] => []);
    const faint = texts.map((): Span[] => []);
    let hasStrong = false;
    texts.forEach((text, f) => {
      const sink: TermSink = (units, from, to, role, start, end) => {
        const term = this.#terms.find(units, from, to, role & KIND_MASK, false);
        if (term === ABSENT) return;
        if (!this.#isFaint[term]) {
          hasStrong = true;
          strong[f].push({ start, end });
        } else if (!hasStrong) faint[f].push({ start, end });
      };
      this.#source.analyze(text, sink, fields[f]);
    });
    return (hasStrong ? strong : faint).map(mergeSpans);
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
