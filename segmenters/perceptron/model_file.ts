// A saved perceptron. docs/format.md describes it.
import { checksum } from "../../internal/checksum.ts";
import { TAGS } from "./tags.ts";

/** "WMPC". */
const SIGNATURE = 0x43504d57;
const VERSION = 1;
export const MOST_ROWS = 1 << 21;

// Where the fields of the header lie, in bytes. The checksum covers all that follows it.
const SIGNATURE_AT = 0;
const VERSION_AT = 4;
const CHECKSUM_AT = 8;
const ROWS_AT = 12;
const FINGERPRINT_AT = 16;
const HEADER_SIZE = 32;

// An entry is a row's number, and then its weights.
const WEIGHTS_AT = 4;
const WEIGHT_SIZE = 2;
const ENTRY_SIZE = WEIGHTS_AT + WEIGHT_SIZE * TAGS;

/** The rows that are not zero, with their weights scaled to 16 bits. `fingerprint` names the dictionary it leans on. */
export function encodeModel(weights: Float32Array, fingerprint: string): Uint8Array {
  const scaled = scaleTo16Bits(weights);
  const rows = usedRows(scaled);
  const bytes = new Uint8Array(HEADER_SIZE + ENTRY_SIZE * rows.length);
  const view = new DataView(bytes.buffer);
  view.setUint32(SIGNATURE_AT, SIGNATURE, true);
  view.setUint32(VERSION_AT, VERSION, true);
  view.setUint32(ROWS_AT, weights.length / TAGS, true);
  new TextEncoder().encodeInto(fingerprint, bytes.subarray(FINGERPRINT_AT, HEADER_SIZE));
  rows.forEach((row, i) => {
    const entry = HEADER_SIZE + ENTRY_SIZE * i;
    view.setUint32(entry, row, true);
    for (let tag = 0; tag < TAGS; tag++) {
      view.setInt16(entry + WEIGHTS_AT + WEIGHT_SIZE * tag, scaled[TAGS * row + tag], true);
    }
  });
  view.setInt32(CHECKSUM_AT, checksum(bytes.subarray(ROWS_AT), VERSION), true);
  return bytes;
}

function scaleTo16Bits(weights: Float32Array): Int16Array {
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1e-9);
  const scale = 0x7fff / largest;
  return new Int16Array(weights.length).map((_, i) => Math.round(weights[i] * scale));
}

function usedRows(weights: Int16Array): number[] {
  const rows = [];
  for (let at = 0; at < weights.length; at += TAGS) {
    const isUsed = weights[at] !== 0 || weights[at + 1] !== 0 || weights[at + 2] !== 0 || weights[at + 3] !== 0;
    if (isUsed) rows.push(at / TAGS);
  }
  return rows;
}

/** The weights of a saved model, which must have been trained with the dictionary of this fingerprint. */
export function decodeModel(bytes: Uint8Array, fingerprint: string): Int16Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const fault = faultOf(bytes, view, fingerprint);
  if (fault !== undefined) throw new TypeError(`Cannot load the perceptron: ${fault}`);
  const rows = Math.min(MOST_ROWS, view.getUint32(ROWS_AT, true));
  const weights = new Int16Array(TAGS * rows);
  for (let entry = HEADER_SIZE; entry < bytes.length; entry += ENTRY_SIZE) {
    const row = view.getUint32(entry, true);
    for (let tag = 0; tag < TAGS; tag++) {
      weights[TAGS * row + tag] = view.getInt16(entry + WEIGHTS_AT + WEIGHT_SIZE * tag, true);
    }
  }
  return weights;
}

/** Why these bytes cannot be loaded, if they cannot. */
function faultOf(bytes: Uint8Array, view: DataView, fingerprint: string): string | undefined {
  const isSigned = bytes.length >= HEADER_SIZE && view.getUint32(SIGNATURE_AT, true) === SIGNATURE;
  if (!isSigned) return "this is not a saved perceptron";
  const version = view.getUint32(VERSION_AT, true);
  if (version > VERSION) return `it has the newer format version ${version}`;
  if (view.getInt32(CHECKSUM_AT, true) !== checksum(bytes.subarray(ROWS_AT), version)) return "it is damaged";
  const trainedWith = new TextDecoder().decode(bytes.subarray(FINGERPRINT_AT, HEADER_SIZE));
  return trainedWith === fingerprint ? undefined : "it was trained with a different dictionary";
}
