import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { Matrix, SingularValueDecomposition } from "../internal/packages/ml_matrix.ts";
import { truncatedSvd } from "../svd.ts";
import { seededRandom } from "../internal/random.ts";
import { transpose } from "../internal/sparse.ts";
import { assertClose } from "./support/helpers.ts";

function randomMatrix(rows, columns, density, seed = 1) {
  const random = seededRandom(seed);
  return Matrix.rand(rows, columns, { random: () => random() < density ? random() - 0.3 : 0 });
}

function diagonal(values) {
  const places = Array.from(values, (_, i) => i);
  return { rows: values.length, columns: values.length, offsets: [...places, values.length], indices: places, values };
}

const distance = (a, b) => Matrix.sub(a, b).norm();

Deno.test("tall and wide matrices agree with the dense SVD", () => {
  for (const matrix of [randomMatrix(400, 203, 0.05), randomMatrix(170, 350, 0.05), randomMatrix(12, 9, 0.5)]) {
    const exact = new SingularValueDecomposition(matrix, { autoTranspose: true }).diagonal;
    for (const rank of [3, 9, Math.min(matrix.rows, matrix.columns)]) {
      const svd = truncatedSvd(matrix, { rank, tolerance: 1e-5 });
      const lost = Math.hypot(...exact.slice(rank));
      assertClose(svd.s, exact.slice(0, rank), 1e-3);
      for (const vectors of [svd.u, svd.v]) {
        assert(distance(vectors.transpose().mmul(vectors), Matrix.eye(rank)) < 1e-2);
      }
      assertClose([distance(svd.approximation(), matrix), svd.error], [lost, lost], 0.05);
      assertAlmostEquals(svd.energy, 1 - (lost / matrix.norm()) ** 2, 1e-4);
      assertAlmostEquals(svd.storageSaved, 1 - rank * (matrix.rows + matrix.columns + 1) / matrix.size, 1e-12);
    }
  }
});

Deno.test("at the default tolerance, every value is within 1%", () => {
  for (const decay of [0.1, 0.5, 1]) {
    const exact = Array.from({ length: 3000 }, (_, i) => (i + 1) ** -decay);
    const { s } = truncatedSvd(diagonal(exact), { rank: 60 });
    assertClose(s.map((value, i) => value / exact[i]), Array(60).fill(1), 0.01);
  }
});

Deno.test("repeated singular values are all found", () => {
  const tail = Array.from({ length: 900 }, (_, i) => 2 - i / 500);
  for (
    const values of [[...Array(45).fill(5), ...tail], Array(300).fill(3), [...Array(40).fill(5), ...Array(500).fill(1)]]
  ) {
    assertClose(truncatedSvd(diagonal(values), { rank: 50 }).s, values.slice(0, 50), 0.02);
  }
});

Deno.test("a rank below the one asked for is reported", () => {
  for (const size of [10, 300]) {
    const low = randomMatrix(size, 4, 1).mmul(randomMatrix(4, size, 1, 2));
    const svd = truncatedSvd(low, { rank: 40 });
    assertEquals(svd.rank, 4);
    assert(distance(svd.approximation(), low) < 1e-4 * low.norm());
  }
});

Deno.test("the rounding errors of many equal entries add no singular values", () => {
  for (const [rows, columns, rank] of [[300, 200, 1], [170, 301, 1], [20_000, 17, 5]]) {
    const matrix = Matrix.zeros(rows, columns);
    matrix.apply((row, column) => matrix.set(row, column, row % rank === column % rank ? 1 + row % rank : 0));
    const svd = truncatedSvd(matrix, { rank: 17 });
    assertEquals(svd.rank, rank);
    assert(distance(svd.u.transpose().mmul(svd.u), Matrix.eye(rank)) < 1e-3);
    assert(distance(svd.approximation(), matrix) < 1e-4 * matrix.norm());
  }
});

