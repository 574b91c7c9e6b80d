// Reads a file of format 1, which was the arrays of an earlier engine, and makes a segment of it.
import { checksum } from "../../internal/checksum.ts";
import type { TermKey } from "../../text/term.ts";
import type { SavedConfiguration } from "../configuration.ts";
import { DOCUMENT_SIZE } from "../index/buffer.ts";
import { type ByteWriter, copyOf, MemoryBytes, type Place, viewOf } from "../index/bytes.ts";
import { FieldList, writeLists } from "../index/field_list.ts";
import { laneOf, lanesOf } from "../index/lanes.ts";
import { buildSegment, type SegmentContent } from "../index/segment_writer.ts";
import { keyAt, sortTerms } from "../index/term_order.ts";
import type { SavedSpace } from "../search/latent/saved_space.ts";
import { damaged, HEAD_SIZE } from "./head.ts";
import type { RawBytes } from "./pages.ts";
import { parseJson, type SavedIndex } from "./saved_index.ts";

/** The contents of the sections with each name, in order. */
type Sections = (name: string) => ArrayBuffer[];

const ADDRESS_BITS = 20;
/** The bytes in a term's first block of postings, its second, and so on. The last four of each link to the next. */
const BLOCK_SIZES = [8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 2048];
const LINK_SIZE = 4;

export function readFormat1(raw: RawBytes): SavedIndex {
  const places = findSections(raw);
  const sections: Sections = (name) => (places.get(name) ?? []).map((place) => copyOf(raw, place));
  const sizeOf = (...names: string[]) =>
    names.flatMap((name) => places.get(name) ?? []).reduce((sum, { length }) => sum + length, 0);
  const configuration = parseJson<SavedConfiguration>(sections("CONF")[0]);
  const { chunks, directory } = buildSegment(contentOf(sections, configuration.fields.length));
  return {
    format: 1,
    analysis: 1,
    configuration,
    source: new MemoryBytes(chunks),
    directory,
    sizes: {
      terms: sizeOf("KIND", "OFFS", "UNIT", "HASH", "RECS", "PAGE"),
      ids: sizeOf("IDS."),
      text: sizeOf("TEXT"),
      metadata: sizeOf("META"),
      fit: sizeOf("LFIT", "LWRD", "LSTA", "LSIG", "LBAS", "LDOC", "LSIZ"),
      vectors: 0,
      notes: sizeOf("NOTE"),
    },
    notes: given(parseJson(sections("NOTE")[0])),
    space: places.has("LFIT") ? given(spaceOf(sections)) : undefined,
  };
}

/** A function made here holds on to its value alone, and so lets the file's bytes go. */
function given<T>(value: T): () => T {
  return () => value;
}

/** Checks every section. Each head's checksum is seeded with its number, so that none can be lost or swapped. */
function findSections(raw: RawBytes): Map<string, Place[]> {
  const places = new Map<string, Place[]>();
  let offset = HEAD_SIZE;
  function take(length: number): Uint8Array {
    if (offset + length > raw.length) throw damaged("truncated");
    offset += length;
    return length === 0 ? new Uint8Array(0) : raw.read(offset - length, length).bytes(length);
  }
  for (let number = 1; !places.has("END."); number++) {
    const head = take(HEAD_SIZE);
    if (viewOf(head).getInt32(12, true) !== checksum(head.subarray(0, 12), number)) {
      throw damaged(`the checksum of the head of section ${number} is wrong`);
    }
    const place = { offset, length: viewOf(head).getUint32(4, true) };
    if (viewOf(head).getInt32(8, true) !== checksum(take(place.length), 0)) {
      throw damaged(`the checksum of section ${number} is wrong`);
    }
    const name = String.fromCharCode(...head.subarray(0, 4));
    if (!places.has(name)) places.set(name, []);
    places.get(name)!.push(place);
  }
  if (offset < raw.length) throw damaged("bytes follow its end");
  return places;
}

function listOf(contents: readonly ArrayBuffer[]): string[] {
  return contents.flatMap((content) => parseJson<string[]>(content));
}

