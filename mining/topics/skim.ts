// To find phrases, all text must be cut again, and in a large corpus that takes longer than the fit. A phrase or a
// denial hardly moves the mix of a long document. So there the topics are fitted to the counts of the index, and only
// a sample of each topic's documents is read, for the words and phrases that the topic is shown by.
import type { Corpus } from "../../engine/corpus.ts";
import { transpose } from "../../internal/sparse.ts";
import type { MiningOptions } from "../options.ts";
import { Reading } from "../study/reading.ts";
import { Speller } from "../study/speller.ts";
import type { Study } from "../study/study.ts";
import { type TopicTable, wordsForMixes } from "./nmf.ts";
import { topicMatrix } from "./topic_matrix.ts";
import type { Wording } from "./wording.ts";

/** These three are in words, as the index counts a document's length. */
const LARGE_CORPUS = 1_000_000;
const LONG_DOCUMENT = 60;
const SAMPLE_PER_TOPIC = 20_000;
const LEAST_DOCUMENTS = 20;
/** So many documents show how a phrase is written. */
const SPELLING_SAMPLE = 5;

/** Whether the documents are many and long, and the options leave the choice open and need no text. */
export function isSkimmed({ corpus, documents }: Study, { phrases, ignore, tags, synonyms }: MiningOptions): boolean {
  if (!corpus.storesText || phrases !== undefined || ignore !== undefined || tags || synonyms?.length) return false;
  const length = lengthOf(corpus, documents);
  return length > LARGE_CORPUS && length > LONG_DOCUMENT * documents.length;
}

/** The words and phrases of topics that were fitted to single words. `members` has each topic's rows of the study. */
export function skim(study: Study, options: MiningOptions, mixes: TopicTable, members: readonly number[][]): Wording {
  const rows = members.flatMap((own) => sampleOf(study, own)).sort((a, b) => a - b);
  const reading = new Reading(study.corpus, options, rows.map((row) => study.documents[row]));
  const counts = reading.countAll();
  const { matrix, kept } = topicMatrix(counts);
  const { topics } = mixes;
  const values = new Float32Array(rows.length * topics);
  rows.forEach((row, at) => values.set(mixes.values.subarray(row * topics, (row + 1) * topics), at * topics));
  const holders = transpose(counts);
  const speller = new Speller(reading, (term) => {
    const holding = holders.indices.subarray(holders.offsets[term], holders.offsets[term + 1]);
    return Array.from(holding.subarray(0, SPELLING_SAMPLE), (row) => reading.documents[row]);
  });
  const table = wordsForMixes(matrix, { topics, values });
  return { table, vocabulary: reading.vocabulary, terms: kept, spell: (term) => speller.spell(term) };
}

/** Rows at even steps through the more typical half. */
function sampleOf({ corpus, documents }: Study, rows: readonly number[]): number[] {
  const typical = rows.slice(0, Math.max(LEAST_DOCUMENTS, rows.length / 2));
  const length = lengthOf(corpus, typical.map((row) => documents[row]));
  const step = Math.max(1, Math.min(length / SAMPLE_PER_TOPIC, typical.length / LEAST_DOCUMENTS));
  return Array.from({ length: Math.floor(typical.length / step) }, (_, at) => typical[Math.floor(at * step)]);
}

function lengthOf(corpus: Corpus, documents: readonly number[]): number {
  return documents.reduce((sum, document) => sum + corpus.sizeOf(document).length, 0);
}
