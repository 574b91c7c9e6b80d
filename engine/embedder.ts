// From documents and queries to checked vectors.
import type { DenseModel, Embeddable } from "../core/dense_model.ts";
import { LIMITS, overLimit } from "../core/limits.ts";
import { isRecord, show } from "../core/options.ts";
import { blame } from "../core/plugin.ts";
import { aboutDocument, type CheckedDocument, type Field, fieldText, type VectorTaker } from "./document.ts";

/** The property in which a document brings its vector. */
export const VECTOR = "vector";

/** A copy as float32. `action` completes "Cannot …". `length` is that of the other vectors, or 0 if there are none. */
function checkVector(action: string, vector: unknown, length: number): Float32Array {
  const isList = Array.isArray(vector) || (ArrayBuffer.isView(vector) && "length" in vector);
  if (!isList) throw new TypeError(`Cannot ${action}: its vector must be a list of numbers, not ${show(vector)}`);
  const numbers = vector as ArrayLike<unknown>;
  if (numbers.length === 0) throw new RangeError(`Cannot ${action}: its vector is empty`);
  if (numbers.length > LIMITS.dimensions) {
    throw overLimit(action, "its vector's length", numbers.length, LIMITS.dimensions);
  }
  if (length > 0 && numbers.length !== length) {
    throw new RangeError(`Cannot ${action}: its vector has ${numbers.length} numbers, and the others have ${length}`);
  }
  const copy = new Float32Array(numbers.length);
  for (let i = 0; i < copy.length; i++) {
    const number = numbers[i];
    // Products of larger ones would overflow.
    if (typeof number !== "number" || !(Math.abs(number) <= LIMITS.vectorValue)) {
      throw new RangeError(`Cannot ${action}: its vector has ${show(number)} at index ${i}`);
    }
    copy[i] = number;
  }
  return copy;
}

/** `lengthOf` is asked only if there is a vector, since it may have to read those of a file. */
export function embed(
  model: DenseModel,
  action: string,
  source: Embeddable,
  lengthOf: () => number,
): Float32Array | undefined {
  const given = source.vector === undefined ? undefined : checkVector(action, source.vector, 0);
  const made = blame("model", model, () => model.embed({ ...source, vector: given }));
  if (made === undefined) return undefined;
  const length = lengthOf();
  return made === given && (length === 0 || made.length === length) ? given : checkVector(action, made, length);
}

/** The vectors of one batch of documents, which wait here until all of it has passed its checks. */
export class VectorBatch implements VectorTaker {
  readonly vectors: (Float32Array | undefined)[] = [];
  readonly #model: DenseModel;
  readonly #fields: readonly Field[];
  #length: number;
  /** The id of the first document that says nothing of a vector. */
  #firstWithout?: string;

  constructor(model: DenseModel, fields: readonly Field[], length: number) {
    this.#model = model;
    this.#fields = fields;
    this.#length = length;
  }

  take(document: unknown, check: (document: unknown) => CheckedDocument): CheckedDocument {
    if (!isRecord(document)) return check(document);
    const { [VECTOR]: vector, ...rest } = document;
    // That copy lacks what the document inherits, such as the getters of its class.
    for (const name of ["id", ...this.#fields.map((field) => field.name)]) {
      if (!(name in rest) && name in document) rest[name] = document[name];
    }
    const hasOnlyId = Object.keys(rest).length === 1;
    const checked = check(hasOnlyId ? { ...rest, [this.#fields[0].name]: null } : rest);
    try {
      this.vectors.push(this.#embed(checked, vector));
    } catch (error) {
      throw aboutDocument(error, checked.id);
    }
    return checked;
  }

  #embed({ id, values }: CheckedDocument, vector: unknown): Float32Array | undefined {
    const action = `add document ${show(id)}`;
    const text = values.filter((value, f) => value !== null && !this.#fields[f].searchOnly).map(fieldText).join("\n");
    const source = { role: "document" as const, text, vector: (vector ?? undefined) as Embeddable["vector"] };
    const made = embed(this.#model, action, source, () => this.#length);
    if (made === undefined && vector === undefined) this.#firstWithout ??= id;
    this.#length ||= made?.length ?? 0;
    // Among documents that have vectors it would never be found by one, and nobody would know.
    if (this.#firstWithout !== undefined && this.#length > 0) {
      const problem = `it has no "${VECTOR}"; give null if it is meant to have none`;
      throw new TypeError(`Cannot add document ${show(this.#firstWithout)}: ${problem}`);
    }
    return made;
  }
}
