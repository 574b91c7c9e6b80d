// A report as bytes: the length of a JSON head, the head, and then each column at a multiple of four.
import type { Columns, Facts, Report } from "./data.ts";

const TYPES = { Int32Array, Float32Array, Uint8Array };

interface Head {
  readonly facts: Facts;
  readonly columns: readonly (readonly [name: string, type: keyof typeof TYPES, length: number])[];
}

function aligned(offset: number): number {
  return 4 * Math.ceil(offset / 4);
}

function typeOf(column: Columns[keyof Columns]): keyof typeof TYPES {
  if (column instanceof Uint8Array) return "Uint8Array";
  return column instanceof Int32Array ? "Int32Array" : "Float32Array";
}

export function pack({ columns, ...facts }: Report): Uint8Array<ArrayBuffer> {
  const entries: [string, Columns[keyof Columns]][] = Object.entries(columns);
  const head: Head = { facts, columns: entries.map(([name, column]) => [name, typeOf(column), column.length]) };
  const json = new TextEncoder().encode(JSON.stringify(head));
  const parts = [Int32Array.of(json.length), json, ...entries.map(([, column]) => column)];
  const bytes = new Uint8Array(parts.reduce((size, part) => size + aligned(part.byteLength), 0));
  let at = 0;
  for (const { buffer, byteOffset, byteLength } of parts) {
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), at);
    at += aligned(byteLength);
  }
  return bytes;
}

export function unpack(buffer: ArrayBuffer): Report {
  const [length] = new Int32Array(buffer, 0, 1);
  const head: Head = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, length)));
  const columns: Record<string, ArrayBufferView> = {};
  let at = 4 + aligned(length);
  for (const [name, type, size] of head.columns) {
    columns[name] = new TYPES[type](buffer, at, size);
    at += aligned(columns[name].byteLength);
  }
  return { ...head.facts, columns: columns as unknown as Columns };
}
