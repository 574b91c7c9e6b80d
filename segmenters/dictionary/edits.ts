import { foldTable } from "../../text/fold.ts";

/** A node in the tree of a user's changes. */
export interface Edit {
  children?: Map<number, Edit>;
  /** The user added the word that ends here. It stands above a removal. */
  added?: { readonly count: number | undefined };
  /** The user removed the word that ends here. */
  removed?: boolean;
}

/** The words added to and removed from a dictionary: a small mutable tree beside its fixed trie. */
export class Edits {
  readonly root: Edit = {};
  /** Marks the folded characters that edited words begin with (bit 1) or contain (bit 2). */
  readonly characters: Uint8Array = new Uint8Array(0x10000);
  /** The nodes of all edited words, by folded word. */
  readonly words: Map<string, Edit> = new Map();
  readonly fold: Uint16Array = foldTable();

  /** The node of a folded word, made if need be. */
  at(word: string): Edit {
    let node = this.root;
    for (let i = 0; i < word.length; i++) {
      const unit = word.charCodeAt(i);
      this.characters[unit] |= i === 0 ? 3 : 2;
      const children = node.children ??= new Map();
      if (!children.has(unit)) children.set(unit, {});
      node = children.get(unit)!;
    }
    this.words.set(word, node);
    return node;
  }
}
