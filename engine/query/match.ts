import type { TermKey } from "../../text/term.ts";
import { ABSENT } from "../../text/term_table.ts";
import type { Collection } from "../collection.ts";
import { EVERY_FIELD } from "../inverted_index.ts";
import { checkPhrase, type Condition, type Pattern, type TextCondition } from "./plan.ts";

/** The documents that satisfy a condition. */
export interface Matches {
  /** A bit for each document that may. */
  readonly bits: Int32Array;
  /** Decides for a document whose bit is set. Without it the bits are exact. It reads the text, so it is slow. */
  readonly confirms?: (document: number) => boolean;
}

function holds({ bits, confirms }: Matches, document: number): boolean {
  return (bits[document >> 5] >> document & 1) === 1 && (confirms?.(document) ?? true);
}

/** Evaluates conditions on one collection. */
export class Matcher {
  readonly #collection: Collection;
  readonly #expand: (pattern: Pattern) => Iterable<number>;
  readonly #termBits = new Map<string, Int32Array>();

  /** `expand` gives the terms that a pattern matches. */
  constructor(collection: Collection, expand: (pattern: Pattern) => Iterable<number>) {
    this.#collection = collection;
    this.#expand = expand;
  }

  /** The living documents whose bits are set. */
  list({ bits }: Matches): number[] {
    const documents = [], { alive } = this.#collection.index;
    for (let word = 0; word < bits.length; word++) {
      for (let rest = bits[word]; rest !== 0; rest &= rest - 1) {
        const document = 32 * word + 31 - Math.clz32(rest & -rest);
        if (alive[document] === 1) documents.push(document);
      }
    }
    return documents;
  }

  match(condition: Condition): Matches {
    switch (condition.type) {
      case "text":
        return this.#text(condition);
      case "prefix":
      case "fuzzy":
        return { bits: this.withAny(this.#expand(condition), condition.field) };
      case "not": {
        const child = this.match(condition.child);
        if (!child.confirms) return { bits: child.bits.map((word) => ~word) };
        return { bits: this.#empty().fill(-1), confirms: (document) => !holds(child, document) };
      }
      default:
        return this.#combine(condition.type, condition.children.map((child) => this.match(child)));
    }
  }

  /** The documents that hold any of `terms`. */
  withAny(terms: Iterable<number>, field: number = EVERY_FIELD): Int32Array {
    const bits = this.#empty(), { index } = this.#collection;
    for (const term of terms) {
      const size = term === ABSENT ? 0 : index.read(term, field), { documents } = index;
      for (let i = 0; i < size; i++) bits[documents[i] >> 5] |= 1 << documents[i];
    }
    return bits;
  }

  #empty(): Int32Array {
    return new Int32Array((this.#collection.index.slots >> 5) + 1);
  }

  #combine(type: "and" | "or", children: readonly Matches[]): Matches {
    if (children.length === 1) return children[0];
    const bits = this.#empty().fill(type === "and" ? -1 : 0);
    for (const { bits: other } of children) {
      if (type === "and") { for (let i = 0; i < bits.length; i++) bits[i] &= other[i]; }
      else for (let i = 0; i < bits.length; i++) bits[i] |= other[i];
    }
    if (!children.some(({ confirms }) => confirms)) return { bits };
    return {
      bits,
      confirms: (document) => children[type === "and" ? "every" : "some"]((child) => holds(child, document)),
    };
  }

  #withTerm(key: TermKey, field: number | undefined): Matches {
    const name = `${field} ${key}`;
    let bits = this.#termBits.get(name);
    if (!bits) this.#termBits.set(name, bits = this.withAny([this.#collection.index.terms.findKey(key)], field));
    return { bits };
  }

  #text(condition: TextCondition): Matches {
    const collection = this.#collection, { keys, sequence, text, field } = condition;
    const { bits } = this.#combine("and", keys.map((key) => this.#withTerm(key, field)));
    if (!checkPhrase(condition, collection.fields)) return { bits };
    const fields = field === undefined ? collection.fields.map((_, f) => f) : [field];
    const wanted = `\n${sequence.join("\n")}\n`;
    // Chinese that is there to the letter needs no analysis.
    const isLiteral = collection.analyzer.options.subWords && /^\p{Ideographic}+$/u.test(text);
    return {
      bits,
      confirms(document) {
        const texts = collection.textsOf(document).filter((_, f) => fields.includes(f));
        return (isLiteral && texts.some((found) => found.includes(text))) ||
          texts.some((found) => `\n${collection.analyzer.sequence(found).join("\n")}\n`.includes(wanted));
      },
    };
  }
}
