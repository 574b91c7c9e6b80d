// The flags that ask for hits, and how hits are shown.
import type { Filter, FilterValue, Hit, HitOptions, Pipeline, Snippet } from "../mod.ts";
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

const BOUNDS: Record<string, string> = { ">": "gt", ">=": "gte", "<": "lt", "<=": "lte" };

/** The shell has no types, so `year=2020` matches the number and the string. */
function readings(text: string): FilterValue[] {
  return text === ""
    ? [null, ""]
    : /^(?:true|false|-?\d+(?:\.\d+)?)$/.test(text) && !/^-?0\d/.test(text)
    ? [text, JSON.parse(text)]
    : [text];
}

function parseFilter(tests: readonly string[] | undefined): Filter | undefined {
  if (tests === undefined) return undefined;
  const filter = new Map<string, FilterValue[] | Record<string, unknown>>();
  for (const test of tests) {
    const [, property, sign, value] = /^([^=<>]*[^=<>!])(=|[<>]=?)(.*)$/s.exec(test) ?? [];
    if (!sign) throw new SyntaxError(`--filter ${test} must be like type=news, 'type=a|b' or 'year>=2020'`);
    const earlier = filter.get(property);
    if (earlier && (sign === "=" || Array.isArray(earlier))) {
      throw new SyntaxError(`--filter names ${property} twice; write '${property}=a|b'`);
    }
    filter.set(
      property,
      sign === "=" ? value.split("|").flatMap(readings) : { ...earlier, [BOUNDS[sign]]: readings(value).at(-1) },
    );
  }
  return Object.fromEntries(filter) as Filter;
}

/** Refuses a filter that would miss documents in silence: on a name that none has, or on values of another form. */
export function checkFilterFits(pipeline: Pipeline, filter: Filter = {}): void {
  const formOf = (value: unknown) =>
    typeof value !== "string"
      ? "number"
      : /^\d{4}-\d\d/.test(value)
      ? "date"
      : /^\d+[/.-]\d/.test(value)
      ? "unordered"
      : "text";
  for (const [property, test] of Object.entries(filter)) {
    const values = pipeline.facets("", [property])[property].map(({ value }) => value);
    if (values.length === 0) throw new RangeError(`--filter: no document has "${property}"`);
    for (const bound of Array.isArray(test) ? [] : Object.values(test!)) {
      const odd = values.find((value) =>
        (formOf(value) !== formOf(bound) || formOf(bound) === "unordered") && /\p{Nd}/u.test(String(value))
      );
      if (odd === undefined) continue;
      throw new TypeError(
        `--filter: "${property}" has the value ${
          JSON.stringify(odd)
        }, which cannot be compared with ${bound}; write numbers as 1300.5 and dates as 2025-01-31`,
      );
    }
  }
}

export function hitOptions(flags: HitFlags, hasText: boolean): HitOptions {
  const { limit, offset, highlights, explain } = flags;
  return {
    limit,
    offset,
    highlights,
    explain,
    filter: parseFilter(flags.filter),
    snippet: hasText,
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
