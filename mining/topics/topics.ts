// Topics, each document's mix of them, and their shares in groups of documents.
import { checkValue } from "../../core/options.ts";
import type { Pipeline } from "../../engine/pipeline.ts";
import { BY, type By, groupsOf, ownersOf } from "../grouping.ts";
import { labelOf } from "../labels.ts";
import { firstThatDiffer } from "./members.ts";
import { meanMix, type TopicModel, topicModelOf, type TopicOptions } from "./topic_model.ts";
import { topWords } from "./wording.ts";

/** A subject that runs through the documents. */
export interface Topic {
  /** Three of its first words, joined by " · ". */
  label: string;
  /** Its words and phrases, strongest first. */
  words: string[];
  /** The weight of each of those, where that of the first is 1. */
  weights: number[];
  /** Its mean part in the documents' mixes. The shares of all topics sum to 1. */
  share: number;
  /** The documents whose strongest topic it is, the most typical first. */
  ids: string[];
  /** The first few of those that differ from each other. */
  typical: string[];
}

/** What one document is about. */
export interface TopicMix {
  /** The document. */
  id: string;
  /** The place of its strongest topic in the list of {@linkcode topics}, from 0. It has none if it has no word of any. */
  topic: number | undefined;
  /** Its part in each topic, in the order of that list. The parts sum to 1, or are all 0 if it has no topic. */
  mix: number[];
}

/** What a group of documents is about. */
export interface GroupTopics {
  /** The group's name. */
  group: string;
  /** Its value for each property that it is grouped by. */
  values: string[];
  /** The number of its documents. */
  size: number;
  /** The mean of their mixes, in the order of {@linkcode topics}. */
  shares: number[];
  /** For each topic, the number of its documents whose strongest topic that is. */
  documentCounts: number[];
}

/** A label passes over words that repeat each other, so it chooses from this many. */
const LABEL_CHOICES = 10;

/**
 * The topics of a corpus, largest first, by non-negative matrix factorisation.
 *
 * ```ts
 * import { createPipeline, topics } from "@wenmai/wenmai";
 *
 * const texts = ["绿茶，红茶", "绿茶，茶叶", "绿茶，红茶，茶叶", "地铁，公交", "地铁，车站"];
 * const pipeline = createPipeline().add(texts.map((text, id) => ({ id: `${id}`, text })));
 * topics(pipeline, { count: 2 }).map(({ words }) => words[0]); // 绿茶, 地铁
 * ```
 */
export function topics(pipeline: Pipeline, options: TopicOptions = {}): Topic[] {
  const { study, matrix, wording, topics } = topicModelOf(pipeline, options);
  const { words = 10, typical = 3 } = options;
  return topics.map(({ column, share, rows }) => {
    const strongest = topWords(wording, column, Math.max(words, LABEL_CHOICES));
    return {
      label: labelOf(strongest.words),
      words: strongest.words.slice(0, words),
      weights: strongest.weights.slice(0, words),
      share,
      ids: rows.map((row) => study.idOf(row)),
      typical: firstThatDiffer(matrix, rows, typical).map((row) => study.idOf(row)),
    };
  });
}

/**
 * Each document's mix of the topics that {@linkcode topics} gives for the same options. The two share one fit.
 *
 * ```ts
 * import { createPipeline, topicMixes } from "@wenmai/wenmai";
 *
 * const texts = ["绿茶，红茶", "绿茶，茶叶", "绿茶，红茶，茶叶", "地铁，公交", "地铁，车站"];
 * const pipeline = createPipeline().add(texts.map((text, id) => ({ id: `${id}`, text })));
 * topicMixes(pipeline, { count: 2 }).map(({ topic }) => topic); // 0, 0, 0, 1, 1
 * ```
 */
export function topicMixes(pipeline: Pipeline, options: TopicOptions = {}): TopicMix[] {
  const model = topicModelOf(pipeline, options);
  const { study, mixes, topics } = model;
  return Array.from(strongestTopics(model), (topic, row) => ({
    id: study.idOf(row),
    topic: topic < 0 ? undefined : topic,
    mix: topics.map(({ column }) => mixes.values[row * mixes.topics + column]),
  }));
}

/**
 * The shares of the topics in each group or period. The topics are those that {@linkcode topics} gives for the same
 * options. Periods come in order of time, and other groups largest first.
 *
 * ```ts
 * import { createPipeline, topicsByGroup } from "@wenmai/wenmai";
 *
 * const pipeline = createPipeline().add([
 *   { id: "a", text: "绿茶，红茶", date: "2025-01-05" },
 *   { id: "b", text: "绿茶，茶叶", date: "2025-01-20" },
 *   { id: "c", text: "地铁，公交", date: "2025-02-03" },
 * ]);
 * topicsByGroup(pipeline, "date:month", { count: 2 })[0]; // { group: "2025-01", size: 2, documentCounts: [2, 0], … }
 * ```
 */
export function topicsByGroup(pipeline: Pipeline, by: By, options: TopicOptions = {}): GroupTopics[] {
  checkValue("find topics by group", "the grouping", by, BY);
  const model = topicModelOf(pipeline, options);
  const { study, mixes, topics } = model;
  const strongest = strongestTopics(model);
  return groupsOf(study.corpus, study.documents, by).map(({ name, values, members }) => {
    const mean = meanMix(mixes, members);
    const documentCounts = topics.map(() => 0);
    for (const row of members) {
      if (strongest[row] >= 0) documentCounts[strongest[row]]++;
    }
    const shares = topics.map(({ column }) => mean[column]);
    return { group: name, values: [...values], size: members.length, shares, documentCounts };
  });
}

/** For each row, the place of its strongest topic, or −1. */
function strongestTopics({ study, topics }: TopicModel): Int32Array {
  return ownersOf(topics.map(({ rows }) => rows), study.documents.length);
}
