import { LIMITS, overLimit } from "../core/limits.ts";
import { checkValue, isRecord, rule, show, STRING } from "../core/options.ts";

/** Something to search: an id, text fields, and any other properties as metadata. */
export interface Document {
  /** Unique in its pipeline. A number stands for its decimal string. */
  readonly id: string | number;
  /** Searched fields hold text; metadata holds anything that JSON can. */
  // Only `any` lets a type that is declared as an interface stand here.
  // deno-lint-ignore no-explicit-any
  readonly [property: string]: any;
}

/** A document as a pipeline gives it back. */
export interface StoredDocument {
  /** Its id. */
  id: string;
  /** Its stored fields and its metadata. */
  [property: string]: unknown;
}

/** A document of your own type as it comes back: its id is a string, and a date has become its ISO string. */
export type Stored<D extends Document> = string extends keyof D ? StoredDocument
  : { [Name in keyof D]: Name extends "id" ? string : AsJson<D[Name]> };

/** A value after a round trip through JSON. */
export type AsJson<Value> = Value extends Date ? string
  : Value extends object ? { [Name in keyof Value]: AsJson<Value[Name]> }
  : Value;

/** A searched field. */
export interface Field {
  readonly name: string;
  /** What one occurrence of a term in it counts for. */
  readonly weight: number;
  readonly stored: boolean;
  /** Set where the field only names a document, and is no part of what it says. */
  readonly searchOnly?: true;
}

export type Metadata = Record<string, unknown>;
/** A searched field's value: text, a number or a list of them. Null where the document lacks the field. */
export type FieldValue = string | number | readonly (string | number)[] | null;

/** A document that has passed its checks, and shares nothing with the caller's object. */
export interface CheckedDocument {
  readonly id: string;
  readonly values: readonly FieldValue[];
  readonly metadata: Metadata | null;
}

const isScalar = (x: unknown) => typeof x === "string" || Number.isFinite(x);
const ID = rule("a non-empty string or a number", (x) => isScalar(x) && x !== "");
const TEXT = rule("text", (x) => x === null || isScalar(x) || (Array.isArray(x) && x.every(isScalar)));

export function checkId(action: string, id: unknown): string {
  checkValue(action, '"id"', id, ID);
  return String(id);
}

/** A text that is read as a document would be. */
export function checkText(text: string): string {
  checkValue("read a text", "it", text, STRING);
  if (text.length > LIMITS.documentLength) {
    throw overLimit("read a text", "its length", text.length, LIMITS.documentLength);
  }
  return text;
}

/** The text of a field. The items of a list are read as lines. */
export function fieldText(value: FieldValue): string {
  if (typeof value === "string") return value;
  return Array.isArray(value) ? value.join("\n") : String(value ?? "");
}

/** `position` is the document's place in its batch, from 1. */
export function checkDocument(document: unknown, position: number, fields: readonly Field[]): CheckedDocument {
  if (!isRecord(document)) {
    throw new TypeError(`Cannot add document number ${position}: it must be an object, not ${show(document)}`);
  }
  const id = checkId(`add document number ${position}`, document.id);
  const action = () => `add document ${show(id)}`;
  let length = 0;
  const values = fields.map(({ name }) => {
    const value = propertyOf(document, name) ?? null;
    if (!TEXT.accepts(value)) checkValue(action(), `field ${show(name)}`, value, TEXT);
    length += fieldText(value as FieldValue).length;
    return (Array.isArray(value) ? [...value] : value) as FieldValue;
  });
  if (length > LIMITS.documentLength) throw overLimit(action(), "its length", length, LIMITS.documentLength);

  const others = Object.keys(document).filter((key) => key !== "id" && !fields.some(({ name }) => name === key));
  const entries = others.filter((key) => document[key] !== undefined).map((key) => {
    try {
      return [key, copyJson(document[key])];
    } catch (error) {
      throw new TypeError(
        `Cannot ${action()}: ${show(key)} cannot be saved: ${(error as Error).message.split("\n")[0]}`,
      );
    }
  });
  return { id, values, metadata: entries.length > 0 ? Object.fromEntries(entries) : null };
}

/** Marks an error with the id of the document that caused it, so that a caller can say where that came from. */
export function aboutDocument(error: unknown, documentId: unknown): unknown {
  return error instanceof Error ? Object.assign(error, { documentId }) : error;
}

