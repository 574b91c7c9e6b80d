// Fresh memory costs more to touch than to sort. So one buffer's large arrays serve the next, until they are collected.

const LEAST_SPARE = 1 << 16;
let spares: WeakRef<Int32Array>[] = [];

/** An array of at least this length, with anything in it. */
export function takeArray(length: number): Int32Array {
  if (length < LEAST_SPARE) return new Int32Array(length);
  const size = 2 ** Math.ceil(Math.log2(length));
  const spare = spares.map((reference) => reference.deref()).find((array) => array?.length === size);
  spares = spares.filter((reference) => ![undefined, spare].includes(reference.deref()));
  return spare ?? new Int32Array(size);
}

/** The array must not be used again. */
export function giveBack(array: Int32Array): void {
  if (array.length >= LEAST_SPARE) spares.push(new WeakRef(array));
}
