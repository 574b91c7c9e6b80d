import { checkOptions, checkValue, isRecord, listOf, rule } from "../core/options.ts";
import { embeddingsOf } from "../engine/corpus.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { seededRandom, shuffle } from "../internal/random.ts";
import { CLUSTER_RULES, type ClusterOptions, type DocumentCluster } from "./clusters.ts";
import { type Row, structureOf } from "./structure.ts";
import { Study } from "./study/study.ts";

/** How well clusters stand apart. */
export interface Separation {
  /**
   * `"none"`: the documents have no more themes than random words would, so the clusters are arbitrary. `"weak"`: there
   * are themes, but they run into each other. `"clear"`: most documents are well inside one cluster.
   */
  structure: "none" | "weak" | "clear";
  /** The mean silhouette, from 0 to 1. Random words can have a high one, so it does not decide alone. */
  silhouette: number;
  /** How many times more alike than by chance documents go on when they begin alike. About 1 for random words. */
  contrast: number;
  /** The finding in a sentence. */
  summary: string;
}

const ACTION = "measure how clusters stand apart";
const CLUSTERS = listOf(rule("a result of clusterDocuments", (x) => isRecord(x) && "silhouette" in x));
const SAMPLE = { texts: 2000, vectors: 300 };
/** A long document shows its themes in so many words. */
const MOST_WORDS = 100;
const CLEAR = { silhouette: 0.25, contrast: 1.75 };
/** Among fewer short documents, even real themes may not show. */
const FEW = 300;
const SUMMARIES = {
  none: "No structure: these documents show no more themes than random words would, so the clusters are arbitrary",
  weak: "Weak structure: there are themes, but the clusters run into each other",
  clear: "Clear structure: the clusters stand apart",
};

/**
 * Whether the clusters of `clusterDocuments` mean anything. Give it the same options.
 *
 * ```ts
 * import { clusterDocuments, clusterSeparation, createPipeline } from "@wenmai/wenmai";
 *
 * const rows = Array.from({ length: 40 }, (_, id) => ({ id, text: id % 2 ? "绿茶，清香" : "地铁，车站" }));
 * const pipeline = createPipeline().add(rows);
 * clusterSeparation(pipeline, clusterDocuments(pipeline)).structure; // "clear"
 * ```
 */
export function clusterSeparation(
  pipeline: Pipeline,
  clusters: readonly DocumentCluster[],
  options: ClusterOptions = {},
): Separation {
  checkValue(ACTION, "the clusters", clusters, CLUSTERS);
  checkOptions(ACTION, options, CLUSTER_RULES);
  const { seed = 1 } = options;
  const members = clusters.reduce((sum, { ids }) => sum + ids.length, 0);
  const silhouette = clusters.reduce((sum, { ids, silhouette }) => sum + silhouette * ids.length / members, 0);
  const { contrast, isPresent } = structureOf(sampleOf(pipeline, Study.of(pipeline, options), seed), seed);
  const clarity = silhouette >= CLEAR.silhouette && contrast >= CLEAR.contrast ? "clear" : "weak";
  const structure = isPresent ? clarity : "none";
  const figures = `silhouette ${silhouette.toFixed(2)}, contrast with chance ${contrast.toFixed(1)}`;
  const doubt = structure === "none" && members < FEW ? " There may be too few documents to tell." : "";
  return { structure, silhouette, contrast, summary: `${SUMMARIES[structure]} (${figures}).${doubt}` };
}

function sampleOf(pipeline: Pipeline, study: Study, seed: number): Row[] {
  const rows = shuffle([...study.documents.keys()], seededRandom(seed));
  const vectors = embeddingsOf(pipeline);
  if (vectors === undefined) return rows.slice(0, SAMPLE.texts).map((row) => wordsIn(study, row));
  const held = rows.map((row) => study.documents[row]).filter((document) => vectors.has(document));
  return asRows(held.slice(0, SAMPLE.vectors).map((document) => vectors.table.at(document)));
}

/** Phrases are left out: one that spans the middle would tie the halves together. */
function wordsIn(study: Study, row: number): Row {
  const { rows, offsets, indices } = study.counts;
  const words = [...indices.subarray(offsets[row], offsets[row + 1])].filter((word) => !study.isPhrase(word));
  return words.slice(0, MOST_WORDS).map((word) => [word, Math.log1p(rows / study.documentCounts[word])]);
}

/** Each dimension becomes two features: being above the mean there, and being below it. */
function asRows(vectors: readonly Float32Array[]): Row[] {
  const mean = vectors[0]?.map((_, k) => vectors.reduce((sum, vector) => sum + vector[k], 0) / vectors.length);
  return vectors.map((vector) => {
    const offsets = Array.from(vector, (value, k) => value - mean[k]);
    return offsets.flatMap((offset, k): Row => offset === 0 ? [] : [[2 * k + Number(offset > 0), Math.abs(offset)]]);
  });
}
