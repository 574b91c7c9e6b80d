// PowerPoint files, slide by slide.
import { InputError } from "../errors.ts";
import { type Paragraph, paragraphsOf, textOfAll } from "./office/paragraphs.ts";
import { linksOf, readMainPart, targetOf, xmlOf } from "./office/parts.ts";
import { prefixed, visitXml } from "./office/xml.ts";
import type { Section } from "./page/outline.ts";
import { numbered } from "./page/numbered.ts";
import { rowsOfPage } from "./pages.ts";
import type { Input, Row } from "./row.ts";
import type { Archive } from "./zip.ts";

/** The placeholders that every slide repeats: its number, date, header and footer. */
const FURNITURE = new Set(["sldNum", "dt", "hdr", "ftr"]);

export async function* readPptx(input: Input): AsyncGenerator<Row[]> {
  const slides = await readMainPart(input, "pptx", slidesOf);
  const hasText = ({ heading, text }: Section): boolean => heading !== "" || text !== "";
  const sections = slides.filter(hasText);
  if (sections.length === 0) {
    const problem = "it has no text; if it holds scans or pictures, they need OCR first";
    throw new InputError(input.path, undefined, problem);
  }
  const textless = slides.flatMap((slide, i) => hasText(slide) ? [] : [i + 1]);
  if (textless.length > 0) input.notify(`no text on ${numbered("slide", textless)}; pictures need OCR first`);
  yield await rowsOfPage(input, { title: "", lead: "", sections }, {});
}

/** In the order of the presentation, which the names of the parts need not follow. */
async function slidesOf(archive: Archive, main: string): Promise<Section[]> {
  const links = await linksOf(archive, main);
  const ids: string[] = [];
  visitXml(await xmlOf(archive, main), {
    // Extensions list the slides again, by section.
    skipped: new Set(["extLst"]),
    start(tag, attributes) {
      if (tag === "sldId") ids.push(prefixed(attributes, "id") ?? "");
    },
  });
  const slides: Section[] = [];
  for (const [i, id] of ids.entries()) {
    const part = links.get(id)?.target;
    if (part === undefined) throw new Error(`slide ${i + 1} is missing`);
    slides.push(await slideOf(archive, part, i + 1));
  }
  return slides;
}

function isTitle({ placeholder }: Paragraph): boolean {
  return placeholder === "title" || placeholder === "ctrTitle";
}

async function slideOf(archive: Archive, part: string, number: number): Promise<Section> {
  const links = await linksOf(archive, part);
  const shown = await paragraphsOf(archive, part, links);
  const notesPart = targetOf(links, "notesSlide");
  const notes = notesPart === undefined ? [] : await paragraphsOf(archive, notesPart);
  const body = [...shown.filter((paragraph) => !isTitle(paragraph)), ...notes];
  return {
    id: `slide=${number}`,
    // The first slide names the talk, and the others are its parts.
    level: number === 1 ? 1 : 2,
    heading: textOfAll(shown.filter(isTitle)).replace(/\s+/g, " "),
    text: textOfAll(body.filter(({ placeholder = "" }) => !FURNITURE.has(placeholder))),
  };
}
