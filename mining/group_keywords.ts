import { groupBy } from "../internal/group_by.ts";
import { spell } from "./spellings.ts";
import { checkOptions, checkValue, either, FUNCTION, LIMIT, show, STRING } from "../core/options.ts";
import { checkProperty } from "../engine/metadata.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { type TermKey, WORD } from "../text/term.ts";
import { holdersOutsideAddresses } from "./addresses.ts";
import { Corpus } from "../engine/corpus.ts";
import type { KeywordOptions } from "./keywords.ts";
import { isOneCharacter, isReadable } from "./labels.ts";
import { SignificanceTest } from "./significance.ts";

/** A word and how strongly it marks a group. */
export interface GroupKeyword {
  /** The word, as the documents write it. */
  word: string;
  /** Higher is stronger. */
  weight: number;
  /** The number of the group's documents that hold it. */
  documents: number;
  /** The number of the other groups' documents that hold it. */
  otherDocuments: number;
  /** `documents` as a share of the group. */
  inside: number;
  /** `otherDocuments` as a share of the other groups. */
  outside: number;
}

/** The words that set one group of documents apart. */
export interface GroupKeywords {
  /** The group's name. */
  group: string;
  /** The number of its documents. */
  size: number;
  /** Strongest first. There are none if chance could explain how the group differs. */
  keywords: GroupKeyword[];
}

/** The numbers of each group's documents. No document is in two. */
export type Grouping = readonly (readonly number[])[];

/** What a word must do to mark a group. */
interface Demands {
  readonly limit: number;
  /** The least share of the group that holds it. */
  readonly leastShare: number;
  /** Whether it must pass the test of significance. */
  readonly isTested: boolean;
}

/** A word and a group: `count` of the group's `size` documents hold it, and `elsewhere` of the `rest`. */
interface Contrast {
  readonly key: TermKey;
  readonly count: number;
  readonly size: number;
  readonly elsewhere: number;
  readonly rest: number;
}

/** In a large corpus even a difference that no reader would notice is significant. */
const LEAST_ODDS_RATIO = 1.5;
const NO_GROUP = -1;

/**
 * For each group, largest first, the words that its documents hold significantly more often than the others do. `by`
 * is a metadata property, or a function from a document's id to its group.
 */
export function groupKeywords(
  pipeline: Pipeline,
  by: string | ((id: string) => string | number | undefined),
  options: KeywordOptions = {},
): GroupKeywords[] {
  const action = "find the keywords of groups";
  checkValue(action, '"by"', by, either(STRING, FUNCTION));
  checkOptions(action, options, { limit: LIMIT });
  if (typeof by === "string") checkProperty("group by", by, pipeline.fields);
  const corpus = Corpus.of(pipeline);
  const groups = groupBy(corpus.documents(), grouperOf(corpus, by));
  groups.delete("");
  if (groups.size === 0 && typeof by === "string" && pipeline.size > 0) {
    throw new RangeError(`Cannot ${action}: no document has ${show(by)}`);
  }
  const marks = markingWords(corpus, [...groups.values()], {
    limit: options.limit ?? 10,
    leastShare: 0,
    isTested: true,
  });
  const found = Array.from(groups, ([group, members], g) => ({ group, size: members.length, keywords: marks[g] }));
  return found.sort((a, b) => b.size - a.size || (a.group < b.group ? -1 : 1));
}

function grouperOf(corpus: Corpus, by: string | ((id: string) => unknown)): (document: number) => string {
  if (typeof by !== "string") return (document) => String(by(corpus.idOf(document)) ?? "");
  const valuesOf = corpus.property(by);
  return (document) => valuesOf(document).join(", ");
}

/** For each group, the words that set it apart from the others, strongest first. */
export function markingWords(corpus: Corpus, groups: Grouping, demands: Demands): GroupKeyword[][] {
  const sizes = groups.map(({ length }) => length);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const words = spreadOfWords(corpus, groups);
  const test = demands.isTested ? new SignificanceTest(sizes, words.map(({ holding }) => holding)) : undefined;
  const candidates = groups.map((): (Contrast & { weight: number })[] => []);
  for (const { key, holding, spread } of words) {
    for (let i = 0; i < spread.length; i += 2) {
      const group = spread[i];
      const count = spread[i + 1];
      const size = sizes[group];
      if (count < Math.min(2, size) || count / size < demands.leastShare) continue;
      if (test !== undefined && !test.passes(count, size, holding)) continue;
      if (!isReadable(key)) break;
      const contrast = { key, count, size, elsewhere: holding - count, rest: total - size };
      const weight = weigh(contrast);
      if (weight > 0) candidates[group].push({ ...contrast, weight });
    }
  }
  return candidates.map((own) => {
    own.sort((a, b) => b.weight - a.weight);
    return own.slice(0, demands.limit).map(({ key, weight, count, size, elsewhere, rest }) => ({
      word: spell(corpus, key),
      weight,
      documents: count,
      otherDocuments: elsewhere,
      inside: count / size,
      outside: elsewhere / (rest || 1),
    }));
  });
}

/** For each word, how many grouped documents hold it, and as `spread` a group and its part of those, in turn. */
function spreadOfWords(corpus: Corpus, groups: Grouping): { key: TermKey; holding: number; spread: number[] }[] {
  const groupOf = new Int32Array(corpus.slots).fill(NO_GROUP);
  groups.forEach((members, group) => members.forEach((document) => groupOf[document] = group));
  const counts = new Int32Array(groups.length);
  const holdersOf = holdersOutsideAddresses(corpus);
  const words = [];
  for (const word of corpus.terms(WORD)) {
    const { size, documents } = holdersOf(word);
    const spread: number[] = [];
    let holding = 0;
    for (let i = 0; i < size; i++) {
      const group = groupOf[documents[i]];
      if (group === NO_GROUP) continue;
      if (counts[group] === 0) spread.push(group, 0);
      counts[group]++;
      holding++;
    }
    for (let i = 0; i < spread.length; i += 2) {
      spread[i + 1] = counts[spread[i]];
      counts[spread[i]] = 0;
    }
    if (holding > 0) words.push({ key: word.key, holding, spread });
  }
  return words;
}

/** How far the group's share of holders diverges from the others' share, or 0 if it is not clearly higher. */
function weigh({ key, count, size, elsewhere, rest }: Contrast): number {
  const inside = count / size;
  // Half a document is added, since the others may have none. A lone group is set against one without the word.
  const outside = (elsewhere + 0.5) / ((rest || size) + 1);
  if (inside * (1 - outside) < LEAST_ODDS_RATIO * outside * (1 - inside)) return 0;
  const divergence = surprise(inside, outside) + surprise(1 - inside, 1 - outside);
  // One Chinese character seldom names a subject, unless nearly all of the group has it.
  return isOneCharacter(key) ? divergence * Math.max(0.5, inside ** 2) : divergence;
}

function surprise(share: number, expected: number): number {
  return share === 0 ? 0 : share * Math.log(share / expected);
}
