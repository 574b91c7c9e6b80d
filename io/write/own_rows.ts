// The user's own rows, kept as they were read, so that results can be written beside them.
import { checkValue, FUNCTION, isRecord, rule } from "../../core/options.ts";
import { plain } from "../read/column_names.ts";
import { NAMES_FIELD } from "../read/names.ts";
import type { ReadRow, Row } from "../read/row.ts";
import { withNumbers } from "./numbers.ts";
import { type Cell, type Table, unusedName } from "./table.ts";
import { cellOfProperty } from "./table_file.ts";

/** For each column to add, its name and how to get a document's cell from its id. */
export type NewColumns = Readonly<Record<string, (id: string) => Cell>>;

const NEW_COLUMNS = rule(
  "an object of functions",
  (columns) => isRecord(columns) && Object.values(columns).every((cellOf) => FUNCTION.accepts(cellOf)),
);

export class OwnRows {
  readonly #read: ReadRow[] = [];

  /** Documents in place of rows, as a saved index has them. */
  static of(documents: Iterable<{ id: string }>): OwnRows {
    const rows = new OwnRows();
    for (const values of documents) rows.add({ row: { line: undefined, values }, id: values.id, showsId: true });
    return rows;
  }

  add(row: ReadRow): void {
    this.#read.push(row);
  }

  /** Whether every document's id is in a cell of its row. If not, the ids were made by counting. */
  get showsIds(): boolean {
    return this.#read.every(({ id, showsId }) => id === undefined || showsId);
  }

  /** The rows that `keep` lets pass, with columns added. A name that the user has already gets a number. */
  withColumns(added: NewColumns, keep: (id: string) => boolean = () => true): Table {
    checkValue("add columns", "the columns", added, NEW_COLUMNS);
    const own = this.table();
    const sources = [...new Set(this.#read.flatMap(({ path }) => path ?? []))];
    const namesFiles = sources.length > 1 && this.#read.some(({ isPage }) => !isPage);
    const columns = [...own.columns];
    for (const name of [...namesFiles ? ["file"] : [], ...Object.keys(added)]) {
      columns.push(unusedName(name, (name) => columns.some((other) => plain(other) === plain(name))));
    }
    const fillers = Object.values(added);
    const rows: Cell[][] = [];
    this.#read.forEach(({ row, id, path }, at) => {
      if (id !== undefined && !keep(id)) return;
      for (let empty = 0; empty < (row.emptyAbove ?? 0); empty++) rows.push([]);
      const results = id === undefined ? [] : fillers.map((cellOf) => cellOf(id));
      rows.push([...own.rows[at], ...namesFiles ? [path] : [], ...results]);
    });
    return { columns, rows, sources };
  }

  /** The rows that are not empty, under the columns of all files, and the id of each that became a document. */
  table(): Table & { ids: (string | undefined)[] } {
    const places = this.#placesOfColumns();
    const rows = this.#read.map((read) => {
      const cells = new Array<Cell>(places.size).fill(undefined);
      namesOf(read).forEach((name, column) => {
        cells[places.get(name)!] = cellOf(read.row, name, column);
      });
      return cells;
    });
    withNumbers(rows.filter((_, at) => isPlainText(this.#read[at].row)), places.size);
    return { columns: [...places.keys()], rows, ids: this.#read.map(({ id }) => id) };
  }

  #placesOfColumns(): Map<string, number> {
    const places = new Map<string, number>();
    for (const read of this.#read) {
      for (const name of namesOf(read)) if (!places.has(name)) places.set(name, places.size);
    }
    return places;
  }
}

function namesOf({ row, isPage }: ReadRow): readonly string[] {
  return row.columns ?? Object.keys(row.values).filter((name) => !(isPage && name === NAMES_FIELD));
}

function cellOf(row: Row, name: string, column: number): Cell {
  if (row.source === undefined) return cellOfProperty(row.values, name);
  return row.source.typed?.[column] ?? row.source.cells[column];
}

/** Whether a row is from a file that cannot say which of its cells are numbers. */
function isPlainText({ source }: Row): boolean {
  return source !== undefined && source.typed === undefined;
}
