// jieba guessed many of its tags, and calls thousands of ordinary words names. So each word's reading comes from the
// first of these that has one: our corrections, PanGu's list where it is the likelier to be right, and jieba's.
import type { Lexicon } from "../segmenters/dictionary/dictionary.ts";
import { beginsWithSurname, nameTagOf } from "../segmenters/tagging/names.ts";
import { fold } from "../text/fold.ts";
import type { WordList } from "./curate_words.ts";
import { panguTags } from "./pangu_tags.ts";
import corrections from "./tag_corrections.txt" with { type: "text" };

/** jieba's rare tags, each as the common one that it is a kind of. An empty one says nothing. */
const PLAIN_TAGS: Record<string, string> = {
  ...{ nrt: "nr", nrfg: "nr", ng: "n", vg: "v", vi: "v", vq: "v", vd: "v", ag: "a", ad: "a", an: "a", dg: "d" },
  ...{ df: "d", tg: "t", mg: "m", mq: "m", rg: "r", rr: "r", rz: "r", zg: "", g: "", x: "" },
};

/** The reading where the lists disagree, by jieba's tag and PanGu's. Any other common tag of PanGu's wins. */
const COMPROMISES: Record<string, string> = {
  ...{ "n v": "vn", "v n": "n/verb", "vn n": "n/verb", "vn v": "vn", "n l": "n", "n i": "l", "p v": "p" },
  ...{ "s n": "s", "f n": "f", "q n": "q", "r v": "r", "r d": "r", "r b": "r", "i l": "i", "u v": "u" },
};

const NAME = /^n[rstz]$/;
const NUMERAL = /^[第零〇一二三四五六七八九十百千万亿两几数半多]/;
const PLACE_ENDINGS = ["市", "县", "省"];

/** The reading of each word. */
export function curateTags(list: WordList, lexicon: Lexicon): Map<string, string> {
  const corrected = readCorrections();
  const pangu = panguTags();
  const guess = characterGuesser(pangu);
  return new Map([...list.keys()].map((word) => [word, corrected.get(word) ?? readingOf(word)]));

  function readingOf(word: string): string {
    const { partOfSpeech } = list.get(word)!;
    const first = PLAIN_TAGS[partOfSpeech] ?? partOfSpeech;
    const second = pangu.get(word);
    if (word.length === 1) return [first, second].find((tag) => tag && !NAME.test(tag)) ?? "n";
    if (NAME.test(first)) return readingOfName(word, first, second);
    if (first === "m" && NUMERAL.test(word) && second !== "d") return "m";
    if (second === "ns" && isPlace(word)) return "ns";
    if (second === undefined || NAME.test(second)) return first === "m" || first === "" ? guess(word) : first;
    return COMPROMISES[`${first} ${second}`] ?? second;
  }

  function readingOfName(word: string, first: string, second: string | undefined): string {
    if (first === "nt") return isOrganization(word) || second === "nt" ? "nt" : "n";
    if (first === "ns" && second === "nr") return "ns";
    if (second !== undefined && NAME.test(second)) return second;
    if (isPlace(word) && (first === "ns" || second === undefined)) return "ns";
    const spelt = nameTagOf(word, lexicon);
    // PanGu's list calls many people nouns: 林则徐. But 管弦乐 and 蒲公英 are spelt like people too.
    if (second === "n" && word.length > 2 && spelt === "nr" && !isCompound(word)) return first;
    if (second !== undefined) return second;
    if (first === "nr" && word.length > 2 && !isCompound(word)) return spelt ?? (beginsWithSurname(word) ? "nr" : "n");
    if (first === "nr") return spelt ?? guess(word);
    return spelt !== undefined || word.length > 2 || first === "nz" ? first : guess(word);
  }

  function isCompound(word: string): boolean {
    return pangu.has(word.slice(0, 2)) && !NAME.test(pangu.get(word.slice(0, 2))!);
  }

  function isPlace(word: string): boolean {
    if (word.length > 2 && PLACE_ENDINGS.includes(word.at(-1)!)) return !word.includes("自治") || word.length > 3;
    return PLACE_ENDINGS.some((ending) => list.get(word + ending)?.partOfSpeech === "ns") && pangu.get(word) !== "n";
  }

  /** A body is named after its place, or is a ministry. 联合会 and 理工学院 are kinds of body. */
  function isOrganization(word: string): boolean {
    if (/^(?:中|全国|国家|国际|世界|联合国)..|^..部$/.test(word) || !pangu.has(word)) return true;
    return [2, 3, 4].some((length) => pangu.get(word.slice(0, length)) === "ns");
  }
}

function readCorrections(): Map<string, string> {
  const readings = new Map<string, string>();
  for (const line of corrections.split("\n")) {
    if (line.startsWith("#")) continue;
    const [reading, ...words] = line.split(" ");
    for (const word of words) readings.set(fold(word), reading);
  }
  return readings;
}

/** Guesses noun, verb or adjective by naive Bayes on a word's first and last characters. */
function characterGuesser(tags: ReadonlyMap<string, string>): (word: string) => string {
  const counts = new Map<string, number>();
  const countOf = (key: string): number => (counts.get(key) ?? 0) + 0.5;
  const keysOf = (word: string, tag: string): string[] => [tag, `${tag}<${word[0]}`, `${tag}>${word.at(-1)}`];
  for (const [word, tag] of tags) {
    if (word.length !== 2) continue;
    for (const key of keysOf(word, tag)) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return (word) => {
    if (word.length > 2) return "n";
    const likelihoodOf = (tag: string): number => {
      const [all, first, last] = keysOf(word, tag).map(countOf);
      return first * last / (all + 2000);
    };
    return ["n", "v", "a"].sort((a, b) => likelihoodOf(b) - likelihoodOf(a))[0];
  };
}
