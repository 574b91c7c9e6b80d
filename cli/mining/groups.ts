// Tables of things by group: of words, clusters or topics. A file has a row for each pair, which suits a pivot table.
import { type Cell, type Table, unusedName } from "../../io/write/table.ts";
import { printTable, shareCell } from "../table.ts";

/** How much of one group a thing has. */
export interface InGroup {
  readonly group: string;
  readonly values: readonly string[];
  readonly size: number;
  readonly share: number;
}

/** A column for each grouping and one for the group's size, and then `columns`. */
export function groupColumns(by: readonly string[], columns: readonly string[]): string[] {
  const names = [...by];
  for (const name of ["group_size", ...columns]) names.push(unusedName(name, (name) => names.includes(name)));
  return names;
}

export function groupCells({ values, size }: Pick<InGroup, "values" | "size">): Cell[] {
  return [...values, size];
}

/** `cellsOf` gives the cells of `columns`. The share comes last. */
export function tableByGroup<Thing extends { groups?: readonly InGroup[] }>(
  by: readonly string[],
  things: readonly Thing[],
  columns: readonly string[],
  cellsOf: (thing: Thing, group: NonNullable<Thing["groups"]>[number], place: number) => Cell[],
): Table {
  const rows = (things[0]?.groups ?? []).flatMap((_, at) =>
    things.map((thing, place) => {
      const group = thing.groups![at];
      return [...groupCells(group), ...cellsOf(thing, group, place), shareCell(group.share)];
    })
  );
  return { columns: groupColumns(by, [...columns, "share"]), rows };
}

/** Prints the shares as a grid, with whichever are fewer, things or groups, along the top. */
export function printByGroup(names: readonly string[], things: readonly { groups?: readonly InGroup[] }[]): void {
  const groups = (things[0]?.groups ?? []).map(({ group, size }) => `${group} (${size})`);
  const shareAt = (thing: number, group: number): Cell => shareCell(things[thing].groups![group].share);
  if (groups.length <= names.length) {
    printTable([["", ...groups], ...names.map((name, thing) => [name, ...groups.map((_, at) => shareAt(thing, at))])]);
  } else {
    printTable([["", ...names], ...groups.map((group, at) => [group, ...names.map((_, thing) => shareAt(thing, at))])]);
  }
}
