import { checkValue, STRING } from "../../core/options.ts";
import { fold } from "../../text/fold.ts";
import { buildTrie, type WordFacts } from "./build_trie.ts";
import { type Edit, Edits } from "./edits.ts";
import { checkedEntries, type Columns, columnsOf, type Entry, entryWith, WORD } from "./entries.ts";
import { parseEntries } from "./parse_entries.ts";
import { COST_UNIT, costOf, type Trie, UNTAGGED } from "./trie.ts";

/** The counts of a user's own small dictionary say nothing of everyday text. They must add up to more than this. */
const EVERYDAY_TOTAL = 1_000_000;

/** The fixed part of a dictionary. */
export interface Lexicon {
  readonly trie: Trie;
  /** How its words are spelt, for guessing unknown ones. */
  readonly spelling?: Int16Array;
}

/** A dictionary as it is saved with an index. */
export interface SavedDictionary {
  /** The fingerprint of the bundled word list, or the entries that the dictionary was made from. */
  readonly base: string | readonly Entry[];
  /** The words added since. */
  readonly added: readonly Entry[];
  /** The words removed since. */
  readonly removed: readonly string[];
  /** The parts of speech that the user gave. Absent if there are none. */
  readonly tags?: readonly (readonly [word: string, tag: string])[];
}

/**
 * Words with their counts and parts of speech. Width, case and traditional characters are folded, so one entry serves
 * all its forms.
 *
 * ```ts
 * import { bundledDictionary, cut, Dictionary, maxProbability } from "@wenmai/wenmai";
 *
 * const only = Dictionary.from(["课程", ["意见", 10]]); // these words and no others
 * const extended = bundledDictionary().addAll(Dictionary.parse("智能手机\n云原生 500"));
 * cut("人工智能手机发布", maxProbability({ dictionary: extended })); // 人工 智能手机 发布
 * ```
 */
export class Dictionary implements Iterable<Entry> {
  #base: SavedDictionary["base"];
  #load: () => Lexicon;
  #lexicon?: Lexicon;
  #edits?: Edits;
  /** The parts of speech that the user gave, by folded word. */
  readonly #tags = new Map<string, string>();
  #revision = 0;

  /** @internal */
  constructor(base: SavedDictionary["base"], load: () => Lexicon) {
    this.#base = base;
    this.#load = load;
  }

  /** A dictionary of these words alone. A word without a count counts 1; one that counts 0 is left out. */
  static from(entries: Iterable<Entry>): Dictionary {
    const list = checkedEntries(entries);
    const base = list.map(([word, count]) => entryWith(word, count, undefined));
    const dictionary = new Dictionary(base, () => lexiconOf(list));
    for (const [word, count, tag] of list) {
      if (tag !== undefined && count !== 0) dictionary.setTag(word, tag);
    }
    return dictionary;
  }

  /** A dictionary from jieba's format: `word [count] [part of speech]` on each line. */
  static parse(text: string): Dictionary {
    checkValue("parse a dictionary", "its text", text, STRING);
    return Dictionary.from(parseEntries(text));
  }

  /**
   * Adds a word. Without a count, no cut falls inside it; with one, it competes by that count and is never weaker than
   * it was. A count of 0 removes the word, as it does in jieba. `tag` gives the word this part of speech.
   */
  add(word: string, count?: number, tag?: string): this {
    return this.addAll([[word, count, tag]]);
  }

  /** Adds many words, or those of another dictionary. If one is refused, none is added. */
  addAll(entries: Iterable<Entry>): this {
    for (const [word, count, tag] of checkedEntries(entries)) {
      const edit = this.#edit(word);
      if (count === 0) {
        edit.added = undefined;
        edit.removed = true;
        this.#tags.delete(fold(word));
        continue;
      }
      const isStronger = edit.added === undefined || count === undefined || count > (edit.added.count ?? Infinity);
      if (isStronger) edit.added = { count };
      if (tag !== undefined) this.setTag(word, tag);
    }
    return this;
  }

  /** Undoes the addition of a word. Any other word is removed, and is never guessed as an unknown word either. */
  remove(word: string): this {
    checkValue("remove a word", "it", word, WORD);
    const edit = this.#edit(word);
    if (edit.added) edit.added = undefined;
    else edit.removed = true;
    this.#tags.delete(fold(word));
    return this;
  }

