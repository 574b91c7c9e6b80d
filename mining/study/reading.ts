// How a corpus is read under some options: which documents, and what each text mentions. Terms here are those of the
// vocabulary, which grows with every text that is read.
import type { Corpus } from "../../engine/corpus.ts";
import type { MiningOptions } from "../options.ts";
import { Collocations } from "./collocations.ts";
import { countMentions, type CountTable } from "./count_table.ts";
import { indexCounter } from "./indexed_counts.ts";
import { Mentions } from "./mentions.ts";
import type { RunningText } from "./running_text.ts";
import { TextReader } from "./text_reader.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { wordClasses } from "./word_classes.ts";

/** A term, and where a text has it. */
export interface Mention {
  readonly term: number;
  readonly start: number;
  readonly end: number;
}

/** The documents end to end. That of row `r` is from `starts[r]` to before `starts[r + 1]`. */
export interface WholeText {
  readonly text: RunningText;
  readonly starts: Int32Array;
}

export class Reading {
  readonly corpus: Corpus;
  readonly vocabulary: Vocabulary;
  readonly hasPhrases: boolean;
  /** Whether the index's own counts will not do. */
  readonly #needsText: boolean;
  readonly #reader: TextReader;
  readonly #weights: number[] = [];
  #documents?: number[];
  #whole?: WholeText;
  #mentions?: Mentions;
  #countInIndex?: (documents: readonly number[]) => CountTable;

  /** `sample` has the documents to read in place of all that pass the filter. */
  constructor(corpus: Corpus, options: MiningOptions, sample?: number[]) {
    const needsText = (["ignore", "tags"] as const).find((option) => options[option] !== undefined);
    if (needsText && !corpus.storesText) {
      throw new TypeError(`Cannot use the option "${needsText}": it needs the text, which this index does not store`);
    }
    this.corpus = corpus;
    this.hasPhrases = corpus.storesText && options.phrases !== false;
    this.#reader = new TextReader(corpus, options);
    this.#needsText = needsText !== undefined || this.hasPhrases || (corpus.storesText && this.#reader.isMerging);
    this.vocabulary = this.#reader.vocabulary;
    this.#documents = sample ?? (options.filter && corpus.documents(options.filter));
    for (const { field, weight } of corpus.fields) this.#weights[field] = weight;
  }

  /** The numbers of the documents that pass the filter. */
  get documents(): number[] {
    this.#documents ??= this.corpus.documents();
    return this.#documents;
  }

  get whole(): WholeText {
    this.#whole ??= this.#readDocuments(this.documents);
    return this.#whole;
  }

  /** A text with its boilerplate blanked. */
  mask(text: string): string {
    return this.#reader.mask(text);
  }

  /** How the user wrote the word that a group of synonyms is counted as. */
  spellingOfHead(term: number): string | undefined {
    return this.#reader.synonyms.spellings.get(term);
  }

  /** The counts of every document that passes the filter. */
  countAll(): CountTable {
    return this.#needsText ? this.#count(this.whole) : this.#countIndexed(this.documents);
  }

  /** The counts of every stretch between two marks of punctuation, in all those documents. */
  countClauses(): CountTable {
    const { text } = this.whole;
    const starts = [0];
    for (let at = 1; at < text.size; at++) {
      if (text.terms[at] < 0 && text.terms[at - 1] >= 0) starts.push(at + 1);
    }
    return this.#count({ text, starts: Int32Array.from(starts) });
  }

  /** The counts of one document, as a table of one row. */
  countDocument(document: number): CountTable {
    return this.corpus.storesText ? this.#count(this.#readDocuments([document])) : this.#countIndexed([document]);
  }

  /** The same for any text. */
  countText(source: string): CountTable {
    const text = this.#reader.create(false);
    this.#reader.read(source, text);
    return this.#count({ text, starts: Int32Array.of(0, text.size) });
  }

  /** What a text mentions, in order. */
  mentionsIn(source: string, field?: number): Mention[] {
    const found: Mention[] = [];
    this.eachMention(source, field, (mention) => found.push(mention));
    return found;
  }

  /** The same, one at a time. A long text has too many to keep. */
  eachMention(source: string, field: number | undefined, visit: (mention: Mention) => void): void {
    const mentions = this.#getMentions();
    const text = this.#reader.create(true);
    this.#reader.read(source, text, field);
    mentions.find(text, 0, text.size, (term, first, last) => {
      visit({ term, start: text.starts![first], end: text.ends![last] });
    });
  }

  /** Whether a text has more than one word. Stop words count. */
  isSeveralWords(source: string): boolean {
    const text = this.#reader.create(false);
    this.#reader.read(source, text);
    return text.terms.subarray(0, text.size).filter((term) => term >= 0).length > 1;
  }

  /** The terms that a word or phrase may be, the likeliest first. Alone, it is not always cut as it is in a sentence. */
  termsOf(word: string): number[] {
    const typed = word.trim();
    const whole = this.#reader.synonyms.headOf(this.vocabulary.numberOfKey(this.corpus.analyzer.keyOfWord(typed)));
    const covering = this.mentionsIn(typed).filter(({ start, end }) => start === 0 && end === typed.length);
    return [whole, ...covering.map(({ term }) => term)];
  }

  #countIndexed(documents: readonly number[]): CountTable {
    this.#countInIndex ??= indexCounter(this.corpus, this.#reader);
    return this.#countInIndex(documents);
  }

  #count({ text, starts }: WholeText): CountTable {
    return countMentions(text, starts, this.#getMentions(), this.#weights);
  }

  #readDocuments(documents: readonly number[]): WholeText {
    const { corpus } = this;
    const text = this.#reader.create(false);
    const starts = new Int32Array(documents.length + 1);
    documents.forEach((document, row) => {
      this.#reader.readFields(corpus.textsOf(document), text);
      starts[row + 1] = text.size;
    });
    return { text, starts };
  }

  #getMentions(): Mentions {
    if (this.#mentions !== undefined) return this.#mentions;
    const grammar = this.hasPhrases
      ? {
        collocations: new Collocations(this.whole.text, this.vocabulary),
        classOf: wordClasses(this.corpus, this.vocabulary),
        headOf: (term: number) => this.#reader.synonyms.headOf(term),
      }
      : undefined;
    this.#mentions = new Mentions(this.vocabulary, grammar);
    return this.#mentions;
  }
}
