import { checkOptions, checkValue, LIMIT, oneOf, STRING } from "../core/options.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { evidence } from "./evidence.ts";
import { MINING_RULES, type MiningOptions } from "./options.ts";
import { Study } from "./study/study.ts";

/** A word that occurs with another. */
export interface Cooccurrence {
  /** As the documents write it. */
  word: string;
  /** The number of clauses, or of documents, that hold both. */
  together: number;
  /** `together` as a share of those that hold the given word. */
  share: number;
  /** How many times as often they meet as they would by chance. */
  lift: number;
  /** The log-likelihood ratio G², by which the words are ranked. */
  weight: number;
}

/** Options of {@linkcode cooccurrences}. */
export interface CooccurrenceOptions extends MiningOptions {
  /** The most words to give, or `Infinity`. Default: 20. */
  readonly limit?: number;
  /** Where two words must meet: between two marks of punctuation, or in a document. Default: `"clause"`. */
  readonly within?: "clause" | "document";
}

/** Stretches of text by words, and how many stretches hold each word. */
interface Stretches {
  readonly offsets: ArrayLike<number>;
  readonly indices: ArrayLike<number>;
  readonly holding: Int32Array;
}

const ACTION = "find the words that occur with one";
const RULES = { ...MINING_RULES, limit: LIMIT, within: oneOf("clause", "document") };

/**
 * The words that occur with a word more often than chance would have it, the surest first. The phrases that hold the
 * word itself are left out.
 *
 * ```ts
 * import { cooccurrences, createPipeline } from "@wenmai/wenmai";
 *
 * const texts = ["早餐很丰富，房间很小", "早餐也丰富", "房间太吵"];
 * cooccurrences(createPipeline().add(texts.map((text, id) => ({ id, text }))), "早餐")[0].word; // 丰富
 * ```
 */
export function cooccurrences(pipeline: Pipeline, word: string, options: CooccurrenceOptions = {}): Cooccurrence[] {
  checkValue(ACTION, "the word", word, STRING);
  checkOptions(ACTION, options, RULES);
  const study = Study.of(pipeline, options);
  const byClause = options.within !== "document";
  if (byClause && !study.corpus.storesText) {
    throw new TypeError(`Cannot ${ACTION} in a clause: this index stores no text; look within a document`);
  }
  const given = study.find(word);
  if (given === undefined) return [];
  const stretches = study.derived(byClause ? clausesOf : documentsOf);
  const { holding } = stretches;
  const total = stretches.offsets.length - 1;
  const found = [];
  for (const [other, together] of countMeetings(stretches, given)) {
    const lift = together * total / (holding[given] * holding[other]);
    if (other < 0 || lift < 1 || !study.isLabel(other) || study.overlaps(given, other)) continue;
    const weight = evidence(together, holding[given], holding[other], total);
    found.push({ other, together, share: together / holding[given], lift, weight });
  }
  found.sort((a, b) => b.weight - a.weight || a.other - b.other);
  return found.slice(0, options.limit ?? 20).map(({ other, ...figures }) => ({ word: study.spell(other), ...figures }));
}

/** For each word, the number of stretches that it shares with one. */
function countMeetings({ offsets, indices }: Stretches, given: number): Map<number, number> {
  const meetings = new Map<number, number>();
  for (let stretch = 0; stretch + 1 < offsets.length; stretch++) {
    const end = offsets[stretch + 1];
    let at = offsets[stretch];
    while (at < end && indices[at] !== given) at++;
    if (at === end) continue;
    for (let p = offsets[stretch]; p < end; p++) meetings.set(indices[p], (meetings.get(indices[p]) ?? 0) + 1);
  }
  return meetings;
}

function documentsOf({ counts, documentCounts }: Study): Stretches {
  return { offsets: counts.offsets, indices: counts.indices, holding: documentCounts };
}

function clausesOf(study: Study): Stretches {
  const { offsets, indices } = study.reading.countClauses();
  const words = indices.map((term) => study.wordOf(term) ?? -1);
  const holding = new Int32Array(study.size);
  for (const word of words) {
    if (word >= 0) holding[word]++;
  }
  return { offsets, indices: words, holding };
}