/** Takes the vectors out of documents, under a dense model. */
export interface VectorTaker {
  readonly vectors: readonly (Float32Array | undefined)[];
  /** Takes a document's vector, and has `check` check the rest. */
  take(document: unknown, check: (document: unknown) => CheckedDocument): CheckedDocument;
}

/** Checks the documents of one batch in turn, and then the batch as a whole. */
export class BatchChecker {
  readonly #fields: readonly Field[];
  readonly #taker?: VectorTaker;
  #position = 0;
  #last?: Document;
  #isAnyGiven = false;

  constructor(fields: readonly Field[], taker?: VectorTaker) {
    this.#fields = fields;
    this.#taker = taker;
  }

  /** Those of the documents so far. There are none without a dense model. */
  get vectors(): VectorTaker["vectors"] {
    return this.#taker?.vectors ?? [];
  }

  check(document: unknown): CheckedDocument {
    return this.#taker?.take(document, (rest) => this.#check(rest)) ?? this.#check(document);
  }

  #check(document: unknown): CheckedDocument {
    this.#last = document as Document;
    this.#position++;
    try {
      const checked = checkDocument(document, this.#position, this.#fields);
      this.#isAnyGiven ||= givesSomeField(this.#last, this.#fields);
      return checked;
    } catch (error) {
      throw aboutDocument(error, this.#last?.id);
    }
  }

  finish(): void {
    if (this.#last !== undefined && !this.#isAnyGiven) throw noFieldGiven(this.#last, this.#fields);
  }
}

/** Whether a document gives any searched field. An empty text or `null` is given on purpose, and counts. */
export function givesSomeField(document: Document, fields: readonly Field[]): boolean {
  return fields.some(({ name }) => propertyOf(document, name) !== undefined);
}

/** The error for a batch of which no document gives a searched field. Its text is likely under another name. */
export function noFieldGiven(example: Document, fields: readonly Field[]): TypeError {
  const searched = fields.map(({ name }) => show(name)).join(", ");
  const found = Object.keys(example).filter((name) => example[name] !== undefined).map(show).join(", ");
  return new TypeError(
    `Cannot add documents: none has a searched field (${searched}); ${show(example.id)} has ${found}. ` +
      'Name the properties to search in "fields"',
  );
}

/** A field named `constructor` must not find the one that every object inherits. */
function propertyOf(document: Record<string, unknown>, name: string): unknown {
  return name in Object.prototype && !Object.hasOwn(document, name) ? undefined : document[name];
}

/** The value as it will be after saving and loading. What JSON would lose in silence is refused. */
function copyJson(value: unknown): unknown {
  if (typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return value;
  return JSON.parse(JSON.stringify(value, function (key, item): unknown {
    checkSurvivesJson(this[key], item);
    return item;
  }));
}

/** `item` is what `toJSON` made of `original`, if it has that method. */
function checkSurvivesJson(original: unknown, item: unknown): void {
  if (typeof item === "number" && !Number.isFinite(item)) throw new TypeError(`it holds ${item}`);
  if (typeof item === "function" || typeof item === "symbol") throw new TypeError(`it holds a ${typeof item}`);
  if (original instanceof Date && item === null) throw new TypeError("it holds an invalid date");
  if (ArrayBuffer.isView(original)) {
    throw new TypeError(`it holds a ${original.constructor.name}; Array.from gives a list that can be`);
  }
  const kind = Object.prototype.toString.call(item).slice("[object ".length, -1);
  if (isRecord(item) && kind !== "Object") throw new TypeError(`it holds a ${kind}`);
}

/** Puts a checked document together again, as a fresh object. */
export function assemble({ id, values, metadata }: CheckedDocument, fields: readonly Field[]): StoredDocument {
  const texts = fields.flatMap(({ name }, i) => (values[i] ?? null) === null ? [] : [[name, values[i]]]);
  const entries = [...texts, ...Object.entries(metadata ?? {})];
  const copies = entries.map(([key, value]) => [key, typeof value === "object" ? structuredClone(value) : value]);
  return Object.fromEntries([["id", id], ...copies]);
}

/** One document or many, as many. */
export function asBatch(documents: Document | Iterable<Document>): Iterable<unknown> {
  return typeof documents === "object" && Symbol.iterator in Object(documents)
    ? documents as Iterable<Document>
    : [documents];
}
