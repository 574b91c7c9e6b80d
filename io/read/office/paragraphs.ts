// The paragraphs of a part. Word and PowerPoint spell them alike.
import type { Archive } from "../zip.ts";
import { labelsOfChart } from "./chart.ts";
import { type Link, xmlOf } from "./parts.ts";
import { type Attributes, prefixed, visitXml } from "./xml.ts";

export interface Paragraph {
  text: string;
  style?: string;
  outlineLevel?: number;
  /** Whether it is in a table or a text box. */
  isInset?: boolean;
  /** On a slide, the kind of placeholder that it fills, such as "title". */
  placeholder?: string;
  /** The note that it belongs to, such as "footnote 2". */
  note?: string;
  /** The notes that it refers to. */
  readonly references: string[];
  /** The link to a diagram or a chart that it stands for. */
  figure?: string;
}

/** Deleted text, former styles, the copy of a drawing for older programs, and the readings above ruby text. */
const NOT_TEXT = new Set(["del", "moveFrom", "pPrChange", "Fallback", "rt"]);
const CHARACTERS = new Map([
  ["tab", " "],
  ["ptab", " "],
  ["br", "\n"],
  ["cr", "\n"],
  ["noBreakHyphen", "-"], // In an equation, these keep a half from reading as 12, and ten cubed as 103.
  ["den", "/"],
  ["sup", " "],
]);

class Collector {
  readonly skipped = NOT_TEXT;
  readonly paragraphs: Paragraph[] = [];
  /** A text box puts paragraphs inside a paragraph. */
  readonly #open: Paragraph[] = [];
  /** For each open field, whether its code is still going on. Its result follows the code. */
  readonly #fields: boolean[] = [];
  #placeholder?: string;
  #note?: string;

  start(tag: string, attributes: Attributes, parents: readonly string[]): void {
    if (tag === "p") this.#startParagraph(parents);
    else if (tag === "ph") this.#placeholder = attributes.type;
    else if (tag === "footnote" || tag === "endnote") this.#note = `${tag} ${prefixed(attributes, "id")}`;
    else if (tag === "fldChar") this.#markField(prefixed(attributes, "fldCharType"));
    else if (tag === "relIds" || tag === "chart") this.#addFigure(attributes);
    else if (this.#open.length > 0) this.#describe(this.#open.at(-1)!, tag, attributes);
  }

  end(tag: string): void {
    if (tag === "p") this.#open.pop();
    else if (tag === "sp" || tag === "pic" || tag === "graphicFrame") this.#placeholder = undefined;
  }

  text(text: string, tag: string): void {
    const paragraph = this.#open.at(-1);
    if (paragraph && tag === "t" && !this.#fields.at(-1)) paragraph.text += text;
  }

  #startParagraph(parents: readonly string[]): void {
    const isInset = this.#open.length > 0 || parents.includes("tc");
    const paragraph = { text: "", references: [], isInset, placeholder: this.#placeholder, note: this.#note };
    this.#open.push(paragraph);
    this.paragraphs.push(paragraph);
  }

  #addFigure(attributes: Attributes): void {
    const figure = prefixed(attributes, "dm") ?? prefixed(attributes, "id");
    this.paragraphs.push({ text: "", references: [], isInset: true, figure });
  }

  #markField(mark: string | undefined): void {
    if (mark !== "begin") this.#fields.pop();
    // The result of a field in another's code is part of that code.
    if (mark !== "end") this.#fields.push(mark === "begin" || this.#fields.at(-1) === true);
  }

  #describe(paragraph: Paragraph, tag: string, attributes: Attributes): void {
    if (tag === "pStyle") paragraph.style = prefixed(attributes, "val");
    else if (tag === "outlineLvl") paragraph.outlineLevel = Number(prefixed(attributes, "val"));
    else if (tag === "footnoteReference" || tag === "endnoteReference") {
      paragraph.references.push(`${tag.replace("Reference", "")} ${prefixed(attributes, "id")}`);
    } else paragraph.text += textOfElement(tag, attributes);
  }
}

function textOfElement(tag: string, attributes: Attributes): string {
  // WordArt of the older kind.
  if (tag === "textpath" && attributes.string) return ` ${attributes.string} `;
  // Word writes an emoji as its code.
  if (tag === "symEx") return String.fromCodePoint(parseInt(prefixed(attributes, "char") ?? "20", 16));
  return CHARACTERS.get(tag) ?? "";
}

async function textOfFigure(archive: Archive, { kind, target }: Link): Promise<string> {
  const written = textOfAll(await paragraphsOf(archive, target));
  if (!kind.startsWith("chart")) return written;
  return [written, ...labelsOfChart(await xmlOf(archive, target))].join("\n");
}

export async function paragraphsOf(archive: Archive, part: string, links?: Map<string, Link>): Promise<Paragraph[]> {
  const collector = new Collector();
  visitXml(await xmlOf(archive, part), collector);
  for (const paragraph of collector.paragraphs) {
    const figure = links?.get(paragraph.figure ?? "");
    if (figure !== undefined) paragraph.text = await textOfFigure(archive, figure);
    paragraph.text = paragraph.text.replaceAll("\u00ad", "").trim();
  }
  return collector.paragraphs;
}

export function textOfAll(paragraphs: readonly Paragraph[]): string {
  return paragraphs.map(({ text }) => text).filter(Boolean).join("\n");
}
