import { assert } from "@std/assert";
import { EigenvalueDecomposition, Matrix } from "../internal/packages/ml_matrix.ts";
import { seededRandom } from "../internal/random.ts";
import { Eigensolver } from "../lsa/svd/eigensolver.ts";
import { assertClose } from "./support/helpers.ts";

const random = seededRandom(1);
const noise = () => random() - 0.5;

const ENTRIES = {
  dense: noise,
  banded: (row, column) => row - column < 20 ? noise() : 0,
  zeros: () => 0,
  identity: (row, column) => row === column ? 1 : 0,
  "rank one": () => 1,
  "equal blocks": (row, column) => Math.floor(row / 4) === Math.floor(column / 4) ? 1 + (row % 4) * (column % 4) : 0,
  graded: (row, column) => noise() * 0.7 ** (row + column),
  "almost equal blocks": (row, column) => [1 + row % 3, row % 3 === 0 ? 10 ** -(6 + row % 11) : 1][row - column] ?? 0,
  "steps of a rounding error": (row, column) => row === column ? 1 : 1e-12 * noise(),
  tiny: () => 1e-30 * noise(),
  "close pairs": (row, column, size) => [Math.abs(row - size / 2), 1][row - column] ?? 0,
};

function lowerRows(size, entry) {
  return Array.from(
    { length: size },
    (_, row) => new Float32Array(row + 1).map((_, column) => entry(row, column, size)),
  );
}

function symmetric(rows) {
  return new Matrix(rows.map((_, i) => rows.map((_, j) => rows[Math.max(i, j)][Math.min(i, j)])));
}

function allVectors({ values, panels }) {
  const all = new Matrix(values.length, values.length);
  for (let first = 0; first < values.length; first += 16) {
    all.setSubMatrix(Matrix.from1DArray(values.length, 16, panels[first / 16]), 0, first);
  }
  return all;
}

Deno.test("the eigensolver agrees with ml-matrix, and its vectors are orthonormal eigenvectors", () => {
  const solver = new Eigensolver();
  for (const [name, entry] of Object.entries(ENTRIES)) {
    for (const size of [96, 16, 48]) {
      const rows = lowerRows(size, entry);
      const matrix = symmetric(rows);
      const exact = new EigenvalueDecomposition(matrix, { assumeSymmetric: true }).realEigenvalues.toReversed();
      const eigen = solver.solve(rows.map((row) => row.subarray(row.findIndex((value) => value !== 0))), size);
      assertClose(eigen.values, exact, 1e-12 * matrix.norm());
      const vectors = allVectors(eigen);
      assert(vectors.transpose().mmul(vectors).sub(Matrix.eye(size)).norm() < 1e-4, name);
      const residual = matrix.mmul(vectors).sub(vectors.clone().mulRowVector(exact));
      assert(residual.norm() <= 1e-5 * matrix.norm(), name);
    }
  }
});
