import { Corpus } from "../engine/corpus.ts";
import { checkOptions, integerIn, LIMIT, numberIn } from "../core/options.ts";
import type { Pipeline } from "../engine/pipeline.ts";
import { classOf, HAN } from "../text/characters.ts";
import { foldTable } from "../text/fold.ts";
import { WORD } from "../text/term.ts";
import { ABSENT, TermTable } from "../text/term_table.ts";
import { withRoom } from "../internal/with_room.ts";

/** A string of Chinese characters that behaves as a word, and that the dictionary lacks. */
export interface NewWord {
  /** The word, as it was first written. */
  word: string;
  /** Its occurrences. */
  count: number;
  /** How firmly it holds together at its weakest joint: normalised pointwise mutual information, at most 1. */
  cohesion: number;
  /** How freely it combines: the entropy of its neighbours, on the side where that is lower. */
  entropy: number;
}

/** Options of {@linkcode discoverWords}. */
export interface DiscoveryOptions {
  /** The most words to give. Default: 200. */
  readonly limit?: number;
  /** Default: 5. */
  readonly minCount?: number;
  /** Default: 0.4. */
  readonly minCohesion?: number;
  /** Default: 1.2. */
  readonly minEntropy?: number;
  /** The most characters in a word. Default: 5. */
  readonly maxLength?: number;
}

/** The strings of one length, with their counts and a place where each occurs. */
interface Level {
  readonly table: TermTable;
  counts: Int32Array;
  places: Int32Array;
}

/** A string that looks like a phrase must hold together this firmly, as 碳中和 does and 物流很快 does not. */
const FIRM = 0.75;

/** Finds the words of a pipeline's stored text that its segmenter's dictionary lacks, best first. */
export function discoverWords(pipeline: Pipeline, options: DiscoveryOptions = {}): NewWord[] {
  const rules = {
    limit: LIMIT,
    minCount: integerIn(2),
    minCohesion: numberIn(0, 1),
    minEntropy: numberIn(0),
    maxLength: integerIn(2, 12),
  };
  checkOptions("discover words", options, rules);
  const { limit = 200, minCount = 5, minCohesion = 0.4, minEntropy = 1.2, maxLength = 5 } = options;
  const corpus = Corpus.of(pipeline);
  const { analyzer } = corpus;
  if (!corpus.fields.some(({ stored }) => stored)) {
    throw new TypeError("Cannot discover words: the text is not stored");
  }
  const { dictionary } = pipeline.segmenter as { dictionary?: { has(word: string): boolean } };
  const { written, units } = chineseOf(
    new Set(corpus.documents().flatMap((document) => corpus.textsOf(document))),
  );

  // ids[i] numbers the string of the current length at i, if it is frequent. A longer one can only be where two such overlap.
  const ids = new Int32Array(units.length).map((_, i) => units[i] === 0 ? ABSENT : 0), levels: Level[] = [];
  const total = ids.reduce((sum, id) => sum + 1 + id, 0), found: NewWord[] = [];
  const countOf = (from: number, to: number) =>
    levels[to - from].counts[levels[to - from].table.find(units, from, to, WORD, false)];
  for (let length = 1; length <= maxLength; length++) {
    const { table, counts, places } = levels[length] = countStrings(units, ids, length, minCount);
    const candidates = new Map<number, NewWord>();
    for (let id = 0; id < table.size && length > 1; id++) {
      const count = counts[id], at = places[id];
      if (count < minCount) continue;
      let chance = 0;
      for (let joint = at + 1; joint < at + length; joint++) {
        chance = Math.max(chance, countOf(at, joint) * countOf(joint, at + length) / total);
      }
      const cohesion = Math.log(count / chance) / Math.log(total / count);
      if (!(cohesion >= minCohesion)) continue;
      const word = String.fromCharCode(...written.subarray(at, at + length));
      if (!dictionary?.has(word) && (cohesion >= FIRM || !looksLikePhrase(word))) {
        candidates.set(id, { word, count, cohesion, entropy: 0 });
      }
    }
    measureEntropy(units, ids, length, candidates);
    for (const candidate of candidates.values()) if (candidate.entropy >= minEntropy) found.push(candidate);
  }
  const worth = ({ count, cohesion, entropy }: NewWord) => cohesion ** 2 * Math.min(entropy, 3) * Math.log(count);
  return found.sort((a, b) => worth(b) - worth(a)).slice(0, limit);

  /** Whether it has a function word or a numeral, or has a known word and is more than that word with an affix. */
  function looksLikePhrase(word: string): boolean {
    const pieces: string[] = [];
    pipeline.segmenter.segment(word, (start, end) => pieces.push(word.slice(start, end)));
    if (pieces.some((piece) => analyzer.isStopWord(piece)) || /^[第一二两三四五十几半每各]|(.)\1\1/.test(word)) {
      return true;
    }
    return word.length > 3 && pieces.some((piece) => piece.length > 1 && dictionary?.has(piece));
  }
}

/** The Chinese characters of some texts, with a 0 for whatever else lies between them. Repeated texts count once. */
function chineseOf(texts: Iterable<string>): { written: Uint16Array; units: Uint16Array } {
  let written = new Uint16Array(2), size = 1;
  for (const text of texts) {
    written = withRoom(written, size + text.length + 1);
    for (let i = 0; i <= text.length; i++) {
      if (i < text.length && classOf(text.charCodeAt(i)) === HAN) written[size++] = text.charCodeAt(i);
      else if (written[size - 1] !== 0) size++;
    }
  }
  const fold = foldTable();
  return { written, units: written.subarray(0, size).map((unit) => fold[unit]) };
}

function countStrings(units: Uint16Array, ids: Int32Array, length: number, minCount: number): Level {
  const table = new TermTable();
  let counts = new Int32Array(64), places = new Int32Array(64);
  for (let i = 0; i < ids.length; i++) {
    if (ids[i] === ABSENT || (length > 1 && ids[i + 1] === ABSENT)) ids[i] = ABSENT;
    else {
      const id = ids[i] = table.find(units, i, i + length, WORD, true);
      if (id === counts.length) counts = withRoom(counts, id + 1), places = withRoom(places, id + 1);
      if (counts[id]++ === 0) places[id] = i;
    }
  }
  for (let i = 0; i < ids.length; i++) if (ids[i] !== ABSENT && counts[ids[i]] < minCount) ids[i] = ABSENT;
  return { table, counts, places };
}

function measureEntropy(
  units: Uint16Array,
  ids: Int32Array,
  length: number,
  candidates: ReadonlyMap<number, NewWord>,
): void {
  const neighbours = new Map(
    Array.from(candidates.keys(), (id) => [id, [new Map<number, number>(), new Map<number, number>()]]),
  );
  const meet = (counts: Map<number, number>, unit: number) =>
    unit !== 0 && counts.set(unit, (counts.get(unit) ?? 0) + 1);
  for (let i = 0; i < ids.length; i++) {
    const sides = ids[i] === ABSENT ? undefined : neighbours.get(ids[i]);
    if (sides) meet(sides[0], units[i - 1]), meet(sides[1], units[i + length]);
  }
  // Punctuation is as sure a boundary as there is, so each mark counts as a neighbour that is never seen again.
  for (const [id, candidate] of candidates) {
    const entropyOf = (counts: Map<number, number>) =>
      Math.log(candidate.count) - [...counts.values()].reduce((sum, n) => sum + n * Math.log(n), 0) / candidate.count;
    candidate.entropy = Math.min(...neighbours.get(id)!.map(entropyOf));
  }
}