  /** Whether `word` is an entry, in any of its forms. */
  has(word: string): boolean {
    const edit = this.#edits?.words.get(fold(word));
    if (edit?.added) return true;
    return !edit?.removed && this.lexicon.trie.cost(word) !== undefined;
  }

  /** Grows with every change. */
  get revision(): number {
    return this.#revision;
  }

  /** @internal A word's share of the text that the base entries were counted in, or 0 if that was too little to tell. */
  probabilityOf(word: string): number {
    const { trie } = this.lexicon;
    const cost = trie.total <= EVERYDAY_TOTAL ? undefined : trie.cost(word);
    return cost === undefined ? 0 : Math.exp(-cost / COST_UNIT);
  }

  /** @internal Whether the user gave any word a part of speech. */
  get hasTags(): boolean {
    return this.#tags.size > 0;
  }

  /** @internal The part of speech that the user gave to a word. */
  tagOf(word: string): string | undefined {
    return this.#tags.get(fold(word));
  }

  /** @internal */
  setTag(word: string, tag: string): void {
    this.#tags.set(fold(word), tag);
  }

  /** @internal */
  get lexicon(): Lexicon {
    this.#lexicon ??= this.#load();
    return this.#lexicon;
  }

  /** @internal */
  get edits(): Edits | undefined {
    return this.#edits;
  }

  /** @internal The length of the longest word. */
  get longestWord(): number {
    let longest = this.lexicon.trie.longest;
    for (const [word, { added }] of this.#edits?.words ?? []) {
      if (added) longest = Math.max(longest, word.length);
    }
    return longest;
  }

  /** @internal The cost of every word as it now stands, by folded word. */
  costs(): Map<string, number> {
    const { trie } = this.lexicon;
    const costs = new Map<string, number>();
    for (const { word, cost } of trie.entries()) costs.set(word, cost);
    for (const [word, { added, removed }] of this.#edits?.words ?? []) {
      if (removed) costs.delete(word);
      if (added) costs.set(word, Math.min(costs.get(word) ?? Infinity, costOf(added.count ?? 1, trie.total)));
    }
    return costs;
  }

  /** The entries that the user gave, with a count of 0 for removed words. Bundled words are not listed. */
  *[Symbol.iterator](): Iterator<Entry> {
    const { base, added, removed } = this.toJSON();
    if (typeof base !== "string") yield* base.map((entry) => this.#withTag(entry));
    for (const word of removed) yield [word, 0];
    yield* added.map((entry) => this.#withTag(entry));
  }

  /** What an index saves of this dictionary. */
  toJSON(): SavedDictionary {
    const added: Entry[] = [];
    const removed: string[] = [];
    for (const [word, edit] of sortedByWord(this.#edits?.words ?? [])) {
      if (edit.added) added.push(entryWith(word, edit.added.count, undefined));
      if (edit.removed) removed.push(word);
    }
    const saved = { base: this.#base, added, removed };
    return this.hasTags ? { ...saved, tags: sortedByWord(this.#tags) } : saved;
  }

  #withTag(entry: Entry): Entry {
    const [word, count] = columnsOf(entry);
    return entryWith(word, count, this.tagOf(word));
  }

  /** The edit of a word that is about to change. */
  #edit(word: string): Edit {
    this.#revision++;
    this.#edits ??= new Edits();
    return this.#edits.at(fold(word));
  }
}

/** The counts of a word's several forms are added up. */
function lexiconOf(entries: readonly Columns[]): Lexicon {
  const words = new Map<string, WordFacts>();
  for (const [word, count = 1] of entries) {
    if (count === 0) continue;
    const folded = fold(word);
    const earlier = words.get(folded)?.count ?? 0;
    words.set(folded, { count: earlier + count, tag: UNTAGGED });
  }
  return { trie: buildTrie(words) };
}

function sortedByWord<T>(pairs: Iterable<[string, T]>): [string, T][] {
  return [...pairs].sort(([a], [b]) => a < b ? -1 : 1);
}
