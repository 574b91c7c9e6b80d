import { keyOfUnits, KINDS_IN_ORDER } from "../../text/term.ts";

/** Numbered terms: term `id` has the kind `kinds[id]` and the text `units[offsets[id]..offsets[id + 1])`. */
export interface NumberedTerms {
  readonly size: number;
  readonly kinds: Uint8Array;
  readonly offsets: Int32Array;
  readonly units: Uint16Array;
}

const ID_BITS = 29;

export function keyAt({ kinds, offsets, units }: NumberedTerms, id: number): string {
  return keyOfUnits(kinds[id], units, offsets[id], offsets[id + 1]);
}

/**
 * The terms' numbers in the order of their keys. Sorting strings would take longer than all the rest of sealing, so the
 * terms are sorted as numbers by their kind and first two units. That settles most Chinese ones.
 */
export function sortTerms(terms: NumberedTerms): Int32Array {
  const { size, kinds, offsets, units } = terms;
  const halves = new Uint32Array(2 * size);
  for (let id = 0; id < size; id++) {
    const first = offsets[id + 1] > offsets[id] ? units[offsets[id]] : 0;
    const second = offsets[id + 1] > offsets[id] + 1 ? units[offsets[id] + 1] : 0;
    halves[2 * id + 1] = (KINDS_IN_ORDER.indexOf(kinds[id]) << ID_BITS) | (first << 13) | (second >> 3);
    halves[2 * id] = (second << ID_BITS) | id;
  }
  new BigUint64Array(halves.buffer).sort();
  const order = new Int32Array(size);
  for (let i = 0; i < size; i++) order[i] = halves[2 * i] & ((1 << ID_BITS) - 1);

  const beginAlike = (a: number, b: number) =>
    halves[2 * a + 1] === halves[2 * b + 1] && halves[2 * a] >>> ID_BITS === halves[2 * b] >>> ID_BITS;
  for (let start = 0; start < size;) {
    let end = start + 1;
    while (end < size && beginAlike(start, end)) end++;
    if (end > start + 1) order.subarray(start, end).sort((a, b) => compareTexts(terms, a, b));
    start = end;
  }
  return order;
}

function compareTexts({ offsets, units }: NumberedTerms, a: number, b: number): number {
  const lengthOfA = offsets[a + 1] - offsets[a];
  const lengthOfB = offsets[b + 1] - offsets[b];
  for (let i = 0; i < lengthOfA && i < lengthOfB; i++) {
    const difference = units[offsets[a] + i] - units[offsets[b] + i];
    if (difference !== 0) return difference;
  }
  return lengthOfA - lengthOfB;
}
