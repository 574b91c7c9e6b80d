// What a page says of itself to a search engine.
import { type Element, type Part, partsAt } from "../read/page/html.ts";
import { outlineOf } from "../read/page/outline.ts";

export const IGNORE_MARK = "data-wenmai-ignore";
const FILTER_MARK = "data-wenmai-filter";
const WHOLE_PAGE = new Set(["html", "body", "main"]);
/** A page that stays for ten seconds or more is there to be read. */
const PROMPT_REDIRECT = /^\s*\d(?:\.\d*)?\s*[;,]\s*\S/;

export function isNoindex(parts: readonly Part[]): boolean {
  return hasElement(parts, ({ tag, attributes: { name, content = "" } }) => {
    if (tag !== "meta" || name?.toLowerCase() !== "robots") return false;
    return content.toLowerCase().split(/\s*,\s*/).some((rule) => /\bnoindex\b|^none$/.test(rule));
  });
}

export function isIgnored(parts: readonly Part[]): boolean {
  return hasElement(parts, ({ tag, attributes }) => WHOLE_PAGE.has(tag) && IGNORE_MARK in attributes);
}

export function isRedirect(parts: readonly Part[]): boolean {
  let isInNoscript = false;
  for (const part of parts) {
    if (part.kind === "text") continue;
    const { tag, attributes } = part.element;
    if (tag === "noscript") isInNoscript = part.kind === "start";
    if (tag !== "meta" || isInNoscript) continue;
    if (attributes["http-equiv"]?.toLowerCase() === "refresh") return PROMPT_REDIRECT.test(attributes.content ?? "");
  }
  return false;
}

/** The values that the page is marked with, and its language. */
export function filtersOf(parts: readonly Part[]): Record<string, string[]> {
  const filters = new Map<string, Set<string>>();
  const add = (name: string, value: string): void => {
    if (name === "" || value === "") return;
    const values = filters.get(name) ?? new Set();
    filters.set(name, values.add(value));
  };
  parts.forEach((part, i) => {
    if (part.kind !== "start") return;
    const { tag, attributes } = part.element;
    if (tag === "html") add("lang", attributes.lang?.trim() ?? "");
    const mark = attributes[FILTER_MARK];
    if (mark === undefined) return;
    const [name, ...rest] = mark.split(":");
    const value = rest.length > 0 ? rest.join(":") : attributes.content ?? textOf(partsAt(parts, i));
    add(name.trim(), value.trim());
  });
  return Object.fromEntries(Array.from(filters, ([name, values]) => [name, [...values]]));
}

function textOf(parts: readonly Part[]): string {
  const { title, lead, sections } = outlineOf(parts);
  const texts = [title, lead, ...sections.flatMap(({ heading, text }) => [heading, text])];
  return texts.join(" ").replace(/\s+/g, " ");
}

function hasElement(parts: readonly Part[], test: (element: Element) => boolean): boolean {
  return parts.some((part) => part.kind === "start" && test(part.element));
}
