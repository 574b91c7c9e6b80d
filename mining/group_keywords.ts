import { checkOptions, checkValue } from "../core/options.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { BY, type By, groupsOf } from "./grouping.ts";
import { KEYWORD_RULES, type KeywordOptions } from "./keywords.ts";
import { type GroupKeyword, markingWords } from "./marking_words.ts";
import { Study } from "./study/study.ts";

/** The words that set one group of documents apart. */
export interface GroupKeywords {
  /** The group's name. */
  group: string;
  /** Its value for each property of `by`. */
  values: readonly string[];
  /** The number of its documents. */
  size: number;
  /** Strongest first. There are none if chance could explain how the group differs. */
  keywords: GroupKeyword[];
}

/**
 * For each group, the words that its documents hold significantly more often than the others do. Periods are in order of
 * time, and other groups largest first.
 *
 * ```ts
 * import { createPipeline, groupKeywords } from "@wenmai/wenmai";
 *
 * const rows = Array.from({ length: 20 }, (_, id) => ({ id, stars: id % 2 ? 5 : 1, text: id % 2 ? "安静" : "不干净" }));
 * groupKeywords(createPipeline().add(rows), "stars"); // 1: 不干净; 5: 安静
 * ```
 */
export function groupKeywords(pipeline: Pipeline, by: By, options: KeywordOptions = {}): GroupKeywords[] {
  const action = "find the keywords of groups";
  checkValue(action, '"by"', by, BY);
  checkOptions(action, options, KEYWORD_RULES);
  const study = Study.of(pipeline, options);
  const groups = groupsOf(study.corpus, study.documents, by);
  const demands = { limit: options.limit ?? 10, leastShare: 0, isTested: true };
  const marks = markingWords(study, groups.map(({ members }) => members), demands);
  return groups.map(({ name, values, members }, g) => ({
    group: name,
    values,
    size: members.length,
    keywords: marks[g],
  }));
}
