// Documents in groups: by their metadata, by the period of a date, or by a function.
import { either, FUNCTION, listOf, type Rule, show, STRING } from "../core/options.ts";
import type { Corpus } from "../engine/corpus.ts";
import { groupBy } from "../internal/group_by.ts";
import { type Period, periodOf, PERIODS } from "./periods.ts";

/**
 * What puts documents into groups: a metadata property, a date's period as in `"date:month"`, several of those, or a
 * function from a document's id to its group.
 */
export type By = string | readonly string[] | ((id: string) => string | number | undefined);

export const BY: Rule = either(STRING, listOf(STRING), FUNCTION);

export interface Group {
  /** Its values, joined by " / ". */
  readonly name: string;
  /** Its value for each property. */
  readonly values: readonly string[];
  /** Places in the list of documents. */
  readonly members: number[];
}

const PERIOD_AT_END = new RegExp(`^(.+):(${PERIODS.join("|")})$`);

/** The property that a name reads, and the period that it asks for. */
export function parseGrouping(name: string): { property: string; period?: Period } {
  const [, property, period] = PERIOD_AT_END.exec(name) ?? [];
  return period === undefined ? { property: name } : { property, period: period as Period };
}

/**
 * The groups of some documents: in order of time if there is a period, and otherwise largest first. A document that has
 * none of the values is in no group.
 */
export function groupsOf(corpus: Corpus, documents: readonly number[], by: By): Group[] {
  const names = typeof by === "function" ? [] : [by].flat();
  const columns = typeof by === "function"
    ? [documents.map((document) => String(by(corpus.idOf(document)) ?? ""))]
    : names.map((name) => columnOf(corpus, documents, name));
  const valuesAt = (place: number) => columns.map((column) => column[place]);
  const placed = [...documents.keys()].filter((place) => columns.some((column) => column[place] !== ""));
  const groups = Array.from(groupBy(placed, (place) => valuesAt(place).join("\0")).values(), (members) => {
    const values = valuesAt(members[0]);
    return { name: values.join(" / "), values, members };
  });
  const isInTime = names.some((name) => parseGrouping(name).period !== undefined);
  return groups.sort((a, b) => (isInTime ? 0 : b.members.length - a.members.length) || (a.name < b.name ? -1 : 1));
}

function columnOf(corpus: Corpus, documents: readonly number[], name: string): string[] {
  const { property, period } = parseGrouping(name);
  const valuesOf = corpus.property(property);
  const column = documents.map((document) => valuesOf(document).join(", "));
  if (column.length > 0 && column.every((value) => value === "")) {
    throw new RangeError(`Cannot group by ${show(name)}: no document has ${show(property)}`);
  }
  if (period === undefined) return column;
  return column.map((value, place) => {
    const found = value === "" ? "" : periodOf(value, period);
    if (found !== undefined) return found;
    const id = show(corpus.idOf(documents[place]));
    throw new RangeError(
      `Cannot group by ${show(name)}: document ${id} has ${show(value)}, which is not a date such as 2025-01-31`,
    );
  });
}

/** For each of `count` places, the number of its group, or −1. */
export function ownersOf(groups: readonly (readonly number[])[], count: number): Int32Array {
  const owners = new Int32Array(count).fill(-1);
  groups.forEach((members, group) => {
    for (const member of members) owners[member] = group;
  });
  return owners;
}
