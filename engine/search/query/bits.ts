// Sets of documents, as a bit for each. A shift reads only the low five bits of its count, so none needs a mask.

/** A clear bit for each document. */
export function noDocuments(slots: number): Int32Array {
  return new Int32Array((slots >> 5) + 1);
}

export function hasBit(bits: Int32Array, document: number): boolean {
  return ((bits[document >> 5] >> document) & 1) === 1;
}

export function setBit(bits: Int32Array, document: number): void {
  bits[document >> 5] |= 1 << document;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function withoutLowestBit(word: number): number {
  return word & (word - 1);
}

export function intersect(bits: Int32Array, other: Int32Array): void {
  for (let i = 0; i < bits.length; i++) bits[i] &= other[i];
}

export function unite(bits: Int32Array, other: Int32Array): void {
  for (let i = 0; i < bits.length; i++) bits[i] |= other[i];
}
