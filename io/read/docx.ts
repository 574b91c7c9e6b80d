// Word files, divided at their headings.
import { InputError } from "../errors.ts";
import { type Paragraph, paragraphsOf, textOfAll } from "./office/paragraphs.ts";
import { type Link, linksOf, readMainPart, targetOf, xmlOf } from "./office/parts.ts";
import { prefixed, visitXml } from "./office/xml.ts";
import type { Outline, Section } from "./page/outline.ts";
import { rowsOfPage } from "./pages.ts";
import type { Input, Row } from "./row.ts";
import type { Archive } from "./zip.ts";
import { groupBy } from "../../internal/group_by.ts";

interface Style {
  /** Word names built-in styles in English in every language, though their ids differ. Other programs may not. */
  name?: string;
  basedOn?: string;
  outlineLevel?: number;
}
type Styles = Map<string | undefined, Style>;

/** The outline level of what is no heading. Those of headings begin at 0. */
const BODY_LEVEL = 9;
/** Styles can be based on each other in a circle. */
const MAX_ANCESTORS = 20;

export async function* readDocx(input: Input): AsyncGenerator<Row[]> {
  const outline = await readMainPart(input, "docx", async (archive, main) => {
    const links = await linksOf(archive, main);
    if (targetOf(links, "aFChunk")) input.notify("passed over content that it imports; save it again in Word");
    const paragraphs = await paragraphsOf(archive, main, links);
    return outlineOf(paragraphs, await stylesOf(archive, links), await notesOf(archive, links));
  });
  if (outline.title === "" && outline.lead === "" && outline.sections.length === 0) {
    const problem = "it has no text; if it holds scans or pictures, they need OCR first";
    throw new InputError(input.path, undefined, problem);
  }
  yield await rowsOfPage(input, outline, {});
}

async function stylesOf(archive: Archive, links: Map<string, Link>): Promise<Styles> {
  const styles: Styles = new Map();
  const part = targetOf(links, "styles");
  if (part === undefined) return styles;
  let style: Style = {};
  visitXml(await xmlOf(archive, part), {
    start(tag, attributes) {
      const value = prefixed(attributes, "val");
      if (tag === "style") {
        style = {};
        styles.set(prefixed(attributes, "styleId") ?? "", style);
      } else if (tag === "name") style.name = value;
      else if (tag === "basedOn") style.basedOn = value;
      else if (tag === "outlineLvl") style.outlineLevel = Number(value);
    },
  });
  return styles;
}

async function notesOf(archive: Archive, links: Map<string, Link>): Promise<Map<string | undefined, Paragraph[]>> {
  const parts = [targetOf(links, "footnotes"), targetOf(links, "endnotes")].filter((part) => part !== undefined);
  const paragraphs = await Promise.all(parts.map((part) => paragraphsOf(archive, part)));
  return groupBy(paragraphs.flat(), ({ note }) => note);
}

function outlineLevelOf(paragraph: Paragraph, styles: Styles): number {
  if (paragraph.isInset || paragraph.text === "") return BODY_LEVEL;
  if (paragraph.outlineLevel !== undefined) return paragraph.outlineLevel;
  let id = paragraph.style;
  for (let i = 0; i < MAX_ANCESTORS && id !== undefined; i++) {
    const style = styles.get(id);
    if (style?.outlineLevel !== undefined) return style.outlineLevel;
    const number = /^(?:heading|标题|標題) ?([1-9])$/i.exec(style?.name ?? id)?.[1];
    if (number !== undefined) return Number(number) - 1;
    id = style?.basedOn;
  }
  return BODY_LEVEL;
}

function outlineOf(paragraphs: Paragraph[], styles: Styles, notes: Map<string | undefined, Paragraph[]>): Outline {
  const title = paragraphs.find(({ style, text }) =>
    text !== "" && /^(?:title|标题|標題)$/i.test(styles.get(style)?.name ?? "")
  );
  const oneLine = (text: string): string => text.replace(/\s+/g, " ");
  const sections: Section[] = [{ level: 0, heading: "", text: "" }];
  function write(text: string): void {
    const section = sections.at(-1)!;
    if (text !== "") section.text += section.text === "" ? text : `\n${text}`;
  }
  for (const paragraph of paragraphs) {
    if (paragraph !== title) {
      const level = outlineLevelOf(paragraph, styles);
      if (level < BODY_LEVEL) sections.push({ level: level + 1, heading: oneLine(paragraph.text), text: "" });
      else write(paragraph.text);
    }
    for (const reference of paragraph.references) {
      write(textOfAll(notes.get(reference) ?? []));
      notes.delete(reference);
    }
  }
  return { title: oneLine(title?.text ?? ""), lead: sections[0].text, sections: sections.slice(1) };
}
