// The fragment of a URL that leads to each section.
import type { ReadingFlags } from "../options.ts";
import type { Section } from "./outline.ts";

/** A different anchor for each section: the id that its heading has, or else a slug of the heading. */
export async function anchorsOf(sections: readonly Section[], style: ReadingFlags["slugs"]): Promise<string[]> {
  const slugOf = style === "vitepress"
    ? (await import("npm:@mdit-vue/shared@^4.0.0")).slugify
    : (await import("../../../internal/packages/github_slugger.ts")).slug;
  const unique = numberRepeats();
  // Ids go first, so that no slug takes one.
  const ids = sections.map(({ id }) => id && unique(id));
  return sections.map(({ heading }, i) => ids[i] || unique(slugOf(heading)));
}

/** Turns a, a, a into a, a-1, a-2, as both GitHub and VitePress do. */
function numberRepeats(): (anchor: string) => string {
  const lastNumbers = new Map<string, number>();
  return (anchor) => {
    let free = anchor;
    while (lastNumbers.has(free)) {
      const number = lastNumbers.get(anchor)! + 1;
      lastNumbers.set(anchor, number);
      free = `${anchor}-${number}`;
    }
    lastNumbers.set(free, 0);
    return free;
  };
}
