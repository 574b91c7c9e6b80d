// Plain text, Markdown and HTML: files that are documents themselves.
import { basename } from "node:path";
import { type Heading, OUTLINE_PROPERTY } from "../passages/outline.ts";
import { freeName } from "../passages/passages.ts";
import { headingsAbove, joinSections } from "./page/headings.ts";
import { anchorsOf } from "./page/anchors.ts";
import type { Properties } from "./page/front_matter.ts";
import type { Outline } from "./page/outline.ts";
import { NAMES_FIELD, PAGE_PROPERTY } from "./names.ts";
import type { Input, Row } from "./row.ts";
import { joined, linesOf } from "./source.ts";

const RESERVED = ["id", "title", "text", NAMES_FIELD, OUTLINE_PROPERTY];
const NAME_KEYS = /^(?:tags?|alias(?:es)?)$/i;
const PIPE_NAME = /^stdin(?:-\w{8})?$/;

export async function* readPlainText(input: Input): AsyncGenerator<Row[]> {
  if (input.flags.lines) return yield* readLines(input);
  const values = {
    id: input.name,
    text: await wholeText(input),
    ...pageProperty(input),
    ...namesField(fileNames(input)),
  };
  yield [{ line: undefined, values }];
}

async function* readLines(input: Input): AsyncGenerator<Row[]> {
  let linesBefore = 0;
  for await (const lines of linesOf(input.text)) {
    const rows = lines.map((text, i) => ({ line: linesBefore + i + 1, values: { text } }));
    linesBefore += lines.length;
    yield rows.filter(({ values }) => values.text.trim() !== "");
  }
}

export async function* readMarkdown(input: Input): AsyncGenerator<Row[]> {
  const { splitFrontMatter } = await import("./page/front_matter.ts");
  const { renderMarkdown } = await import("./page/markdown.ts");
  const { parseHtml } = await import("./page/html.ts");
  const { outlineOf } = await import("./page/outline.ts");
  const { properties, body } = await splitFrontMatter(await wholeText(input), input.notify);
  const parts = parseHtml(renderMarkdown(body));
  yield await rowsOfPage(input, outlineOf(parts), properties);
}

export async function* readHtml(input: Input): AsyncGenerator<Row[]> {
  const { parseHtml } = await import("./page/html.ts");
  const { withoutFurniture } = await import("./page/furniture.ts");
  const { outlineOf } = await import("./page/outline.ts");
  const parts = parseHtml(await wholeText(input));
  yield await rowsOfPage(input, outlineOf(withoutFurniture(parts)), {});
}

async function wholeText(input: Input): Promise<string> {
  return (await joined(input.text)).replace(/\r\n?/g, "\n");
}

export async function rowsOfPage(input: Input, outline: Outline, properties: Properties): Promise<Row[]> {
  const { lead, sections } = outline;
  const first = sections.find(({ heading }) => heading !== "");
  const statedTitle = textsOf([properties.title]).join("") || outline.title;
  const title = statedTitle || first?.heading || "";
  // A lesser heading can stand for the page in a list of hits, but is seldom what the page is called.
  const ownNames = statedTitle || first?.level === 1 ? [] : fileNames(input);
  const names = [...ownNames, ...tagsAndAliases(properties)];
  const shared = { ...metadataOf(properties, input), ...pageProperty(input), ...namesField(names) };
  const row = (id: string, title: string, text: string, headings: Heading[] = []): Row => ({
    line: undefined,
    values: { id, ...(title === "" ? {} : { title }), text, ...shared, ...outlineProperty(input, headings) },
  });

  if (!input.flags.split || sections.length === 0) {
    const { text, headings } = joinSections(lead, sections, first?.heading === title ? first : undefined);
    return [row(input.name, title, text, headings)];
  }
  const anchors = await anchorsOf(sections, input.flags.slugs);
  const above = headingsAbove(sections);
  const rows = sections.map(({ heading, text }, i) => {
    const trail = heading === title || heading === "" ? title : `${title} › ${heading}`;
    return row(`${input.name}#${anchors[i]}`, trail, text, above[i]);
  });
  return lead === "" ? rows : [row(input.name, title, lead), ...rows];
}

/** The file's name without its extension. A pipe has none. */
function fileNames({ name }: Input): string[] {
  return PIPE_NAME.test(name) ? [] : [basename(name).replace(/\.gz$/i, "").replace(/(?<=.)\.[a-z]+$/i, "")];
}

function tagsAndAliases(properties: Properties): string[] {
  return Object.keys(properties).filter((key) => NAME_KEYS.test(key)).flatMap((key) => {
    return textsOf([properties[key]].flat(Infinity));
  });
}

/** A file with no sections has it too, so that grouping by it takes in every file. */
function pageProperty({ name, flags }: Input): Properties {
  return flags.split ? { [PAGE_PROPERTY]: name } : {};
}

function outlineProperty({ flags }: Input, headings: Heading[]): Properties {
  return flags.traced || flags.passages !== undefined ? { [OUTLINE_PROPERTY]: headings } : {};
}

function namesField(names: string[]): Properties {
  return names.length === 0 ? {} : { [NAMES_FIELD]: names };
}

function textsOf(values: unknown[]): string[] {
  const scalars = values.filter((value) => value !== undefined && typeof value !== "object");
  return scalars.map((value) => String(value).replace(/\s+/g, " ").trim()).filter(Boolean);
}

/** Front matter without its title, under keys that leave a document's own parts free. */
function metadataOf(properties: Properties, input: Input): Properties {
  const reserved = input.flags.split ? [...RESERVED, PAGE_PROPERTY] : RESERVED;
  const entries = Object.entries(properties).filter(([key, value]) => {
    const isTitle = key === "title" && typeof value !== "object";
    return value !== null && !isTitle;
  });
  if (input.flags.split && entries.some(([key]) => key === PAGE_PROPERTY)) {
    const kept = freeName(PAGE_PROPERTY, properties);
    input.notify(`with --split, "${PAGE_PROPERTY}" names the file, so the front matter's is kept as "${kept}"`);
  }
  const keyOf = (key: string): string => reserved.includes(key) ? freeName(key, properties) : key;
  return Object.fromEntries(entries.map(([key, value]) => [keyOf(key), value]));
}
