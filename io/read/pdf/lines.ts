// The lines on a PDF's pages, and which of them stand apart from the running text.
import { groupBy } from "../../../internal/group_by.ts";

/** A run of text, as PDF.js gives it. */
interface Item {
  readonly str: string;
  readonly dir: string;
  readonly transform: readonly number[];
  readonly width: number;
  readonly height: number;
}

/** Places are taken along the writing, so that a turned page is like any other. `y` grows towards earlier lines. */
export interface Line {
  text: string;
  readonly page: number;
  readonly left: number;
  right: number;
  readonly y: number;
  size: number;
  /** Whether it is a header, a footer, a page number or a footnote. */
  isAside?: boolean;
}

const LETTER_SPACED = /\p{Ideographic}(?: \p{Ideographic}(?!\p{Ideographic})){2,}/gu;
/** Some fonts give a character as the radical that looks the same. */
const RADICAL = /[\u2f00-\u2fd5]/g;
const UNNAMED = /[\p{Cc}\p{Co}\ufffd]/gu;
const PAGE_NUMBER = /^[-–—\s]*(?:第|page)?[\s\d/]+(?:of[\s\d]+|页[\s\d共页,，/]*)?[-–—\s]*$/i;
/** How many lines at each end of a page can be its header or footer. */
const MARGIN_LINES = 2;

function lineOf({ str: text, dir, transform, width, height }: Item, page: number): Line {
  const [a, b, c, d, x, y] = transform;
  const size = Math.hypot(c, d);
  if (dir === "ttb") return { text, page, left: -y, right: height - y, y: x, size };
  const angle = Math.atan2(b, a);
  const left = x * Math.cos(angle) + y * Math.sin(angle);
  return { text, page, left, right: left + width, y: y * Math.cos(angle) - x * Math.sin(angle), size };
}

export function linesOf(items: readonly Item[], page: number): Line[] {
  const lines: Line[] = [];
  for (const item of items.filter(({ str }) => str !== "")) {
    const run = lineOf(item, page);
    const line = lines.at(-1);
    if (run.text.trim() === "") {
      if (line) line.text += " ";
    } else if (line && Math.abs(run.y - line.y) < 0.6 * Math.max(run.size, line.size)) extend(line, run);
    else lines.push(run);
  }
  // A font that does not name its characters gives control codes, which are no text.
  const all = lines.map(({ text }) => text).join("");
  if (all.replace(UNNAMED, "").length < all.length / 2) return [];
  for (const line of lines) line.text = tidy(line.text);
  return lines.filter(({ text }) => text !== "");
}

function extend(line: Line, run: Line): void {
  const isApart = run.left - line.right > run.size / 2 || run.right < line.left;
  line.text += isApart ? ` ${run.text}` : run.text;
  line.right = Math.max(line.right, run.right);
  line.size = Math.max(line.size, run.size);
}

function tidy(text: string): string {
  return text
    .replace(RADICAL, (radical) => radical.normalize("NFKC"))
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(LETTER_SPACED, (run) => run.replaceAll(" ", ""))
    .trim();
}

/** Asides are never dropped. They only make way for a sentence that goes on past them. */
export function markAsides(pages: readonly Line[][]): void {
  const margins = pages.flatMap((lines) => {
    const fromTop = lines.toSorted((a, b) => b.y - a.y);
    return fromTop.filter((_, i) => i < MARGIN_LINES || i >= lines.length - MARGIN_LINES);
  });
  const alike = groupBy(margins, ({ text, y }) => `${Math.round(y)} ${text.replace(/\d+/g, "0")}`);
  for (const lines of alike.values()) {
    for (const line of lines) line.isAside = lines.length > 1 || (line.text.length < 30 && PAGE_NUMBER.test(line.text));
  }
  for (const lines of pages) markFootnotes(lines.filter(({ isAside }) => !isAside));
}

/** Footnotes end a page, in smaller type than most of it. */
function markFootnotes(lines: readonly Line[]): void {
  const sizes = lines.map(({ size }) => size).sort((a, b) => b - a);
  const usualSize = sizes[Math.floor(sizes.length / 2)];
  const lastOfBody = lines.findLastIndex(({ size }) => size > 0.92 * usualSize);
  for (const line of lines.slice(lastOfBody + 1)) line.isAside = true;
}
