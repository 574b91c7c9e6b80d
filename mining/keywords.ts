import {
  checkOptions,
  checkValue,
  either,
  FUNCTION,
  integerIn,
  isRecord,
  rule,
  show,
  STRING,
} from "../core/options.ts";
import { Best } from "../engine/best.ts";
import { checkId } from "../engine/document.ts";
import { checkProperty, valuesOf } from "../engine/filter.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { spellerOf } from "../engine/spellings.ts";
import { termsOfKind } from "../engine/term_matrix.ts";
import { corpusOf, IndexedTerm, UNSEEN_TERM, Weighting } from "../engine/weighting.ts";
import { isReadable } from "./word_space.ts";
import { kindOf, type TermKey, WORD } from "../text/term.ts";
import { ABSENT } from "../text/term_table.ts";
import { wordModelOf } from "./features.ts";

/** A word and how strongly it marks a document or a group. */
export interface Keyword {
  /** The word, as the documents write it. */
  word: string;
  /** Higher is stronger. */
  weight: number;
}

/** The words that set one group of documents apart. */
export interface GroupKeywords {
  /** The group's name. */
  group: string;
  /** The number of its documents. */
  size: number;
  /** Strongest first. `inside` and `outside` are the shares of documents that hold the word, in and out of the group. */
  keywords: (Keyword & { inside: number; outside: number })[];
}

/** Options of {@linkcode keywords} and {@linkcode groupKeywords}. */
export interface KeywordOptions {
  /** The most words to give. Default: 10. */
  readonly limit?: number;
}

/** A word is common to all groups if two in three of them have it in at least this share of their documents. */
const COMMON = 0.04;
const LEAST_LIFT = 1.5;

/** One Chinese character seldom names a subject. */
function aptness(key: TermKey): number {
  return key.length === 2 ? 0.5 : 1;
}

/** The heaviest words of a text, or of the document `{ id }`, under the pipeline's model and corpus. */
export function keywords(
  pipeline: Pipeline,
  source: string | { readonly id: string | number },
  options: KeywordOptions = {},
): Keyword[] {
  const action = "find keywords", { collection } = pipeline, { index } = collection;
  checkValue(action, "the source", source, rule("a text or { id }", (x) => typeof x === "string" || isRecord(x)));
  checkOptions(action, options, { limit: integerIn(0) });
  const bag = typeof source === "string"
    ? pipeline.bagOf(source)
    : collection.bagOf(collection.numberOf(checkId(action, source.id), action));
  const corpus = index.living > 0 ? corpusOf(index) : { documents: 3, averageLength: bag.length || 1 };
  const weighting = new Weighting(wordModelOf(pipeline), corpus), spell = spellerOf(collection);
  const written = new Map<TermKey, string>();
  if (typeof source === "string") {
    for (const { key, start, end } of collection.analyzer.occurrences(source).reverse()) {
      written.set(key, source.slice(start, end).toLowerCase());
    }
  }
  return [...bag.counts].filter(([key]) => kindOf(key) === WORD && isReadable(key)).map(([key, count]) => {
    const term = index.terms.findKey(key), size = term === ABSENT ? 0 : index.read(term);
    const weight = aptness(key) *
      weighting.weigh(size > 0 ? new IndexedTerm(index, term, size) : UNSEEN_TERM, count, bag);
    return { word: written.get(key) ?? spell(key), weight };
  }).sort((a, b) => b.weight - a.weight).slice(0, options.limit ?? 10);
}

/**
 * For each group, largest first, the words that its documents hold far more often than the others do. `by` is a
 * metadata property, or a function from a document's id to its group. A word common to all groups marks none.
 */
export function groupKeywords(
  pipeline: Pipeline,
  by: string | ((id: string) => string | number | undefined),
  options: KeywordOptions = {},
): GroupKeywords[] {
  const action = "find the keywords of groups", { collection } = pipeline, { index, ids, metadata } = collection;
  checkValue(action, '"by"', by, either(STRING, FUNCTION));
  checkOptions(action, options, { limit: integerIn(0) });
  if (typeof by === "string") checkProperty("group by", by, pipeline.fields);
  const numbers = new Map<string, number>(), sizes: number[] = [], groupOf = new Int32Array(index.slots).fill(-1);
  for (const document of collection.livingDocuments()) {
    const group = typeof by === "string"
      ? valuesOf(ids[document], metadata.get(document), by).join(", ")
      : String(by(ids[document]) ?? "");
    if (group === "") continue;
    if (!numbers.has(group)) numbers.set(group, sizes.push(0) - 1);
    sizes[groupOf[document] = numbers.get(group)!]++;
  }
  if (sizes.length === 0 && typeof by === "string" && index.living > 0) {
    throw new RangeError(`Cannot ${action}: no document has ${show(by)}`);
  }

  const total = sizes.reduce((a, b) => a + b, 0), counts = new Int32Array(sizes.length), spell = spellerOf(collection);
  const best = sizes.map(() => new Best(options.limit ?? 10)),
    shares = sizes.map(() => new Map<number, [number, number]>());
  for (const term of termsOfKind(index, WORD)) {
    const found = index.read(term), present = [];
    let holding = 0;
    for (let i = 0; i < found; i++) {
      const group = groupOf[index.documents[i]];
      if (group >= 0 && (holding++, counts[group]++ === 0)) present.push(group);
    }
    const isCommon = sizes.length > 3 &&
      3 * present.filter((g) => counts[g] >= COMMON * sizes[g]).length >= 2 * sizes.length;
    for (const group of present) {
      const count = counts[group], rest = total - sizes[group], inside = count / sizes[group];
      counts[group] = 0;
      // Its part in the divergence of the group from the rest. Half a document is added to the rest, which may have none.
      const lift = inside / ((holding - count + 0.5) / (rest + 1)), strength = inside * Math.log(lift);
      if (isCommon || lift < LEAST_LIFT || (count < 2 && sizes[group] > 5) || strength <= best[group].floor) continue;
      const key = index.terms.key(term), weight = strength * aptness(key);
      if (!isReadable(key) || weight <= best[group].floor) continue;
      best[group].add(term, weight), shares[group].set(term, [inside, (holding - count) / (rest || 1)]);
    }
  }
  return Array.from(numbers, ([group, g]) => ({
    group,
    size: sizes[g],
    keywords: best[g].sorted().map(({ document: term, merit: weight }) => {
      const [inside, outside] = shares[g].get(term)!;
      return { word: spell(index.terms.key(term)), weight, inside, outside };
    }),
  })).sort((a, b) => b.size - a.size || (a.group < b.group ? -1 : 1));
}
