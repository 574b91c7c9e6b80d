import { foldTable } from "../../text/fold.ts";

/** A node in the tree of a user's changes. */
export interface Edit {
  children?: Map<number, Edit>;
  /** The user added the word that ends here. It stands above a removal. */
  added?: { readonly count: number | undefined };
  /** The user removed the word that ends here. */
  removed?: boolean;
}

// The places that a character has in edited words. The first place implies the other.
const NOWHERE = 0;
const SOMEWHERE = 1;
const FIRST = 2;

/** The words added to and removed from a dictionary: a small mutable tree beside its fixed trie. */
export class Edits {
  readonly root: Edit = {};
  /** The nodes of all edited words, by folded word. */
  readonly words: Map<string, Edit> = new Map();
  /** By folded unit. */
  readonly #places = new Uint8Array(0x10000);
  readonly #fold = foldTable();

  /** The node of a folded word, made if need be. */
  at(word: string): Edit {
    let node = this.root;
    for (let i = 0; i < word.length; i++) {
      const unit = word.charCodeAt(i);
      this.#places[unit] = Math.max(this.#places[unit], i === 0 ? FIRST : SOMEWHERE);
      node.children ??= new Map();
      if (!node.children.has(unit)) node.children.set(unit, {});
      node = node.children.get(unit)!;
    }
    this.words.set(word, node);
    return node;
  }

  /** The node that a unit of text leads to from `node`. */
  childOf(node: Edit, unit: number): Edit | undefined {
    return node.children?.get(this.#fold[unit]);
  }

  someWordBeginsWith(unit: number): boolean {
    return this.#places[this.#fold[unit]] === FIRST;
  }

  someWordContains(unit: number): boolean {
    return this.#places[this.#fold[unit]] !== NOWHERE;
  }
}
