import { clusterDocuments, clusterWords } from "../../mod.ts";
import type { ClusterFlags } from "../flags.ts";
import { openCorpus } from "../pipelines.ts";
import { preview } from "../preview.ts";
import { counted, oneLine, print, printJson } from "../terminal.ts";

export async function run(inputs: string[], flags: ClusterFlags & { words?: boolean }): Promise<void> {
  const pipeline = await openCorpus(inputs, flags), options = { count: flags.clusters, seed: flags.seed };
  const clusters = flags.words ? clusterWords(pipeline, options) : clusterDocuments(pipeline, options);
  if (flags.json) return printJson(clusters);
  for (const cluster of clusters) {
    const [size, lines] = "words" in cluster
      ? [counted(cluster.words.length, "word"), [cluster.words.slice(0, 20).join(" ")]]
      : [
        counted(cluster.ids.length, "document"),
        cluster.typical.slice(0, 3).map((id) => `${id}: ${preview(pipeline, id)}`),
      ];
    print(`${[`${cluster.label} (${size})`, ...lines].map(oneLine).join("\n  ")}\n`);
  }
}
