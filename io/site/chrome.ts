// What a site's generator puts among the content, and nobody searches for.
import { type Element, type Part, partsAt } from "../read/page/html.ts";
import { isPermalinkSign } from "../read/page/outline.ts";
import { IGNORE_MARK } from "./marks.ts";

const CONTROLS = new Set(["button", "select", "nav", "noscript", "wenmai-search"]);
const MARGINS = new Set(["header", "footer"]);
/** In these, a header or a footer is the content's own, and not the site's. */
const CONTENT = new Set(["main", "article", "section"]);
const HEADING = /^h[1-6]$/;
const FOR_SCREEN_READERS = /(?:^|\s)(?:sr-only|visually-hidden|screen-reader-text)(?:\s|$)/;
const GUTTER = /(?:^|[\s-])(?:gutter|linenos?|line-number|lnt?)(?:\s|$)/;

/** Where in the page an element starts. */
interface Place {
  readonly parts: readonly Part[];
  readonly index: number;
  readonly parent?: Element;
  readonly isInContent: boolean;
}

export function withoutChrome(parts: readonly Part[]): Part[] {
  const kept: Part[] = [];
  const open: Element[] = [];
  let contentDepth = 0;
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    if (part.kind === "start") {
      if (isChrome(part.element, { parts, index, parent: open.at(-1), isInContent: contentDepth > 0 })) {
        const skipped = partsAt(parts, index);
        index += skipped.length - 1;
        kept.push(...traceOf(part.element));
        continue;
      }
      open.push(part.element);
      if (isContent(part.element)) contentDepth++;
    } else if (part.kind === "end") {
      open.pop();
      if (isContent(part.element)) contentDepth--;
    }
    kept.push(part);
  }
  return kept;
}

/** An empty element of the same kind still parts the words around it, and an empty link is still an anchor. */
function traceOf({ tag, attributes }: Element): Part[] {
  const element = { tag, attributes: tag === "a" && !("hidden" in attributes) ? attributes : {}, isClosed: true };
  return [{ kind: "start", element }, { kind: "end", element }];
}

function isContent({ tag, attributes }: Element): boolean {
  return CONTENT.has(tag) || CONTENT.has(attributes.role ?? "");
}

function isChrome(element: Element, place: Place): boolean {
  if (IGNORE_MARK in element.attributes) return true;
  if (isHidden(element)) return true;
  return isControl(element, place) || isSiteMargin(element, place) || isLabel(element, place);
}

function isHidden({ tag, attributes }: Element): boolean {
  // A script reveals the body when it is ready, and a tab's panel when it is chosen.
  if (tag === "html" || tag === "body" || attributes.role === "tabpanel") return false;
  if (attributes.hidden !== undefined) return attributes.hidden !== "until-found";
  return attributes["aria-hidden"] === "true";
}

function isControl({ tag, attributes, isClosed }: Element, { parent }: Place): boolean {
  // The heading of a part that folds is a button.
  if (tag === "button" && HEADING.test(parent?.tag ?? "")) return false;
  if (tag === "a" && FOR_SCREEN_READERS.test(attributes.class ?? "")) return true;
  return isClosed && (CONTROLS.has(tag) || attributes.role === "navigation");
}

function isSiteMargin({ tag, isClosed }: Element, { parts, index, parent, isInContent }: Place): boolean {
  if (isInContent || !isClosed || !MARGINS.has(tag) || MARGINS.has(parent?.tag ?? "")) return false;
  return !partsAt(parts, index).some((part) => part.kind === "start" && HEADING.test(part.element.tag));
}

/** A permalink's sign, the numbers of lines of code, or the name of their language. */
function isLabel({ tag, attributes }: Element, { parts, index, parent }: Place): boolean {
  if (tag === "a") return attributes.href?.includes("#") === true && isPermalinkSign(ownText(parts, index));
  if (GUTTER.test(attributes.class ?? "")) return holdsOnlyNumbers(parts, index);
  const classes = parent?.attributes.class;
  if (tag !== "span" || parent?.tag !== "div" || !classes?.includes("language-")) return false;
  return classes.split(/\s+/).includes(`language-${ownText(parts, index)}`);
}

/** The text of an element that holds nothing else. */
function ownText(parts: readonly Part[], index: number): string {
  let text = "";
  for (let at = index + 1; at < parts.length; at++) {
    const part = parts[at];
    if (part.kind !== "text") return part.kind === "end" ? text : "";
    text += part.text;
  }
  return text;
}

function holdsOnlyNumbers(parts: readonly Part[], index: number): boolean {
  let depth = 0;
  for (let at = index; at < parts.length; at++) {
    const part = parts[at];
    if (part.kind === "text" && /[^\d\s]/.test(part.text)) return false;
    if (part.kind === "start") depth++;
    if (part.kind === "end") depth--;
    if (depth === 0) break;
  }
  return true;
}
