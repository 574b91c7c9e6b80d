/** The field for what a page is also called: its file's name, its tags and its aliases. Only search reads it. */
export const NAMES_FIELD = "_names";

/** With `--split`, the property that all documents of one file share: the id that the file would have unsplit. */
export const PAGE_PROPERTY = "page";

/** The property that all passages of one file share, whatever its format and however it was split: its path. */
export const FILE_PROPERTY = "file";
