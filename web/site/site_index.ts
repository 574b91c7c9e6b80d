import { LIMITS } from "../../core/limits.ts";
import { DocumentTable } from "../../engine/index/document_table.ts";
import { Segment } from "../../engine/index/segment.ts";
import type { Documents } from "../../engine/search/documents.ts";
import { IdOrder } from "../../engine/search/id_order.ts";
import {
  decodeLength,
  type FilterRecord,
  pieceName,
  type SectionRecord,
  type SiteManifest,
} from "../../engine/store/site_format.ts";
import { Budget } from "../../internal/cache.ts";
import { ANALYSIS_VERSION } from "../../text/analysis_version.ts";
import { Analyzer } from "../../text/analyzer.ts";
import { PieceSource } from "./piece_source.ts";
import type { Pieces } from "./pieces.ts";
import { pageSegmenter } from "./segmenter.ts";
import { SiteReader } from "./site_reader.ts";

/** A site's index as the engine's documents. Each section is one. */
export class SiteIndex {
  readonly analyzer: Analyzer;
  /** The number of each section's page. */
  readonly pageOf: Int32Array;
  readonly #manifest: SiteManifest;
  readonly #pieces: Pieces;
  readonly #source: PieceSource;
  readonly #segment: Segment;
  readonly #table: DocumentTable;
  readonly #filters = new Map<string, FilterRecord>();

  /** `table` is the content of the table piece. */
  constructor(manifest: SiteManifest, pieces: Pieces, table: Uint8Array) {
    const { terms, fields, directory } = manifest;
    const size = directory.documents;
    const column = (i: number) => Int32Array.from(table.subarray(i * size, (i + 1) * size));
    this.analyzer = new Analyzer({ segmenter: pageSegmenter(), terms, tokenFilters: [], analysis: ANALYSIS_VERSION });
    this.pageOf = column(0);
    let page = -1;
    for (let section = 0; section < size; section++) {
      page += this.pageOf[section];
      this.pageOf[section] = page;
    }
    this.#manifest = manifest;
    this.#pieces = pieces;
    this.#source = new PieceSource(pieces, manifest);
    this.#segment = new Segment(this.#source, directory, new Budget(LIMITS.cacheMemory));
    this.#table = new DocumentTable(fields);
    this.#table.append(fields.map((_, f) => column(1 + f).map(decodeLength)), new Uint8Array(size));
    this.#table.revive(0);
  }

  /** What `work` gives once all that it reads has been fetched. It may run several times. */
  read<T>(work: (documents: Documents) => T): Promise<T> {
    return this.#source.settle(() => work(this.#documents()));
  }

  async section(number: number): Promise<SectionRecord> {
    const { sectionsInPiece } = this.#manifest;
    const bytes = await this.#pieces.fetch(pieceName("text", Math.floor(number / sectionsInPiece)));
    return parseJson<SectionRecord[]>(bytes)[number % sectionsInPiece];
  }

  #documents(): Documents {
    const { fields } = this.#manifest;
    const { living, alive, lengths, averageLength, fieldLengths } = this.#table;
    const statistics = { living, alive, lengths, averageLength, fieldLengths };
    const budget = new Budget(LIMITS.cacheMemory);
    const snapshot = { fields, segments: [this.#segment], budget, numbering: this, ...statistics };
    const index = new SiteReader(snapshot, this.#source, (name, section) => this.#valuesOf(name, section));
    return { index, fields, analyzer: this.analyzer, storesText: false, idOrder: new IdOrder(() => index) };
  }

  #valuesOf(name: string, section: number): readonly string[] {
    const filter = this.#filters.get(name) ?? this.#readFilter(name);
    return filter?.distinct[filter.codes[this.pageOf[section]]] ?? [];
  }

  /** Nothing if no page has such a filter. */
  #readFilter(name: string): FilterRecord | undefined {
    const number = this.#manifest.filters.indexOf(name);
    if (number < 0) return undefined;
    const [bytes] = this.#source.need([pieceName("filter", number)]);
    this.#filters.set(name, parseJson(bytes));
    return this.#filters.get(name);
  }
}

function parseJson<T>(bytes: Uint8Array): T {
  return JSON.parse(new TextDecoder().decode(bytes));
}
