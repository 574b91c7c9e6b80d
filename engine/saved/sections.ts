// The container of a saved index: a signature, a version, and checksummed sections. docs/format.md describes it.
import { checksum } from "../../util/checksum.ts";

/** The first bytes of every saved index. */
export const SIGNATURE: Uint8Array = Uint8Array.of(0x89, 0x57, 0x45, 0x4e, 0x4d, 0x41, 0x49, 0x0a);
const FORMAT_VERSION = 1;

const HEAD_SIZE = 16;
/** The name of the section that ends the file. */
const END = "END.";

/** A four-letter name and its bytes. A name may come many times. */
export type Section = readonly [name: string, content: ArrayBufferView];

/** The bytes are not an index, are damaged, or come from a newer version. */
export class IndexFormatError extends Error {
  /** Always `"IndexFormatError"`. */
  override name = "IndexFormatError";

  /** `problem` says what is wrong with the bytes. */
  constructor(problem: string) {
    super(`Cannot load the index: ${problem}`);
  }
}

export function damaged(how: string): IndexFormatError {
  return new IndexFormatError(`it is damaged (${how})`);
}

/** Twelve bytes and their checksum. The file begins with one such head, and so does each section. */
function head(fill: (bytes: Uint8Array, view: DataView) => void, seed: number): Uint8Array {
  const bytes = new Uint8Array(HEAD_SIZE), view = new DataView(bytes.buffer);
  fill(bytes, view);
  view.setInt32(12, checksum(bytes.subarray(0, 12), seed), true);
  return bytes;
}

/** The bytes of a file. Each checksum is seeded with its section's number, so sections cannot be lost or swapped. */
export function* writeSections(sections: Iterable<Section>): Generator<Uint8Array> {
  yield head((bytes, view) => (bytes.set(SIGNATURE), view.setUint32(8, FORMAT_VERSION, true)), 0);
  let number = 0;
  function* write([name, { buffer, byteOffset, byteLength }]: Section) {
    const content = new Uint8Array(buffer, byteOffset, byteLength);
    yield head((bytes, view) => {
      new TextEncoder().encodeInto(name, bytes);
      view.setUint32(4, byteLength, true);
      view.setInt32(8, checksum(content, 0), true);
    }, ++number);
    if (byteLength > 0) yield content;
  }
  for (const section of sections) yield* write(section);
  yield* write([END, new Uint8Array(0)]);
}

/** The checked sections of a file, by name. Each has a buffer of its own. */
export type Sections = Map<string, ArrayBuffer[]>;

/** Reads a file by yielding arrays for its caller to fill. The caller answers with the number of bytes that it had. */
export function* readSections(): Generator<Uint8Array, Sections, number> {
  const bytes = new Uint8Array(HEAD_SIZE), view = new DataView(bytes.buffer);
  const isSound = (seed: number) => view.getInt32(12, true) === checksum(bytes.subarray(0, 12), seed);
  const got = yield bytes;
  const wrong = SIGNATURE.filter((byte, i) => i < got && byte !== bytes[i]).length;
  if (got === 0) throw new IndexFormatError("it is empty: either truncated, or not a Wenmai index");
  if (wrong > 1 || wrong === got) throw new IndexFormatError("it is not a Wenmai index, or its start is damaged");
  if (got < HEAD_SIZE) throw damaged("truncated");
  const version = view.getUint32(8, true);
  if (version > FORMAT_VERSION) {
    const doubt = isSound(0) ? "upgrade Wenmai to read it" : "either it needs a newer Wenmai, or it is damaged";
    throw new IndexFormatError(
      `it has the newer format version ${version}, and this reads ${FORMAT_VERSION}; ${doubt}`,
    );
  }
  if (!isSound(0)) throw damaged("the checksum of its head is wrong");

  const sections: Sections = new Map();
  for (let number = 1; !sections.has(END); number++) {
    if ((yield bytes) < HEAD_SIZE) throw damaged("truncated");
    if (!isSound(number)) throw damaged(`the checksum of the head of section ${number} is wrong`);
    const name = String.fromCharCode(...bytes.subarray(0, 4));
    const content = new Uint8Array(view.getUint32(4, true));
    if ((yield content) < content.length) throw damaged("truncated");
    if (view.getInt32(8, true) !== checksum(content, 0)) throw damaged(`the checksum of section ${number} is wrong`);
    if (!sections.has(name)) sections.set(name, []);
    sections.get(name)!.push(content.buffer);
  }
  if ((yield new Uint8Array(1)) > 0) throw damaged("bytes follow its end");
  return sections;
}

/** The content of the section that comes once under `name`. */
export function only(sections: Sections, name: string): ArrayBuffer {
  const found = sections.get(name);
  if (found?.length !== 1) throw damaged(`it needs one ${name} section`);
  return found[0];
}

export function jsonSection(name: string, value: unknown): Section {
  return [name, new TextEncoder().encode(JSON.stringify(value))];
}

/** A list of strings, in sections short enough to be parsed as one string each. */
export function* listSections(name: string, items: readonly string[]): Generator<Section> {
  for (let i = 0; i < items.length; i += 5000) yield jsonSection(name, items.slice(i, i + 5000));
}

export function parseList(sections: Sections, name: string): string[] {
  return (sections.get(name) ?? []).flatMap((content) => parseJson<string[]>(content));
}

export function parseJson<T>(content: ArrayBuffer): T {
  return JSON.parse(new TextDecoder().decode(content));
}
