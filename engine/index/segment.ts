import { type Budget, bytesOfStrings, Cache } from "../../internal/cache.ts";
import type { TermKey } from "../../text/term.ts";
import { type Scalar, valuesOf } from "../metadata.ts";
import { type ByteSource, PADDING, type Place } from "./bytes.ts";
import { type FieldList, ListCursor } from "./field_list.ts";
import type { KeyCursor } from "./key_cursor.ts";
import { KeyTree } from "./key_tree.ts";
import { type Numbers, readNumbers } from "./number_column.ts";
import { lanesOf } from "./lanes.ts";
import type { PropertyColumn } from "./property_column.ts";
import { metadataOf } from "./records.ts";
import type { ColumnName, Directory } from "./segment_writer.ts";
import { StringColumn } from "./string_column.ts";

/** Some documents, numbered from 0, and the index of their terms. It never changes, and is read only as needed. */
export class Segment {
  readonly source: ByteSource;
  readonly directory: Directory;
  readonly columns: Readonly<Record<ColumnName, StringColumn>>;
  /** The runs of documents whose postings are coded together. */
  readonly slabs: { readonly first: number; readonly documents: number }[] = [];
  readonly #terms: KeyTree;
  readonly #properties: Cache<string, PropertyColumn>;

  constructor(source: ByteSource, directory: Directory, budget: Budget) {
    this.source = source;
    this.directory = directory;
    this.columns = {
      ids: new StringColumn(source, directory.ids, budget),
      texts: new StringColumn(source, directory.texts, budget),
      metadata: new StringColumn(source, directory.metadata, budget),
    };
    let first = 0;
    for (const documents of directory.slabs) {
      this.slabs.push({ first, documents });
      first += documents;
    }
    this.#terms = new KeyTree(source, directory.terms, budget);
    this.#properties = new Cache(budget);
  }

  get size(): number {
    return this.directory.documents;
  }

  /** Where a term's postings are. */
  find(key: TermKey): Place | undefined {
    return this.#terms.find(key);
  }

  termsFrom(key: TermKey): KeyCursor | undefined {
    return this.#terms.from(key);
  }

  /** The lists of the term whose postings are at a place. */
  lists({ offset, length }: Place): ListCursor {
    return new ListCursor(this.source.read(offset, length + PADDING), length, lanesOf(this.directory.lengths.length));
  }

  /** The list at a cursor, with the segment's documents numbered from `first`. */
  decode(cursor: ListCursor, into: FieldList, first = 0): FieldList {
    const slab = this.slabs[cursor.slab];
    return cursor.decode(into, slab.documents, first + slab.first);
  }

  readLengths(): Numbers[] {
    return this.directory.lengths.map((place) => readNumbers(this.source, place, this.size));
  }

  readSizes(): Numbers {
    return readNumbers(this.source, this.directory.sizes, this.size);
  }

  /** It takes one pass over the metadata, after which filters and facets parse nothing. */
  property(name: string): PropertyColumn {
    const known = this.#properties.get(name);
    if (known !== undefined) return known;
    const codes = new Int32Array(this.size);
    const distinct: Scalar[][] = [];
    const codeOf = new Map<string, number>();
    let document = 0;
    for (const record of this.columns[name === "id" ? "ids" : "metadata"]) {
      const values = name === "id" ? [record] : valuesOf("", metadataOf(record), name);
      const written = JSON.stringify(values);
      if (!codeOf.has(written)) {
        codeOf.set(written, distinct.length);
        distinct.push(values.slice());
      }
      codes[document] = codeOf.get(written)!;
      document++;
    }
    const bytes = codes.byteLength + 56 * distinct.length + bytesOfStrings([...codeOf.keys()]);
    return this.#properties.keep(name, { codes, distinct }, bytes);
  }

  /** Empties its caches, once it is merged away. */
  release(): void {
    this.#terms.release();
    this.#properties.clear();
    for (const column of Object.values(this.columns)) column.release();
  }
}
