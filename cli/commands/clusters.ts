import { Corpus } from "../../engine/corpus.ts";
import { counted } from "../../internal/counted.ts";
import { groupsOf } from "../../mining/grouping.ts";
import { MOST_CHOSEN } from "../../mining/k_means.ts";
import { clusterDocuments, clusterSeparation, clusterWords, type DocumentCluster, type Pipeline } from "../../mod.ts";
import type { ClusterFlags } from "../mining/flags.ts";
import { type InGroup, printByGroup, tableByGroup } from "../mining/groups.ts";
import { type Findings, mine } from "../mining/mine.ts";
import type { Source } from "../mining/way_in.ts";
import { TYPICAL_COLUMNS, typicalCells, typicalLines } from "../preview.ts";
import { scoreCell, shareCell } from "../table.ts";
import { printBlock } from "../terminal.ts";

export function run(inputs: string[], flags: ClusterFlags & { words?: boolean }): Promise<void> {
  return mine(inputs, flags, (source) => {
    const options = { ...source.options, count: flags.clusters, seed: flags.seed };
    if (flags.words) return ofWords(source.pipeline, options);
    const clusters = clusterDocuments(source.pipeline, options);
    const findings = source.by ? byGroup(source.by, source, clusters) : ofDocuments(source, clusters);
    const notes = [clusterSeparation(source.pipeline, clusters, options).summary];
    const isAtMost = flags.clusters === undefined && clusters.length === MOST_CHOSEN;
    if (isAtMost) notes.push(`${MOST_CHOSEN} clusters are the most that are tried; -k sets their number`);
    return { ...findings, notes };
  });
}

function ofWords(pipeline: Pipeline, options: object): Findings {
  const clusters = clusterWords(pipeline, options);
  const rows = clusters.flatMap(({ label, words }, at) => words.map((word) => [at + 1, label, word]));
  return {
    json: clusters,
    table: () => ({ columns: ["cluster", "cluster_name", "word"], rows }),
    print() {
      for (const { label, words } of clusters) {
        printBlock(`${label} (${counted(words.length, "word")})`, [words.slice(0, 20).join(" ")]);
      }
    },
  };
}

function ofDocuments({ pipeline, ids }: Source, clusters: readonly DocumentCluster[]): Findings {
  const placeOf = placesOf(clusters);
  const total = ids().length;
  const rows = clusters.map(({ label, ids, keywords, silhouette, typical }, at) => {
    const figures = [ids.length, shareCell(ids.length / total), scoreCell(silhouette)];
    return [at + 1, label, ...figures, keywords.join(", "), ...typicalCells(pipeline, typical)];
  });
  const columns = ["cluster", "cluster_name", "documents", "share", "silhouette", "keywords", ...TYPICAL_COLUMNS];
  return {
    json: clusters,
    table: () => ({ columns, rows }),
    print: () => clusters.forEach((cluster, at) => printCluster(pipeline, cluster, at + 1)),
    isShort: true,
    columns: () => ({
      cluster: (id) => placeOf.has(id) ? placeOf.get(id)! + 1 : undefined,
      cluster_name: (id) => clusters[placeOf.get(id) ?? -1]?.label,
    }),
  };
}

function placesOf(clusters: readonly DocumentCluster[]): Map<string, number> {
  return new Map(clusters.flatMap(({ ids }, at) => ids.map((id) => [id, at])));
}

function printCluster(pipeline: Pipeline, cluster: DocumentCluster, number: number): void {
  const keywords = cluster.keywords.map((word, i) => `${word} (${cluster.documentCounts[i]})`).join(" ");
  const heading = `${number}. ${cluster.label} (${counted(cluster.ids.length, "document")})`;
  printBlock(heading, [keywords, ...typicalLines(pipeline, cluster.typical)]);
}

function byGroup(by: string[], { pipeline, options }: Source, clusters: readonly DocumentCluster[]): Findings {
  const corpus = Corpus.of(pipeline);
  const documents = corpus.documents(options.filter);
  const placeOf = placesOf(clusters);
  const found = clusters.map((cluster) => ({ ...cluster, groups: [] as (InGroup & { documents: number })[] }));
  for (const { name, values, members } of groupsOf(corpus, documents, by)) {
    const held = Map.groupBy(members, (member) => placeOf.get(corpus.idOf(documents[member])));
    found.forEach(({ groups }, at) => {
      const count = held.get(at)?.length ?? 0;
      groups.push({ group: name, values, size: members.length, documents: count, share: count / members.length });
    });
  }
  const columns = ["cluster", "cluster_name", "documents"];
  return {
    json: found,
    table: () => tableByGroup(by, found, columns, ({ label }, { documents }, at) => [at + 1, label, documents]),
    print: () => printByGroup(found.map(({ label }, at) => `${at + 1}. ${label}`), found),
  };
}
