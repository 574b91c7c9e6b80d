// All that a report holds. io/report/ gathers it, and the page reads it. A document is known by its row.

export type Language = "zh" | "en";

/** In a column of numbers: the row has no value. */
export const NONE = -1;

/** A cluster or a topic. */
export interface Theme {
  readonly label: string;
  /** Places in `words`, strongest first. */
  readonly words: readonly number[];
}

/** What is saved as JSON. */
export interface Facts {
  readonly heading: string;
  readonly language: Language;
  /** The number of documents that were asked for. It is above that of `ids` if the page holds a sample. */
  readonly total: number;
  readonly ids: readonly string[];
  /**
   * Why a search here may not count as the command does: the index stores no text, so the page has each document's words
   * alone, or it needs a plugin that the page cannot run.
   */
  readonly searchCaveat?: "no text" | "plugin";
  /** The words and phrases that mining counts, commonest first. */
  readonly words: readonly string[];
  /** For each phrase, by its place in `words`, the places of those of its own words that are counted. */
  readonly parts: Readonly<Record<number, readonly number[]>>;
  readonly clusters: readonly Theme[];
  readonly separation: { structure: "none" | "weak" | "clear"; silhouette: number; contrast: number };
  readonly topics: readonly Theme[];
  /** The columns that the groups come from. Absent if there are no groups. */
  readonly by?: string;
  /** Largest first. */
  readonly groups: readonly string[];
  /** The column that the periods come from. Absent if there are none. */
  readonly date?: string;
  /** Every period from the first to the last, empty ones too. */
  readonly periods: readonly string[];
}

/** What is saved as arrays. Unless it says otherwise, each has a number for each row, or `NONE`. */
export interface Columns {
  readonly cluster: Int32Array;
  /** The strongest topic. */
  readonly topic: Int32Array;
  readonly group: Int32Array;
  readonly period: Int32Array;
  /** The row's place in its cluster, and in its topic, from 0 for the most typical. */
  readonly clusterRank: Int32Array;
  readonly topicRank: Int32Array;
  /** The row's group of near-duplicates. Those are numbered from the largest. */
  readonly duplicates: Int32Array;
  /** The kept row that this one is a copy of. */
  readonly original: Int32Array;
  /** x and y in turn, each from 0 to 1 on one scale. They are NaN for a row that has no place on the map. */
  readonly places: Float32Array;
  /** Rows by words: row `r` has `wordCounts[p]` of word `wordIndices[p]`, for `p` from `wordOffsets[r]` to the next. */
  readonly wordOffsets: Int32Array;
  readonly wordIndices: Int32Array;
  readonly wordCounts: Int32Array;
  /** A saved pipeline of just these rows, in order, with their text and no metadata. */
  readonly index: Uint8Array;
  /** The bundled dictionary's JSON. It is empty where the page can cut queries without it. */
  readonly dictionary: Uint8Array;
}

export interface Report extends Facts {
  readonly columns: Columns;
}
