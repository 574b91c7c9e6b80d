// Which column is the id, which the title and which the text.
import { isRecord, show } from "../../core/options.ts";
import type { Document } from "../../engine/document.ts";
import type { ReadingFlags } from "./options.ts";
import {
  fieldNames,
  ID_NAMES,
  isTextName,
  oddsOfText,
  plain,
  splitGroupings,
  TITLE_NAMES,
  weight,
  withoutPeriod,
} from "./column_names.ts";
import { isVector } from "../passages/passages.ts";
import { normalizeDate } from "./dates.ts";
import type { Row } from "./row.ts";
import { InputError, NoDocumentsError } from "../errors.ts";

/** An error lists at most this many columns. */
const COLUMNS_SHOWN = 40;
const VECTOR = "vector";

/** Turns the rows of one file into documents. */
export class Columns {
  readonly #path: string;
  readonly #names: readonly string[];
  readonly #id: string | undefined;
  /** The properties that group or label the documents, which are not searched. */
  readonly #groupings: readonly string[];
  /** For each property of a document that has a part to play, the columns that it comes from. */
  readonly #sources = new Map<string, readonly string[]>();
  /** The columns that have a part to play. The others are metadata. */
  readonly #taken = new Set<string>();
  /** The properties that metadata must not take. */
  readonly #reserved: Set<string>;
  readonly #choosesText: boolean;
  readonly #keepsVectors: boolean;
  /** Whether whole numbers were saved as 1.0, 2.0 and so on, as pandas saves a column that has a gap. */
  readonly #hasPointedIds: boolean;
  /** The column that was taken as the text though no name made that plain. */
  guessed?: string;

