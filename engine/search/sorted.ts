/** Where `value` is among the first `size` items of an ascending array, or −1. `shift` drops their lowest bits. */
export function indexOf(array: Int32Array, size: number, value: number, shift = 0): number {
  let low = 0;
  for (let left = size; left > 1;) {
    const half = left >> 1;
    // The sign of a difference picks the half: a branch would be mispredicted at every other step.
    const isBelow = (value - (array[low + half] >>> shift)) >> 31;
    low += half & ~isBelow;
    left -= half;
  }
  return size > 0 && (array[low] >>> shift) === value ? low : -1;
}
