import { checkOptions, integerIn } from "../core/options.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { kMeans, type Partition, silhouetteOf, unitVectors } from "./k_means.ts";
import { labelOf } from "./labels.ts";
import { documentPoints } from "./latent/document_points.ts";
import { spaceOf } from "./latent/space_of.ts";
import { countCommon } from "./latent/word_space.ts";
import { type GroupKeyword, markingWords } from "./marking_words.ts";
import { MINING_RULES, type MiningOptions } from "./options.ts";
import type { Grouping } from "./spread.ts";
import { Study } from "./study/study.ts";

/** Documents that are about the same thing. */
export interface DocumentCluster {
  /** Its three strongest keywords, joined by " · ". */
  label: string;
  /** The words that set it apart, strongest first. At least a tenth of its members hold each. */
  keywords: string[];
  /** For each keyword, the number of its members that hold it. */
  documentCounts: number[];
  /** Its members, the most typical first. */
  ids: string[];
  /** The ids of its first five members that differ from each other. */
  typical: string[];
  /** How far its members are nearer to it than to the next cluster: 0 if not at all, and at most 1. */
  silhouette: number;
}

/** Words that are used together. */
export interface WordCluster {
  /** Its first three words. */
  label: string;
  /** Its members. Common words near its centre come first. */
  words: string[];
}

/** Options of {@linkcode clusterDocuments} and {@linkcode clusterWords}. */
export interface ClusterOptions extends MiningOptions {
  /** How many clusters. Default: the number from 2 to 20 whose clusters stand apart best; for many words, about √n / 2.5. */
  readonly count?: number;
  /** Default: 1. */
  readonly seed?: number;
}

export const CLUSTER_RULES = { ...MINING_RULES, count: integerIn(1, 1000), seed: integerIn(0) };
const MOST_WORDS = 3000;
const NAMING = { limit: 10, leastShare: 0.1 };

/** The later dimensions tell documents of one subject apart, and would only blur the subjects. */
function dimensionsFor(count = 0): number {
  return Math.max(100, 3 * count);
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
function keywordsOfClusters(study: Study, clusters: Grouping): GroupKeyword[][] {
  const tested = markingWords(study, clusters, { ...NAMING, isTested: true });
  if (tested.every(({ length }) => length > 0)) return tested;
  const untested = markingWords(study, clusters, { ...NAMING, isTested: false });
  return tested.map((keywords, cluster) => keywords.length > 0 ? keywords : untested[cluster]);
}

function nameOf(words: readonly string[], cluster: number): string {
  return labelOf(words) || `Cluster ${cluster + 1}`;
}

/**
 * Clusters the documents by their own vectors or else by LSA, largest first. One that has no vector is in none. Any
 * documents fall into clusters, so ask {@linkcode clusterSeparation} whether these mean anything.
 *
 * ```ts
 * import { clusterDocuments, createPipeline } from "@wenmai/wenmai";
 *
 * const texts = ["绿茶，清香", "绿茶，茶汤", "地铁，车站", "地铁，线路"];
 * clusterDocuments(createPipeline().add(texts.map((text, id) => ({ id, text }))), { count: 2 }); // 绿茶; 地铁
 * ```
 */
export function clusterDocuments(pipeline: Pipeline, options: ClusterOptions = {}): DocumentCluster[] {
  checkOptions("cluster documents", options, CLUSTER_RULES);
  const study = Study.of(pipeline, options);
  const { points, kept } = documentPoints(pipeline, study.documents, dimensionsFor(options.count), options);
  const partition = kMeans(points, options.count, options.seed ?? 1);
  const { closeness } = partition;
  const members = membersOf(partition, (point) => closeness[point]);
  const marks = keywordsOfClusters(study, members.map((own) => own.map((point) => study.rowOf(kept[point])!)));
  const idOf = (point: number) => study.corpus.idOf(kept[point]);
  return members.map((own, c) => {
    const keywords = marks[c].map(({ word }) => word);
    const differing = own.filter((point, i) => i === 0 || closeness[point] !== closeness[own[i - 1]]);
    return {
      label: nameOf(keywords, c),
      keywords,
      documentCounts: marks[c].map(({ documents }) => documents),
      ids: own.map(idOf),
      typical: differing.slice(0, 5).map(idOf),
      silhouette: silhouetteOf(partition, own),
    };
  });
}

/**
 * Clusters the 3,000 commonest words in the LSA space, largest first.
 *
 * ```ts
 * import { clusterWords, createPipeline } from "@wenmai/wenmai";
 *
 * const texts = ["绿茶，清香", "绿茶，茶汤", "地铁，车站", "地铁，线路"];
 * clusterWords(createPipeline().add(texts.map((text, id) => ({ id, text }))), { count: 2 })[0].words;
 * ```
 */
export function clusterWords(pipeline: Pipeline, options: ClusterOptions = {}): WordCluster[] {
  checkOptions("cluster words", options, CLUSTER_RULES);
  const space = spaceOf(pipeline, options);
  const common = countCommon(space);
  const chosen: number[] = [];
  for (let word = 0; word < common && chosen.length < MOST_WORDS; word++) {
    if (space.isLabel(word)) chosen.push(word);
  }
  const { points, kept } = unitVectors(space.u, chosen, space.s.subarray(0, dimensionsFor(options.count)));
  // Many words seldom fall into a few clear groups, and a cluster of a thousand words is of no use to a reader.
  const count = options.count ?? (kept.length > 300 ? Math.round(Math.sqrt(kept.length) / 2.5) : undefined);
  const partition = kMeans(points, count, options.seed ?? 1);
  const merit = (point: number) => partition.closeness[point] ** 3 * Math.log1p(space.documentCounts[kept[point]]);
  return membersOf(partition, merit).map((own, c) => {
    const words = own.map((point) => space.spell(kept[point]));
    return { label: nameOf(words, c), words };
  });
}
