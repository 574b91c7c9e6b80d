import { createKernels, growTo, type Kernels } from "./instance.ts";

/** Sparse entries are passed to the kernel this many at a time. */
const BATCH = 1024;

/** Vectors of one length, kept where the SIMD kernels can reach them. */
export class VectorTable {
  readonly dimensions: number;
  size = 0;
  /** Floats from one vector to the next. The padding is zero. */
  readonly #stride: number;
  readonly #kernels: Kernels;
  /** The memory holds one vector, a batch of indices, a batch of values, the table, and a result for each vector. */
  readonly #tableAt: number;
  #floats: Float32Array;
  #indices: Int32Array;

  constructor(dimensions: number) {
    this.dimensions = dimensions;
    this.#stride = 8 * Math.ceil(dimensions / 8);
    this.#tableAt = this.#stride + 2 * BATCH;
    this.#kernels = createKernels(4 * this.#tableAt);
    this.#floats = new Float32Array(this.#kernels.memory.buffer);
    this.#indices = new Int32Array(this.#kernels.memory.buffer, 4 * this.#stride, BATCH);
  }

  /** A table of `size` vectors that lie end to end in `values`. */
  static from(values: ArrayLike<number>, size: number, dimensions: number): VectorTable {
    const table = new VectorTable(dimensions);
    const floats = values instanceof Float32Array ? values : Float32Array.from(values);
    table.growTo(size);
    for (let i = 0; i < size; i++) table.at(i).set(floats.subarray(i * dimensions, (i + 1) * dimensions));
    return table;
  }

  /** Adds vectors of zeros until there are `size`. Views taken before are no longer valid. */
  growTo(size: number): void {
    const end = this.#tableAt + size * this.#stride;
    const oldEnd = this.#tableAt + this.size * this.#stride;
    growTo(this.#kernels, 4 * (end + size));
    this.#floats = new Float32Array(this.#kernels.memory.buffer);
    // The new vectors begin where the results were.
    this.#floats.fill(0, oldEnd, oldEnd + this.size);
    this.#indices = new Int32Array(this.#kernels.memory.buffer, 4 * this.#stride, BATCH);
    this.size = size;
  }

  /** A view of one vector. */
  at(index: number): Float32Array {
    const start = this.#tableAt + index * this.#stride;
    return this.#floats.subarray(start, start + this.dimensions);
  }

  /** A copy of all the vectors, end to end. */
  toArray(): Float32Array {
    const values = new Float32Array(this.size * this.dimensions);
    for (let i = 0; i < this.size; i++) values.set(this.at(i), i * this.dimensions);
    return values;
  }

  /** The dot product of `vector` with each of the first `count` vectors. The view is valid until the next call. */
  dots(vector: ArrayLike<number>, count: number = this.size): Float32Array {
    const out = this.#tableAt + this.size * this.#stride;
    this.#floats.set(vector);
    this.#kernels.dotEach(4 * this.#tableAt, count, 4 * this.#stride, 0, 4 * out);
    return this.#floats.subarray(out, out + count);
  }

  /** The sum of `values[i]` times vector `indices[i]`, for i in `from..to`. The view is valid until the next call. */
  combine(indices: ArrayLike<number>, values: ArrayLike<number>, from = 0, to: number = indices.length): Float32Array {
    const stride = this.#stride;
    const floats = this.#floats.fill(0, 0, stride);
    const batch = this.#indices;
    const valuesAt = stride + BATCH;
    for (let start = from; start < to; start += BATCH) {
      const count = Math.min(BATCH, to - start);
      for (let i = 0; i < count; i++) {
        batch[i] = indices[start + i];
        floats[valuesAt + i] = values[start + i];
      }
      this.#kernels.addVectors(4 * this.#tableAt, 4 * stride, 4 * stride, 4 * valuesAt, count, 0);
    }
    return floats.subarray(0, this.dimensions);
  }
}

/** The dot product, in double precision. */
export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** Scales a vector to length 1, in place. A vector of zeros stays. */
export function normalize(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector));
  const scale = length > 0 ? 1 / length : 1;
  for (let i = 0; i < vector.length; i++) vector[i] *= scale;
  return vector;
}
