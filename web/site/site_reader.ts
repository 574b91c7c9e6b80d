import { Postings, type Scope, type Term, type ValuesTest } from "../../engine/index/reader.ts";
import { SegmentsReader, type Snapshot } from "../../engine/index/segments_reader.ts";
import type { Scalar } from "../../engine/metadata.ts";
import type { TermKey } from "../../text/term.ts";
import { NOT_ARRIVED, type PieceSource } from "./piece_source.ts";

/** Wide enough that the ids of sections sort as their numbers do. */
const ID_DIGITS = 8;

/**
 * The index for one try at a query. A term whose pieces have not arrived reads as absent, so that the try goes on to
 * find what else is missing, and all of it is fetched at once. Such a try is thrown away, with its caches.
 */
export class SiteReader extends SegmentsReader {
  readonly #source: PieceSource;
  readonly #valuesOf: (filter: string, section: number) => readonly Scalar[];

  constructor(
    snapshot: Snapshot,
    source: PieceSource,
    valuesOf: (filter: string, section: number) => readonly Scalar[],
  ) {
    super(snapshot);
    this.#source = source;
    this.#valuesOf = valuesOf;
  }

  override has(key: TermKey): boolean {
    return ifArrived(() => super.has(key)) ?? false;
  }

  override postings(term: TermKey | Term, scope: Scope, into: Postings = new Postings()): Postings {
    if (ifArrived(() => super.postings(term, scope, into)) === undefined) into.size = 0;
    return into;
  }

  /** It stops a try that has missed something: a word that only seems absent would set off a search for typos. */
  override keys(prefix: string): readonly TermKey[] {
    if (this.#source.missing.size > 0) throw NOT_ARRIVED;
    const keys = ifArrived(() => super.keys(prefix));
    if (keys !== undefined) return keys;
    this.#source.readAhead();
    throw NOT_ARRIVED;
  }

  override id(section: number): string {
    return String(section).padStart(ID_DIGITS, "0");
  }

  /** The text lies in pieces of its own, and is fetched only for hits. */
  override values(): [] {
    return [];
  }

  override passing(name: string, test: ValuesTest): (section: number) => boolean {
    return (section) => test(this.#valuesOf(name, section));
  }

  override property(name: string): (section: number) => readonly Scalar[] {
    return (section) => this.#valuesOf(name, section);
  }
}

/** Nothing if the pieces that `read` needs have not arrived. */
function ifArrived<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error !== NOT_ARRIVED) throw error;
  }
}
