import { isRecord, show } from "../../core/options.ts";
import type { ReadingFlags } from "./options.ts";
import { counted } from "../../internal/counted.ts";
import { describeError } from "../errors.ts";
import { BODY_NAMES, givenNames, ID_NAMES, plain, TEXT_NAMES, TITLE_NAMES, weight } from "./column_names.ts";
import type { Input, Row } from "./row.ts";
import { joined, linesOf, once, peek, sizeOf } from "./source.ts";
import { InputError, NoDocumentsError } from "../errors.ts";

/** The names under which a service returns what was asked of it. */
const PAYLOAD = /^(?:data|items|results?|records|rows|list|documents|docs|hits|entries|value)$/i;
/** Names that make an object a document. A service's reply has a `message` too, so that one does not. */
const DOCUMENT_NAMES = [...TITLE_NAMES, ...TEXT_NAMES].filter((name) => name !== "message");

type JsonObject = Record<string, unknown>;
type List = [name: string, items: unknown[]];

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

function quoteIfTooLong(token: string): string {
  return /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
}

/** Parses JSON. An id too long for a number keeps its digits as a string. */
function parse(text: string): unknown {
  const value = JSON.parse(text);
  // Node 20 does not show a reviver the digits, so they are quoted in the text, now known to be sound.
  return /[:,[]\s*-?\d{16}/.test(text) ? JSON.parse(text.replace(STRING_OR_NUMBER, quoteIfTooLong)) : value;
}

function rowOf(path: string, line: number | undefined, value: unknown): Row {
  if (typeof value === "string") return { line, values: { text: value } };
  if (isRecord(value)) return { line, values: value };
  const problem = `each document must be an object or a string, and one is ${JSON.stringify(value).slice(0, 40)}`;
  throw line === undefined ? new NoDocumentsError(path, line, problem) : new InputError(path, line, problem);
}

function notJson(path: string, line: number | undefined, error: unknown): InputError {
  return new InputError(path, line, `it is not JSON (${describeError(error)})`);
}

function parseLine(path: string, line: number, content: string): unknown {
  try {
    return parse(content);
  } catch (error) {
    throw notJson(path, line, error);
  }
}

function tellOfNulls({ notify }: Input, count: number): void {
  if (count > 0) notify(`passed over ${counted(count, "null item")}`);
}

export async function* readJsonLines(input: Input): AsyncGenerator<Row[]> {
  let line = 0;
  let nulls = 0;
  for await (const lines of linesOf(input.text)) {
    const rows: Row[] = [];
    for (const untrimmed of lines) {
      line++;
      const content = untrimmed.trim();
      if (content === "") continue;
      const value = parseLine(input.path, line, content);
      if (value === null) nulls++;
      else rows.push(rowOf(input.path, line, value));
    }
    yield rows;
  }
  tellOfNulls(input, nulls);
}

/** The lists in an object that could be of documents, also those inside a payload, as `data.list` is. */
function listsIn(object: JsonObject): List[] {
  return Object.entries(object).flatMap(([name, value]): List[] => {
    if (isRecord(value)) return PAYLOAD.test(name) ? listsIn(value) : [];
    if (!Array.isArray(value)) return [];
    const items = value.filter((item) => item !== null);
    const isItem = (item: unknown): boolean => isRecord(item) || (typeof item === "string" && PAYLOAD.test(name));
    return items.length > 0 && items.every(isItem) ? [[name, value]] : [];
  });
}

function ownWeight(item: unknown): number {
  const cells = isRecord(item) ? Object.values(item) : [item];
  return cells.reduce((sum: number, cell) => sum + weight(cell), 0);
}

function hasText(item: unknown, names: readonly string[]): boolean {
  return isRecord(item) && Object.keys(item).some((name) => names.includes(plain(name)) && weight(item[name]) > 0);
}

/** Whether an object with lists is itself the document, as a post with its comments is. */
function isDocument(object: JsonObject, lists: readonly List[], flags: ReadingFlags): boolean {
  const items = lists.flatMap(([, items]) => items);
  const given = givenNames(flags);
  if (given.length > 0 && !hasText(object, given)) return false;
  if (given.length > 0 && !items.some((item) => hasText(item, given))) return true;
  if (hasText(object, BODY_NAMES)) return true;
  // An export has a title or a description too, but says less than what it holds.
  if (!hasText(object, DOCUMENT_NAMES) || lists.some(([name]) => PAYLOAD.test(name))) return false;
  return ownWeight(object) > items.reduce((sum: number, item) => sum + ownWeight(item), 0);
}

function itemsOf({ path, flags, notify }: Input, value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  if (!isRecord(value)) return [value];
  const lists = listsIn(value);
  if (lists.length === 0 || isDocument(value, lists, flags)) return [value];
  if (lists.length > 1) {
    const names = lists.map(([name]) => name).join(", ");
    throw new NoDocumentsError(path, undefined, `it has several lists (${names}); keep one`);
  }
  const [[name, items]] = lists;
  if (ownWeight(value) > 0) notify(`taking the items of ${show(name)} as the documents, and not the text around them`);
  return items;
}

function rowsOf(input: Input, value: unknown): Row[] {
  const items = itemsOf(input, value);
  const rows = items.filter((item) => item !== null).map((item) => rowOf(input.path, undefined, item));
  tellOfNulls(input, items.length - rows.length);
  return rows;
}

/** An array of documents, an object that holds one such array, or a single document. */
export async function* readJson(input: Input): AsyncGenerator<Row[]> {
  const content = await joined(input.text);
  if (content.trim() === "") return;
  let value: unknown;
  try {
    value = parse(content);
  } catch (error) {
    // JSON Lines is often saved under this name.
    if (/^\s*\{.*\}\s*[\r\n]\s*\{/.test(content)) return yield* readJsonLines({ ...input, text: once(content) });
    const line = /line (\d+)/.exec(describeError(error))?.[1];
    throw notJson(input.path, line === undefined ? undefined : Number(line), error);
  }
  yield rowsOf(input, value);
}

/** Whether an object is nothing but the wrapping of a service's reply. */
function isReply(object: JsonObject): boolean {
  const hasId = Object.keys(object).some((name) => ID_NAMES.includes(plain(name)));
  return !hasId && listsIn(object).some(([name]) => PAYLOAD.test(name) || ownWeight(object) === 0);
}

/** Lines of JSON that no file name or flag declares as such. A single one may be a reply, as `curl` prints it. */
export async function* readUndeclaredJsonLines(input: Input): AsyncGenerator<Row[]> {
  const [seen, all] = await peek(readJsonLines(input), (seen) => sizeOf(seen) < 2);
  const rows = seen.flat();
  if (rows.length === 1 && isReply(rows[0].values)) yield rowsOf(input, rows[0].values);
  else yield* all;
}
