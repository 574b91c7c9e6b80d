type Numbers = Uint8Array | Uint16Array | Int32Array | Float32Array | Float64Array;

/** `array` if it holds `length` items, or else a larger copy of it. */
export function withRoom<T extends Numbers>(array: T, length: number): T {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => T)(Math.max(length, Math.ceil(1.5 * array.length)));
  larger.set(array);
  return larger;
}
