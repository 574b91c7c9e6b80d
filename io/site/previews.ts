// A blog repeats its posts on its home, tag and archive pages. Only the post itself should be found.
import { unescape } from "node:querystring";
import { type Element, type Part, partsAt } from "../read/page/html.ts";
import { outlineOf } from "../read/page/outline.ts";

/** An article whose heading leads somewhere. It is a preview if it leads to another page with that title. */
export interface Card {
  readonly heading: string;
  readonly href: string;
}

const HEADING = /^h[1-6]$/;
/** Stands for the site's root while a link is resolved. */
const ROOT = "https://site.invalid/";

/** The cards of a page, by their elements. An article that holds others is not one. */
export function cardsOf(parts: readonly Part[]): Map<Element, Card> {
  const cards = new Map<Element, Card>();
  let start: number | undefined;
  parts.forEach((part, i) => {
    if (part.kind === "text" || part.element.tag !== "article") return;
    if (part.kind === "end" && start !== undefined && part.element.isClosed) {
      const card = cardOf(parts.slice(start, i + 1));
      if (card) cards.set(part.element, card);
    }
    start = part.kind === "start" ? i : undefined;
  });
  return cards;
}

function cardOf(article: readonly Part[]): Card | undefined {
  const index = article.findIndex((part) => part.kind === "start" && HEADING.test(part.element.tag));
  if (index < 0) return undefined;
  const inHeading = partsAt(article, index);
  const { heading } = outlineOf(inHeading).sections[0];
  if (heading === "") return undefined;
  const link = linksIn(inHeading)[0] ?? linkAround(article, index) ?? linksIn(article).find(isNamed(heading));
  return link && { heading, href: link.attributes.href! };
}

function linksIn(parts: readonly Part[]): Element[] {
  return parts.flatMap((part) => part.kind === "start" && isLink(part.element) ? [part.element] : []);
}

function linkAround(parts: readonly Part[], index: number): Element | undefined {
  const last = parts.slice(0, index).findLast((part) => part.kind !== "text" && isLink(part.element));
  return last?.kind === "start" ? last.element : undefined;
}

function isLink({ tag, attributes: { href } }: Element): boolean {
  return tag === "a" && href !== undefined && !href.startsWith("#");
}

/** Some themes lay an empty link over the whole card, and name it for screen readers. */
function isNamed(heading: string): (link: Element) => boolean {
  return ({ attributes }) => attributes["aria-label"]?.includes(heading) ?? false;
}

/** The titles of a site's pages, by the links that lead to them. */
export class Titles {
  readonly #byPath = new Map<string, string>();

  add(url: string, title: string): void {
    this.#byPath.set(namesOf(new URL(url, ROOT)).join("/"), title);
  }

  /** Whether a card on the page at `url` stands for another page of the site. */
  isPreview({ heading, href }: Card, url: string): boolean {
    const page = new URL(url, ROOT);
    if (!URL.canParse(href, page)) return false;
    const names = namesOf(new URL(href, page));
    // The site may be served under a sub-path, which its links have and its folder lacks.
    const paths = names.map((_, i) => names.slice(i).join("/"));
    if (paths.includes(namesOf(page).join("/"))) return false;
    return paths.some((path) => this.#byPath.get(path)?.includes(heading));
  }
}

/** The same for `a/b`, `a/b/`, `a/b.html` and `a/b/index.html`, however they are encoded. */
function namesOf({ pathname }: URL): string[] {
  return unescape(pathname).replace(/(?:\/index)?\.html?$/, "").split("/").filter((name) => name !== "");
}
