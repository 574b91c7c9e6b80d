import { checkOptions, checkValue, integerIn, isRecord, OBJECT, rule, show, STRING } from "../../core/options.ts";
import { checkId, type Document, fieldText } from "../../engine/document.ts";
import { Cutter } from "./cutter.ts";
import { type Heading, markdownHeadings, OUTLINE_PROPERTY, sectionsOf } from "./outline.ts";

/** Options of {@linkcode passages}. Both count UTF-16 code units, as a string's `length` does. */
export interface PassageOptions {
  /** The most that a passage holds, 2 or more. Default: 500. */
  readonly length?: number;
  /** The most that it repeats of the passage before it in its section. Less than `length`. Default: 0. */
  readonly overlap?: number;
}

/** A piece of a document, which is itself a document. */
export interface Passage {
  /** Its document's id, `#` and its number from 1. */
  id: string;
  /** What its document's text has from `start` to `end`. */
  text: string;
  /** Its document's id. */
  source: string;
  /** The headings that it stands under, outermost first. */
  headings: string[];
  /** Where it starts in its document's text. */
  start: number;
  /** Where it ends. */
  end: number;
  /** Its document's title and metadata. One that has a name above gets `_` after it, as in `source_`. */
  [property: string]: unknown;
}

/** What a passage says about itself. */
export const PASSAGE_PROPERTIES: readonly string[] = ["source", "headings", "start", "end"];

/**
 * Splits a document's `text` at headings, then paragraphs, sentences, clauses and words. Only the white space between
 * passages is left out.
 *
 * ```ts
 * import { createPipeline, passages } from "@wenmai/wenmai";
 *
 * const parts = passages({ id: "tea", text: "绿茶用八十度的水。红茶用沸水。" }, { length: 10 });
 * parts[1]; // { id: "tea#2", text: "红茶用沸水。", source: "tea", headings: [], start: 9, end: 15 }
 * createPipeline().replaceWhere({ source: "tea" }, parts);
 * ```
 */
export function passages(document: Document, options: PassageOptions = {}): Passage[] {
  const { length, overlap } = resolvePassageOptions(options);
  checkValue("make passages", "the document", document, OBJECT);
  const { id, text: given, [OUTLINE_PROPERTY]: outline, ...others } = document;
  const source = checkId("make passages", id);
  const action = `make passages of ${show(source)}`;
  if (isVector(others.vector)) {
    throw new TypeError(`Cannot ${action}: its "vector" stands for the whole text; give each passage its own`);
  }
  const text = textOf(action, given, others.title);
  if (outline !== undefined) checkValue(action, show(OUTLINE_PROPERTY), outline, outlineRule(text));

  const shared = withFreeNames(others);
  const made: Passage[] = [];
  function add(start: number, end: number, headings: readonly string[]): void {
    const id = `${source}#${made.length + 1}`;
    made.push({ id, text: text.slice(start, end), ...shared, source, headings: [...headings], start, end });
  }
  const cutter = new Cutter(text, length, overlap);
  const sections = sectionsOf(text, outline ?? markdownHeadings(text));
  for (const section of sections) {
    for (const [start, end] of cutter.spansOf(section)) add(start, end, section.headings);
  }
  // A document that is only a title can still be found by it.
  if (made.length === 0 && others.title) add(0, 0, sections.at(-1)!.headings);
  return made;
}

function resolvePassageOptions(options: PassageOptions): Required<PassageOptions> {
  checkOptions("make passages", options, { length: integerIn(2), overlap: integerIn(0) });
  const { length = 500, overlap = 0 } = options;
  checkValue("make passages", '"overlap"', overlap, integerIn(0, length - 1));
  return { length, overlap };
}

export function isVector(value: unknown): value is ArrayLike<number> {
  return ArrayBuffer.isView(value) || (Array.isArray(value) && typeof value[0] === "number");
}

/** `name`, with as many `_` after it as it needs to be new among `properties`. */
export function freeName(name: string, properties: object): string {
  let free = `${name}_`;
  while (Object.hasOwn(properties, free)) free += "_";
  return free;
}

/** The text as a pipeline would read it. Where it is absent and there is no title, it likely has another name. */
function textOf(action: string, given: unknown, title: unknown): string {
  if (given === null || (given === undefined && title !== undefined)) return "";
  const isPlain = [given].flat().every((item) => typeof item === "string" || typeof item === "number");
  if (!isPlain) checkValue(action, '"text"', given, STRING);
  return fieldText(given as string);
}

function withFreeNames(properties: Record<string, unknown>): Record<string, unknown> {
  const nameOf = (name: string): string => PASSAGE_PROPERTIES.includes(name) ? freeName(name, properties) : name;
  return Object.fromEntries(Object.entries(properties).map(([name, value]) => [nameOf(name), value]));
}

function outlineRule(text: string): ReturnType<typeof rule> {
  function fits(item: Heading, i: number, all: Heading[]): boolean {
    if (!isRecord(item) || typeof item.heading !== "string") return false;
    const { start, end, heading } = item;
    const isInOrder = start >= (all[i - 1]?.end ?? 0) && start <= end && end <= text.length;
    return isInOrder && (start === end || text.slice(start, end) === heading);
  }
  return rule(
    "the headings of this very text; drop it if you change the text",
    (x) => Array.isArray(x) && x.every(fits),
  );
}
