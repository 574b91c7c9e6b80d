import { clusterDocuments, createPipeline, duplicates } from "../../mod.ts";
import { corpus, header, type Item, mean, row, seconds, type Setup, wenmai, writeJsonLines } from "../setup.ts";

function entropy(labels: readonly string[]): number {
  const shares = Array.from(Map.groupBy(labels, (label) => label).values(), ({ length }) => length / labels.length);
  return -shares.reduce((sum, share) => sum + share * Math.log(share), 0);
}

/** For each id, the number of the group that it is in. */
function numbersOf(groups: readonly { ids: readonly string[] }[]): Map<string, number> {
  return new Map(groups.flatMap(({ ids }, group) => ids.map((id) => [id, group])));
}

function timeReport({ scratch }: Setup, reviews: readonly Item[]): void {
  const path = writeJsonLines(`${scratch}/reviews.jsonl`, reviews);
  const time = seconds(() => wenmai("report", path, "--by", "label", "-o", `${scratch}/report.html`));
  row(`\`wenmai report\` on ${reviews.length}, s`, time);
}

function scoreClusters(reviews: readonly Item[]): void {
  const pipeline = createPipeline().add(reviews);
  const truth = reviews.map(({ label }) => label);
  const agreements = [1, 2, 3, 4, 5].map((seed) => {
    const clusterOf = numbersOf(clusterDocuments(pipeline, { count: 10, seed }));
    const found = reviews.map(({ id }) => String(clusterOf.get(id)));
    const both = found.map((cluster, i) => cluster + truth[i]);
    return 2 - 2 * entropy(both) / (entropy(found) + entropy(truth));
  });
  row("NMI of 10 clusters, mean of five seeds", mean(agreements));
}

/** Every pair that shares a term is scored, by the engine and not by the filter under test. */
function scoreDuplicates(reviews: readonly Item[]): void {
  const sets = createPipeline({ model: "boolean", similarity: "jaccard", terms: { stopWords: false } }).add(reviews);
  for (const threshold of [0.8, 0.5]) {
    const groupOf = numbersOf(duplicates(createPipeline().add(reviews), { threshold }));
    const pairs = reviews.flatMap(({ id }) =>
      sets.similar(id, { limit: 200 }).filter((hit) => hit.score >= threshold && hit.id > id).map((hit) => [id, hit.id])
    );
    const found = pairs.filter(([a, b]) => groupOf.has(a) && groupOf.get(a) === groupOf.get(b));
    row(`Duplicate pairs found at ${threshold}`, `${found.length} of ${pairs.length}`);
  }
}

export function run(setup: Setup): void {
  const all = corpus(setup, "reviews-zh");
  header("Mining the Chinese reviews", "Result");
  timeReport(setup, all.filter((_, i) => i % 12 === 0).slice(0, 5000));
  timeReport(setup, all);
  scoreClusters(all.filter((_, i) => i % 6 === 0));
  scoreDuplicates(all.slice(20_000, 25_000));
}
