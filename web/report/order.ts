// The order in which a selection's documents are listed.
import { NONE } from "./data.ts";
import type { Finder } from "./finder.ts";
import { keywordsOf } from "./keywords.ts";
import type { View } from "./view.ts";

export type Order = "relevant" | "typical" | "duplicates" | "file";

export function orderOf(view: View): Order {
  const { cluster, topic, duplicates, words } = view.selection;
  if (duplicates !== undefined) return "duplicates";
  if (view.found !== undefined || words.length > 0) return "relevant";
  const hasTypical = cluster !== undefined || topic !== undefined || view.derived(keywordsOf).length > 0;
  return hasTypical ? "typical" : "file";
}

/** What a selection looks for, as queries. */
export function queriesOf({ found, selection, report }: View): string[] {
  return [...found ? [found.query] : [], ...selection.words.map((word) => report.words[word])];
}

/** The first `limit` of a view's rows. */
export function firstRows(view: View, finder: Finder, limit: number): ArrayLike<number> & Iterable<number> {
  const order = orderOf(view);
  if (order === "relevant") return mostRelevant(view, finder, limit);
  if (order === "file") return view.rows.subarray(0, limit);
  return view.derived(order === "typical" ? byTypicality : byDuplicates).subarray(0, limit);
}

/** A row can be counted and have no score, as one that only lacks a word is. Those come last. */
function mostRelevant(view: View, finder: Finder, limit: number): number[] {
  const ranked = finder.rank(view.found?.query ?? queriesOf(view).join(" "), view.has, limit);
  if (ranked.length >= Math.min(limit, view.rows.length)) return ranked;
  const seen = new Set(ranked);
  return [...ranked, ...view.rows.filter((row) => !seen.has(row))].slice(0, limit);
}

function byDuplicates({ rows, report: { columns: { duplicates } } }: View): Int32Array {
  return rows.slice().sort((a, b) => duplicates[a] - duplicates[b] || a - b);
}

/** Copies come after all others, so that a page is not one text many times. */
function byTypicality(view: View): Int32Array {
  const { selection, report: { columns } } = view;
  const { original } = columns;
  let ranks: ArrayLike<number>;
  if (selection.cluster !== undefined) ranks = columns.clusterRank;
  else ranks = selection.topic === undefined ? ranksByKeywords(view) : columns.topicRank;
  const isCopy = (row: number) => Number(original[row] !== NONE);
  return view.rows.slice().sort((a, b) => isCopy(a) - isCopy(b) || ranks[a] - ranks[b] || a - b);
}

/** Lower for a row that is more nearly made of the selection's keywords. */
function ranksByKeywords(view: View): Float32Array {
  const { words, ids, columns: { wordOffsets, wordIndices } } = view.report;
  const weights = new Float32Array(words.length);
  for (const { word, weight } of view.derived(keywordsOf)) weights[word] = Math.sqrt(weight);
  const ranks = new Float32Array(ids.length);
  for (const row of view.rows) {
    let sum = 0;
    for (let p = wordOffsets[row]; p < wordOffsets[row + 1]; p++) sum += weights[wordIndices[p]];
    ranks[row] = -sum / Math.sqrt(1 + wordOffsets[row + 1] - wordOffsets[row]);
  }
  return ranks;
}
