// Tells the content of an HTML page from what its site puts around every page.
import { type Element, type Part, within } from "./html.ts";

const MENUS = new Set(["nav", "navigation", "noscript"]);
/** Tags, and the roles that mean the same. */
const MARGINS = new Set(["header", "banner", "footer", "contentinfo", "aside", "complementary"]);

/** The page's title and content. All that is inside `main` or `article` stays. */
export function withoutFurniture(page: readonly Part[]): Part[] {
  const inTemplate = within(page, ({ tag, isClosed }) => tag === "template" && isClosed);
  const parts = page.filter((_, i) => !inTemplate[i]);
  const hasText = (inside: boolean[]): boolean =>
    parts.some((part, i) => inside[i] && part.kind === "text" && part.text.trim() !== "");

  const inTitle = within(parts, ({ tag }) => tag === "title");
  const inMain = within(parts, (element) => is(element, "main"));
  const inArticle = within(parts, (element) => is(element, "article"));
  const inSection = within(parts, ({ tag }) => tag === "section");
  const inMenu = within(parts, (element) => isFurniture(element, MENUS));
  // The header or footer of a section is part of that section.
  const inMargin = within(parts, (element, i) => !inSection[i] && isFurniture(element, MARGINS));

  if (hasText(inMain)) {
    return parts.filter((_, i) => inTitle[i] || inMain[i] || (inArticle[i] && !inMenu[i] && !inMargin[i]));
  }
  // Where nothing marks the content, a header or an aside may well be some of it.
  const hasArticle = hasText(inArticle);
  return parts.filter((_, i) => inTitle[i] || inArticle[i] || !(inMenu[i] || (hasArticle && inMargin[i])));
}

function is({ tag, attributes }: Element, kind: string): boolean {
  return tag === kind || attributes.role === kind;
}

function isFurniture({ tag, attributes, isClosed }: Element, kinds: ReadonlySet<string>): boolean {
  return isClosed && (kinds.has(tag) || kinds.has(attributes.role ?? ""));
}
