// Which column is the id, which the title and which the text.
import { show } from "../../core/options.ts";
import type { Document } from "../../engine/document.ts";
import { fold } from "../../text/fold.ts";
import type { ReadingFlags } from "../flags.ts";
import { normalizeDate } from "./dates.ts";
import type { Row } from "./row.ts";
import { InputError, NoDocumentsError } from "./source.ts";

const ID_NAMES = ["id", "_id", "docid", "doc_id", "编号", "序号"];
const TITLE_NAMES = ["title", "headline", "subject", "标题", "题目"];
const TEXT_NAMES = (
  "text content contents body review comment abstract description message 正文 内容 文本 评论内容 评价内容 评论 摘要 描述"
).split(" ");

/** Column names match whatever their case, width, script or surrounding space. */
function plain(name: string): string {
  return fold(name).trim();
}

function isTextName(name: string): boolean {
  return TEXT_NAMES.includes(plain(name));
}

function fieldNames(flags: ReadingFlags): string[] {
  return flags.fields?.split(",").filter(Boolean).map((field) => field.split("=")[0].trim()) ?? [];
}

/** Whether a row of a table names the column that the text is to come from. */
export function namesTheText(cells: readonly string[], flags: ReadingFlags): boolean {
  const given = [...flags.text ?? [], ...fieldNames(flags)], names = new Set(cells.map(plain));
  return (given.length > 0 ? given : TEXT_NAMES).some((name) => names.has(plain(name)));
}

/** Turns the rows of one file into documents. */
export class Columns {
  readonly #path: string;
  readonly #id: string | undefined;
  /** For each property of a document that has a part to play, the columns that it comes from. */
  readonly #sources: [property: string, columns: string[]][] = [];
  readonly #taken = new Set<string | undefined>();
  readonly #choosesText: boolean;
  readonly #reserved: Set<string>;
  /** Whether whole numbers were saved as 1.0, 2.0 and so on, as pandas saves a column that has a gap. */
  readonly #hasPointedIds: boolean;
  /** The column that was taken as the text though no name made that plain. */
  readonly guessed?: string;

  /** Chooses by the flags and by the first rows. */
  constructor(path: string, sample: readonly Row[], flags: ReadingFlags) {
    const names = [...new Set(sample.flatMap(({ values }) => Object.keys(values)))];
    const find = (name: string) => names.includes(name) ? name : names.find((other) => plain(other) === plain(name));
    const refuse = (problem: string, Failure = InputError) =>
      new Failure(path, undefined, `${problem}; its columns are ${names.map(show).join(", ")}`);
    const need = (name: string) =>
      find(name) ?? (() => {
        throw refuse(`it has no column ${show(name)}`);
      })();
    const firstOf = (known: string[]) => known.map(find).find((name) => name !== undefined && !this.#taken.has(name));
    const take = (property: string, columns: (string | undefined)[]) => {
      for (const column of columns) this.#taken.add(column);
      if (columns[0] !== undefined) this.#sources.push([property, columns as string[]]);
    };

    this.#path = path;
    if (flags.text) take("text", flags.text.map(need));
    for (const field of fieldNames(flags)) take(field, [need(field)]);
    this.#taken.add(this.#id = flags.id === false ? undefined : flags.id ? need(flags.id) : firstOf(ID_NAMES));
    this.#hasPointedIds = sample.every(({ values }) => /^\d+\.0$/.test(String(values[this.#id!])));
    if (flags.by) take(flags.by, [need(flags.by)]);
    if (!flags.fields) take("title", [flags.title ? need(flags.title) : firstOf(TITLE_NAMES)]);
    this.#choosesText = !flags.fields && !flags.text;
    if (this.#choosesText) {
      const free = names.filter((name) => !this.#taken.has(name)), usual = free.filter(isTextName);
      const column = usual.includes("text")
        ? "text"
        : longestColumn(sample, usual) ?? usual[0] ?? longestColumn(sample, free);
      if (column !== "text" && usual.length !== 1) this.guessed = column;
      if (column === undefined && !this.#sources.some(([part]) => part === "title")) {
        throw refuse("no column holds text; give --text", NoDocumentsError);
      }
      take("text", [column]);
    }
    this.#reserved = new Set([
      "id",
      ...flags.fields ? [] : ["title", "text"],
      ...this.#sources.map(([property]) => property),
    ]);
  }

  /** `fallbackId` is for a file that has no column of ids. */
  toDocument({ line, values, isUntyped }: Row, fallbackId: string): Document {
    const id = this.#id === undefined ? fallbackId : values[this.#id];
    if ((typeof id !== "string" && typeof id !== "number") || id === "") {
      throw new InputError(
        this.#path,
        line,
        `it has no id in ${show(this.#id)}; fill it in, or give --no-id to number the rows`,
      );
    }
    const entries: [string, unknown][] = [["id", this.#hasPointedIds ? String(id).replace(/\.0$/, "") : String(id)]];
    for (const [property, columns] of this.#sources) {
      const cells = columns.map((column) => values[column]).filter((cell) => cell !== undefined && cell !== null);
      if (cells.length > 0) entries.push([property, cells.length > 1 ? cells.join("\n") : cells[0]]);
    }
    // Objects in one file need not agree on what to call their text.
    const isLacking = this.#choosesText && !entries.some(([property]) => property === "text");
    const standIn = isLacking && !isUntyped
      ? Object.keys(values).find((name) => isTextName(name) && values[name])
      : undefined;
    if (standIn !== undefined) entries.push(["text", values[standIn]]);
    for (const name in values) {
      if (name === standIn) continue;
      // A column whose name is needed for another's part keeps its values under a name of its own.
      if (!this.#taken.has(name) && values[name] !== null) {
        entries.push([
          this.#reserved.has(name) ? `${name}_` : name,
          isUntyped ? typed(values[name] as string) : values[name],
        ]);
      }
    }
    return Object.fromEntries(entries) as Document;
  }
}

/** How much a cell says. Letters count, not dates or addresses; and a Chinese character says as much as three. */
export function weight(cell: unknown): number {
  if (typeof cell !== "string" || /^\w+:\/\/\S+$/.test(cell)) return 0;
  return cell.replace(/\P{L}/gu, "").replace(/\p{Ideographic}/gu, "...").length;
}

function longestColumn(sample: readonly Row[], names: readonly string[]): string | undefined {
  const totals = names.map((name) => sample.reduce((sum, { values }) => sum + weight(values[name]), 0));
  const most = Math.max(0, ...totals);
  return most > 0 ? names[totals.indexOf(most)] : undefined;
}

/** Numbers and year-first dates take the form that ranges need. A number that would lose digits (007) is a label. */
function typed(cell: string): string | number {
  if (/^-?(?:0|[1-9]\d{0,14})(?:\.\d+(?:[eE][-+]\d\d)?)?$/.test(cell)) return Number(cell);
  return normalizeDate(cell);
}
