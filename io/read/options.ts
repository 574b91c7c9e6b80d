/** How files become documents. */
export interface ReadingFlags {
  id?: string | false;
  title?: string;
  text?: string[];
  by?: string;
  fields?: string;
  format?: string;
  sheet?: string;
  exclude?: string[];
  split?: boolean;
  slugs?: "github" | "vitepress";
  lines?: boolean;
  encoding?: string;
}

/** Hears what reading has to tell. */
export interface Listener {
  /** Something in the input became no document, or a choice was made for the user. */
  notify(notice: string): void;
  /** `share` is from 0 to 1, or NaN where it is unknown. */
  progress?(share: number, documents: number): void;
}