function contentOf(sections: Sections, fields: number): SegmentContent {
  const ids = listOf(sections("IDS."));
  const strings = { ids, texts: linesOf(sections("TEXT")), metadata: linesOf(sections("META")) };
  const rowLengths = new Int32Array(sections("ROWS")[0]);
  const lengths = Array.from(
    { length: fields },
    (_, field) => Int32Array.from(ids, (_, document) => rowLengths[document * fields + field]),
  );
  // The text may not have been kept, so its number of terms stands in for its size.
  const sizes = Int32Array.from(
    strings.metadata,
    (metadata, document) => lengths.reduce((sum, own) => sum + own[document], DOCUMENT_SIZE + metadata.length),
  );
  const slabs = ids.length > 0 ? [ids.length] : [];
  return {
    lengths,
    sizes,
    slabs,
    terms: (out) => writeTerms(out, sections, ids.length, fields),
    strings: (column) => strings[column],
  };
}

/** Blocks of JSON lines. The last section only says where the lines are. */
function linesOf(contents: readonly ArrayBuffer[]): string[] {
  const lines = contents.slice(0, -1).flatMap((block) => new TextDecoder().decode(block).split("\n").slice(0, -1));
  return lines.map((line) => line === "null" ? "" : line);
}

function* writeTerms(out: ByteWriter, sections: Sections, documents: number, fields: number): Generator<TermKey> {
  const lists = Array.from({ length: lanesOf(fields) }, () => new FieldList());
  const byField = Array.from({ length: fields }, (_, field) => lists[laneOf(field, false)]);
  const kinds = new Uint8Array(sections("KIND")[0]);
  const offsets = new Int32Array(sections("OFFS")[0]);
  const terms = { size: kinds.length, kinds, offsets, units: new Uint16Array(sections("UNIT")[0]) };
  const records = new Uint32Array(sections("RECS")[0]);
  const pages = sections("PAGE").map((content) => new DataView(content));
  for (const term of sortTerms(terms)) {
    const hasPostings = records[4 * term + 3] > 0;
    if (hasPostings) addPostings(readChain(pages, records[4 * term], records[4 * term + 1]), byField);
    writeLists(out, lists, 0, documents);
    yield keyAt(terms, term);
  }
}

/** The varints in a chain of blocks, from the address of its first byte to that of its next free one. */
function readChain(pages: readonly DataView[], address: number, end: number): number[] {
  const numbers: number[] = [];
  let value = 0;
  let shift = 0;
  for (let block = 0;; block++) {
    const page = pages[address >>> ADDRESS_BITS];
    const start = address % 2 ** ADDRESS_BITS;
    const room = BLOCK_SIZES[Math.min(block, BLOCK_SIZES.length - 1)] - LINK_SIZE;
    const isLast = end >= address && end <= address + room;
    for (let at = start; at < start + (isLast ? end - address : room); at++) {
      const byte = page.getUint8(at);
      value |= (byte & 0x7f) << shift;
      shift += 7;
      if (byte >= 0x80) continue;
      numbers.push(value >>> 0);
      value = 0;
      shift = 0;
    }
    if (isLast) return numbers;
    address = page.getUint32(start + room, true);
  }
}

/** A posting is twice the gap between places, plus 1 if a count follows. Place `d × fields + f` is field `f` of `d`. */
function addPostings(numbers: readonly number[], lists: readonly FieldList[]): void {
  for (let i = 0, place = -1; i < numbers.length; i++) {
    place += numbers[i] >>> 1;
    const list = lists[place % lists.length];
    list.reserve(list.size + 1);
    list.documents[list.size] = Math.floor(place / lists.length);
    const hasCount = (numbers[i] & 1) === 1;
    if (hasCount) i++;
    list.counts[list.size] = hasCount ? numbers[i] : 1;
    list.size++;
  }
}

function spaceOf(sections: Sections): SavedSpace {
  return {
    corpus: parseJson(sections("LFIT")[0]),
    words: listOf(sections("LWRD")),
    statistics: new Float64Array(sections("LSTA")[0]),
    s: new Float64Array(sections("LSIG")[0]),
    u: new Float32Array(sections("LBAS")[0]),
    vectors: new Float32Array(sections("LDOC")[0]),
    sizes: new Float64Array(sections("LSIZ")[0]),
  };
}
