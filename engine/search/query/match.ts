import { fieldText } from "../../document.ts";
import { EVERYWHERE, Postings } from "../../index/reader.ts";
import type { Documents } from "../documents.ts";
import type { TermKey } from "../../../text/term.ts";
import { checkPhrase, type Condition, type Pattern, type TextCondition } from "./plan.ts";

/** The documents that satisfy a condition. */
export interface Matches {
  /** A bit for each document that may. */
  readonly bits: Int32Array;
  /** Decides for a document whose bit is set. Without it the bits are exact. It reads the text, so it is slow. */
  readonly confirms?: (document: number) => boolean;
}

const postings = new Postings();

function holds({ bits, confirms }: Matches, document: number): boolean {
  return (bits[document >> 5] >> document & 1) === 1 && (confirms?.(document) ?? true);
}

/** Evaluates conditions on one index. */
export class Matcher {
  readonly #documents: Documents;
  readonly #expand: (pattern: Pattern) => Iterable<TermKey>;
  readonly #termBits = new Map<string, Int32Array>();

  /** `expand` gives the terms that a pattern matches. */
  constructor(documents: Documents, expand: (pattern: Pattern) => Iterable<TermKey>) {
    this.#documents = documents;
    this.#expand = expand;
  }

  /** The living documents whose bits are set. */
  list({ bits }: Matches): number[] {
    const documents = [];
    const { alive } = this.#documents.index;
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
  withAny(terms: Iterable<TermKey>, field?: number): Int32Array {
    const bits = this.#empty();
    const { index } = this.#documents;
    for (const key of terms) {
      const { size, documents } = index.postings(
        key,
        field === undefined ? EVERYWHERE : { fields: field, variants: true },
        postings,
      );
      for (let i = 0; i < size; i++) bits[documents[i] >> 5] |= 1 << documents[i];
    }
    return bits;
  }

  #empty(): Int32Array {
    return new Int32Array((this.#documents.index.slots >> 5) + 1);
  }

  #combine(type: "and" | "or", children: readonly Matches[]): Matches {
    if (children.length === 1) return children[0];
    const bits = this.#empty().fill(type === "and" ? -1 : 0);
    for (const { bits: other } of children) {
      for (let i = 0; i < bits.length; i++) bits[i] = type === "and" ? bits[i] & other[i] : bits[i] | other[i];
    }
    if (!children.some(({ confirms }) => confirms)) return { bits };
    return {
      bits,
      confirms: (document) => children[type === "and" ? "every" : "some"]((child) => holds(child, document)),
    };
  }

  #withTerm(key: TermKey, field: number | undefined): Matches {
    const name = `${field} ${key}`;
    if (!this.#termBits.has(name)) this.#termBits.set(name, this.withAny([key], field));
    return { bits: this.#termBits.get(name)! };
  }

  #text(condition: TextCondition): Matches {
    const { index, analyzer } = this.#documents;
    const { keys, sequence, text, field } = condition;
    const { bits } = this.#combine("and", keys.map((key) => this.#withTerm(key, field)));
    if (!checkPhrase(condition, index.fields)) return { bits };
    const wanted = `\n${sequence.join("\n")}\n`;
    // Chinese that is there to the letter needs no analysis.
    const isLiteral = analyzer.options.subWords && /^\p{Ideographic}+$/u.test(text);
    return {
      bits,
      confirms(document) {
        const texts = index.values(document).filter((_, f) => field === undefined || f === field).map(fieldText);
        if (isLiteral && texts.some((found) => found.includes(text))) return true;
        return texts.some((found) => `\n${analyzer.sequence(found).join("\n")}\n`.includes(wanted));
      },
    };
  }
}
