// Learns the unknown-word model from the word list: which characters begin, continue and end each kind of word.
import { costIn, costOf, type Trie } from "../segmenters/dictionary/trie.ts";
import * as column from "../segmenters/unknown_words/spelling.ts";
import { classOf, HAN } from "../text/characters.ts";
import type { WordList } from "./curate_words.ts";

/** New words are seldom made with numerals, adverbs or particles: beside a verb or noun these are words themselves. */
const NEVER_FIRST =
  "一二两三四五六七八九十几俩太很挺稍没暂敢不都也就还最更才已再又只较把被给让要是的了这那我你他她每各";
const NEVER_LAST = "的了是在着过吧吗呢啊到给得完掉们";
/** A name is taken as a transliteration if its characters are about twice as common in those as elsewhere. */
const FOREIGN_ENOUGH = 0.6;
const MOST = 0x7fff;
const NUMERAL_ROLES = [
  ["零〇○一二三四五六七八九十两廿卅", column.FIGURE],
  ["百千万亿", column.MAGNITUDE],
  ["第0123456789", column.OPENER],
] as const;

/** The costs that `joinUnknownWords` reads. Each entry counts once: unknown words resemble the many rare ones. */
export function learnSpelling(list: WordList, trie: Trie): Int16Array {
  const tagged = (...tags: string[]) => [...list].filter(([, e]) => tags.includes(e.partOfSpeech)).map(([w]) => w);
  const foreignSeeds = tagged("nrt").filter((word) => word.length > 2);
  const soundsForeign = likeness(foreignSeeds, [...list.keys()]);
  const names = tagged("nr", "nrfg", "nrt", "ns", "nz").filter((word) => word.length > 1);
  const foreign = names.filter((word) => soundsForeign(word) > FOREIGN_ENOUGH);

  const longNames = tagged("nr", "nrfg").filter((word) => word.length === 3 && soundsForeign(word) <= FOREIGN_ENOUGH);
  const surnames = commonInitials(longNames, [...list.keys()].filter((word) => word.length === 3));
  const persons = longNames.filter((word) => surnames.has(word[0]));
  const coined = [...list.keys()].filter((word) =>
    word.length === 2 && list.get(word)!.count < 20 && !NEVER_FIRST.includes(word[0]) && !NEVER_LAST.includes(word[1])
  );

  const costs = new Int16Array((trie.absent + 1) * column.COLUMNS);
  const learn = (at: number, characters: string[], total = characters.length, smoothing = 0.1): void => {
    const counts = new Float64Array(trie.absent + 1);
    for (const character of characters) counts[trie.codes[character.charCodeAt(0)]]++;
    counts.forEach((count, code) => {
      costs[code * column.COLUMNS + at] = costOf(count + smoothing, total);
    });
  };
  for (const [kind, words] of [[column.PERSON, persons], [column.FOREIGN, foreign], [column.COINED, coined]] as const) {
    const middles = words.flatMap((word) => word.slice(1, -1).split(""));
    // In a foreign name of any length, going on and ending compete at each character after the first.
    const followers = kind === column.FOREIGN ? middles.length + words.length : words.length;
    learn(kind + column.FIRST, words.map((word) => word[0]));
    learn(kind + column.MIDDLE, middles, followers);
    learn(kind + column.LAST, words.map((word) => word.at(-1)!), followers);
  }
  for (let code = 1; code <= trie.absent; code++) {
    const row = costs.subarray(code * column.COLUMNS);
    const character = trie.alphabet[code - 1] ?? " ";
    const alone = classOf(character.charCodeAt(0)) === HAN ? costIn(trie.firstValues[code]) : 0;
    const least = (...costs: number[]) => Math.min(MOST, Math.min(...costs) - alone);
    row[column.BEFORE_JOINT] = least(
      column.LONG_PERSON + row[column.PERSON + column.FIRST],
      column.FOREIGN_NAME + row[column.FOREIGN + column.FIRST],
      column.COINED_WORD + row[column.COINED + column.FIRST],
    );
    row[column.AFTER_JOINT] = least(
      ...[column.PERSON, column.FOREIGN].flatMap((kind) => [row[kind + column.MIDDLE], row[kind + column.LAST]]),
      row[column.COINED + column.LAST],
    );
    row[column.NUMERAL_ROLE] = NUMERAL_ROLES.find(([characters]) => characters.includes(character))?.[1] ?? 0;
  }
  return costs;
}

function tally(characters: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const character of characters) counts.set(character, (counts.get(character) ?? 0) + 1);
  return counts;
}

/** The mean log ratio by which a word's characters are commoner in `sample` than in `all`. */
function likeness(sample: string[], all: string[]): (word: string) => number {
  const few = sample.join("");
  const many = all.join("");
  const inFew = tally(few);
  const inMany = tally(many);
  function ratio(character: string): number {
    const shareInFew = ((inFew.get(character) ?? 0) + 0.1) / few.length;
    const shareInMany = (inMany.get(character)! + 5) / many.length;
    return Math.log(shareInFew / shareInMany);
  }
  return (word) => [...word].reduce((sum, character) => sum + ratio(character), 0) / word.length;
}

/** The characters that begin `names` often, and that begin little else: the surnames. */
function commonInitials(names: string[], all: string[]): Set<string> {
  const inAll = tally(all.map((word) => word[0]));
  const initials = [...tally(names.map((word) => word[0]))];
  const common = initials.filter(([initial, count]) => count >= 5 && count > 0.25 * inAll.get(initial)!);
  return new Set(common.map(([initial]) => initial));
}
