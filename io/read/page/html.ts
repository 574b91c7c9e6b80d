// HTML as a flat list of tags and text, which needs no recursion however deep a page is.
import { Parser } from "../../../internal/packages/htmlparser2.ts";

export interface Element {
  readonly tag: string;
  readonly attributes: Record<string, string | undefined>;
  /** Whether the page has its end tag. Without one, an element may hold far more than its author meant. */
  isClosed: boolean;
}

export type Part =
  | { readonly kind: "start" | "end"; readonly element: Element }
  | { readonly kind: "text"; readonly text: string };

/** Code, and the readings above ruby text, which would break its words apart. */
const NOT_TEXT = new Set(["script", "style", "rt", "rp"]);
/** What a drawing says about itself without showing it. */
const NOT_DRAWN = new Set(["title", "desc", "metadata"]);

/** The parts of a page that hold text. Every start has its end. */
export function parseHtml(html: string): Part[] {
  const parts: Part[] = [];
  const open: Element[] = [];
  new Parser({
    onopentag(tag, attributes) {
      const element = { tag, attributes, isClosed: false };
      open.push(element);
      parts.push({ kind: "start", element });
    },
    onclosetag(tag, isImplied) {
      // A file that stops inside a start tag has an end for it, but no start.
      if (open.at(-1)?.tag !== tag) return;
      const element = open.pop()!;
      element.isClosed = !isImplied;
      parts.push({ kind: "end", element });
    },
    ontext(text) {
      parts.push({ kind: "text", text });
    },
  }, { recognizeSelfClosing: true, recognizeCDATA: true }).end(html);

  const inDrawing = within(parts, ({ tag }) => tag === "svg");
  const hidden = within(parts, (element, i) => {
    if (element.tag === "iframe") return element.isClosed;
    return NOT_TEXT.has(element.tag) || (inDrawing[i] && NOT_DRAWN.has(element.tag));
  });
  return parts.filter((_, i) => !hidden[i]);
}

/** For each part, whether it belongs to an element that passes `test`. */
export function within(parts: readonly Part[], test: (element: Element, index: number) => boolean): boolean[] {
  let outermost: Element | undefined;
  return parts.map((part, i) => {
    if (!outermost && part.kind === "start" && test(part.element, i)) outermost = part.element;
    const isInside = outermost !== undefined;
    if (part.kind === "end" && part.element === outermost) outermost = undefined;
    return isInside;
  });
}

/** The parts of the element that starts at `index`, its tags included. */
export function partsAt(parts: readonly Part[], index: number): Part[] {
  const start = parts[index];
  if (start.kind !== "start") return [start];
  for (let end = index + 1; end < parts.length; end++) {
    const part = parts[end];
    if (part.kind === "end" && part.element === start.element) return parts.slice(index, end + 1);
  }
  return parts.slice(index);
}
