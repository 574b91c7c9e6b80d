// A title is also a term as a whole, so that a query that is a title finds its page first.
import { closedUp } from "./word_forms.ts";

/** Longer titles are sentences, which nobody types whole. */
const LONGEST_HEADING = 200;
/** Between the headings of a trail, of which the last is the section's own. */
export const TRAIL = " › ";
/** Between a page's name and its site's. */
const SITE_NAME = /\s[|｜\-–—·]\s|｜/;
/** A title that says its name in two languages, as `插槽 Slots` does. */
const GLOSSED = /^(\p{Ideographic}+)[\s(（]+([A-Za-z][A-Za-z -]*)[)）]?$/du;

type Range = [start: number, end: number];

/** Where the names that a title gives its page are. A page's own are there twice, to count for more than a section's. */
export function headingsOf(text: string): Range[] {
  const ranges: Range[] = [];
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    const trail = line.lastIndexOf(TRAIL);
    const names = trail < 0 ? namesOfPage(line) : [];
    const found: Range[] = trail < 0 ? [...names, ...names] : [[trail + TRAIL.length, line.length]];
    for (const [start, end] of found) {
      if (end - start <= LONGEST_HEADING) ranges.push([index + start, index + end]);
    }
  }
  return ranges;
}

function namesOfPage(title: string): Range[] {
  const site = title.search(SITE_NAME);
  const names: Range[] = site > 0 ? [[0, title.length], [0, site]] : [[0, title.length]];
  const halves = GLOSSED.exec(site > 0 ? title.slice(0, site) : title)?.indices?.slice(1) ?? [];
  return [...names, ...halves as Range[]];
}

/**
 * The text of the term for a folded title: its letters and digits and then, after a space, any other signs. So titles
 * that differ only in those lie together, and can still be told apart.
 */
export function headingTerm(folded: string): string {
  const letters = closedUp(folded);
  const signs = folded.replace(/[\p{L}\p{N}\p{M}\s]+/gu, "");
  return letters === "" || signs === "" ? letters : `${letters} ${signs}`;
}

export function partsOfHeading(term: string): { letters: string; signs: string } {
  const [letters, signs = ""] = term.split(" ");
  return { letters, signs };
}
