// The room that text takes in a picture.
import { FONT_SIZE, FONTS } from "./shapes.ts";

const ruler = document.createElement("canvas").getContext("2d")!;
/** No label has room for more characters, so no more are measured. */
const LONGEST = 120;

export function widthOf(text: string, size = FONT_SIZE): number {
  ruler.font = `${size}px ${FONTS}`;
  return ruler.measureText(text).width;
}

export function widest(texts: readonly string[], size = FONT_SIZE): number {
  return Math.max(0, ...texts.map((text) => widthOf(text, size)));
}

/** The text, cut short with an ellipsis if it is too wide. */
export function shortened(text: string, width: number, size = FONT_SIZE): string {
  if (widthOf(text, size) <= width + 0.5) return text;
  const characters = [...text].slice(0, LONGEST);
  while (characters.length > 1 && widthOf(`${characters.join("")}…`, size) > width) characters.pop();
  return `${characters.join("")}…`;
}

/** The text in lines. They break at spaces and between Chinese characters, but never before punctuation. */
export function wrapped(text: string, width: number, size: number): string[] {
  const lines = [""];
  for (const [piece] of text.matchAll(/(?:[^\s\p{Ideographic}]{1,30}|[^])\p{P}{0,3}\s*/gu)) {
    if (widthOf(lines.at(-1) + piece, size) > width) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines;
}
