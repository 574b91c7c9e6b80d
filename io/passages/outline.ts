// The headings of a text, and the sections between them.

/** The property in which a reader says where the headings of a document's text are. */
export const OUTLINE_PROPERTY = "_outline";

/** A heading, and where it stands in the text. One that is above the whole text has no width, and starts at 0. */
export interface Heading {
  readonly heading: string;
  readonly level: number;
  readonly start: number;
  readonly end: number;
}

export interface Section {
  /** Outermost first. */
  readonly headings: readonly string[];
  readonly start: number;
  /** Where its own heading ends. */
  readonly bodyStart: number;
  readonly end: number;
}

const FENCE = /^[ \t]*(`{3,}|~{3,})(.*)/;
const HEADING = /^\ufeff? {0,3}(#{1,6})[ \t]+(\S.*)/;

/** The `#` lines of Markdown, outside code fences. */
export function markdownHeadings(text: string): Heading[] {
  const headings: Heading[] = [];
  let fence: string | undefined;
  for (const { 0: line, index: start } of text.matchAll(/.+/g)) {
    const [, marks, info] = FENCE.exec(line) ?? [];
    if (fence !== undefined) {
      if (marks?.startsWith(fence) && info.trim() === "") fence = undefined;
      continue;
    }
    const isInlineCode = marks?.[0] === "`" && info.includes("`");
    if (!isInlineCode) fence = marks;
    const [, hashes, words] = HEADING.exec(line) ?? [];
    if (hashes === undefined) continue;
    const heading = words.trimEnd().replace(/[ \t]#+$/, "").trimEnd();
    headings.push({ heading, level: hashes.length, start, end: start + line.length });
  }
  return headings;
}

/** Adds a heading to those in force, and drops those that it ends. */
export function enter<H extends { readonly level: number }>(trail: readonly H[], next: H): H[] {
  return [...trail.filter(({ level }) => level < next.level), next];
}

/** The whole text as sections. A heading with nothing before its first subheading stays with that. */
export function sectionsOf(text: string, headings: readonly Heading[]): Section[] {
  const sections: Section[] = [];
  let trail: Heading[] = [];
  let start = 0;
  function close(end: number): void {
    const names = trail.map(({ heading }) => heading).filter(Boolean);
    sections.push({ headings: names, start, bodyStart: trail.at(-1)?.end ?? 0, end });
    start = end;
  }
  for (const next of headings) {
    const last = trail.at(-1);
    const leadsToNext = last !== undefined && last.level < next.level && text.slice(last.end, next.start).trim() === "";
    if (!leadsToNext) close(next.start);
    trail = enter(trail, next);
  }
  close(text.length);
  return sections;
}
