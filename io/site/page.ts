/** The part of a page under one heading, or before the first. */
export interface SiteSection {
  /** The id that a link to it ends in. Empty where the link is to the page. */
  readonly anchor: string;
  /** Empty for the section that stands for the page itself. */
  readonly heading: string;
  readonly text: string;
}

/** One page of a built site. */
export interface SitePage {
  /** Relative to the site's root, and percent-encoded: `guide/start.html`, `guide/`, or empty for the home page. */
  readonly url: string;
  readonly title: string;
  /** At least one. */
  readonly sections: readonly SiteSection[];
  /** The values that it has for each filter. */
  readonly filters: Readonly<Record<string, readonly string[]>>;
}
