import type { TermKey } from "../../text/term.ts";
import { spell, spellInLowerCase, withoutFirstCapital } from "../spellings.ts";
import type { Reading } from "./reading.ts";
import { UNSPACED } from "./vocabulary.ts";

/** How often a phrase is written in each way. */
type Forms = Map<string, number>;

/** Writes the terms of a reading as the documents do. */
export class Speller {
  readonly #reading: Reading;
  readonly #samplesOf: (term: number) => number[];
  readonly #spelt = new Map<number, string>();
  readonly #formsByDocument = new Map<number, Map<number, Forms>>();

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
    const all: Forms = new Map();
    for (const document of this.#samplesOf(term)) {
      for (const [form, count] of this.#formsIn(document).get(term) ?? []) addForm(all, form, count);
    }
    const [usual] = [...all].sort(([, a], [, b]) => b - a);
    return usual?.[0];
  }

  /** How a document writes each of its phrases. They are kept, since one long text is a sample for many. */
  #formsIn(document: number): Map<number, Forms> {
    const known = this.#formsByDocument.get(document);
    if (known !== undefined) return known;
    const { corpus, vocabulary } = this.#reading;
    const forms = new Map<number, Forms>();
    corpus.textsOf(document).forEach((text, field) => {
      this.#reading.eachMention(text, field, ({ term, start, end }) => {
        if (!vocabulary.phrases.has(term) || vocabulary.has(term, UNSPACED)) return;
        if (!forms.has(term)) forms.set(term, new Map());
        addForm(forms.get(term)!, text.slice(start, end).split(/\s/).map(withoutFirstCapital).join(" "), 1);
      });
    });
    this.#formsByDocument.set(document, forms);
    return forms;
  }
}

function addForm(forms: Forms, form: string, count: number): void {
  forms.set(form, (forms.get(form) ?? 0) + count);
}
