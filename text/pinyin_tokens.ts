// The pinyin by which some tokens may be typed.
import { pinyin } from "npm:pinyin-pro@3.29.5";
import type { FilteredToken } from "../core/token_filter.ts";
import { closedUp } from "./word_forms.ts";

/** One character of the text. */
interface Character {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** Its pinyin, if it is Chinese. */
  syllable?: string;
}

type Stretch = readonly Character[];

const CHINESE = /^\p{sc=Han}$/u;
const SHORTEST_WINDOW = 2;
const LONGEST_WINDOW = 4;
/** Nobody types the pinyin of more characters than this. */
const LONGEST_STRETCH = 40;
const TRAIL = "›";
/** With a space on each side, one of these parts a page's name from its site's. */
const DASHES = "-–—·";

/** Extra tokens for each word, each short window, each run of Chinese, and each heading that has some. */
export function pinyinTokens(tokens: readonly FilteredToken[]): FilteredToken[] {
  const words = wordsOf(tokens);
  const characters = [...new Set(words.flat())];
  const runs = runsOf(characters);
  for (const run of runs) pronounce(run);
  const stretches = [...words, ...runs.flatMap(windowsOf), ...runs, ...headingsIn(characters)];
  const found = new Map<string, FilteredToken>();
  for (const token of stretches.flatMap(tokensOf)) found.set(`${token.start} ${token.end} ${token.text}`, token);
  return [...found.values()];
}

/** The characters of each token. Tokens that overlap share theirs. */
function wordsOf(tokens: readonly FilteredToken[]): Stretch[] {
  const byStart = new Map<number, Character>();
  return tokens.filter(({ isExtra }) => !isExtra).map(({ text, start, end }) => {
    // Where folding or another filter changed its length, a character can only be placed on the whole token.
    if (text.length !== end - start) return Array.from(text, (character) => ({ text: character, start, end }));
    return Array.from(text.matchAll(/./gsu), ({ 0: character, index }) => {
      const at = start + index;
      if (!byStart.has(at)) byStart.set(at, { text: character, start: at, end: at + character.length });
      return byStart.get(at)!;
    });
  });
}

function runsOf(characters: Stretch): Stretch[] {
  const runs: Character[][] = [];
  for (const [i, character] of characters.entries()) {
    if (!CHINESE.test(character.text)) continue;
    const before = characters[i - 1];
    const isJoined = i > 0 && CHINESE.test(before.text) && before.end >= character.start;
    if (isJoined) runs.at(-1)!.push(character);
    else runs.push([character]);
  }
  return runs;
}

/** A run is read as a whole, since its neighbours decide whether 重 is chong or zhong. */
function pronounce(run: Stretch): void {
  const syllables = pinyin(run.map(({ text }) => text).join(""), { type: "array", toneType: "none", v: true });
  for (const [i, character] of run.entries()) {
    // A character with no known reading comes back as itself.
    if (/^[a-z]+$/.test(syllables[i] ?? "")) character.syllable = syllables[i];
  }
}

function windowsOf(run: Stretch): Stretch[] {
  const windows: Stretch[] = [];
  for (let size = SHORTEST_WINDOW; size <= LONGEST_WINDOW; size++) {
    for (let from = 0; from + size <= run.length; from++) windows.push(run.slice(from, from + size));
  }
  return windows;
}

/** The parts of `Page › Section` or `Page | Site`, and the last heading of a trail with any such bar in it. */
function headingsIn(characters: Stretch): Stretch[] {
  const parts: Character[][] = [[]];
  for (const [i, character] of characters.entries()) {
    if (isDivider(characters, i)) parts.push([]);
    else parts.at(-1)!.push(character);
  }
  const lastTrail = characters.findLastIndex(({ text }) => text === TRAIL);
  return [...parts, characters.slice(lastTrail + 1)];
}

function isDivider(characters: Stretch, i: number): boolean {
  const { text, start, end } = characters[i];
  if (text === TRAIL || text === "|") return true;
  return DASHES.includes(text) && characters[i - 1]?.end < start && characters[i + 1]?.start > end;
}

/** Letters and digits among the Chinese are typed as they are, and punctuation is left out. */
function tokensOf(stretch: Stretch): FilteredToken[] {
  if (stretch.length > LONGEST_STRETCH) return [];
  const typed = stretch.filter(({ text }) => closedUp(text) !== "");
  const chinese = typed.filter(({ text }) => CHINESE.test(text));
  if (chinese.length === 0 || chinese.some(({ syllable }) => syllable === undefined)) return [];
  const spell = (form: (syllable: string) => string) =>
    typed.map(({ text, syllable }) => syllable === undefined ? text : form(syllable)).join("");
  const spellings = [spell((syllable) => syllable), spell((syllable) => syllable.replace("v", "u"))];
  // One letter alone would find nearly every title.
  if (typed.length > 1) spellings.push(spell((syllable) => syllable[0]));
  return spellings.map((text) => ({ text, start: typed[0].start, end: typed.at(-1)!.end, isExtra: true }));
}
