// A collection is saved as its arrays stand in memory, so loading it is reading and checksumming.
import type { Collection } from "../collection.ts";
import { JsonColumn } from "../json_column.ts";
import { listSections, only, parseList, type Section, type Sections } from "./sections.ts";

/** The sections of a collection that has no dead documents. */
export function* writeCollection({ ids, index, texts, metadata }: Collection): Generator<Section> {
  const { terms, postings, slots } = index;
  yield* listSections("IDS.", ids);
  yield ["ROWS", index.rowLengths.subarray(0, slots * index.fields.length)];
  yield ["SIZE", index.sizes.subarray(0, 2 * slots)];
  yield ["KIND", terms.kinds.subarray(0, terms.size)];
  yield ["OFFS", terms.offsets.subarray(0, terms.size + 1)];
  yield ["UNIT", terms.units.subarray(0, terms.offsets[terms.size])];
  yield ["HASH", terms.slots];
  yield ["RECS", postings.recordsOf(terms.size)];
  for (const page of postings.pages) {
    yield ["PAGE", page === postings.pages.at(-1) ? page.subarray(0, postings.used) : page];
  }
  for (const content of texts.sections()) yield ["TEXT", content];
  for (const content of metadata.sections()) yield ["META", content];
}

/** Fills an empty collection. */
export function readCollection(collection: Collection, sections: Sections): void {
  const { index } = collection, { terms, postings } = index;
  collection.ids = parseList(sections, "IDS.");
  index.slots = collection.ids.length;
  index.rowLengths = new Int32Array(only(sections, "ROWS"));
  index.sizes = new Float64Array(only(sections, "SIZE"));
  index.alive = new Uint8Array(index.slots);
  for (let document = 0; document < index.slots; document++) index.setAlive(document, true);
  terms.kinds = new Uint8Array(only(sections, "KIND"));
  terms.size = terms.kinds.length;
  terms.offsets = new Int32Array(only(sections, "OFFS"));
  terms.units = new Uint16Array(only(sections, "UNIT"));
  terms.slots = new Int32Array(only(sections, "HASH"));
  postings.records = new Int32Array(only(sections, "RECS"));
  postings.pages = (sections.get("PAGE") ?? []).map((content) => new Uint8Array(content));
  postings.used = postings.pages.at(-1)?.length ?? postings.used;
  collection.texts = readColumn(sections.get("TEXT")!);
  collection.metadata = readColumn(sections.get("META")!);
}

function readColumn<T>(contents: readonly ArrayBuffer[]): JsonColumn<T> {
  return JsonColumn.from(new Int32Array(contents.at(-1)!), contents.slice(0, -1).map((block) => new Uint8Array(block)));
}
