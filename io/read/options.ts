/** How files become documents. */
export interface ReadingFlags {
  id?: string | false;
  title?: string;
  text?: string[];
  /** The columns that put documents into groups, as `--by` names them. */
  by?: string[];
  /** The column of labels. Of several files, some may lack it. */
  label?: string;
  /** These stand in for `label` and `text`, in a file that has such columns. */
  likelyLabel?: string;
  likelyText?: string[];
  fields?: string;
  format?: string;
  sheet?: string;
  exclude?: string[];
  split?: boolean;
  slugs?: "github" | "vitepress";
  lines?: boolean;
  encoding?: string;
  /** The length of the passages that take each document's place. */
  passages?: number;
  overlap?: number;
  /** Whether each document names its file, and a page says where its headings are. Passages always need both. */
  traced?: boolean;
  /** Whether the model takes each document's `vector`. Absent where the model is not known. */
  vectors?: boolean;
}

/** Hears what reading has to tell. */
export interface Listener {
  /** Something in the input became no document, or a choice was made for the user. */
  notify(notice: string): void;
  /** `share` is from 0 to 1, or NaN where it is unknown. */
  progress?(share: number, documents: number): void;
}
