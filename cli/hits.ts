// The flags that ask for hits, and how hits are shown.
import type { Hit, HitOptions, Snippet } from "../mod.ts";
import { filterFrom, type Searchable } from "./filters.ts";
import { oneLine, styled, write } from "./terminal.ts";

export interface HitFlags {
  limit: number;
  offset?: number;
  filter?: string[];
  document?: boolean;
  highlights?: boolean;
  explain?: boolean;
  json?: boolean;
}

export async function hitOptions(flags: HitFlags, pipeline: Searchable): Promise<HitOptions> {
  const { limit, offset, highlights, explain } = flags;
  return {
    limit,
    offset,
    highlights,
    explain,
    filter: flags.filter && await filterFrom(flags.filter, pipeline),
    snippet: pipeline.configuration.fields.some(({ stored }) => stored),
    document: flags.document || !flags.json,
  };
}

function marked({ text, highlights, start }: Snippet): string {
  let line = start > 0 ? "…" : "", at = 0;
  for (const span of highlights) {
    line += oneLine(text.slice(at, span.start)) + styled("match", oneLine(text.slice(span.start, at = span.end)));
  }
  return (line + oneLine(text.slice(at))).trim();
}

export function printHits(hits: readonly Hit[], flags: HitFlags): void {
  const lines = hits.flatMap(({ id, score, document, snippet, explanation }, rank) => {
    const title = document?.title ? `  ${oneLine(String(document.title))}` : "";
    const shares = explanation?.map(({ term, kind, share }) =>
      `${term}${kind === "sub-word" ? "*" : ""} ${share.toFixed(2)}`
    );
    return [
      `${(flags.offset ?? 0) + rank + 1}. ${styled("bold", oneLine(id))}${title}  ${styled("dim", score.toFixed(3))}`,
      snippet?.text && `   ${marked(snippet)}`,
      shares && `   ${styled("dim", oneLine(shares.join(" + ")))}`,
      flags.document && document && `   ${oneLine(JSON.stringify(document))}`,
    ].filter(Boolean);
  });
  write(`${lines.join("\n") || "No hits."}\n`);
}
