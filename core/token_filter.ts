import type { Plugin } from "./plugin.ts";

/** A token on its way from the segmenter to the index. */
export interface FilteredToken {
  /** Folded as the pipeline folds, and not yet stemmed. */
  readonly text: string;
  /** Where what it stands for begins in the text. Highlights fall there. */
  readonly start: number;
  /** Where that ends. */
  readonly end: number;
  /** Set on a token that is added beside the text's own. Search finds it; phrases and mining do not see it. */
  readonly isExtra?: boolean;
}

/**
 * Drops tokens, changes them or adds others, in documents and in queries alike.
 *
 * Laws: each token that it returns has some text, and a range that lies within those it was given; the tokens that are
 * not extra stay in order; it changes none of its arguments; the same tokens give the same result.
 */
export interface TokenFilter extends Plugin {
  /** If given, it works on these fields alone. Other fields and queries pass it by, at no cost. */
  readonly fields?: readonly string[];
  /** `tokens` are those of one text, without white space. `field` is that text's field, and is absent for a query. */
  filter(tokens: readonly FilteredToken[], field?: string): readonly FilteredToken[];
}
