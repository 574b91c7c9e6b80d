import { fromBase64 } from "../../internal/base64.ts";
import { classAt, DIGIT, HAN, LETTER } from "../../text/characters.ts";
import { fold } from "../../text/fold.ts";
import { bundledDictionary } from "../dictionary/bundled.ts";
import type { Lexicon } from "../dictionary/dictionary.ts";
import { NO_NODE, tagIn, type Trie } from "../dictionary/trie.ts";
import { isSurname, nameTagOf } from "./names.ts";
import { type Reading, readingNamed } from "./readings.ts";
import data from "./tags.data.json" with { type: "json" };

const FIGURES = "\\d零〇○一二三四五六七八九十两廿卅百千万亿";
const NUMERAL = new RegExp(`^(?:第|百分之|分之)?[${FIGURES}几][${FIGURES}.,:%‰/点几多余分之-]*$`);
const DATE = new RegExp(`^(?:[${FIGURES}]{4}年|[${FIGURES}]{1,3}[月日时])$`);
const QUANTITY = new RegExp(`^第?[${FIGURES}几][${FIGURES}.,几多余]*(?<measure>\\P{ASCII}{1,3})$`, "u");
/** A longer word is no name, and only its end is worth reading. */
const LONGEST_NAME = 16;

/** Finds the reading of any word: in the bundled word list, or else by its spelling. */
export class WordReadings {
  readonly #lexicon: Lexicon = bundledDictionary().lexicon;
  readonly #trie: Trie = this.#lexicon.trie;
  readonly #readings: readonly Reading[] = data.readings.map(readingNamed);
  readonly #unlisted = new Map(Object.entries(data.unlisted));
  readonly #byName = new Map<string, Reading>();
  /** The number of the reading at each node of the trie. */
  readonly #numbers: Uint8Array = unpackNumbers(this.#trie);
  /** Half of all tokens are one character, so their readings are remembered. */
  readonly #ofCharacter = new Array<Reading | undefined>(0x10000).fill(undefined);
  readonly #symbol = readingNamed("x");
  readonly #latin = readingNamed("eng");

  /** The reading of the word that `text` has from `start` to `end`. */
  at(text: string, start: number, end: number): Reading {
    if (end - start > 1) return this.#find(text, start, end);
    const unit = text.charCodeAt(start);
    this.#ofCharacter[unit] ??= this.#find(text[start], 0, 1);
    return this.#ofCharacter[unit];
  }

  #find(text: string, start: number, end: number): Reading {
    const node = this.#trie.find(text, start, end);
    if (node !== NO_NODE) return this.#readings[this.#numbers[node]];
    const kind = classAt(text, start);
    if (kind === LETTER) return this.#latin;
    if (kind !== HAN && kind !== DIGIT) return this.#symbol;
    const word = fold(text.slice(Math.max(start, end - LONGEST_NAME), end));
    const known = this.#unlisted.get(word) ?? this.#numberTagOf(word);
    if (known !== undefined) return this.#named(known);
    return this.#named(kind === HAN ? this.#guess(word) : "eng");
  }

  #named(name: string): Reading {
    const reading = this.#byName.get(name) ?? readingNamed(name);
    this.#byName.set(name, reading);
    return reading;
  }

  #numberTagOf(word: string): string | undefined {
    if (NUMERAL.test(word)) return "m";
    if (DATE.test(word)) return "t";
    const measure = QUANTITY.exec(word)?.groups?.measure;
    return measure !== undefined && this.#listedTagOf(measure) === "q" ? "m" : undefined;
  }

  #guess(word: string): string {
    if (word.length === 1) return "n";
    const name = nameTagOf(word, this.#lexicon);
    if (name !== undefined) return name;
    // A new word of three characters or more is made of old ones. What is not must be a name.
    const hasOldPart = [word.slice(0, 2), word.slice(-2)].some((part) => this.#isCommonWord(part));
    if (word.length > 2 && !hasOldPart) return "nr";
    const tag = this.#tagByParts(word);
    return word.length <= 3 && isSurname(word[0]) ? `${tag}/name` : tag;
  }

  /** A compound is mostly what its end is, but a short one that begins with a verb is a verb: 拆洗, 订房. */
  #tagByParts(word: string): string {
    if (word.length === 2 && this.#listedTagOf(word[0]) === "v") return "v";
    const head = this.#listedTagOf(word.slice(-2)) ?? this.#listedTagOf(word.slice(-1));
    return head === "v" || head === "a" ? head : "n";
  }

  #isCommonWord(word: string): boolean {
    const tag = this.#listedTagOf(word);
    return tag !== undefined && !/^n[rsz]$/.test(tag);
  }

  #listedTagOf(word: string): string | undefined {
    const node = this.#trie.find(word);
    return node === NO_NODE ? undefined : this.#readings[this.#numbers[node]].tag;
  }
}

/** Undoes tools/pack_tags.ts. */
function unpackNumbers({ cells }: Trie): Uint8Array {
  const usual = Uint8Array.from(data.usual);
  const numbers = new Uint8Array(cells.length / 2);
  for (let node = 0; node < numbers.length; node++) numbers[node] = usual[tagIn(cells[2 * node])];
  const exceptions = new Uint8Array(fromBase64(data.exceptions));
  // Each exception is two bytes: how far its node is from the last one's, and its number. A 0 only bridges a long gap.
  let node = 0;
  for (let i = 0; i < exceptions.length; i += 2) {
    node += exceptions[i];
    if (exceptions[i + 1] !== 0) numbers[node] = exceptions[i + 1];
  }
  return numbers;
}
