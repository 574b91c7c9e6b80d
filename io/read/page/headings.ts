// Says where a page's headings are, since its text no longer shows that.
import { enter, type Heading } from "../../passages/outline.ts";
import type { Section } from "./outline.ts";

/** The text of a whole page, and its headings. That of `titled` is the title, and so is not in the text. */
export function joinSections(
  lead: string,
  sections: readonly Section[],
  titled: Section | undefined,
): { text: string; headings: Heading[] } {
  const headings: Heading[] = [];
  let text = lead;
  function append(more: string): void {
    text += text === "" || more === "" ? more : `\n${more}`;
  }
  for (const section of sections) {
    const shown = section === titled ? "" : section.heading;
    append(shown);
    const { heading, level } = section;
    headings.push({ heading, level, start: text.length - shown.length, end: text.length });
    append(section.text);
  }
  return { text, headings };
}

/** For each section, the headings that all of its text stands under. */
export function headingsAbove(sections: readonly Section[]): Heading[][] {
  let trail: Heading[] = [];
  return sections.map(({ heading, level }) => {
    trail = enter(trail, { heading, level, start: 0, end: 0 });
    return trail;
  });
}
