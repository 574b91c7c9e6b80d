// AssemblyScript. Kernels that estimate every document's dot product with a query. Sizes are multiples of 64.

/** estimates[d] += levels[d] × factor / 2^shift, rounded up. `factor` is from 1 to 255, and `shift` at most 8. */
export function addLevels(estimates: usize, levels: usize, size: i32, factor: i32, shift: i32): void {
  const factors = i16x8.splat(factor as i16);
  const rounding = i16x8.splat((i32(1 << shift) - 1) as i16);
  for (const end = levels + size; levels < end; levels += 32, estimates += 64) {
    const a = scaleUp(v128.load8x8_u(levels), factors, rounding, shift);
    const b = scaleUp(v128.load8x8_u(levels, 8), factors, rounding, shift);
    const c = scaleUp(v128.load8x8_u(levels, 16), factors, rounding, shift);
    const d = scaleUp(v128.load8x8_u(levels, 24), factors, rounding, shift);
    v128.store(estimates, i16x8.add(v128.load(estimates), a));
    v128.store(estimates, i16x8.add(v128.load(estimates, 16), b), 16);
    v128.store(estimates, i16x8.add(v128.load(estimates, 32), c), 32);
    v128.store(estimates, i16x8.add(v128.load(estimates, 48), d), 48);
  }
}

function scaleUp(levels: v128, factors: v128, rounding: v128, shift: i32): v128 {
  return i16x8.shr_u(i16x8.add(i16x8.mul(levels, factors), rounding), shift);
}

/** estimates[d] −= levels[d] × factor / 2^shift, rounded down. Where levels[d] is not 0, the result is made odd. */
export function subtractLevels(estimates: usize, levels: usize, size: i32, factor: i32, shift: i32): void {
  const factors = i16x8.splat(factor as i16);
  const ones = i16x8.splat(1);
  for (const end = levels + size; levels < end; levels += 8, estimates += 16) {
    const level = v128.load8x8_u(levels);
    const rest = i16x8.sub(v128.load(estimates), i16x8.shr_u(i16x8.mul(level, factors), shift));
    v128.store(estimates, v128.or(rest, i16x8.min_s(level, ones)));
  }
}

/**
 * For each entry, which is a document, a level and a count: estimates[d] += (start + level × perLevel) / 256, rounded up
 * and made odd.
 */
export function addEntries(
  estimates: usize,
  entries: usize,
  size: i32,
  levelBits: i32,
  countBits: i32,
  start: i32,
  perLevel: i32,
): void {
  const levelMasks = i32x4.splat((1 << levelBits) - 1);
  const roundedUp = i32x4.splat(start + 256);
  const perLevels = i32x4.splat(perLevel);
  const bases = i32x4.splat(estimates as i32);
  for (let left = size; left > 0; left -= 4, entries += 16) {
    const four = v128.load(entries);
    const places = i32x4.add(bases, i32x4.shl(i32x4.shr_u(four, levelBits + countBits), 1));
    const levels = v128.and(i32x4.shr_u(four, countBits), levelMasks);
    const gains = i32x4.shr_s(i32x4.add(roundedUp, i32x4.mul(perLevels, levels)), 8);
    addGain(i32x4.extract_lane(places, 0), i32x4.extract_lane(gains, 0));
    if (left > 1) addGain(i32x4.extract_lane(places, 1), i32x4.extract_lane(gains, 1));
    if (left > 2) addGain(i32x4.extract_lane(places, 2), i32x4.extract_lane(gains, 2));
    if (left > 3) addGain(i32x4.extract_lane(places, 3), i32x4.extract_lane(gains, 3));
  }
}

function addGain(at: usize, gain: i32): void {
  const madeOdd = (load<i16>(at) + gain) | 1;
  store<i16>(at, madeOdd);
}

function maxOf32(at: usize): v128 {
  return i16x8.max_s(i16x8.max_s(v128.load(at), v128.load(at, 16)), i16x8.max_s(v128.load(at, 32), v128.load(at, 48)));
}

/**
 * Lists the documents from `from` on whose estimates are not 0 and reach the bar of their class, until it has at least
 * `most` or comes to `size`. `bars` holds 16 low bytes and then 16 high bytes, and `leastBar` is the least of them.
 * `found` gets the count, and then the documents. Returns where it stopped.
 */
export function findReaching(
  estimates: usize,
  classes: usize,
  bars: usize,
  leastBar: i32,
  from: i32,
  size: i32,
  found: usize,
  most: i32,
): i32 {
  const lowBytes = v128.load(bars);
  const highBytes = v128.load(bars, 16);
  const tooLow = i16x8.splat((leastBar - 1) as i16);
  let count = 0;
  let block = from;
  for (; block < size && count < most; block += 64) {
    const at = estimates + 2 * block;
    const highest = i16x8.max_s(maxOf32(at), maxOf32(at + 64));
    if (!v128.any_true(i16x8.gt_s(highest, tooLow))) continue;
    for (let first = block; first < block + 64; first += 16) {
      const reaching = reachingBits(estimates + 2 * first, v128.load(classes + first), lowBytes, highBytes);
      for (let bits = reaching; bits != 0; bits = withoutLowestBit(bits)) {
        count++;
        store<i32>(found + 4 * count, first + ctz(bits));
      }
    }
  }
  store<i32>(found, count);
  return block;
}

/** A bit for each of 16 documents, set if its estimate is not 0 and reaches the bar of its class. */
function reachingBits(estimates: usize, classes: v128, lowBytes: v128, highBytes: v128): i32 {
  const low = i8x16.swizzle(lowBytes, classes);
  const high = i8x16.swizzle(highBytes, classes);
  const firstBars = i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  const secondBars = i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  const firstFailing = failing(v128.load(estimates), firstBars);
  const secondFailing = failing(v128.load(estimates, 16), secondBars);
  return i8x16.bitmask(i8x16.narrow_i16x8_s(firstFailing, secondFailing)) ^ 0xffff;
}

function failing(estimates: v128, bars: v128): v128 {
  return v128.or(i16x8.gt_s(bars, estimates), i16x8.eq(estimates, i16x8.splat(0)));
}

function withoutLowestBit(bits: i32): i32 {
  return bits & (bits - 1);
}
