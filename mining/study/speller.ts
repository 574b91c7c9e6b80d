import { groupBy } from "../../internal/group_by.ts";
import type { TermKey } from "../../text/term.ts";
import { spell, spellInLowerCase, withoutFirstCapital } from "../spellings.ts";
import type { Reading } from "./reading.ts";
import { UNSPACED } from "./vocabulary.ts";

/** Writes the terms of a reading as the documents do. */
export class Speller {
  readonly #reading: Reading;
  readonly #samplesOf: (term: number) => number[];
  readonly #spelt = new Map<number, string>();
  readonly #formsByDocument = new Map<number, Map<number, string[]>>();

  /** `samplesOf` gives a few documents that mention a term. */
  constructor(reading: Reading, samplesOf: (term: number) => number[]) {
    this.#reading = reading;
    this.#samplesOf = samplesOf;
  }

  spell(term: number): string {
    const spelling = this.#spelt.get(term) ?? this.#write(term, (key) => spell(this.#reading.corpus, key));
    this.#spelt.set(term, spelling);
    return spelling;
  }

  spellInLowerCase(term: number): string {
    return this.#write(term, (key) => spellInLowerCase(this.#reading.corpus, key));
  }

  #write(term: number, writeWord: (key: TermKey) => string): string {
    const { vocabulary } = this.#reading;
    const phrase = vocabulary.phrases.get(term);
    if (phrase === undefined) return this.#reading.spellingOfHead(term) ?? writeWord(vocabulary.keyOf(term));
    // The usual forms of two stems need not be those of their phrase: "angel" is commoner than "Angeles".
    const isOfStems = phrase.denial === undefined && !vocabulary.has(term, UNSPACED) &&
      phrase.parts.every((part) => this.#reading.spellingOfHead(part) === undefined);
    const sampled = isOfStems ? this.#sample(term) : undefined;
    return sampled ?? vocabulary.join(phrase, (part) => this.#write(part, writeWord));
  }

  #sample(term: number): string | undefined {
    const forms = this.#samplesOf(term).flatMap((document) => this.#formsIn(document).get(term) ?? []);
    const [usual] = [...groupBy(forms, (form) => form).values()].sort((a, b) => b.length - a.length);
    return usual?.[0];
  }

  /** How a document writes each of its phrases. They are kept, since one long text is a sample for many. */
  #formsIn(document: number): Map<number, string[]> {
    const known = this.#formsByDocument.get(document);
    if (known !== undefined) return known;
    const { corpus, vocabulary } = this.#reading;
    const forms = new Map<number, string[]>();
    corpus.textsOf(document).forEach((text, field) => {
      for (const { term, start, end } of this.#reading.mentionsIn(text, field)) {
        if (!vocabulary.phrases.has(term) || vocabulary.has(term, UNSPACED)) continue;
        if (!forms.has(term)) forms.set(term, []);
        forms.get(term)!.push(text.slice(start, end).split(/\s/).map(withoutFirstCapital).join(" "));
      }
    });
    this.#formsByDocument.set(document, forms);
    return forms;
  }
}
