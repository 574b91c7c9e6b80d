import type { Analyzer } from "../../text/analyzer.ts";
import { kindOf, type TermKey, textOf } from "../../text/term.ts";
import { finderOf } from "../../text/term_finder.ts";
import { assemble, type CheckedDocument, type Field, fieldText } from "../document.ts";
import { Highlighter, type Marks } from "./highlights.ts";
import type { Hit, HitOptions, TermShare } from "./search_options.ts";
import { bestSnippet } from "./snippet.ts";

/** By kind of term. A spelling has no weight of its own, so its kind is free to label the bonus for all words. */
const KIND_NAMES = ["word", "stop word", "sub-word", "all words", "title"] as const;

/** Refuses options that need text which was not kept. */
export function checkStored({ highlights, snippet }: HitOptions, fields: readonly Field[]): void {
  if (!(highlights || snippet) || fields.some(({ stored }) => stored)) return;
  throw new TypeError(`Cannot give ${snippet ? "snippets" : "highlights"}: the text is not stored`);
}

/** Gives each hit what `options` asks for of its document. `marks` gives the terms to highlight. */
export function decorate(
  hits: readonly Hit[],
  documentOf: (rank: number) => CheckedDocument,
  marks: () => Marks,
  { analyzer, fields }: { analyzer: Analyzer; fields: readonly Field[] },
  { document, highlights, snippet }: HitOptions,
): void {
  if (!(document || highlights || snippet)) return;
  const highlighter = highlights || snippet ? highlighterOf(analyzer, marks()) : undefined;
  const names = fields.map(({ name }) => name);
  hits.forEach((hit, rank) => {
    const stored = documentOf(rank);
    if (document) hit.document = assemble(stored, fields);
    if (!highlighter) return;
    const texts = fields.map((_, f) => fieldText(stored.values[f] ?? null));
    const spans = highlighter.find(texts, fields);
    if (highlights) hit.highlights = spans.flatMap((found, f) => found.map((span) => ({ field: names[f], ...span })));
    if (snippet) hit.snippet = bestSnippet(names, texts, spans, snippet === true ? undefined : snippet);
  });
}

function highlighterOf(analyzer: Analyzer, marks: Marks): Highlighter {
  const keys = new Set(marks.keys);
  const { faint } = marks;
  return new Highlighter(finderOf(analyzer, keys, faint), { keys, faint });
}

/** Divides a score among terms as they divide the dot product. */
export function shares(parts: ReadonlyMap<TermKey, number>, score: number): TermShare[] {
  let total = 0;
  for (const dot of parts.values()) total += dot;
  const scale = scaleBetween(total, score);
  return [...parts]
    .map(([key, dot]) => ({ term: textOf(key), kind: KIND_NAMES[kindOf(key)], dot, share: dot * scale }))
    .sort((a, b) => b.dot - a.dot);
}

function scaleBetween(total: number, score: number): number {
  if (total === score) return 1;
  return total === 0 ? 0 : score / total;
}
