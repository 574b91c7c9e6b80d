import { clusterDocuments, clusterWords, type DocumentCluster, type Pipeline, type WordCluster } from "../../mod.ts";
import type { ClusterFlags } from "../flags.ts";
import { openCorpus } from "../pipelines.ts";
import { preview } from "../preview.ts";
import { oneLine, print, printJson } from "../terminal.ts";
import { counted } from "../../internal/counted.ts";

export async function run(inputs: string[], flags: ClusterFlags & { words?: boolean }): Promise<void> {
  const pipeline = await openCorpus(inputs, flags);
  const options = { count: flags.clusters, seed: flags.seed };
  const clusters = flags.words ? clusterWords(pipeline, options) : clusterDocuments(pipeline, options);
  if (flags.json) return printJson(clusters);
  for (const cluster of clusters) {
    const lines = "words" in cluster ? describeWords(cluster) : describeDocuments(pipeline, cluster);
    print(`${lines.filter(Boolean).map(oneLine).join("\n  ")}\n`);
  }
}

function describeWords({ label, words }: WordCluster): string[] {
  return [`${label} (${counted(words.length, "word")})`, words.slice(0, 20).join(" ")];
}

function describeDocuments(pipeline: Pipeline, cluster: DocumentCluster): string[] {
  return [
    `${cluster.label} (${counted(cluster.ids.length, "document")})`,
    cluster.keywords.map((word, i) => `${word} (${cluster.documentCounts[i]})`).join(" "),
    ...cluster.typical.slice(0, 3).map((id) => `${id}: ${preview(pipeline, id)}`),
  ];
}
