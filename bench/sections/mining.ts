import { clusterDocuments, createPipeline, duplicates } from "../../mod.ts";
import { corpus, header, mean, row, seconds, type Setup, wenmai, writeJsonLines } from "../setup.ts";

function entropy(labels: readonly string[]): number {
  return -[...Map.groupBy(labels, (label) => label).values()].reduce(
    (sum, { length }) => sum + length / labels.length * Math.log(length / labels.length),
    0,
  );
}

export function run(setup: Setup): void {
  const all = corpus(setup, "reviews-zh");
  const some = all.filter((_, i) => i % 12 === 0).slice(0, 5000);
  const sixth = all.filter((_, i) => i % 6 === 0);
  header("Mining the Chinese reviews", "Result");
  for (const reviews of [some, all]) {
    const path = writeJsonLines(`${setup.scratch}/reviews.jsonl`, reviews);
    row(
      `\`wenmai report\` on ${reviews.length}, s`,
      seconds(() => wenmai("report", path, "--by", "label", "-o", `${setup.scratch}/report.html`)),
    );
  }

  const pipeline = createPipeline().add(sixth);
  const truth = sixth.map(({ label }) => label);
  row(
    "NMI of 10 clusters, mean of five seeds",
    mean([1, 2, 3, 4, 5].map((seed) => {
      const numbers = new Map(
        clusterDocuments(pipeline, { count: 10, seed }).flatMap(({ ids }, c) => ids.map((id) => [id, c])),
      );
      const found = sixth.map(({ id }) => String(numbers.get(id)));
      return 2 - 2 * entropy(found.map((cluster, i) => cluster + truth[i])) / (entropy(found) + entropy(truth));
    })),
  );

  // Every pair that shares a term is scored, by the engine and not by the filter under test.
  const block = all.slice(20_000, 25_000);
  const sets = createPipeline({ model: "boolean", similarity: "jaccard", terms: { stopWords: false } }).add(block);
  for (const threshold of [0.8, 0.5]) {
    const groupOf = new Map(
      duplicates(createPipeline().add(block), { threshold }).flatMap(({ ids }, g) => ids.map((id) => [id, g])),
    );
    const pairs = block.flatMap(({ id }) =>
      sets.similar(id, { limit: 200 }).filter((hit) => hit.score >= threshold && hit.id > id).map((hit) => [id, hit.id])
    );
    row(
      `Duplicate pairs found at ${threshold}`,
      `${pairs.filter(([a, b]) => groupOf.has(a) && groupOf.get(a) === groupOf.get(b)).length} of ${pairs.length}`,
    );
  }
}