  /** Chooses by the flags and by the first rows. */
  constructor(path: string, sample: readonly Row[], flags: ReadingFlags, isSingle: boolean) {
    this.#path = path;
    this.#keepsVectors = flags.vectors ?? flags.traced ?? false;
    this.#names = sample[0].columns ?? [...new Set(sample.flatMap(({ values }) => Object.keys(values)))];
    const ordinary = sample.filter(({ isAside }) => !isAside);
    const rows = ordinary.length > 0 ? ordinary : sample;

    if (flags.vectors && [...flags.text ?? [], flags.title].includes(VECTOR)) {
      throw new InputError(path, undefined, `${show(VECTOR)} holds the vectors, so it cannot be the text or the title`);
    }
    const hasLikelyText = flags.likelyText?.every((name) => this.#find(name) !== undefined);
    const text = flags.text ?? (hasLikelyText ? flags.likelyText : undefined);
    if (text) this.#take("text", text.map((name) => this.#need(name)));
    for (const field of fieldNames(flags)) this.#take(field, [this.#need(field)]);
    const id = flags.id === false ? undefined : this.#givenOrUsual(flags.id, ID_NAMES);
    if (id !== undefined) this.#taken.add(id);
    this.#id = id;
    this.#hasPointedIds = id !== undefined && rows.every(({ values }) => /^\d+\.0$/.test(String(values[id])));
    this.#groupings = this.#groupingsOf(flags, isSingle);
    for (const name of this.#groupings) this.#take(name, [this.#need(name)]);
    const title = flags.fields ? undefined : this.#givenOrUsual(flags.title, TITLE_NAMES);
    if (title !== undefined) this.#take("title", [title]);
    this.#choosesText = !flags.fields && !text;
    if (this.#choosesText) this.#chooseText(rows, flags);

    const usualParts = flags.fields ? [] : ["title", "text"];
    this.#reserved = new Set(["id", ...usualParts, ...this.#sources.keys()]);
  }

  /** Whether the ids come from a column. */
  get hasIds(): boolean {
    return this.#id !== undefined;
  }

  #groupingsOf({ by = [], label, likelyLabel }: ReadingFlags, isSingle: boolean): string[] {
    const has = (name: string): boolean => this.#find(name) !== undefined;
    const names = splitGroupings(by, has).map(withoutPeriod);
    if (label !== undefined && (isSingle || has(label))) names.push(label);
    if (label === undefined && likelyLabel !== undefined && has(likelyLabel)) names.push(likelyLabel);
    // These would take the place of what is searched.
    return names.filter((name) => name !== "id" && !this.#sources.has(name));
  }

  #find(name: string): string | undefined {
    if (this.#names.includes(name)) return name;
    const wanted = plain(name);
    return this.#names.find((other) => plain(other) === wanted);
  }

  #need(name: string): string {
    const column = this.#find(name);
    if (column === undefined) {
      throw new InputError(this.#path, undefined, this.#listing(`it has no column ${show(name)}`));
    }
    return column;
  }

  #listing(problem: string): string {
    const shown = this.#names.slice(0, COLUMNS_SHOWN).map(show).join(", ");
    return `${problem}; its columns are ${shown}${this.#names.length > COLUMNS_SHOWN ? " and more" : ""}`;
  }

  #givenOrUsual(given: string | undefined, usual: readonly string[]): string | undefined {
    if (given) return this.#need(given);
    return usual.map((name) => this.#find(name)).find((column) => column !== undefined && !this.#taken.has(column));
  }

  #take(property: string, columns: readonly string[]): void {
    for (const column of columns) this.#taken.add(column);
    this.#sources.set(property, columns);
  }

  #chooseText(rows: readonly Row[], { vectors }: ReadingFlags): void {
    const free = this.#names.filter((name) => !this.#taken.has(name) && !(vectors && name === VECTOR));
    const usual = free.filter(isTextName);
    const isPlain = usual.length === 1 || usual.includes("text");
    if (isPlain) return this.#take("text", usual.length === 1 ? usual : ["text"]);
    this.guessed = richestColumn(rows, usual) ?? usual[0] ?? richestColumn(rows, free);
    if (this.guessed !== undefined) return this.#take("text", [this.guessed]);
    if (this.#sources.has("title") || (vectors && this.#names.includes(VECTOR))) return;
    throw new NoDocumentsError(this.#path, undefined, this.#listing("no column holds text; give --text"));
  }

  /** Whether a row has words in a column that is searched. */
  hasWords({ values }: Row): boolean {
    const searched = [...this.#sources].filter(([property]) => !this.#groupings.includes(property));
    return searched.some(([, columns]) => columns.some((column) => weight(values[column]) > 0));
  }

  #idOf({ line, values }: Row, column: string): string {
    const id = values[column];
    if ((typeof id !== "string" && typeof id !== "number") || id === "") {
      const problem = `it has no id in ${show(column)}; fill it in, or give --no-id to number the rows`;
      throw new InputError(this.#path, line, problem);
    }
    return this.#hasPointedIds ? String(id).replace(/\.0$/, "") : String(id);
  }

  /** `fallbackId` is for a file that has no column of ids. */
  toDocument(row: Row, fallbackId: string): Document {
    const { values, isUntyped } = row;
    const entries: [string, unknown][] = [["id", this.#id === undefined ? fallbackId : this.#idOf(row, this.#id)]];
    let hasText = false;
    for (const [property, columns] of this.#sources) {
      const cell = joinedCells(values, columns);
      if (cell === undefined) continue;
      entries.push([property, this.#groupings.includes(property) ? withPlainDates(cell) : cell]);
      hasText ||= property === "text";
    }
    // Objects in one file need not agree on what to call their text.
    const standIn = this.#choosesText && !hasText && !isUntyped ? otherTextName(values) : undefined;
    if (standIn !== undefined) entries.push(["text", values[standIn]]);
    for (const name in values) {
      const value = values[name];
      // Null says that a document is meant to have no vector.
      if (name === VECTOR && this.#keepsVectors && (value === null || isVector(value))) {
        entries.push([name, value]);
        continue;
      }
      if (name === standIn || value === null || this.#taken.has(name)) continue;
      // A column whose name is needed for another's part keeps its values under a name of its own.
      const property = this.#reserved.has(name) ? `${name}_` : name;
      entries.push([property, isUntyped ? typed(value as string) : withPlainDates(value)]);
    }
    return Object.fromEntries(entries) as Document;
  }
}

function joinedCells(values: Row["values"], columns: readonly string[]): unknown {
  const filled = columns.filter((column) => Object.hasOwn(values, column) && values[column] !== null);
  if (filled.length === 0) return undefined;
  return filled.length === 1 ? values[filled[0]] : filled.map((column) => values[column]).join("\n");
}

function otherTextName(values: Row["values"]): string | undefined {
  return Object.keys(values).find((name) => isTextName(name) && values[name]);
}

/** The column that says the most. A value counts once, so a column of categories does not win by repeating them. */
function richestColumn(rows: readonly Row[], names: readonly string[]): string | undefined {
  const distinct = new Map(names.map((name) => [name, new Set<unknown>()]));
  for (const { values } of rows) {
    for (const name in values) distinct.get(name)?.add(values[name]);
  }
  let richest: string | undefined;
  let most = 0;
  for (const [name, cells] of distinct) {
    const total = oddsOfText(name) * [...cells].reduce((sum: number, cell) => sum + weight(cell), 0);
    if (total <= most) continue;
    richest = name;
    most = total;
  }
  return richest;
}

/** A cell is a number only if the number is written just as the cell is, so `007` and `1.10` lose nothing. */
function typed(cell: string): string | number {
  const number = Number(cell);
  return Number.isFinite(number) && String(number) === cell ? number : normalizeDate(cell);
}

function withPlainDates(value: unknown): unknown {
  if (typeof value === "string") return normalizeDate(value);
  if (Array.isArray(value)) return value.map(withPlainDates);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, withPlainDates(item)]));
}
