// A study's words under a model.
import type { Model, TermStatistics } from "../../core/model.ts";
import { type Holders, statisticsOfHolders } from "../../engine/corpus.ts";
import { type PackedMatrix, transpose } from "../../internal/sparse.ts";
import type { Study } from "./study.ts";

const NO_HOLDERS: Holders = { size: 0, documents: new Int32Array(0), counts: new Float64Array(0) };

/** The documents of every word, end to end, with counts that have their fields' weights. */
function weightedHolders(study: Study): Holders & { offsets: Int32Array } {
  const { counts } = study;
  const isWeighted = study.corpus.fields.some(({ weight }) => weight !== 1);
  const { offsets, indices, values } = isWeighted ? transpose({ ...counts, values: counts.weighted }) : study.holders;
  const { documents } = study;
  return {
    offsets,
    size: indices.length,
    documents: indices.map((row) => documents[row]),
    counts: new Float64Array(values),
  };
}

function holdersOf(study: Study, word: number): Holders {
  const { offsets, documents, counts } = study.derived(weightedHolders);
  const from = offsets[word];
  const to = offsets[word + 1];
  return { size: to - from, documents: documents.subarray(from, to), counts: counts.subarray(from, to) };
}

function knownStatistics(): Map<number | undefined, TermStatistics> {
  return new Map();
}

/** The statistics of a term. One that no row mentions counts as the rarest could. */
export function statisticsOf(study: Study, term: number): TermStatistics {
  const { corpus, reading: { vocabulary } } = study;
  // The index knows these already, so no text need be read.
  const isIndexed = study.isPlain || (study.isSample && !vocabulary.phrases.has(term));
  if (isIndexed) return corpus.statisticsOf(vocabulary.keyOf(term));
  const known = study.derived(knownStatistics);
  const word = study.wordOf(term);
  if (!known.has(word)) known.set(word, statisticsOfHolders(word === undefined ? NO_HOLDERS : holdersOf(study, word)));
  return study.isSample
    ? scaled(known.get(word)!, corpus.statistics.documents / study.documents.length)
    : known.get(word)!;
}

/** The statistics that a sample's suggest for a corpus `factor` times as large. */
function scaled({ documents, count, entropy }: TermStatistics, factor: number): TermStatistics {
  return { documents: Math.round(factor * documents), count: factor * count, entropy: entropy + Math.log(factor) };
}

/** The weights of all words: a row for each, and a column for each row of the study. */
export function weightsOf(study: Study, model: Model): PackedMatrix {
  const { offsets, indices, columns } = study.holders;
  const weigher = study.corpus.weigher(model, columns);
  const values = new Float32Array(indices.length);
  const weights = new Float64Array(columns);
  for (let word = 0; word < study.size; word++) {
    const holders = holdersOf(study, word);
    weigher.weighAll(statisticsOfHolders(holders), holders, weights);
    values.set(weights.subarray(0, holders.size), offsets[word]);
  }
  return { ...study.holders, values };
}
