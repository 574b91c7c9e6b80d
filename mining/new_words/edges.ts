// Whether a string's two ends are the ends of a word.
import type { Segmenter } from "../../core/segmenter.ts";
import { unitsToString } from "../../text/term.ts";
import { BREAK, type ChineseText, NUMBER } from "./strings.ts";

/** Numerals, and the other words that a measure word follows. */
const NUMERALS = new Set(Array.from("一二两三四五六七八九十百千万几半这那每", (numeral) => numeral.charCodeAt(0)));
/** How many occurrences are cut in their context, and the characters of context on each side. */
const SAMPLE = 32;
const CONTEXT = 5;

/** The entropy of a string's neighbours, on the side where that is lower. */
export function neighbourEntropy({ units }: ChineseText, places: Int32Array, length: number): number {
  // All numbers are one neighbour, or the 号楼 of 3号楼 and 五号楼 would seem free. A name may well be followed by one.
  const before = entropyOf(places, (place) => NUMERALS.has(units[place - 1]) ? NUMBER : units[place - 1]);
  const after = entropyOf(places, (place) => units[place + length] === NUMBER ? BREAK : units[place + length]);
  return Math.min(before, after);
}

/** Punctuation is as sure a boundary as there is, so each break counts as a neighbour that is never seen again. */
function entropyOf(places: Int32Array, neighbourAt: (place: number) => number): number {
  const counts = new Map<number, number>();
  for (const place of places) {
    const neighbour = neighbourAt(place);
    if (neighbour !== BREAK) counts.set(neighbour, (counts.get(neighbour) ?? 0) + 1);
  }
  let sum = 0;
  for (const count of counts.values()) sum += count * Math.log(count);
  return Math.log(places.length) - sum / places.length;
}

/** Reads strings in their context, to see whether they begin or end inside other words. */
export class Contexts {
  readonly #text: ChineseText;
  readonly #segmenter: Segmenter;
  readonly #isKnown: (word: string) => boolean;

  constructor(text: ChineseText, segmenter: Segmenter, isKnown: (word: string) => boolean) {
    this.#text = text;
    this.#segmenter = segmenter;
    this.#isKnown = isKnown;
  }

  /**
   * The share of a string's occurrences that are torn from something else: from a known word, as 迹斑斑 is from 锈迹 and
   * 污迹, or from a number, as 次入住 is from 三次.
   */
  tornShare(places: Int32Array, length: number): number {
    const size = Math.min(SAMPLE, places.length);
    let torn = 0;
    for (let i = 0; i < size; i++) {
      const start = places[Math.floor(i * places.length / size)];
      if (this.#followsNumber(start) || this.#cutsWord(start, start + length)) torn++;
    }
    return torn / size;
  }

  #followsNumber(start: number): boolean {
    const before = this.#text.units[start - 1];
    return before === NUMBER || NUMERALS.has(before);
  }

  #cutsWord(start: number, end: number): boolean {
    const { written } = this.#text;
    let from = start;
    while (from > start - CONTEXT && written[from - 1] > NUMBER) from--;
    let to = end;
    while (to < end + CONTEXT && written[to] > NUMBER) to++;
    const context = unitsToString(written, from, to);
    const edges = [start - from, end - from];
    // A segmenter may give overlapping words. One that ends at an edge shows that the text can be cut there.
    const cuts = new Set<number>();
    const crossed: number[] = [];
    this.#segmenter.segment(context, (first, last) => {
      cuts.add(first).add(last);
      for (const edge of edges) {
        if (first < edge && edge < last && this.#isKnown(context.slice(first, last))) crossed.push(edge);
      }
    });
    return crossed.some((edge) => !cuts.has(edge));
  }
}
