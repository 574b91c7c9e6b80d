// One page of a site, from its HTML.
import { withoutFurniture } from "../read/page/furniture.ts";
import { parseHtml, type Part, within } from "../read/page/html.ts";
import { type Outline, outlineOf, type Section } from "../read/page/outline.ts";
import { withoutChrome } from "./chrome.ts";
import { filtersOf, isIgnored, isNoindex, isRedirect } from "./marks.ts";
import type { SitePage, SiteSection } from "./page.ts";
import { type Card, cardsOf } from "./previews.ts";

/** Why a page is left out, in words that follow "3 pages". */
export type Omission =
  | "that a host shows for a wrong address"
  | "marked noindex"
  | "marked data-wenmai-ignore"
  | "with a redirect"
  | "with no text";

/** What parts a page's name from the site's in a `title` element. */
const BEFORE_SITE_NAME = /^(?:\s*[|｜]|\s+[-–—·•»]\s)/;

/** `isPreview` is asked about each article that may only stand for another page. */
export function readPage(html: string, url: string, isPreview?: (card: Card) => boolean): SitePage | Omission {
  const parts = parseHtml(html);
  if (isRedirect(parts)) return "with a redirect";
  if (isNoindex(parts)) return "marked noindex";
  if (isIgnored(parts)) return "marked data-wenmai-ignore";

  forgetRepeatedIds(parts);
  const content = withoutFurniture(parts);
  const outline = outlineOf(withoutChrome(isPreview ? withoutPreviews(content, isPreview) : content));
  const top = topOf(outline);
  const title = top?.heading ?? outline.title;
  const sections = sectionsOf(outline, top);
  if (title === "" && sections.length === 1 && sections[0].text === "") return "with no text";
  return { url, title: title || `/${decodeURIComponent(url)}`, sections, filters: filtersOf(parts) };
}

function withoutPreviews(parts: readonly Part[], isPreview: (card: Card) => boolean): readonly Part[] {
  const cards = cardsOf(parts);
  if (cards.size === 0) return parts;
  const inPreview = within(parts, (element) => cards.has(element) && isPreview(cards.get(element)!));
  return parts.filter((_, i) => !inPreview[i]);
}

/** The heading that names the page: its first `h1`, or else a first heading that the `title` element repeats. */
function topOf({ title, sections }: Outline): Section | undefined {
  const headed = sections.filter(({ heading }) => heading !== "");
  const top = headed.find(({ level }) => level === 1);
  if (top || headed.length === 0) return top;
  const [first] = headed;
  if (!title.startsWith(first.heading)) return undefined;
  const rest = title.slice(first.heading.length);
  return rest === "" || BEFORE_SITE_NAME.test(rest) ? first : undefined;
}

/** A link leads to the first element that has its id, so the id is of no use to a later one. */
function forgetRepeatedIds(parts: readonly Part[]): void {
  const seen = new Set<string>();
  for (const part of parts) {
    if (part.kind !== "start") continue;
    const { attributes } = part.element;
    if (attributes.id === undefined) continue;
    if (seen.has(attributes.id)) attributes.id = undefined;
    else seen.add(attributes.id);
  }
}

function sectionsOf(outline: Outline, top: Section | undefined): SiteSection[] {
  const page = { anchor: "", heading: "", text: outline.lead };
  const sections = [page];
  let current = page;
  for (const section of outline.sections) {
    if (section === top) {
      current = page;
    } else if (section.heading !== "") {
      current = { anchor: section.id || current.anchor, heading: section.heading, text: "" };
      sections.push(current);
    }
    if (section.text !== "") current.text += current.text === "" ? section.text : `\n${section.text}`;
  }
  return sections;
}
