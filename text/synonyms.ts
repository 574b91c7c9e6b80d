import type { Analyzer, Occurrence } from "./analyzer.ts";
import { classOf, HAN } from "./characters.ts";
import { fold } from "./fold.ts";
import { REGIONAL } from "./regional.data.ts";
import { STOP_WORD, textOf } from "./term.ts";

/** Another way to say part of a query. */
export interface Synonym {
  readonly text: string;
  /** What it counts for, beside 1 for the query's own words. */
  readonly weight: number;
  /** Whether it is sure enough to satisfy a Boolean condition in the word's place. */
  readonly equivalent: boolean;
  /** The part of the query that it stands for. */
  readonly start: number;
  readonly end: number;
}

const EQUIVALENT_WEIGHT = 0.8;
/** Many regional pairs are two everyday words on the mainland (文件, 档案), so most only break near-ties. */
const HINT_WEIGHT = 0.2;
const MOST_WORDS = 6;

type Table = Map<string, string[]>;
let regional: { toMainland: Table; toTaiwan: Table } | undefined;

function link(table: Table, from: string, to: readonly string[]): void {
  table.set(from, [...table.get(from) ?? [], ...to]);
}

function regionalTables(): { toMainland: Table; toTaiwan: Table } {
  if (regional) return regional;
  regional = { toMainland: new Map(), toTaiwan: new Map() };
  for (const [taiwan, ...mainland] of REGIONAL.split(" ").map((group) => group.split("/"))) {
    link(regional.toMainland, taiwan, mainland);
    for (const word of mainland) link(regional.toTaiwan, word, [taiwan]);
  }
  return regional;
}

/** Finds the synonyms of a query's words. Documents are never rewritten: that would corrupt text of the other region. */
export class Synonyms {
  readonly #analyzer: Analyzer;
  readonly #groups: readonly (readonly string[])[];
  #table?: Table;

  constructor(analyzer: Analyzer, groups: readonly (readonly string[])[]) {
    this.#analyzer = analyzer;
    this.#groups = groups;
  }

  /** The synonyms of every run of words in `text`, whose terms are `occurrences`. */
  find(text: string, occurrences: readonly Occurrence[]): Synonym[] {
    const found: Synonym[] = [];
    if (this.#groups.length === 0 && !this.#analyzer.options.regional) return found;
    const table = this.#table ??= this.#build();
    const words = wordsOf(occurrences);
    let isTraditional: boolean | undefined;
    for (let i = 0; i < words.length; i++) {
      const { start } = words[i];
      let joined = "";
      for (const { key, end } of words.slice(i, i + MOST_WORDS)) {
        joined += textOf(key);
        const add = (texts: string[] | undefined, equivalent: boolean) => {
          const weight = equivalent ? EQUIVALENT_WEIGHT : HINT_WEIGHT;
          for (const text of texts ?? []) found.push({ text, weight, equivalent, start, end });
        };
        add(table.get(joined), true);
        if (!this.#analyzer.options.regional || classOf(joined.charCodeAt(0)) !== HAN) continue;
        const { toMainland, toTaiwan } = regionalTables();
        if (toMainland.has(joined)) add(toMainland.get(joined), isTraditional ??= hasTraditional(text));
        add(toTaiwan.get(joined), false);
      }
    }
    return found;
  }

  #build(): Table {
    const table: Table = new Map();
    for (const group of this.#groups) {
      for (const member of group) {
        const joined = wordsOf(this.#analyzer.occurrences(member)).map(({ key }) => textOf(key)).join("");
        link(table, joined, group.filter((other) => other !== member));
      }
    }
    return table;
  }
}

function hasTraditional(text: string): boolean {
  const chinese = text.replace(/\P{Ideographic}/gu, "");
  return fold(chinese) !== chinese;
}

/** The words among `occurrences`, without the parts that lie inside them. */
function wordsOf(occurrences: readonly Occurrence[]): Occurrence[] {
  const words: Occurrence[] = [];
  for (const occurrence of occurrences) {
    const { kind, isVariant, start } = occurrence;
    if (kind <= STOP_WORD && !isVariant && start >= (words.at(-1)?.end ?? 0)) words.push(occurrence);
  }
  return words;
}
