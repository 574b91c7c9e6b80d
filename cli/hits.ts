// How hits are shown.
import type { Hit, Snippet, TermShare } from "../mod.ts";
import { oneLine, styled, write } from "./terminal.ts";

export interface Display {
  /** How many hits come before these. */
  readonly offset?: number;
  /** Whether to show each hit's document in full. */
  readonly document?: boolean;
  /** Without a query there are no scores. */
  readonly isUnscored?: boolean;
}

const INDENT = "   ";

export function printHits(hits: readonly Hit[], display: Display): void {
  const first = (display.offset ?? 0) + 1;
  const lines = hits.flatMap((hit, i) => linesOf(hit, first + i, display));
  const none = display.offset ? `No hits after the first ${display.offset}.` : "No hits.";
  write(`${lines.join("\n") || none}\n`);
}

function linesOf(hit: Hit, rank: number, display: Display): string[] {
  const { document, snippet, explanation } = hit;
  const lines = [headline(hit, rank, display)];
  if (snippet?.text) lines.push(INDENT + marked(snippet));
  if (explanation) lines.push(INDENT + styled("dim", oneLine(explanation.map(shownShare).join(" + "))));
  if (display.document && document) lines.push(INDENT + oneLine(JSON.stringify(document)));
  return lines;
}

function headline({ id, score, document, approximate }: Hit, rank: number, { isUnscored }: Display): string {
  const parts = [`${rank}. ${styled("bold", oneLine(id))}`];
  if (document?.title) parts.push(oneLine(String(document.title)));
  if (!isUnscored) parts.push(styled("dim", score.toFixed(3)));
  if (approximate) parts.push("(approximate)");
  return parts.join("  ");
}

function marked({ text, highlights, start }: Snippet): string {
  let line = start > 0 ? "…" : "";
  let at = 0;
  for (const span of highlights) {
    line += oneLine(text.slice(at, span.start));
    line += styled("match", oneLine(text.slice(span.start, span.end)));
    at = span.end;
  }
  line += oneLine(text.slice(at));
  return line.trim();
}

function shownShare(share: TermShare): string {
  return `${labelOf(share)} ${share.share.toFixed(2)}`;
}

/** A bonus is in brackets, which no term has. */
function labelOf({ term, kind }: TermShare): string {
  if (kind === "title" || kind === "all words") return `[${kind}]`;
  return kind === "sub-word" ? `${term}*` : term;
}
