// A saved perceptron. docs/format.md describes it.
import { checksum } from "../../internal/checksum.ts";
import { TAGS } from "./features.ts";

/** "WMPC". */
const SIGNATURE = 0x43504d57;
const VERSION = 1;
const HEAD = 32;
const ENTRY = 4 + 2 * TAGS;
const FINGERPRINT_AT = 16;
export const MOST_ROWS = 1 << 21;

/** The rows that are not zero, with their weights scaled to 16 bits. `fingerprint` names the dictionary it leans on. */
export function encodeModel(weights: Float32Array, fingerprint: string): Uint8Array {
  const scale = 0x7fff / weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1e-9);
  const scaled = new Int16Array(weights.length).map((_, i) => Math.round(weights[i] * scale));
  const rows = [];
  for (let at = 0; at < scaled.length; at += TAGS) {
    if (scaled[at] | scaled[at + 1] | scaled[at + 2] | scaled[at + 3]) rows.push(at);
  }
  const bytes = new Uint8Array(HEAD + ENTRY * rows.length);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, SIGNATURE, true);
  view.setUint32(4, VERSION, true);
  view.setUint32(12, weights.length / TAGS, true);
  new TextEncoder().encodeInto(fingerprint, bytes.subarray(FINGERPRINT_AT, HEAD));
  rows.forEach((at, i) => {
    view.setUint32(HEAD + ENTRY * i, at / TAGS, true);
    for (let tag = 0; tag < TAGS; tag++) view.setInt16(HEAD + ENTRY * i + 4 + 2 * tag, scaled[at + tag], true);
  });
  view.setInt32(8, checksum(bytes.subarray(12), VERSION), true);
  return bytes;
}

export function decodeModel(bytes: Uint8Array, fingerprint: string): Int16Array {
  const refuse = (why: string) => new TypeError(`Cannot load the perceptron: ${why}`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length < HEAD || view.getUint32(0, true) !== SIGNATURE) throw refuse("this is not a saved perceptron");
  if (view.getUint32(4, true) > VERSION) throw refuse(`it has the newer format version ${view.getUint32(4, true)}`);
  if (view.getInt32(8, true) !== checksum(bytes.subarray(12), view.getUint32(4, true))) throw refuse("it is damaged");
  if (new TextDecoder().decode(bytes.subarray(FINGERPRINT_AT, HEAD)) !== fingerprint) {
    throw refuse("it was trained with a different dictionary");
  }
  const weights = new Int16Array(TAGS * Math.min(MOST_ROWS, view.getUint32(12, true)));
  for (let at = HEAD; at < bytes.length; at += ENTRY) {
    for (let tag = 0; tag < TAGS; tag++) {
      weights[TAGS * view.getUint32(at, true) + tag] = view.getInt16(at + 4 + 2 * tag, true);
    }
  }
  return weights;
}
