import type { TermKey } from "../../../text/term.ts";
import { fieldText, type FieldValue } from "../../document.ts";
import type { Documents } from "../documents.ts";
import type { ListKeeper } from "../ranker.ts";
import { shownValues } from "../shown_values.ts";
import type { TermList } from "../term_list.ts";
import { hasBit, intersect, lowestBit, noDocuments, unite, withoutLowestBit } from "./bits.ts";
import { checkPhrase, type Condition, joined, type Pattern, type TextCondition } from "./conditions.ts";
import { Holders } from "./holders.ts";

/** Up to this share of the documents are quicker to ask about one by one than through a bit for every document. */
const FEW_SHARE = 1 / 256;

export type Test = (document: number) => boolean;

/** The documents that satisfy a condition. */
export interface Matches {
  /** A bit for each document that may. */
  readonly bits: Int32Array;
  /** Decides for a document whose bit is set. Without it the bits are exact. It reads the text, so it is slow. */
  readonly confirms?: (document: number, values?: readonly FieldValue[]) => boolean;
}

export function holds({ bits, confirms }: Matches, document: number): boolean {
  return hasBit(bits, document) && (confirms?.(document) ?? true);
}

/** Evaluates the conditions of one query. */
export class Matcher {
  readonly #documents: Documents;
  readonly #holders: Holders;
  readonly #keeper: ListKeeper;
  readonly #lists = new Map<TermKey, TermList>();
  readonly #leaves = new Map<Condition, Matches>();

  constructor(documents: Documents, keeper: ListKeeper = {}) {
    this.#documents = documents;
    this.#keeper = keeper;
    this.#holders = Holders.of(documents.index);
  }

  /** Whether any living document holds a term. */
  isHeld(key: TermKey): boolean {
    return this.#listAtHand(key) !== undefined || this.#holders.has(key);
  }

  /** The living documents whose bits are set. */
  list({ bits }: Matches): number[] {
    const documents = [];
    const { alive } = this.#documents.index;
    for (let word = 0; word < bits.length; word++) {
      for (let rest = bits[word]; rest !== 0; rest = withoutLowestBit(rest)) {
        const document = 32 * word + lowestBit(rest);
        if (alive[document] === 1) documents.push(document);
      }
    }
    return documents;
  }

