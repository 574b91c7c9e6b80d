// Everything that the report shows, as plain data.
import { Corpus } from "../../engine/corpus.ts";
import { groupsOf } from "../../mining/grouping.ts";
import { type MiningOptions, miningOptionsOf } from "../../mining/options.ts";
import { spaceOf } from "../../mining/latent/space_of.ts";
import { documentPoints } from "../../mining/latent/document_points.ts";
import {
  clusterDocuments,
  duplicates,
  type GroupKeywords,
  groupKeywords,
  type Pipeline,
  relatedWords,
} from "../../mod.ts";
import { seededRandom, shuffle } from "../../internal/random.ts";
import { preview } from "../preview.ts";
import { layOut, nearestNeighbours } from "./layout.ts";

export interface MapDocument {
  id: string;
  text: string;
  group: string;
  /** −1 for a document that has no place on the map. It can still be found. */
  cluster: number;
  x: number;
  y: number;
  /** Places in `documents`, each with its cosine. */
  neighbours: [number, number][];
}

export interface ReportData {
  heading: string;
  total: number;
  vocabulary: number;
  /** All documents, or a sample. */
  documents: MapDocument[];
  words: { word: string; cluster: number; x: number; y: number; related: string[] }[];
  clusters: { label: string; size: number; keywords: string[]; typical: string[]; x: number; y: number }[];
  singularValues: number[];
  by?: string;
  groupCount: number;
  groups: GroupKeywords[];
  duplicateCount: number;
  duplicates: { size: number; similarity: number; members: { id: string; text: string }[] }[];
}

export interface ReportOptions extends MiningOptions {
  heading: string;
  by?: string[];
  count?: number;
  seed?: number;
}

const MOST_DOCUMENTS = 5000, MOST_GROUPS = 60, MOST_DUPLICATES = 100, TEXT_LENGTH = 2000, MAP_DIMENSIONS = 64;

/** Text as the page's search box compares it. */
const plain = (text: string) => text.normalize("NFKC").toLowerCase();
const round = (value: number) => Math.round(value * 1000) / 1000;
const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;
const centreOf = (documents: readonly MapDocument[]) => ({
  x: median(documents.map(({ x }) => x)),
  y: median(documents.map(({ y }) => y)),
});

/** `step` is told of each stage as it begins. */
export function gather(
  pipeline: Pipeline,
  options: ReportOptions,
  step: (share: number, label: string) => void,
): ReportData {
  const { heading, by, count, seed = 1 } = options;
  const shared = miningOptionsOf(options);
  step(0.1, "Finding keywords");
  const groups = by === undefined ? [] : groupKeywords(pipeline, by, { ...shared, limit: 8 });
  step(0.15, "Fitting LSA");
  const space = spaceOf(pipeline, shared);
  step(0.6, "Clustering");
  const clusters = clusterDocuments(pipeline, { ...shared, count, seed });
  step(0.75, "Drawing the map");
  const documents = mapDocuments(
    pipeline,
    new Map(clusters.flatMap(({ ids }, c) => ids.map((id) => [id, c]))),
    options,
  );
  const members = clusters.map((_, c) => documents.filter(({ cluster }) => cluster === c));
  const texts = members.map((own) => own.map(({ text }) => plain(text)));
  const words = clusters.flatMap(({ keywords }, cluster) =>
    keywords.map((word) => ({
      word,
      cluster,
      holders: members[cluster].filter((_, i) => texts[cluster][i].includes(plain(word))),
    }))
  ).filter(({ holders }) => holders.length > 0).map(({ word, cluster, holders }) => (
    {
      word,
      cluster,
      ...centreOf(holders),
      related: relatedWords(pipeline, word, { ...shared, limit: 8 }).map(({ word }) => word),
    }
  ));
  step(0.85, "Finding duplicates");
  const copies = duplicates(pipeline, shared);
  return {
    heading,
    total: Corpus.of(pipeline).documents(options.filter).length,
    vocabulary: space.u.size,
    documents,
    words,
    clusters: clusters.map(({ label, ids, keywords, typical }, c) => (
      {
        label,
        size: ids.length,
        keywords,
        typical: typical.slice(0, 3).map((id) => preview(pipeline, id, 70) || id),
        ...centreOf(members[c]),
        // The name stands near the top, where it hides few dots.
        y: members[c].map(({ y }) => y).sort((a, b) => b - a)[members[c].length >> 4] ?? 0,
      }
    )),
    singularValues: Array.from(space.s, round),
    by: by?.join(" / "),
    groupCount: groups.length,
    groups: groups.slice(0, MOST_GROUPS),
    duplicateCount: copies.length,
    duplicates: copies.slice(0, MOST_DUPLICATES).map(({ ids, similarity }) => (
      { size: ids.length, similarity, members: ids.slice(0, 8).map((id) => ({ id, text: preview(pipeline, id, 300) })) }
    )),
  };
}

function mapDocuments(
  pipeline: Pipeline,
  clusterOf: Map<string, number>,
  options: ReportOptions,
): MapDocument[] {
  const { by, seed = 1 } = options;
  const corpus = Corpus.of(pipeline);
  const all = corpus.documents(options.filter);
  const groups = by === undefined ? [] : groupsOf(corpus, all, by);
  const groupOf = new Map(groups.flatMap(({ name, members }) => members.map((member) => [all[member], name])));
  const sample = shuffle([...all], seededRandom(seed)).slice(0, MOST_DOCUMENTS).sort((a, b) => a - b);
  const clustered = sample.filter((document) => clusterOf.has(corpus.idOf(document)));
  const { points, kept } = documentPoints(pipeline, clustered, MAP_DIMENSIONS, miningOptionsOf(options));
  const clusters = kept.map((document) => clusterOf.get(corpus.idOf(document))!),
    neighbours = nearestNeighbours(points);
  const places = layOut(neighbours, clusters, seed), placed = new Set(kept);
  return [...kept, ...sample.filter((document) => !placed.has(document))].map((document, i) => ({
    id: corpus.idOf(document),
    text: preview(pipeline, corpus.idOf(document), TEXT_LENGTH),
    group: groupOf.get(document) ?? "",
    cluster: clusters[i] ?? -1,
    x: round(places[2 * i] ?? 0),
    y: round(places[2 * i + 1] ?? 0),
    neighbours: neighbours[i]?.slice(0, 5).map(({ document, merit }) => [document, round(merit)]) ?? [],
  }));
}
