import type { Analyzer } from "../../text/analyzer.ts";
import type { RunningText } from "./running_text.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A member of a group, as the terms that it is cut into, and the term that stands for the group. */
interface Member {
  readonly terms: readonly number[];
  readonly head: number;
}

/** Puts the first word of a group in place of each of its members. */
export class SynonymMerger {
  /** How the user wrote each head. */
  readonly spellings = new Map<number, string>();
  readonly #analyzer: Analyzer;
  readonly #vocabulary: Vocabulary;
  /** By their last term, longest first. */
  readonly #members = new Map<number, Member[]>();
  readonly #heads = new Map<number, number>();

  constructor(analyzer: Analyzer, vocabulary: Vocabulary) {
    this.#analyzer = analyzer;
    this.#vocabulary = vocabulary;
  }

  /** A group that shares a word with an earlier one joins it. */
  add(group: readonly string[], cut: (member: string) => number[]): void {
    const members = group.map((member) => member.trim()).filter((member) => member !== "");
    const wholes = members.map((member) => this.#vocabulary.numberOfKey(this.#analyzer.keyOfWord(member)));
    const head = wholes.map((whole) => this.#heads.get(whole)).find((known) => known !== undefined) ?? wholes[0];
    members.forEach((member, i) => {
      if (this.#heads.has(wholes[i])) return;
      this.#heads.set(wholes[i], head);
      if (wholes[i] === head) this.spellings.set(head, member);
      // In a sentence a member may be cut as one word, or as it is when alone.
      this.#register({ terms: [wholes[i]], head });
      this.#register({ terms: cut(member), head });
    });
  }

  headOf(term: number): number {
    return this.#heads.get(term) ?? term;
  }

  /** Merges the member that a text ends with, if there is one. */
  mergeAtEnd(text: RunningText): void {
    const members = this.#members.get(text.terms[text.size - 1]);
    const member = members?.find(({ terms }) => this.#endsWith(text, terms));
    if (member !== undefined) text.mergeLast(member.terms.length, member.head);
  }

  #endsWith(text: RunningText, terms: readonly number[]): boolean {
    const first = text.size - terms.length;
    return first >= 0 && terms.every((term, i) => this.headOf(text.terms[first + i]) === this.headOf(term));
  }

  #register(member: Member): void {
    const last = member.terms.at(-1);
    if (last === undefined) return;
    const members = [...this.#members.get(last) ?? [], member];
    this.#members.set(last, members.sort((a, b) => b.terms.length - a.terms.length));
  }
}
