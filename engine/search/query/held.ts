// What it takes for a document to hold a word of a query. Counts rest on this.
import type { Analyzer, Occurrence } from "../../../text/analyzer.ts";
import type { Synonym } from "../../../text/synonyms.ts";
import { textOf } from "../../../text/term.ts";
import { type Condition, joined, termCondition, type TextCondition, textCondition } from "./conditions.ts";
import { isFoundByCharacters, type QueryWord } from "./words.ts";

/** A query's text, and what was found in it. */
export interface Reading {
  readonly text: string;
  readonly occurrences: readonly Occurrence[];
  readonly words: readonly QueryWord[];
  readonly synonyms: readonly Synonym[];
  readonly analyzer: Analyzer;
}

/** Words side by side that must be held as one. */
export type Unit = readonly QueryWord[];

/** Chinese of up to this many characters is taken as one word, however the dictionary cuts it. */
const SHORT_RUN = 4;

/** Reading all of a long query's synonyms for each of its words would be quadratic. */
const equivalentsByPlace = new WeakMap<readonly Synonym[], Synonym[][]>();

function areJoined(a: QueryWord, b: QueryWord): boolean {
  return a.end >= b.start && isFoundByCharacters(a) && b.isUnspaced;
}

function grouped(words: readonly QueryWord[], belongTogether: (a: QueryWord, b: QueryWord) => boolean): QueryWord[][] {
  const groups: QueryWord[][] = [];
  words.forEach((word, i) => {
    if (i > 0 && belongTogether(words[i - 1], word)) groups.at(-1)!.push(word);
    else groups.push([word]);
  });
  return groups;
}

/** The words, with neighbours of one character each taken together: they are a word that the dictionary lacks. */
export function smallUnits(words: readonly QueryWord[]): Unit[] {
  const isSingle = ({ key }: QueryWord) => textOf(key).length === 1;
  return grouped(words, (a, b) => areJoined(a, b) && isSingle(a) && isSingle(b));
}

/** The same, with each short run of Chinese taken whole, and each address or hyphenated compound. */
export function countedUnits(words: readonly QueryWord[]): Unit[] {
  const runs = grouped(words, (a, b) => a.compound === undefined ? areJoined(a, b) : a.compound === b.compound);
  const isWhole = (run: Unit) => run[0].compound !== undefined || run.at(-1)!.end - run[0].start <= SHORT_RUN;
  return runs.flatMap((run) => isWhole(run) ? [run] : smallUnits(run));
}

/** Whether a short run is two words of two characters each, as 手机发热 is. Those may well be meant apart. */
export function isTwoWords(unit: Unit): boolean {
  return unit.length === 2 && unit.every(({ start, end, isUnspaced }) => isUnspaced && end - start === 2);
}

/** Whether a whole query is one short run, in which a stop word is as much a part as any: 的士, 不好. */
export function isShortRun({ text, analyzer }: Reading): boolean {
  return analyzer.options.subWords && text.length <= 4 * SHORT_RUN && /^\s*\p{Ideographic}{2,4}\s*$/u.test(text);
}

/** Holds where a unit is written, or a synonym is. With `forgiving`, also where a guess at it is. */
export function unitCondition(reading: Reading, unit: Unit, forgiving: boolean): Condition {
  const [word] = unit;
  const end = unit.at(-1)!.end;
  const ways: Condition[] = [];
  if (unit.length === 1) ways.push(...[word, ...word.forms].map(({ key }) => termCondition(key)));
  const spelt = word.isUnspaced ? byPairs(reading.text, unit) : byPieces(reading.text, word);
  if (spelt !== undefined) ways.push(spelt);
  ways.push(...word.beginnings ?? []);
  if (forgiving) ways.push(...word.guesses ?? []);
  return joined("or", [...ways, ...synonymConditions(reading, word.start, end)]);
}

/** The same for one of `countedUnits`. The parts of a compound must stand together, unless one of them is uncertain. */
export function countedCondition(reading: Reading, unit: Unit, forgiving: boolean): Condition {
  const { compound, forms } = unit[0];
  if (compound === undefined) return unitCondition(reading, unit, forgiving);
  if (unit.some(({ beginnings, guesses }) => beginnings ?? (forgiving && guesses))) {
    return joined("and", unit.map((word) => unitCondition(reading, [word], forgiving)));
  }
  const { start, end } = compound;
  const wholes = [compound, ...forms.filter((form) => form.start === start && form.end === end)];
  return joined("or", [
    ...wholes.map(({ key }) => termCondition(key)),
    textCondition(reading.analyzer, reading.text.slice(start, end)),
    ...synonymConditions(reading, start, end),
  ]);
}

/** Holds where the whole query is written, or a synonym is. */
export function wholeCondition(reading: Reading): Condition {
  const { text, analyzer } = reading;
  return joined("or", [textCondition(analyzer, text.trim()), ...synonymConditions(reading, 0, text.length)]);
}

function synonymConditions({ text, synonyms, analyzer }: Reading, start: number, end: number): Condition[] {
  return equivalentsOver(synonyms, start, end)
    .map((synonym) => text.slice(start, synonym.start) + synonym.text + text.slice(synonym.end, end))
    .map((other) => textCondition(analyzer, other))
    .filter(({ keys }) => keys.length > 0);
}

/** The equivalents that stand for any of `start..end`. */
function equivalentsOver(synonyms: readonly Synonym[], start: number, end: number): Synonym[] {
  if (synonyms.length === 0) return [];
  if (!equivalentsByPlace.has(synonyms)) equivalentsByPlace.set(synonyms, placed(synonyms));
  return [...new Set(equivalentsByPlace.get(synonyms)!.slice(start, end).flat())];
}

/** For each unit of the query, the equivalents that cover it. */
function placed(synonyms: readonly Synonym[]): Synonym[][] {
  const byPlace: Synonym[][] = [];
  for (const synonym of synonyms.filter(({ equivalent }) => equivalent)) {
    while (byPlace.length < synonym.end) byPlace.push([]);
    for (let at = synonym.start; at < synonym.end; at++) byPlace[at].push(synonym);
  }
  return byPlace;
}

function byPairs(text: string, unit: Unit): TextCondition | undefined {
  const { start } = unit[0];
  const { end } = unit.at(-1)!;
  const isInside = (term: Occurrence) => term.start >= start && term.end <= end;
  const terms = unit.flatMap(({ parts, hints }) => [...parts, ...hints]).filter(isInside);
  const characters = terms.filter(({ inSequence }) => inSequence).sort((a, b) => a.start - b.start);
  if (characters.length === 0) return undefined;
  const pairs = terms.filter(({ inSequence }) => !inSequence);
  const keys = (characters.length > 1 && pairs.length > 0 ? pairs : characters).map(({ key }) => key);
  const sequence = characters.length > 2 || pairs.length === 0 ? characters.map(({ key }) => key) : [];
  return { type: "text", keys, sequence, text: text.slice(start, end), quoted: false };
}

/** `USB3.0` is also written `USB 3.0`. */
function byPieces(text: string, { parts, start, end }: QueryWord): TextCondition | undefined {
  const links = parts.filter(({ inSequence }) => inSequence);
  const pieces = (links.length > 1 ? links : parts).toSorted((a, b) => a.start - b.start).map(({ key }) => key);
  if (pieces.length < 2) return undefined;
  return { type: "text", keys: pieces, sequence: pieces, text: text.slice(start, end), quoted: false };
}
