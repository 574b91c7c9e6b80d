// One page of a site, from its HTML.
import { withoutFurniture } from "../read/page/furniture.ts";
import { parseHtml, type Part } from "../read/page/html.ts";
import { type Outline, outlineOf, type Section } from "../read/page/outline.ts";
import { withoutChrome } from "./chrome.ts";
import { filtersOf, isIgnored, isNoindex, isRedirect } from "./marks.ts";
import type { SitePage, SiteSection } from "./page.ts";

/** Why a page is left out, in words that follow "3 pages". */
export type Omission =
  | "that a host shows for a wrong address"
  | "marked noindex"
  | "marked data-wenmai-ignore"
  | "with a redirect"
  | "with no text";

export function readPage(html: string, url: string): SitePage | Omission {
  const parts = parseHtml(html);
  if (isRedirect(parts)) return "with a redirect";
  if (isNoindex(parts)) return "marked noindex";
  if (isIgnored(parts)) return "marked data-wenmai-ignore";

  forgetRepeatedIds(parts);
  const outline = outlineOf(withoutChrome(withoutFurniture(parts)));
  const top = outline.sections.find(({ level, heading }) => level === 1 && heading !== "");
  const title = top?.heading ?? outline.title;
  const sections = sectionsOf(outline, top);
  if (title === "" && sections.length === 1 && sections[0].text === "") return "with no text";
  return { url, title: title || `/${decodeURIComponent(url)}`, sections, filters: filtersOf(parts) };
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
