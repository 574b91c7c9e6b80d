// What a page asks of site search, and what it gets.
import type { FacetCount } from "../../engine/metadata.ts";
import type { Correction } from "../../engine/search/corrections.ts";
import type { Filter } from "../../engine/search/filter.ts";
import type { Span } from "../../engine/search/highlights.ts";

export interface SiteOptions {
  /** The most pages to return. Default: 10. */
  readonly limit?: number;
  /** How many of the best pages to skip. Default: 0. */
  readonly offset?: number;
  /** Whether the last word may be unfinished. Default: true. */
  readonly prefix?: boolean;
  readonly match?: "any" | "all";
  /** Tests on the values that pages are marked with. */
  readonly filter?: Filter;
  /** Filters whose values are to be counted among the matching pages. */
  readonly facets?: readonly string[];
}

/** A page, by its best section. All of it is plain text. */
export interface SiteHit {
  /** The path from the host's root, with the section's anchor. */
  url: string;
  /** The page's. */
  title: string;
  /** The section's. Empty where the hit is the page itself. */
  heading: string;
  /** `start` is above 0 where the text before it is left out. */
  snippet: Span & { text: string; highlights: Span[] };
  score: number;
  /** Set where the page only resembles the query, and is not in `total`. */
  approximate?: true;
}

export interface SiteResults {
  hits: SiteHit[];
  /** The number of pages that hold the query's words. */
  total: number;
  /** The words that the site lacks, and what was tried for them. */
  corrections: Correction[];
  facets: Record<string, FacetCount[]>;
}
