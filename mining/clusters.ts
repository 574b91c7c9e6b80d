import { checkOptions, integerIn } from "../core/options.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { Corpus } from "../engine/corpus.ts";
import { documentPoints } from "./document_points.ts";
import { type Grouping, type GroupKeyword, markingWords } from "./group_keywords.ts";
import { kMeans, type Partition, unitVectors } from "./k_means.ts";
import { WordSpace } from "./word_space.ts";

/** Documents that are about the same thing. */
export interface DocumentCluster {
  /** Its three strongest keywords. */
  label: string;
  /** The words that set it apart, strongest first. At least a tenth of its members hold each. */
  keywords: string[];
  /** For each keyword, the number of its members that hold it. */
  documentCounts: number[];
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
const NAMING = { limit: 10, leastShare: 0.1 };

/** The later dimensions tell documents of one subject apart, and would only blur the subjects. */
function dimensionsFor(count: number | undefined, rank: number): number {
  return Math.min(rank, Math.max(100, 3 * (count ?? 0)));
}

/** The members of each cluster as indices of points, best first by `merit`; the largest cluster first. */
function membersOf({ centres, owners }: Partition, merit: (point: number) => number): number[][] {
  const merits = Float64Array.from(owners, (_, point) => merit(point));
  const members = centres.map((): number[] => []);
  owners.forEach((owner, point) => members[owner].push(point));
  for (const own of members) own.sort((a, b) => merits[b] - merits[a]);
  return members.filter(({ length }) => length > 0).sort((a, b) => b.length - a.length);
}

/** A cluster needs a name even if it is too small for any word to pass the test. It then takes its strongest. */
function keywordsOfClusters(corpus: Corpus, clusters: Grouping): GroupKeyword[][] {
  const tested = markingWords(corpus, clusters, { ...NAMING, isTested: true });
  if (tested.every(({ length }) => length > 0)) return tested;
  const untested = markingWords(corpus, clusters, { ...NAMING, isTested: false });
  return tested.map((keywords, cluster) => keywords.length > 0 ? keywords : untested[cluster]);
}

function labelOf(words: readonly string[], number: number): string {
  return words.slice(0, 3).join(" · ") || `Cluster ${number + 1}`;
}

/** Clusters the documents by their own vectors or else by LSA, largest first. One that has no vector is in none. */
export function clusterDocuments(pipeline: Pipeline, options: ClusterOptions = {}): DocumentCluster[] {
  checkOptions("cluster documents", options, RULES);
  const corpus = Corpus.of(pipeline);
  const { points, kept } = documentPoints(pipeline, corpus.documents(), dimensionsFor(options.count, Infinity));
  const partition = kMeans(points, options.count, options.seed ?? 1);
  const { closeness } = partition;
  const members = membersOf(partition, (point) => closeness[point]);
  const marks = keywordsOfClusters(corpus, members.map((own) => own.map((point) => kept[point])));
  const idOf = (point: number) => corpus.idOf(kept[point]);
  return members.map((own, c) => {
    const keywords = marks[c].map(({ word }) => word);
    const differing = own.filter((point, i) => i === 0 || closeness[point] !== closeness[own[i - 1]]);
    return {
      label: labelOf(keywords, c),
      keywords,
      documentCounts: marks[c].map(({ documents }) => documents),
      ids: own.map(idOf),
      typical: differing.slice(0, 5).map(idOf),
    };
  });
}

/** Clusters the 3,000 commonest words in the LSA space, largest first. */
export function clusterWords(pipeline: Pipeline, options: ClusterOptions = {}): WordCluster[] {
  checkOptions("cluster words", options, RULES);
  const space = new WordSpace(pipeline);
  const { u, s } = space.fit;
  const common = space.countCommon();
  const rows: number[] = [];
  for (let row = 0; row < common && rows.length < MOST_WORDS; row++) {
    if (space.isLabel(row)) rows.push(row);
  }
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
