// What stands beside each word, as a matrix of words by contexts.
import type { PackedMatrix } from "../../internal/sparse.ts";
import { withRoom } from "../../internal/with_room.ts";
import type { Sequence } from "../study/study.ts";

/** So many neighbours count on each side. */
const REACH = 2;
/** Only the commonest terms count as neighbours. */
const MOST_NEIGHBOURS = 5000;
/** The counts of contexts are raised to this power, or PMI would favour rare ones. */
const SMOOTHING = 0.75;
/** The number of punctuation as a neighbour. To begin or end a clause says much about a word. */
const EDGE = 0;
const NONE = -1;

/** The positive PMI of each of the first `words` words with its contexts. A context is a neighbour on one side. */
export function neighbourMatrix(sequence: Sequence, words: number): PackedMatrix {
  return positivePmi(countContexts(sequence, words));
}

function countContexts(sequence: Sequence, words: number): PackedMatrix {
  const { terms } = sequence;
  const { numbers, count } = numberNeighbours(sequence);
  const { starts, places } = placesOfWords(sequence, words);
  const offsets = new Int32Array(words + 1);
  const counts = new Float32Array(2 * count);
  let indices = new Int32Array(0);
  let values = new Float32Array(0);
  let size = 0;

  function countSide(place: number, direction: number, firstColumn: number): void {
    for (let distance = 1; distance <= REACH; distance++) {
      const term = terms[place + direction * distance];
      const neighbour = term >= 0 ? numbers[term] : EDGE;
      if (neighbour === NONE) continue;
      const column = firstColumn + neighbour;
      if (counts[column] === 0) indices[size++] = column;
      counts[column] += 1 / distance;
      if (neighbour === EDGE) return;
    }
  }

  for (let word = 0; word < words; word++) {
    indices = withRoom(indices, size + counts.length);
    values = withRoom(values, size + counts.length);
    for (let p = starts[word]; p < starts[word + 1]; p++) {
      countSide(places[p], -1, 0);
      countSide(places[p], 1, count);
    }
    indices.subarray(offsets[word], size).sort();
    for (let p = offsets[word]; p < size; p++) {
      values[p] = counts[indices[p]];
      counts[indices[p]] = 0;
    }
    // A word that only ever stands alone, as in a list, is not thereby like others that do.
    const isAlone = indices.subarray(offsets[word], size).every((column) => column % count === EDGE);
    if (isAlone) size = offsets[word];
    offsets[word + 1] = size;
  }
  return { rows: words, columns: 2 * count, offsets, indices, values };
}

/** Each term's number as a neighbour, or `NONE`. Stop words are neighbours too. */
function numberNeighbours({ terms, wordOf }: Sequence): { numbers: Int32Array; count: number } {
  const uses = new Int32Array(wordOf.length);
  for (let at = 0; at < terms.length; at++) {
    if (terms[at] >= 0) uses[terms[at]]++;
  }
  const repeated = [...uses.keys()].filter((term) => uses[term] > 1);
  const commonest = repeated.sort((a, b) => uses[b] - uses[a]).slice(0, MOST_NEIGHBOURS);
  const numbers = new Int32Array(uses.length).fill(NONE);
  commonest.forEach((term, rank) => {
    numbers[term] = EDGE + 1 + rank;
  });
  return { numbers, count: 1 + commonest.length };
}

/** Where the text has each word: those of word `w` are from `starts[w]` to before `starts[w + 1]`. */
function placesOfWords({ terms, wordOf }: Sequence, words: number): { starts: Int32Array; places: Int32Array } {
  const wordAt = (place: number): number => terms[place] >= 0 ? wordOf[terms[place]] : NONE;
  const starts = new Int32Array(words + 1);
  for (let place = 0; place < terms.length; place++) {
    const word = wordAt(place);
    if (word >= 0 && word < words) starts[word + 1]++;
  }
  for (let word = 0; word < words; word++) starts[word + 1] += starts[word];
  const next = starts.slice();
  const places = new Int32Array(starts[words]);
  for (let place = 0; place < terms.length; place++) {
    const word = wordAt(place);
    if (word >= 0 && word < words) places[next[word]++] = place;
  }
  return { starts, places };
}

/** It writes over the counts. */
function positivePmi({ rows, columns, offsets, indices, values }: PackedMatrix): PackedMatrix {
  const totals = new Float64Array(columns);
  for (let p = 0; p < offsets[rows]; p++) totals[indices[p]] += values[p];
  const smoothed = totals.map((total) => total ** SMOOTHING);
  const all = smoothed.reduce((sum, total) => sum + total, 0);
  const newOffsets = new Int32Array(rows + 1);
  let size = 0;
  for (let row = 0; row < rows; row++) {
    let own = 0;
    for (let p = offsets[row]; p < offsets[row + 1]; p++) own += values[p];
    for (let p = offsets[row]; p < offsets[row + 1]; p++) {
      const ratio = (values[p] / own) / (smoothed[indices[p]] / all);
      if (ratio <= 1) continue;
      indices[size] = indices[p];
      values[size] = Math.log(ratio);
      size++;
    }
    newOffsets[row + 1] = size;
  }
  return { rows, columns, offsets: newOffsets, indices: indices.subarray(0, size), values: values.subarray(0, size) };
}
