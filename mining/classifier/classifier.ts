// A trained classifier. It shares nothing with its pipeline.
import { checkValue, listOf, oneOf, STRING } from "../../core/options.ts";
import { Corpus } from "../../engine/corpus.ts";
import { checkText, type Field } from "../../engine/document.ts";
import type { Pipeline } from "../../engine/pipeline.ts";
import { Analyzer } from "../../text/analyzer.ts";
import { KIND_MASK, VARIANT } from "../../text/term.ts";
import { ABSENT, TermTable } from "../../text/term_table.ts";
import { cleanerOf } from "./cleaning.ts";
import { cutsAlike, type Cutting, saveCutting } from "./cutting.ts";
import type { Label } from "./examples.ts";
import { type SavedClassifier, writeClassifier } from "./file.ts";
import { addTerm, decide } from "./linear_model.ts";
import type { LabelWord } from "./strongest_words.ts";

/** The likeliest label of a text. */
export interface Prediction {
  /** As the documents hold it. */
  label: Label;
  /** The chance that it is right, from 0 to 1. For a text with no known term, it is 1 over the number of labels. */
  confidence: number;
}

/** What `trainClassifier` and `loadClassifier` give. */
export interface Classifier {
  /** The metadata property that it learnt. */
  readonly property: string;
  /** The labels that it chooses among, commonest first. */
  readonly labels: readonly Label[];
  /** The likeliest label of any text. */
  predict(text: string): Prediction;
  /**
   * The likeliest label of every document of a pipeline, or of those with `ids`, by id. It needs no stored text if it is
   * cut as in training.
   */
  predictAll(pipeline: Pipeline, ids?: readonly string[]): Map<string, Prediction>;
  /** Up to 20 words that speak most for a label, strongest first. */
  strongestWords(label: Label): LabelWord[];
  /** The bytes for `loadClassifier`. They include how text is cut, with any words added to the dictionary. */
  save(): Uint8Array<ArrayBuffer>;
}

type Parts = Omit<SavedClassifier, "cutting"> & { readonly cutting: Cutting };

/** What finds the model's terms in a text. It is made when the first text comes. */
interface Reader {
  readonly clean: (text: string) => string;
  readonly analyzer: Analyzer;
  readonly terms: TermTable;
}

/** `predictAll` reads the index only if the sums of all documents are no more numbers than this. */
const MOST_SUMS = 32_000_000;

export class TrainedClassifier implements Classifier {
  readonly property: string;
  readonly labels: readonly Label[];
  readonly #parts: Parts;
  #reader?: Reader;

  constructor(parts: Parts) {
    this.property = parts.property;
    this.labels = Object.freeze(parts.labels);
    this.#parts = parts;
  }

  predict(text: string): Prediction {
    const counts = new Map<number, number>();
    this.#countTerms(checkText(text), this.#parts.cutting.field, counts);
    return this.#predictCounts(counts);
  }

  predictAll(pipeline: Pipeline, ids?: readonly string[]): Map<string, Prediction> {
    if (ids !== undefined) checkValue("label the documents", "the ids", ids, listOf(STRING));
    const corpus = Corpus.of(pipeline);
    const documents = ids?.map((id) => corpus.numberOf(id, "label the documents")) ?? corpus.documents();
    const { cutting, cleaning } = this.#parts;
    const isAlike = cleaning === undefined && cutsAlike(cutting, pipeline.configuration);
    const hasText = corpus.fields.every(({ stored }) => stored);
    if (!isAlike && !hasText) {
      throw new TypeError(
        "Cannot label the documents: the classifier cuts or cleans text in its own way, and the pipeline stores none",
      );
    }
    const isSmall = corpus.slots * (this.labels.length + 1) <= MOST_SUMS;
    const predictOne = isAlike && (isSmall || !hasText)
      ? this.#fromIndex(corpus)
      : this.#fromTexts(corpus, pipeline.configuration.fields);
    return new Map(documents.map((document) => [corpus.idOf(document), predictOne(document)]));
  }

  strongestWords(label: Label): LabelWord[] {
    const at = this.labels.findIndex((known) => String(known) === String(label));
    if (at < 0) checkValue("list the strongest words", "the label", label, oneOf(...this.labels));
    return this.#parts.words[at].map((word) => ({ ...word }));
  }

  save(): Uint8Array<ArrayBuffer> {
    return writeClassifier({ ...this.#parts, cutting: saveCutting(this.#parts.cutting) });
  }

  #fromIndex(corpus: Corpus): (document: number) => Prediction {
    const { model } = this.#parts;
    const width = this.labels.length + 1;
    const sums = new Float64Array(corpus.slots * width);
    model.keys.forEach((key, term) => {
      const { size, documents, counts } = corpus.holders(key);
      for (let i = 0; i < size; i++) addTerm(model, term, counts[i], sums, width * documents[i]);
    });
    return (document) => this.#predictSums(sums.subarray(width * document, width * (document + 1)));
  }

  #fromTexts(corpus: Corpus, fields: readonly Field[]): (document: number) => Prediction {
    return (document) => {
      const counts = new Map<number, number>();
      corpus.textsOf(document).forEach((text, field) => this.#countTerms(text, fields[field], counts));
      return this.#predictCounts(counts);
    };
  }

  #countTerms(text: string, field: Field, counts: Map<number, number>): void {
    this.#reader ??= readerOf(this.#parts);
    const { clean, analyzer, terms } = this.#reader;
    analyzer.analyze(clean(text), (units, from, to, role) => {
      if ((role & VARIANT) !== 0) return;
      const term = terms.find(units, from, to, role & KIND_MASK, false);
      if (term !== ABSENT) counts.set(term, (counts.get(term) ?? 0) + field.weight);
    }, field);
  }

  #predictCounts(counts: ReadonlyMap<number, number>): Prediction {
    const sums = new Float64Array(this.labels.length + 1);
    for (const [term, count] of counts) addTerm(this.#parts.model, term, count, sums, 0);
    return this.#predictSums(sums);
  }

  #predictSums(sums: Float64Array): Prediction {
    const { answer, confidence } = decide(this.#parts.model, sums);
    return { label: this.labels[answer], confidence };
  }
}

function readerOf({ cutting, cleaning, model }: Parts): Reader {
  const terms = new TermTable();
  for (const key of model.keys) terms.findKey(key, true);
  return { clean: cleanerOf(cutting, cleaning), analyzer: new Analyzer(cutting), terms };
}
