// The pieces of a picture. Each has its colour for paper as an attribute, which the page's style sheet overrides by class.

export const FONTS = 'Arial, Helvetica, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif';
export const FONT_SIZE = 13;
export const SMALL = 11;

const PAPER = {
  text: "#22262b",
  muted: "#5f6670",
  accent: "#2f66b8",
  pale: "#a9c2e8",
  chosen: "#e3ecfa",
  line: "#e2e0d9",
};
type Ink = keyof typeof PAPER;
type Attributes = Record<string, string | number>;

/** What XML has no way to write, such as most control characters and half of a surrogate pair. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Strings become text nodes, so nothing here is ever read as markup. */
export function shape(tag: string, attributes: Attributes, ...children: (Node | string)[]): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, typeof value === "number" ? String(Number(value.toFixed(2))) : value);
  }
  made.append(...children.map((child) => typeof child === "string" ? child.replace(NOT_XML, "\ufffd") : child));
  return made;
}

export function picture(width: number, height: number, ...children: Node[]): SVGElement {
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  return shape("svg", { ...size, "font-family": FONTS, "font-size": FONT_SIZE }, ...children);
}

export function fill(ink: Ink): Attributes {
  return { class: `fill-${ink}`, fill: PAPER[ink] };
}

export function stroke(ink: Ink): Attributes {
  return { class: `stroke-${ink}`, stroke: PAPER[ink], fill: "none" };
}

export function box(x: number, y: number, width: number, height: number, attributes: Attributes): SVGElement {
  return shape("rect", { x, y, width, height, ...attributes });
}

/** `y` is the baseline. */
export function label(x: number, y: number, text: string, attributes: Attributes = {}): SVGElement {
  return shape("text", { x, y, ...fill("text"), ...attributes }, text);
}

export function smallLabel(x: number, y: number, text: string, anchor = "start"): SVGElement {
  return label(x, y, text, { ...fill("muted"), "font-size": SMALL, "text-anchor": anchor });
}

/** Makes an area take the pointer, and shows it when it is pointed at or chosen. */
export function asTarget(isChosen: boolean): Attributes {
  const outline: Attributes = isChosen ? { ...stroke("text"), "stroke-width": 1.5 } : { fill: "none" };
  return { ...outline, "data-target": "" };
}

export function target(x: number, y: number, width: number, height: number, isChosen: boolean): SVGElement {
  return box(x, y, width, height, { ...asTarget(isChosen), rx: 2 });
}

export interface Choice {
  /** The same in every drawing, so that the keyboard keeps its place. */
  readonly key: string;
  readonly tooltip: string;
  readonly isChosen: boolean;
  choose(): void;
}

/** Some shapes as a button. */
export function choice({ key, tooltip, isChosen, choose }: Choice, ...children: SVGElement[]): SVGElement {
  const attributes = { role: "button", tabindex: -1, "data-key": key, "aria-pressed": String(isChosen) };
  const made = shape("g", attributes, shape("title", {}, tooltip), ...children);
  made.addEventListener("click", choose);
  return made;
}
