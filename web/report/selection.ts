// What the reader has chosen. It lives in the page's address, so that Back, Forward and a reload all keep it.
import type { Report } from "./data.ts";

/** The columns that a selection can hold one value of. */
export const FACETS = ["group", "cluster", "topic", "period", "duplicates"] as const;
export type Facet = typeof FACETS[number];

/** As the value of `duplicates`: the rows of every group. */
export const ALL_DUPLICATES = -2;

/** Every part narrows it, but for `page` and `document`, which say what of it is shown. */
export interface Selection extends Readonly<Partial<Record<Facet, number>>> {
  readonly query: string;
  /** Places in the report's `words`. A row must hold them all. */
  readonly words: readonly number[];
  /** Of the list of documents, from 0. */
  readonly page: number;
  /** The row that is open. */
  readonly document?: number;
}

/** As a change, it removes every part. */
export const EVERYTHING: Selection = {
  query: "",
  words: [],
  page: 0,
  ...Object.fromEntries(FACETS.map((facet) => [facet, undefined])),
};

export function toHash(selection: Selection): string {
  const parameters = new URLSearchParams();
  if (selection.query !== "") parameters.set("q", selection.query);
  for (const word of selection.words) parameters.append("word", String(word));
  for (const name of [...FACETS, "document"] as const) {
    if (selection[name] !== undefined) parameters.set(name, String(selection[name]));
  }
  if (selection.page > 0) parameters.set("page", String(selection.page));
  return `#${parameters}`;
}

/** An address may be of another report, so a number that this one lacks is dropped. */
export function fromHash(hash: string, report: Report): Selection {
  const parameters = new URLSearchParams(hash.slice(1));
  const numbersOf = (name: string, count: number) =>
    parameters.getAll(name).filter((text) => /^\d+$/.test(text)).map(Number).filter((number) => number < count);
  const rows = report.ids.length;
  return {
    query: parameters.get("q") ?? "",
    words: numbersOf("word", report.words.length),
    group: numbersOf("group", report.groups.length)[0],
    cluster: numbersOf("cluster", report.clusters.length)[0],
    topic: numbersOf("topic", report.topics.length)[0],
    period: numbersOf("period", report.periods.length)[0],
    duplicates: parameters.get("duplicates") === String(ALL_DUPLICATES)
      ? ALL_DUPLICATES
      : numbersOf("duplicates", rows)[0],
    document: numbersOf("document", rows)[0],
    page: numbersOf("page", rows)[0] ?? 0,
  };
}

/** A text that is the same for selections of the same rows. */
export function keyOfRows(selection: Selection): string {
  return toHash({ ...selection, page: 0, document: undefined });
}
