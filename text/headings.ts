// A title is also a term as a whole, so that a query that is a title finds its page first.

/** Longer titles are sentences, which nobody types whole. */
const LONGEST_HEADING = 200;
/** Between the headings of a trail, of which the last is the section's own. */
const TRAIL = " › ";
/** Between a page's name and its site's. */
const SITE_NAME = /\s[|｜\-–—·]\s|｜/;

/**
 * Where the names that a title gives its page are, as `[start, end]`. A page's own title is there twice, so that it
 * counts for more than a section's heading.
 */
export function headingsOf(text: string): [start: number, end: number][] {
  return Array.from(text.matchAll(/.+/g)).flatMap(({ 0: line, index }): [number, number][] => {
    const end = index + line.length;
    const own = line.lastIndexOf(TRAIL);
    if (own >= 0) return [[index + own + TRAIL.length, end]];
    const site = line.search(SITE_NAME);
    return [[index, end], [index, site > 0 ? index + site : end]];
  }).filter(([start, end]) => end - start <= LONGEST_HEADING);
}