Deno.test("one row, one column, all zeros, and extreme scales", () => {
  assertClose(truncatedSvd(new Matrix([[3, 0, 4]]), { rank: 2 }).s, [5], 1e-12);
  assertClose(truncatedSvd(new Matrix([[-3], [-4]]), { rank: 2 }).u.to1DArray(), [0.6, 0.8], 1e-12);
  for (const zeros of [diagonal([0, 0]), diagonal([]), diagonal(Array(500).fill(0))]) {
    const { s, energy, error } = truncatedSvd(zeros, { rank: 2 });
    assertEquals([s.length, energy, error], [0, 1, 0]);
  }
  assertEquals(truncatedSvd(Matrix.zeros(3, 2), { rank: 1 }).approximation().to1DArray(), [0, 0, 0, 0, 0, 0]);
  for (const scale of [1e-200, 1e200]) {
    assertAlmostEquals(
      truncatedSvd(diagonal(Array.from({ length: 200 }, (_, i) => scale / (i + 1))), { rank: 2 }).s[1] / scale,
      0.5,
      1e-4,
    );
  }
});

Deno.test("results repeat exactly, and signs do not depend on the seed", () => {
  const matrix = randomMatrix(300, 200, 0.05);
  const [first, again, other] = [1, 1, 2].map((seed) => truncatedSvd(matrix, { rank: 3, seed, tolerance: 1e-6 }));
  assertEquals(first.u.to1DArray(), again.u.to1DArray());
  assert(distance(first.u, other.u) < 0.05);
});

Deno.test("a malformed matrix is refused", () => {
  const faults = [[{ values: [1, NaN] }, "NaN"], [{ indices: [0, 2] }, "column 2"], [{ offsets: [0, 2] }, "offsets"], [{
    offsets: [0, 2, 2],
    indices: [1, 1],
  }, "twice"]];
  for (const [fault, message] of faults) {
    assertThrows(() => truncatedSvd({ ...diagonal([1, 2]), ...fault }, { rank: 1 }), RangeError, message);
  }
});

Deno.test("vectors stay orthonormal through a long run, also beside far stronger values", () => {
  for (const strong of [[], [100, 30, 10], Array.from({ length: 90 }, (_, i) => 100 - i)]) {
    const exact = [...strong, ...Array.from({ length: 1500 }, (_, i) => (i + 1) ** -0.15)];
    const { u, s, v, rank } = truncatedSvd(diagonal(exact), { rank: 130 });
    assertClose(s.map((value, i) => value / exact[i]), Array(130).fill(1), 0.01);
    // U is A V / Σ, so the ratio of the strongest value to the weakest magnifies its errors.
    for (const [flat, error] of [[v, 2e-3], [u, 2e-3 * s[0] / s[rank - 1]]]) {
      const vectors = Matrix.from1DArray(exact.length, rank, flat);
      assert(distance(vectors.transpose().mmul(vectors), Matrix.eye(rank)) < error);
    }
  }
});

Deno.test("a matrix too wide for the cache gives the same values, tall or wide", () => {
  // Blocks of 8 × 7 equal entries, each with one singular value.
  const blocks = 5000;
  const rows = 8 * blocks;
  const weight = (block) => 1 / (1 + (block * 1999) % blocks);
  const blockOf = (entry) => Math.floor(entry / 56);
  const tall = {
    rows,
    columns: 7 * blocks,
    offsets: new Int32Array(rows + 1).map((_, row) => 7 * row),
    indices: new Int32Array(7 * rows).map((_, entry) => blocks * (entry % 7) + blockOf(entry)),
    values: new Float32Array(7 * rows).map((_, entry) => weight(blockOf(entry)) / Math.sqrt(56)),
  };
  for (const matrix of [tall, transpose(tall)]) {
    assertClose(truncatedSvd(matrix, { rank: 4 }).s, [1, 1 / 2, 1 / 3, 1 / 4], 1e-4);
  }
});
