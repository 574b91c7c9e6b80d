import { seededRandom } from "../../internal/random.ts";
import { createPipeline, duplicates, match } from "../../mod.ts";
import { corpus, header, type Item, mean, row, seconds, type Setup } from "../setup.ts";

export function run(setup: Setup): void {
  matching(corpus(setup, "reviews-zh"));
  templates();
}

function matching(reviews: readonly Item[]): void {
  const all = createPipeline().add(reviews);
  const sample = reviews.filter((_, i) => i % 100 === 0);
  const few = createPipeline().add(sample);
  header("Matching the Chinese reviews", "Result");
  row(`${sample.length} rows against all, s`, seconds(() => match(all, sample)));
  row(`All against ${sample.length}, s`, seconds(() => match(few, reviews)));
  row("All against all, s", seconds(() => match(all, reviews)));

  const damaged = reviews.map(({ id, text }) => ({ id, text: [...text].filter((_, i) => i % 7 !== 3).join("") }));
  const restored = match(all, damaged).map(({ matches }, i) =>
    matches[0] && all.get(matches[0].id)!.text === reviews[i].text
  );
  row("All against all: found again without every seventh character", mean(restored.map((is) => is ? 1 : 0)));

  // A review's first match is itself. The short list is searched in full, and the long one is not.
  const exact = match(all, sample, { limit: 2 }).map(({ matches }) => matches[1]?.score ?? 0);
  const quick = match(all, reviews, { limit: 2 }).map(({ matches }) => matches[1]?.score ?? 0);
  for (const least of [0.5, 0.25]) {
    const near = [...exact.keys()].filter((i) => exact[i] >= least);
    const found = near.filter((i) => quick[100 * i] > exact[i] - 1e-9);
    row(
      `All against all: nearest other review found, of those at ${least} or more`,
      `${found.length} of ${near.length}`,
    );
  }
}

function templates(): void {
  header("Duplicates among messages from one template, s", "6,000", "60,000");
  for (const [blanks, choices] of [[3, 100], [5, 30], [8, 20], [12, 8]]) {
    const times = [6000, 60_000].map((count) => {
      const pipeline = createPipeline().add(messages(count, blanks, choices));
      pipeline.search("客户");
      return seconds(() => duplicates(pipeline));
    });
    row(`${blanks} blanks of ${choices} values`, ...times);
  }
}

function messages(count: number, blanks: number, choices: number): Item[] {
  const random = seededRandom(1);
  const below = (limit: number): number => Math.floor(random() * limit);
  const word = (length: number): string => String.fromCharCode(...Array.from({ length }, () => 0x4e00 + below(3000)));
  const parts = Array.from({ length: blanks }, () => ({
    fixed: word(5),
    values: Array.from({ length: choices }, () => word(2 + below(2))),
  }));
  return Array.from({ length: count }, (_, id) => {
    const filled = parts.map(({ fixed, values }) => fixed + values[below(choices)]);
    return { id: String(id), text: `尊敬的客户，${filled.join("")}。本消息由系统自动发送` };
  });
}
