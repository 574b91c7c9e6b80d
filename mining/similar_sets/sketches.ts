const WORDS = 8;
const BITS = 32 * WORDS;

/**
 * A few bits for each set, which rule out most pairs without reading their items. An item flips as many bits as it
 * weighs, so shared items cancel, and two sketches differ in no more bits than their sets differ in weight.
 */
export class Sketches {
  readonly #words: Int32Array;

  /** The arguments are those of `Sets`. */
  constructor(offsets: Int32Array, items: Int32Array, weights: Int32Array) {
    const flips = flipsOf(weights);
    const words = new Int32Array(WORDS * offsets.length);
    for (let set = 0; set + 1 < offsets.length; set++) {
      // A longer set has room for more differences than a sketch can show, so it is not worth the time.
      if (offsets[set + 1] - offsets[set] > BITS) continue;
      for (let place = offsets[set]; place < offsets[set + 1]; place++) {
        for (let word = 0; word < WORDS; word++) words[WORDS * set + word] ^= flips[WORDS * items[place] + word];
      }
    }
    this.#words = words;
  }

  /** The weight of what only one of two sets has is at least this. */
  leastDifference(a: number, b: number): number {
    const words = this.#words;
    // A set with no sketch has only zeros.
    if (words[WORDS * a] === 0 || words[WORDS * b] === 0) return 0;
    let bits = 0;
    for (let word = 0; word < WORDS; word++) bits += countBits(words[WORDS * a + word] ^ words[WORDS * b + word]);
    return bits;
  }
}

/** By item, the bits that it flips: a run from a place that its number decides. */
function flipsOf(weights: Int32Array): Int32Array {
  const flips = new Int32Array(WORDS * weights.length);
  weights.forEach((weight, item) => {
    const first = Math.imul(item, 0x9e3779b1) >>> 24;
    for (let i = 0; i < Math.min(weight, BITS / 2); i++) {
      const bit = (first + i) % BITS;
      flips[WORDS * item + (bit >> 5)] |= 1 << (bit & 31);
    }
  });
  return flips;
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
