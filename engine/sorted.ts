/** Where `value` is among the first `size` items of an ascending array of document numbers, or −1. */
export function indexOf(array: Int32Array, size: number, value: number): number {
  let low = 0;
  // The sign of a difference picks the half: a branch would be mispredicted at every other step.
  for (let half = size >> 1; half > 0; size -= half, half = size >> 1) low += half & ~(value - array[low + half] >> 31);
  return size > 0 && array[low] === value ? low : -1;
}
