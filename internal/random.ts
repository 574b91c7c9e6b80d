/** A seeded source of numbers in [0, 1): SplitMix32. */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    // The step is 2³² over the golden ratio, and `| 0` wraps to 32 bits. Named constants would make this slower.
    state = (state + 0x9e3779b9) | 0;
    // MurmurHash3's last step, in which each bit changes all the others.
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    const unsigned = (bits ^ (bits >>> 16)) >>> 0;
    return unsigned / 2 ** 32;
  };
}

/** Shuffles `items` in place. */
export function shuffle<T>(items: T[], random: () => number): T[] {
  for (let i = items.length - 1; i > 0; i--) {
    const other = Math.floor(random() * (i + 1));
    [items[i], items[other]] = [items[other], items[i]];
  }
  return items;
}
