// jieba guessed many of its tags, and calls thousands of ordinary words names. So each word's reading comes from the
// first of these that has one: our corrections, PanGu's list where it is the likelier to be right, and jieba's.
import type { Lexicon } from "../segmenters/dictionary/dictionary.ts";
import { isPlainSurname, isSurname, nameTagOf } from "../segmenters/tagging/names.ts";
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
const PROPER_ENDING = /(?:[族语教报网节奖杯号路线寺]|战争|革命|运动|大战)$/;
const BODY_ENDING = /[会部局院校学社党队军厂司团行所馆台网报委协府盟署厅办心织大央处站]$/;
const PLACE_ENDINGS = ["市", "县", "省"];

/** The reading of each word of the list, and of the corrections. */
export function curateTags(list: WordList, lexicon: Lexicon): Map<string, string> {
  const corrected = readCorrections();
  const pangu = panguTags();
  const guess = characterGuesser(pangu);
  const listed = [...list.keys()].map((word) => [word, readingOf(word)] as const);
  return new Map([...listed, ...corrected]);

  function readingOf(word: string): string {
    const { partOfSpeech } = list.get(word)!;
    const first = PLAIN_TAGS[partOfSpeech] ?? partOfSpeech;
    const second = pangu.get(word);
    if (word.length === 1) return [first, second].find((tag) => tag && !NAME.test(tag)) ?? "n";
    if (first === "nt") return second === "nt" || isOrganization(word) ? "nt" : "n";
    if (NAME.test(first)) return second === undefined ? checkedName(word, first) : disputedName(word, first, second);
    if (first === "m" && NUMERAL.test(word) && second !== "d") return "m";
    if (second === "ns" && isPlace(word)) return "ns";
    if (second === "nr" && word.length > 2 && nameTagOf(word, lexicon) === "nr") return "nr";
    if (second === undefined || NAME.test(second)) return first === "m" || first === "" ? guess(word) : first;
    return COMPROMISES[`${first} ${second}`] ?? second;
  }

  /** The reading of a word that jieba calls a name, and that PanGu's list has too. */
  function disputedName(word: string, first: string, second: string): string {
    if (first === "ns" && (second === "nr" || isPlace(word))) return "ns";
    if (second === "nz" && isCompound(word) && !PROPER_ENDING.test(word)) return "n";
    // PanGu's list calls many people nouns: 林则徐.
    const isSpeltAsPerson = word.length > 2 && nameTagOf(word, lexicon) === "nr" && !isCompound(word);
    const isDoubtful = isSurname(word[0]) && !isPlainSurname(word[0]);
    return second === "n" && isSpeltAsPerson && !isDoubtful ? first : second;
  }

  /** The reading of a word that only jieba has, and calls a name. */
  function checkedName(word: string, first: string): string {
    if (isPlace(word)) return "ns";
    const spelt = nameTagOf(word, lexicon);
    if (first === "ns") return spelt !== undefined || word.length > 2 ? "ns" : guess(word);
    if (first === "nz") return isCompound(word) && !PROPER_ENDING.test(word) ? "n" : "nz";
    if (word.length === 2) return spelt ?? (isPlainSurname(word[0]) ? "nr" : guess(word));
    if (spelt !== undefined && spelt !== "nr") return spelt;
    if (isCompound(word) && !(spelt === "nr" && isPlainSurname(word[0]))) return "n";
    return spelt ?? (word.length === 3 && isSurname(word[0]) ? "nr" : "n");
  }

  /** Whether a word is an ordinary one and a little more: 白皮书, 强降雨. */
  function isCompound(word: string): boolean {
    const tags = [word.slice(0, 2), word.slice(-2)].map((part) => pangu.get(part));
    return word.length > 2 && tags.some((tag) => tag !== undefined && !NAME.test(tag));
  }

  function isPlace(word: string): boolean {
    if (word.length > 2 && PLACE_ENDINGS.includes(word.at(-1)!)) return !word.startsWith("自治");
    return PLACE_ENDINGS.some((ending) => list.get(word + ending)?.partOfSpeech === "ns") && pangu.get(word) !== "n";
  }

  /** A body is named after its place, or is a ministry. 联合会 and 理工学院 are kinds of body. */
  function isOrganization(word: string): boolean {
    if (!BODY_ENDING.test(word)) return false;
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
