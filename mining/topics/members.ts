// The documents of each topic.
import type { PackedMatrix } from "../../internal/sparse.ts";
import type { Factorisation, TopicTable } from "./nmf.ts";

/** So many of a topic's first documents are looked through for some that differ. */
const LOOKED_THROUGH = 200;
/** Documents differ if no more than this share of the shorter one's words are in the other. */
const MOST_SHARED = 0.6;

/** For each topic, the rows whose strongest topic it is, the most typical first. */
export function membersOf(matrix: PackedMatrix, { mixes, words }: Factorisation): number[][] {
  const { rows, offsets, indices, values } = matrix;
  const { topics } = mixes;
  // By the roots, a text with many of a topic's words comes before one that is only its first word.
  const roots = words.values.map(Math.sqrt);
  const members = Array.from({ length: topics }, (): number[] => []);
  const typicality = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    if (offsets[row] === offsets[row + 1]) continue;
    const topic = strongestIn(mixes, row);
    let product = 0;
    let squares = 0;
    for (let p = offsets[row]; p < offsets[row + 1]; p++) {
      product += values[p] * roots[indices[p] * topics + topic];
      squares += values[p] * values[p];
    }
    typicality[row] = mixes.values[row * topics + topic] * product / Math.sqrt(squares);
    members[topic].push(row);
  }
  return members.map((own) => own.sort((a, b) => typicality[b] - typicality[a]));
}

function strongestIn({ topics, values }: TopicTable, row: number): number {
  let strongest = 0;
  for (let k = 1; k < topics; k++) {
    if (values[row * topics + k] > values[row * topics + strongest]) strongest = k;
  }
  return strongest;
}

/** The first `limit` of some rows that differ from each other. */
export function firstThatDiffer({ offsets, indices }: PackedMatrix, rows: readonly number[], limit: number): number[] {
  const chosen = new Map<number, Set<number>>();
  for (const row of rows.slice(0, LOOKED_THROUGH)) {
    if (chosen.size >= limit) break;
    const own = indices.subarray(offsets[row], offsets[row + 1]);
    const repeats = (other: Set<number>): boolean => {
      return own.filter((word) => other.has(word)).length > MOST_SHARED * Math.min(own.length, other.size);
    };
    if (![...chosen.values()].some(repeats)) chosen.set(row, new Set(own));
  }
  return [...chosen.keys()];
}
