// The fit that all calls on topics share.
import { checkOptions, integerIn, isRecord, LIMIT } from "../../core/options.ts";
import type { Pipeline } from "../../engine/pipeline.ts";
import type { PackedMatrix } from "../../internal/sparse.ts";
import { MINING_RULES, type MiningOptions, miningOptionsOf } from "../options.ts";
import { Study } from "../study/study.ts";
import { membersOf } from "./members.ts";
import { factorise, type TopicTable } from "./nmf.ts";
import { isSkimmed, skim } from "./skim.ts";
import { topicMatrix } from "./topic_matrix.ts";
import type { Wording } from "./wording.ts";

/** Options of {@linkcode topics}, {@linkcode topicMixes} and {@linkcode topicsByGroup}. */
export interface TopicOptions extends MiningOptions {
  /** How many topics, up to 500. There are fewer if the corpus has fewer. Default: 10, or fewer in a small corpus. */
  readonly count?: number;
  /** How many words to give for each topic. Default: 10. */
  readonly words?: number;
  /** How many typical documents to give for each topic. Default: 3. */
  readonly typical?: number;
  /** Decides the start of the fit, and the sample that it is made from in a large corpus. Default: 1. */
  readonly seed?: number;
}

/** A topic in terms of the study's rows. */
export interface FittedTopic {
  /** Its column in the mixes and in the wording. */
  readonly column: number;
  readonly share: number;
  readonly rows: readonly number[];
}

export interface TopicModel {
  readonly study: Study;
  readonly matrix: PackedMatrix;
  readonly mixes: TopicTable;
  readonly wording: Wording;
  /** Largest first. */
  readonly topics: readonly FittedTopic[];
}

const MOST_TOPICS = 500;
const USUAL_TOPICS = 10;
const RULES = { ...MINING_RULES, count: integerIn(1), words: LIMIT, typical: LIMIT, seed: integerIn(0) };
const OPTIONS_OF_CONCEPTS = { limit: "count", documents: "typical" };

/** Checks the options and fits the topics. The last fit is kept until the next edit. */
export function topicModelOf(pipeline: Pipeline, options: TopicOptions): TopicModel {
  refuseOptionsOfConcepts(options);
  checkOptions("find topics", options, RULES);
  const study = Study.of(pipeline, options);
  const documents = study.documents.length;
  const { count = Math.min(USUAL_TOPICS, Math.ceil(Math.sqrt(documents / 2))), seed = 1 } = options;
  if (Math.min(count, documents) > MOST_TOPICS) {
    throw new RangeError(`Cannot find topics: "count" must be at most ${MOST_TOPICS}, not ${count}`);
  }
  const skims = isSkimmed(study, options);
  const kept = study.derived(lastFit);
  const key = `${count} ${seed} ${skims}`;
  if (kept.has(key)) return kept.get(key)!;
  const shared = miningOptionsOf(options);
  const model = skims
    ? fit(Study.of(pipeline, { ...shared, phrases: false }), count, seed, shared)
    : fit(study, count, seed);
  kept.clear();
  kept.set(key, model);
  return model;
}

/** The mean mix of some rows, by column. Rows that have no word are not counted. */
export function meanMix({ topics, values }: TopicTable, rows: Iterable<number>): Float64Array {
  const sums = new Float64Array(topics);
  for (const row of rows) {
    for (let k = 0; k < topics; k++) sums[k] += values[row * topics + k];
  }
  const total = sums.reduce((sum, part) => sum + part, 0);
  return sums.map((sum) => sum / (total || 1));
}

function lastFit(): Map<string, TopicModel> {
  return new Map();
}

/** With `skimOptions`, the topics' words come from a sample that is read under them. */
function fit(study: Study, count: number, seed: number, skimOptions?: MiningOptions): TopicModel {
  const { matrix, kept } = topicMatrix({ ...study.counts, values: study.counts.weighted });
  const { mixes, words } = factorise(matrix, count, seed);
  const members = membersOf(matrix, { mixes, words });
  const shares = meanMix(mixes, study.documents.keys());
  const topics = members.map((rows, column) => ({ column, share: shares[column], rows }));
  const wording = skimOptions && topics.length > 0 ? skim(study, skimOptions, mixes, members) : {
    table: words,
    vocabulary: study.reading.vocabulary,
    terms: kept.map((word) => study.termOf(word)),
    spell: (term: number) => study.spellTerm(term),
  };
  return { study, matrix, mixes, wording, topics: topics.sort((a, b) => b.share - a.share) };
}

function refuseOptionsOfConcepts(options: unknown): void {
  for (const [name, own] of Object.entries(OPTIONS_OF_CONCEPTS)) {
    if (!isRecord(options) || !Object.hasOwn(options, name)) continue;
    const advice = `use "${own}", or call concepts() for the signed axes of LSA`;
    throw new TypeError(`Cannot find topics: "${name}" is an option of concepts(); ${advice}`);
  }
}
