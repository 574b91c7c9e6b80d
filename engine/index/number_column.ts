// A whole number for each document of a segment, all in as few bytes as the largest needs.
import { type ByteSource, type ByteWriter, copyOf, type Place } from "./bytes.ts";

export function writeNumbers(out: ByteWriter, numbers: Int32Array): Place {
  const { offset } = out;
  const largest = numbers.reduce((a, b) => Math.max(a, b), 0);
  if (largest > 0xffff) out.bytes(numbers);
  else if (largest > 0xff) out.bytes(new Uint16Array(numbers));
  else if (largest > 0) out.bytes(new Uint8Array(numbers));
  return { offset, length: out.offset - offset };
}

export type Numbers = Uint8Array | Uint16Array | Int32Array;

export function readNumbers(source: ByteSource, place: Place, size: number): Numbers {
  if (place.length === 0) return new Uint8Array(size);
  const buffer = copyOf(source, place);
  if (place.length === size) return new Uint8Array(buffer);
  return place.length === 2 * size ? new Uint16Array(buffer) : new Int32Array(buffer);
}
