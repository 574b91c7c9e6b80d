// A figure as a file that stands alone: on white, with its title and all that a reader must know about it.
import type { Report } from "../data.ts";
import { sampleNote } from "../language.ts";
import { nameOf, titleOf } from "../names.ts";
import { type Facet, FACETS, type Selection } from "../selection.ts";
import type { View } from "../view.ts";
import { saveFile } from "../widgets.ts";
import type { Drawing } from "./figure.ts";
import { LABELS } from "./labels.ts";
import { wrapped } from "./measure.ts";
import { box, fill, label, picture, shape } from "./shapes.ts";

const MARGIN = 20;
const TITLE_SIZE = 17;
const NOTE_SIZE = 12;
const LINE_SPACING = 1.5;
const FOR_THE_PAGE = ["class", "role", "tabindex", "aria-pressed", "data-key", "data-target"];

export interface Sheet {
  readonly title: string;
  readonly drawing: Drawing;
  readonly width: number;
  readonly counted: View;
  readonly chosen: Selection;
}

export function saveSvg(sheet: Sheet): void {
  const xml = new XMLSerializer().serializeToString(standingAlone(sheet));
  const name = `${sheet.counted.report.heading} - ${sheet.title}.svg`;
  saveFile(name, "image/svg+xml", ['<?xml version="1.0" encoding="UTF-8"?>\n', xml]);
}

function standingAlone(sheet: Sheet): SVGElement {
  const { title, drawing, width } = sheet;
  const head: SVGElement[] = [];
  let y = MARGIN / 2;
  function write(text: string, size: number, ink: "text" | "muted"): void {
    for (const line of wrapped(text, width, size)) {
      y += LINE_SPACING * size;
      head.push(label(MARGIN, y, line, { ...fill(ink), "font-size": size }));
    }
  }
  write(title, TITLE_SIZE, "text");
  for (const text of captionOf(sheet)) write(text, NOTE_SIZE, "muted");

  const top = y + MARGIN;
  const fullWidth = width + 2 * MARGIN;
  const fullHeight = Math.ceil(top + drawing.height + MARGIN);
  const paper = box(0, 0, fullWidth, fullHeight, { fill: "#ffffff" });
  const body = shape("g", { transform: `translate(${MARGIN} ${top})` }, ...drawing.shapes);
  const made = picture(fullWidth, fullHeight, shape("title", {}, title), paper, ...head, body);
  for (const part of made.querySelectorAll("*")) {
    for (const name of FOR_THE_PAGE) part.removeAttribute(name);
  }
  return made;
}

function captionOf({ drawing, counted, chosen }: Sheet): string[] {
  const { report, selection, rows } = counted;
  const say = LABELS[report.language];
  const conditions = [
    ...counted.found === undefined ? [] : [say.condition(say.search, selection.query)],
    ...valuesOf(report, selection, FACETS),
    ...selection.words.map((word) => say.condition(say.word, report.words[word])),
  ];
  const outlined = valuesOf(report, chosen, FACETS.filter((facet) => selection[facet] === undefined));
  return [
    say.source(report.heading, rows.length, conditions),
    sampleNote(report),
    say.sentences(drawing.notes),
    outlined.length === 0 ? "" : say.outlined(outlined),
  ].filter((text) => text !== "");
}

function valuesOf(report: Report, selection: Selection, facets: readonly Facet[]): string[] {
  const { condition } = LABELS[report.language];
  return facets.filter((facet) => selection[facet] !== undefined)
    .map((facet) => condition(titleOf(report, facet), nameOf(report, facet, selection[facet]!)));
}