  /** The living documents that may satisfy every one of some conditions. No text is read. */
  listWithAll(conditions: readonly Condition[]): number[] {
    const [rarest, ...others] = conditions.toSorted((a, b) => this.#roughSize(a) - this.#roughSize(b));
    const isRare = this.#roughSize(rarest) <= FEW_SHARE * this.#documents.index.slots;
    if (!isRare) return this.list(this.match(joined("and", conditions)));
    const candidates = this.list(this.match(rarest));
    return candidates.filter((document) => others.every((other) => this.satisfies(other, document, false)));
  }

  /** For asking of a few documents: it reads only the lists that it must. */
  satisfies(condition: Condition, document: number, readsText = true): boolean {
    if (condition.type === "not") return !this.satisfies(condition.child, document);
    if (!("children" in condition)) return this.#satisfiesLeaf(condition, document, readsText);
    const isSatisfied = (child: Condition) => this.satisfies(child, document, readsText);
    return condition.type === "and" ? condition.children.every(isSatisfied) : condition.children.some(isSatisfied);
  }

  match(condition: Condition): Matches {
    if ("children" in condition) return this.#combine(condition.type, condition.children.map((c) => this.match(c)));
    if (condition.type !== "not") return this.#leaf(condition);
    const child = this.match(condition.child);
    if (!child.confirms) return { bits: child.bits.map((word) => ~word) };
    return { bits: noDocuments(this.#documents.index.slots).fill(-1), confirms: (document) => !holds(child, document) };
  }

  /** About how many documents satisfy a condition, as far as the lists at hand tell. */
  #roughSize(condition: Condition): number {
    if ("children" in condition) return Math.max(...condition.children.map((child) => this.#roughSize(child)));
    return condition.type === "text" ? this.#listAtHand(condition.keys[0])?.size ?? 0 : Infinity;
  }

  #satisfiesLeaf(condition: TextCondition | Pattern, document: number, readsText: boolean): boolean {
    if (condition.type === "text" && condition.field === undefined) {
      let areAllAtHand = true;
      for (const key of condition.keys) {
        const list = this.#listAtHand(key);
        if (list === undefined) areAllAtHand = false;
        else if (!list.has(document)) return false;
      }
      if (areAllAtHand && (!readsText || condition.sequence.length <= 1)) return true;
    }
    const { bits, confirms } = this.#leaf(condition);
    if (!hasBit(bits, document)) return false;
    return !readsText || confirms === undefined || confirms(document, shownValues(this.#documents.index, document));
  }

  #leaf(condition: TextCondition | Pattern): Matches {
    if (!this.#leaves.has(condition)) {
      const isText = condition.type === "text";
      const matches = isText ? this.#text(condition) : { bits: this.#holders.bitsOf(condition, condition.field) };
      this.#leaves.set(condition, matches);
    }
    return this.#leaves.get(condition)!;
  }

  #combine(type: "and" | "or", all: readonly Matches[]): Matches {
    // Most other forms of a word are in no document. Without them, often no new bits need be made.
    const children = type === "and" ? all : all.filter(({ bits }) => bits !== this.#holders.nobody);
    if (children.length === 1) return children[0];
    const bits = noDocuments(this.#documents.index.slots);
    if (type === "and") bits.fill(-1);
    const join = type === "and" ? intersect : unite;
    for (const child of children) join(bits, child.bits);
    if (!children.some(({ confirms }) => confirms)) return { bits };
    // A child that needs no text may settle it.
    const ordered = children.toSorted((a, b) => Number(a.confirms !== undefined) - Number(b.confirms !== undefined));
    if (type === "and") return { bits, confirms: (document) => ordered.every((child) => holds(child, document)) };
    return { bits, confirms: (document) => ordered.some((child) => holds(child, document)) };
  }

  #text(condition: TextCondition): Matches {
    const { index } = this.#documents;
    const { keys, field } = condition;
    const { bits } = this.#combine("and", keys.map((key) => ({ bits: this.#bitsOf(key, field) })));
    if (!checkPhrase(condition, index.fields)) return { bits };
    const isIn = this.#phraseTest(condition);
    const hasPhrase = (value: FieldValue, f: number) =>
      (field === undefined || f === field) && isIn(fieldText(value), f);
    return { bits, confirms: (document, values = index.values(document)) => values.some(hasPhrase) };
  }

  /** It is asked for each candidate, so the answers are kept close by. */
  #listAtHand(key: TermKey): TermList | undefined {
    const known = this.#lists.get(key);
    if (known !== undefined) return known;
    const list = this.#keeper.listAtHand?.(key);
    if (list !== undefined) this.#lists.set(key, list);
    return list;
  }

  #bitsOf(key: TermKey, field: number | undefined): Int32Array {
    const list = field === undefined ? this.#listAtHand(key) : undefined;
    return list?.bits() ?? this.#holders.bitsOf(key, field);
  }

  #phraseTest({ text, sequence }: TextCondition): (found: string, field: number) => boolean {
    const { analyzer, fields } = this.#documents;
    // Chinese is there to the letter or not at all, so it needs no cutting.
    if (analyzer.options.subWords && !analyzer.hasFilters && /^\p{Ideographic}+$/u.test(text)) {
      const folded = analyzer.normalize(text);
      return (found) => found.includes(text) || analyzer.hasChinese(found, folded);
    }
    const wanted = `\n${sequence.join("\n")}\n`;
    return (found, field) => `\n${analyzer.sequence(found, fields[field]).join("\n")}\n`.includes(wanted);
  }
}
