import { LIMITS, overLimit } from "../../core/limits.ts";
import { dot, VectorTable } from "../../internal/kernels/vector_table.ts";
import { withRoom } from "../../internal/with_room.ts";
import { bytesOf, type ByteSource, copyOf, type Place } from "./bytes.ts";
import type { StoredVectors } from "./reader.ts";

// What a document's number stands for.
const DEAD = 0;
const LACKING = 1;
const HELD = 2;

/** How many rows are saved at a time. */
const ROWS_IN_CHUNK = 1024;

/** Where a file has the vectors: a byte for each document that says whether it has one, and those as float32. */
export interface SavedVectors {
  readonly dimensions: number;
  readonly held: Place;
  readonly values: Place;
}

/** The vectors that documents were given, by document number. */
export class VectorStore implements StoredVectors {
  table: VectorTable = new VectorTable(0);
  squares: Float32Array = new Float32Array(0);
  leastSquares = Infinity;
  #states = new Uint8Array(0);
  #held = 0;

  /** 0 while no document has a vector, so that an emptied index takes any length, as a new one does. */
  get dimensions(): number {
    return this.#held > 0 ? this.table.dimensions : 0;
  }

  has(document: number): boolean {
    return this.#states[document] === HELD;
  }

  /** Makes room for the documents from number `first` on. It is the one step that can fail. */
  reserve(first: number, vectors: readonly (Float32Array | undefined)[]): void {
    const dimensions = vectors.find((vector) => vector !== undefined)?.length ?? this.table.dimensions;
    // Another batch may have gone in while this one was being read.
    if (this.dimensions > 0 && dimensions !== this.dimensions) {
      throw new RangeError(
        `Cannot add documents: their vectors have ${dimensions} numbers, and the others have ${this.dimensions}`,
      );
    }
    this.#resize(first + vectors.length, dimensions);
  }

  set(document: number, vector: Float32Array | undefined): void {
    this.#states[document] = vector === undefined ? LACKING : HELD;
    if (vector === undefined) return;
    this.table.at(document).set(vector);
    this.squares[document] = dot(vector, vector);
    this.leastSquares = Math.min(this.leastSquares, this.squares[document]);
    this.#held++;
  }

  remove(document: number): void {
    if (this.has(document)) this.#held--;
    this.#states[document] = DEAD;
  }

  /** Follows the index, which has numbered its living documents afresh in their order. */
  compact(): void {
    let size = 0;
    for (const document of this.#living()) {
      this.table.at(size).set(this.table.at(document));
      this.squares[size] = this.squares[document];
      this.#states[size] = this.#states[document];
      size++;
    }
    this.#states.fill(DEAD, size);
  }

  /** The two parts that are saved, for the living documents. */
  save(): { held: Uint8Array; values: Iterable<Uint8Array> } {
    const living = this.#living();
    const held = Uint8Array.from(living, (document) => Number(this.has(document)));
    return { held, values: this.#chunks(living.filter((document) => this.has(document))) };
  }

  static read(source: ByteSource, { dimensions, held, values }: SavedVectors): VectorStore {
    const store = new VectorStore();
    const isHeld = new Uint8Array(copyOf(source, held));
    const row = new Float32Array(dimensions);
    const rowBytes = bytesOf(row);
    store.#resize(isHeld.length, dimensions);
    let offset = values.offset;
    isHeld.forEach((has, document) => {
      if (has === 0) return store.set(document, undefined);
      rowBytes.set(source.read(offset, rowBytes.length).bytes(rowBytes.length));
      offset += rowBytes.length;
      store.set(document, row);
    });
    return store;
  }

  #resize(size: number, dimensions: number): void {
    const bytes = 4 * size * dimensions;
    if (bytes > LIMITS.vectorMemory) {
      throw overLimit("add documents", "the bytes of vectors", bytes, LIMITS.vectorMemory);
    }
    const rows = Math.max(size, this.table.size);
    if (dimensions !== this.table.dimensions) this.table = new VectorTable(dimensions);
    if (rows > this.table.size) this.table.growTo(rows);
    this.squares = withRoom(this.squares, size);
    this.#states = withRoom(this.#states, size);
  }

  #living(): number[] {
    return [...this.#states.keys()].filter((document) => this.#states[document] !== DEAD);
  }

  *#chunks(documents: readonly number[]): Generator<Uint8Array> {
    const { dimensions } = this.table;
    for (let first = 0; first < documents.length; first += ROWS_IN_CHUNK) {
      const rows = documents.slice(first, first + ROWS_IN_CHUNK);
      const chunk = new Float32Array(rows.length * dimensions);
      rows.forEach((document, i) => chunk.set(this.table.at(document), i * dimensions));
      yield bytesOf(chunk);
    }
  }
}
