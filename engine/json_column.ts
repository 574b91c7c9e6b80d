const BLOCK_SIZE = 1 << 22;
const NEWLINE = 10;

/** One JSON value for each document. Those of a loaded index stay as bytes until someone asks for them. */
export class JsonColumn<T> {
  #values: (T | undefined)[] = [];
  #blocks: readonly Uint8Array[] = [];
  /** Three numbers for each loaded value: its block, its start and its end. */
  #places: Int32Array = new Int32Array(0);
  readonly #decoder = new TextDecoder();

  /** The inverse of `sections`. */
  static from<T>(places: Int32Array, blocks: readonly Uint8Array[]): JsonColumn<T> {
    const column = new JsonColumn<T>();
    column.#places = places;
    column.#blocks = blocks;
    column.#values = new Array(places.length / 3);
    return column;
  }

  push(value: T): void {
    this.#values.push(value);
  }

  get(index: number): T {
    const value = this.#values[index];
    return value !== undefined ? value : this.#values[index] = JSON.parse(this.#decoder.decode(this.#bytes(index)));
  }

  /** A column of the values at `indices`, which ascend. */
  select(indices: readonly number[]): JsonColumn<T> {
    const loaded = indices.filter((index) => 3 * index < this.#places.length);
    const places = new Int32Array(3 * loaded.length);
    loaded.forEach((index, i) => places.set(this.#places.subarray(3 * index, 3 * index + 3), 3 * i));
    const column = JsonColumn.from<T>(places, this.#blocks);
    column.#values = indices.map((index) => this.#values[index]);
    return column;
  }

  /** The values as blocks of JSON lines, and last the places of the values in them. */
  *sections(): Generator<Uint8Array | Int32Array> {
    const encoder = new TextEncoder();
    const places = new Int32Array(3 * this.#values.length);
    let block = new Uint8Array(0), used = 0, number = -1;
    for (let index = 0; index < this.#values.length; index++) {
      const line = 3 * index < this.#places.length ? this.#bytes(index) : JSON.stringify(this.#values[index]);
      const most = (typeof line === "string" ? 3 * line.length : line.length) + 1;
      if (used + most > block.length) {
        if (number++ >= 0) yield block.subarray(0, used);
        block = new Uint8Array(Math.max(BLOCK_SIZE, most)), used = 0;
      }
      places[3 * index] = number, places[3 * index + 1] = used;
      if (typeof line === "string") used += encoder.encodeInto(line, block.subarray(used)).written;
      else block.set(line, used), used += line.length;
      places[3 * index + 2] = used;
      block[used++] = NEWLINE;
    }
    if (number >= 0) yield block.subarray(0, used);
    yield places;
  }

  #bytes(index: number): Uint8Array {
    const places = this.#places;
    return this.#blocks[places[3 * index]].subarray(places[3 * index + 1], places[3 * index + 2]);
  }
}
