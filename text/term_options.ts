import { BOOLEAN, checkOptions, either, listOf, STRING } from "../core/options.ts";

/** The steps from a token to its terms. All are on unless switched off. */
export interface TermOptions {
  /** Full-width forms and ligatures match plain ones: `ｇｒｅｐ` is `grep`. */
  readonly width?: boolean;
  /** Upper case matches lower case. */
  readonly case?: boolean;
  /** `café` matches `cafe`. */
  readonly accents?: boolean;
  /** Traditional characters match simplified ones. */
  readonly traditional?: boolean;
  /** English words match by their Porter2 stems. */
  readonly stem?: boolean;
  /** Which words to drop from a query that has others: the built-in list, none, or your own list. */
  readonly stopWords?: boolean | readonly string[];
  /** Chinese is also indexed by characters and pairs of them, and `smb.conf` also by its parts. */
  readonly subWords?: boolean;
  /** Punctuation is dropped. */
  readonly punctuation?: boolean;
  /** A query also finds the other region's word: `記憶體` finds `内存`. */
  readonly regional?: boolean;
}

const RULES = {
  width: BOOLEAN,
  case: BOOLEAN,
  accents: BOOLEAN,
  traditional: BOOLEAN,
  stem: BOOLEAN,
  stopWords: either(BOOLEAN, listOf(STRING)),
  subWords: BOOLEAN,
  punctuation: BOOLEAN,
  regional: BOOLEAN,
};

/** Every step, set one way or the other. */
export function resolveTermOptions(options: TermOptions | "verbatim" = {}): Required<TermOptions> {
  if (options !== "verbatim") checkOptions("set up terms", options, RULES);
  const steps = Object.keys(RULES) as (keyof TermOptions)[];
  const chosen = steps.map((step) => [step, options === "verbatim" ? false : structuredClone(options[step] ?? true)]);
  return Object.fromEntries(chosen);
}
