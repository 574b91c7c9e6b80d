/** The greatest chance that groups made at random get any keyword at all. */
const RISK = 0.05;
/** Two chances that are equal can differ by this much in their logarithms. */
const ROUNDING = 1e-7;

/** How many times each number occurs. */
function tally(numbers: Iterable<number>): Map<number, number> {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return counts;
}

/**
 * Whether a group holds a word more often than chance explains. It is Fisher's exact test, which stays right for rare
 * words and small groups, corrected for trying every word in every group. Chances are kept as logarithms.
 */
export class SignificanceTest {
  readonly #total: number;
  readonly #logFactorials: Float64Array;
  readonly #bar: number;

  /** `sizes` has the number of documents in each group, and `holdings` the number of them all that hold each word. */
  constructor(sizes: readonly number[], holdings: Iterable<number>) {
    this.#total = sizes.reduce((sum, size) => sum + size, 0);
    this.#logFactorials = new Float64Array(this.#total + 1);
    for (let n = 2; n <= this.#total; n++) this.#logFactorials[n] = this.#logFactorials[n - 1] + Math.log(n);
    this.#bar = this.#correctedBar(tally(sizes), tally(holdings));
  }

  /** Whether it is significant that `count` of a word's `holding` documents are in a group of `size`. */
  passes(count: number, size: number, holding: number): boolean {
    const isAboveExpected = count * this.#total > size * holding;
    if (!isAboveExpected) return false;
    // The chance of this count or a higher one, as a multiple of the bar. Its parts shrink fast.
    let chance = 0;
    for (let higher = count; higher <= Math.min(size, holding); higher++) {
      const part = Math.exp(this.#chanceOf(higher, size, holding) - this.#bar);
      chance += part;
      if (chance > 1) return false;
      if (part < 1e-9) break;
    }
    return true;
  }

  /**
   * Bonferroni's correction as Tarone refined it: the risk is shared only among the tests that could pass at all. Most
   * words are too rare for that, and counting them would leave a small corpus with no keywords.
   */
  #correctedBar(sizes: Map<number, number>, holdings: Map<number, number>): number {
    const kinds = [];
    for (const [size, groups] of sizes) {
      for (const [holding, words] of holdings) {
        kinds.push({ leastChance: this.#chanceOf(Math.min(size, holding), size, holding), tests: groups * words });
      }
    }
    kinds.sort((a, b) => a.leastChance - b.leastChance);
    let counted = 0;
    let bar = Math.log(RISK);
    for (const { leastChance, tests } of kinds) {
      counted += tests;
      const lowered = Math.log(RISK / counted);
      if (leastChance > lowered) return Math.min(bar, leastChance - ROUNDING);
      bar = lowered;
    }
    return bar;
  }

  /** The hypergeometric chance of exactly `count`. */
  #chanceOf(count: number, size: number, holding: number): number {
    const ways = this.#logChoose(holding, count) + this.#logChoose(this.#total - holding, size - count);
    return ways - this.#logChoose(this.#total, size);
  }

  #logChoose(n: number, k: number): number {
    return this.#logFactorials[n] - this.#logFactorials[k] - this.#logFactorials[n - k];
  }
}
