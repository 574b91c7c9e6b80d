import { type ByteCursor, type ByteSource, MemoryBytes } from "../../engine/index/bytes.ts";
import { pieceName, type SiteManifest } from "../../engine/store/site_format.ts";
import type { Pieces } from "./pieces.ts";

/** Thrown by a read of pieces that have not arrived. */
export const NOT_ARRIVED: Error = new Error("A piece has not arrived");

/** A segment's bytes, as far as they have been fetched. Search is synchronous, so it is tried until none is missing. */
export class PieceSource implements ByteSource {
  /** The pieces that were missing since it was last cleared. */
  readonly missing: Set<string> = new Set();
  readonly #pieces: Pieces;
  readonly #size: number;
  readonly #lastPiece: number;
  #lastRead = 0;
  /** The pieces in a row that a walk has asked for: how many, and the one after them. */
  #walk = { length: 0, next: 0 };

  constructor(pieces: Pieces, { bytesInPiece, directory: { terms } }: SiteManifest) {
    this.#pieces = pieces;
    this.#size = bytesInPiece;
    this.#lastPiece = Math.floor((terms.offset + terms.length) / bytesInPiece);
  }

  read(offset: number, length: number): ByteCursor {
    const first = Math.floor(offset / this.#size);
    const last = Math.max(first, Math.ceil((offset + length) / this.#size) - 1);
    const names = Array.from({ length: last - first + 1 }, (_, i) => pieceName("terms", first + i));
    this.#lastRead = last;
    return new MemoryBytes(this.need(names)).read(offset - first * this.#size, length);
  }

  /** The content of some pieces. If any has not arrived, it is noted as missing and the try is stopped. */
  need(names: readonly string[]): Uint8Array[] {
    const absent = names.filter((name) => this.#pieces.get(name) === undefined);
    for (const name of absent) this.missing.add(name);
    if (absent.length > 0) throw NOT_ARRIVED;
    return names.map((name) => this.#pieces.get(name)!);
  }

  /** For a walk that has just missed a piece. The longer it goes on, the more pieces are fetched at a time. */
  readAhead(): void {
    const walked = this.#lastRead === this.#walk.next ? this.#walk.length : 0;
    const last = Math.min(this.#lastPiece, this.#lastRead + (walked >> 1));
    for (let piece = this.#lastRead; piece <= last; piece++) this.missing.add(pieceName("terms", piece));
    this.#walk = { length: walked + last - this.#lastRead + 1, next: last + 1 };
  }

  /** Runs `work` again until it has read only pieces that have arrived. It must change nothing that outlives it. */
  async settle<T>(work: () => T): Promise<T> {
    for (;;) {
      this.missing.clear();
      try {
        const result = work();
        if (this.missing.size === 0) return result;
      } catch (error) {
        if (this.missing.size === 0) throw error;
      }
      await Promise.all(Array.from(this.missing, (name) => this.#pieces.fetch(name)));
    }
  }
}
