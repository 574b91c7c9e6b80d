// The second stage of a fit. Least squares spends topics on small knots of near copies, and leaves broad subjects
// without one. So it is given topics to spare, and here those that cost least to lose are merged into their neighbours.
import { dot, VectorTable } from "../../internal/kernels/vector_table.ts";
import type { PackedMatrix } from "../../internal/sparse.ts";
import type { Factors } from "./factors.ts";

/** A document gives nothing to a candidate that has less of it than this. */
const LEAST_PART = 0.02;
/** Centres with this cosine are one topic found twice. */
const SAME = 0.9999;
/** At 0, topics come out of like size, and small subjects are lost. At 1, only angles count, and large ones are. */
const SIZE_DISCOUNT = 0.3;

/** Up to `count` centres, each the sum of the rows that belong to one or more of the candidates. */
export function mergedCentres(matrix: PackedMatrix, candidates: Factors, count: number): Float32Array[] {
  const table = sumRows(matrix, candidates);
  const centres = Array.from({ length: table.size }, (_, k) => table.at(k));
  const products = centres.map((centre) => Float64Array.from(table.dots(centre)));
  const living = [...centres.keys()].filter((k) => products[k][k] > 0);
  while (living.length > 1) {
    const [kept, lost] = cheapestPair(living, products);
    const isRepeat = products[kept][lost] > SAME * Math.sqrt(products[kept][kept] * products[lost][lost]);
    if (living.length <= count && !isRepeat) break;
    living.splice(living.indexOf(lost), 1);
    addTo(centres[kept], centres[lost]);
    addTo(products[kept], products[lost]);
    for (const row of products) row[kept] += row[lost];
  }
  return living.map((k) => centres[k]);
}

/** Shares each row out among the candidates, nearly all to its strongest. */
function sumRows({ rows, columns, offsets, indices, values }: PackedMatrix, candidates: Factors): VectorTable {
  const { w, h, rank, stride } = candidates;
  const squares = new Float64Array(stride);
  for (let at = 0; at < h.length; at++) squares[at % stride] += h[at] * h[at];
  const table = new VectorTable(columns);
  table.growTo(rank);
  const energies = new Float64Array(rank);
  for (let row = 0; row < rows; row++) {
    for (let k = 0; k < rank; k++) energies[k] = w[row * stride + k] ** 2 * squares[k];
    const total = dot(energies, energies);
    for (let k = 0; k < rank && total > 0; k++) {
      const part = energies[k] ** 2 / total;
      if (part < LEAST_PART) continue;
      const centre = table.at(k);
      for (let p = offsets[row]; p < offsets[row + 1]; p++) centre[indices[p]] += part * values[p];
    }
  }
  return table;
}

function cheapestPair(living: readonly number[], products: readonly Float64Array[]): [number, number] {
  let cheapest: [number, number] = [living[0], living[1]];
  let leastCost = Infinity;
  for (const a of living) {
    for (const b of living) {
      const cost = a < b ? costOfMerging(products, a, b) : Infinity;
      if (cost >= leastCost) continue;
      leastCost = cost;
      cheapest = [a, b];
    }
  }
  return cheapest;
}

/** The length of a centre is the sum of its rows' cosines with it, so a merger loses |a| + |b| − |a + b|. */
function costOfMerging(products: readonly Float64Array[], a: number, b: number): number {
  const first = Math.sqrt(products[a][a]);
  const second = Math.sqrt(products[b][b]);
  const merged = Math.sqrt(products[a][a] + products[b][b] + 2 * products[a][b]);
  const size = first * second / (first + second);
  return (first + second - merged) / size ** SIZE_DISCOUNT;
}

function addTo(sum: Float32Array | Float64Array, other: ArrayLike<number>): void {
  for (let at = 0; at < sum.length; at++) sum[at] += other[at];
}
