import { Buffer } from "node:buffer";
import { show } from "../../core/options.ts";
import { isTextName } from "./column_names.ts";
import { judgeBinary } from "./office/containers.ts";
import type { ReadingFlags } from "./options.ts";
import type { Reader, Row } from "./row.ts";
import { once, peek, readBytes, sizeOf, textOf } from "./source.ts";
import { STANDARD_INPUT } from "../errors.ts";

/** Each reader's library is loaded when a file needs it. */
const READERS: Record<string, () => Promise<Reader>> = {
  text: async () => (await import("./pages.ts")).readPlainText,
  markdown: async () => (await import("./pages.ts")).readMarkdown,
  html: async () => (await import("./pages.ts")).readHtml,
  pdf: async () => (await import("./pdf.ts")).readPdf,
  docx: async () => (await import("./docx.ts")).readDocx,
  pptx: async () => (await import("./pptx.ts")).readPptx,
  csv: async () => (await import("./csv.ts")).readCsv,
  xlsx: async () => (await import("./xlsx.ts")).readXlsx,
  json: async () => (await import("./json.ts")).readJson,
  jsonl: async () => (await import("./json.ts")).readJsonLines,
};
const ALIASES: Record<string, string> = {
  txt: "text",
  md: "markdown",
  htm: "html",
  xhtml: "html",
  tsv: "csv",
  ndjson: "jsonl",
};
const PAGE_FORMATS = ["markdown", "html", "pdf", "docx", "pptx"];
const HTML_START = /^\s*<(?:!doctype|html|head|meta|\?xml)\b/i;
/** How much of a file without a telling name its format is judged by. */
const START = 2 ** 16;
/** How many bytes show what kind of file it is, whatever its name. */
const MAGIC = 256;

function formatNamed(name: string): string | undefined {
  name = name.toLowerCase();
  if (Object.hasOwn(ALIASES, name)) return ALIASES[name];
  return Object.hasOwn(READERS, name) ? name : undefined;
}

/** The format that a file's extension stands for. */
export function formatOf(path: string): string | undefined {
  return formatNamed(/\.(\w+)(?:\.gz)?$/i.exec(path.replace(/\.gz$/i, ""))?.[1] ?? "");
}

function isPageFormat(format: string | undefined, flags: ReadingFlags): boolean {
  return PAGE_FORMATS.includes(format ?? "") || (format === "text" && !flags.lines);
}

function namesColumns(flags: ReadingFlags): boolean {
  return Boolean(flags.text || flags.id || flags.by || flags.label || flags.fields);
}

/** Whether a file is taken for a page, as far as its name and the flags tell. It is not read. */
export function holdsPages(path: string, flags: ReadingFlags): boolean {
  const format = flags.format === undefined ? formatOf(path) : formatNamed(flags.format);
  if (format !== undefined) return isPageFormat(format, flags);
  if (flags.lines || namesColumns(flags)) return false;
  return path !== STANDARD_INPUT || Boolean(flags.split);
}

/** The format of content that has no telling name, as standard input has not. */
function sniff(start: string, flags: ReadingFlags): string {
  if (/^\s*\{.*\}\s*(?:[\r\n]|$)/.test(start) || /^\s*\{".{60000}/.test(start)) return "jsonl";
  if (/^\s*(?:\{\s*"|\[\s*[{"])/.test(start)) return "json";
  if (HTML_START.test(start)) return "html";
  const isTable = namesColumns(flags) || beginsWithHeader(start);
  if (isTable && !flags.lines) return "csv";
  return flags.split ? "markdown" : "text";
}

/** Whether the first line has a usual name for a column. */
function beginsWithHeader(start: string): boolean {
  if (/^(?:.{0,200}[,;\t])?"?(?:id|text|title)"?(?:[,;\t].{0,200})?[\r\n]/i.test(start)) return true;
  // Other names are also ordinary words, so they count only in a line of names.
  const cells = /^(.{1,400})[\r\n]/.exec(start)?.[1].replaceAll('"', "").split(/[,;\t]/) ?? [];
  const isName = (cell: string): boolean => /^[^\s.。，！!][^.。，！!]{0,30}$/.test(cell);
  return cells.length > 1 && cells.every(isName) && cells.some(isTextName);
}

/** The rows of a file, and whether they are pages: documents that have their parts already. */
export async function openRows(
  path: string,
  name: string,
  flags: ReadingFlags,
  onBytes: (count: number) => void,
  notify: (notice: string) => void,
): Promise<{ rows: AsyncIterable<readonly Row[]>; arePages: boolean }> {
  let format = flags.format === undefined ? formatOf(path) : formatNamed(flags.format);
  if (flags.format !== undefined && !format) {
    throw new TypeError(`--format ${show(flags.format)} is not one of ${Object.keys(READERS).join(", ")}, tsv`);
  }
  const [seen, content] = await peek(readBytes(path, onBytes), (seen) => sizeOf(seen) < MAGIC);
  if (sizeOf(seen) === 0 && path === STANDARD_INPUT) return { rows: once([]), arePages: false };
  const magic = Buffer.concat(seen, MAGIC).toString("latin1");
  const binary = await judgeBinary(path, magic, content);
  const bytes = binary?.bytes ?? content;
  if (binary?.format !== undefined) format = binary.format;
  else if (binary && (format === undefined || format === "csv")) format = "xlsx";
  // Nothing is decoded until a reader asks for text, which that of a workbook never does.
  const isHtml = format === undefined ? HTML_START.test(magic) : format === "html";
  const [start, text] = await peek(
    textOf(path, bytes, { encoding: flags.encoding, isHtml }),
    (seen) => (!format || format === "jsonl") && sizeOf(seen) < START,
  );
  const isDeclared = format !== undefined;
  format ??= sniff(start.join(""), flags);
  // An array is often saved under the name of JSON Lines.
  if (format === "jsonl" && /^\s*\[/.test(start.join(""))) format = "json";
  const arePages = isPageFormat(format, flags);
  const mayBeReply = format === "jsonl" && !isDeclared;
  const read = mayBeReply ? (await import("./json.ts")).readUndeclaredJsonLines : await READERS[format]();
  return { rows: read({ path, name, flags, bytes, text, notify }), arePages };
}
