import { checkOptions, integerIn } from "../core/options.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { isReadable, WordSpace } from "./word_space.ts";
import { kMeans, type Partition, unitVectors } from "./k_means.ts";
import { groupKeywords } from "./keywords.ts";

/** Documents that are about the same thing. */
export interface DocumentCluster {
  /** Its three strongest keywords. */
  label: string;
  /** The words that set it apart, strongest first. */
  keywords: string[];
  /** Its members, the most typical first. */
  ids: string[];
  /** The ids of its first five members that differ from each other. */
  typical: string[];
}

/** Words that are used together. */
export interface WordCluster {
  /** Its first three words. */
  label: string;
  /** Its members. Common words near its centre come first. */
  words: string[];
}

/** Options of {@linkcode clusterDocuments} and {@linkcode clusterWords}. */
export interface ClusterOptions {
  /** How many clusters. Default: the number from 2 to 20 whose clusters stand apart best; for many words, about √n / 2.5. */
  readonly count?: number;
  /** Default: 1. */
  readonly seed?: number;
}

const RULES = { count: integerIn(1, 1000), seed: integerIn(0) };
const MOST_WORDS = 3000;

/** The later dimensions tell documents of one subject apart, and would only blur the subjects. */
function dimensionsFor(count: number | undefined, rank: number): number {
  return Math.min(rank, Math.max(100, 3 * (count ?? 0)));
}

/** The members of each cluster as indices of points, best first by `merit`; the largest cluster first. */
function membersOf({ centres, owners }: Partition, merit: (point: number) => number): number[][] {
  const members = centres.map((): number[] => []), merits = Float64Array.from(owners, (_, point) => merit(point));
  owners.forEach((owner, point) => members[owner].push(point));
  return members.filter(({ length }) => length > 0).map((own) => own.sort((a, b) => merits[b] - merits[a])).sort((
    a,
    b,
  ) => b.length - a.length);
}

function labelOf(words: readonly string[], number: number): string {
  return words.slice(0, 3).join(" · ") || `Cluster ${number + 1}`;
}

/** Clusters the documents in the LSA space, largest first. A document that has no place in that space is in none. */
export function clusterDocuments(pipeline: Pipeline, options: ClusterOptions = {}): DocumentCluster[] {
  checkOptions("cluster documents", options, RULES);
  const { fit: { s }, vectors: { table } } = new WordSpace(pipeline), { collection } = pipeline;
  const scales = new Float64Array(dimensionsFor(options.count, s.length)).fill(1);
  const { points, kept } = unitVectors(table, collection.livingDocuments(), scales);
  const partition = kMeans(points, options.count, options.seed ?? 1);
  const members = membersOf(partition, (point) => partition.closeness[point]);
  const idOf = (point: number) => collection.ids[kept[point]];
  const numbers = new Map(members.flatMap((own, c) => own.map((point) => [idOf(point), c])));
  const marks = new Map(
    groupKeywords(pipeline, (id) => numbers.get(id)).map(({ group, keywords }) => [Number(group), keywords]),
  );
  return members.map((own, c) => {
    const keywords = marks.get(c)!.map(({ word }) => word);
    const differing = own.filter((point, i) =>
      i === 0 || partition.closeness[point] !== partition.closeness[own[i - 1]]
    );
    return { label: labelOf(keywords, c), keywords, ids: own.map(idOf), typical: differing.slice(0, 5).map(idOf) };
  });
}

/** Clusters the 3,000 commonest words in the LSA space, largest first. */
export function clusterWords(pipeline: Pipeline, options: ClusterOptions = {}): WordCluster[] {
  checkOptions("cluster words", options, RULES);
  const space = new WordSpace(pipeline), { u, s, words } = space.fit;
  const rows = words.slice(0, space.countCommon()).flatMap((key, row) => isReadable(key) ? [row] : []).slice(
    0,
    MOST_WORDS,
  );
  const { points, kept } = unitVectors(u, rows, s.subarray(0, dimensionsFor(options.count, s.length)));
  // Many words seldom fall into a few clear groups, and a cluster of a thousand words is of no use to a reader.
  const count = options.count ?? (kept.length > 300 ? Math.round(Math.sqrt(kept.length) / 2.5) : undefined);
  const partition = kMeans(points, count, options.seed ?? 1);
  const merit = (point: number) => partition.closeness[point] ** 3 * Math.log1p(space.documents(kept[point]));
  return membersOf(partition, merit).map((own, c) => {
    const words = own.map((point) => space.word(kept[point]));
    return { label: labelOf(words, c), words };
  });
}
