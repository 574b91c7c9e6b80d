/** The field for what a page is also called: its file's name, its tags and its aliases. Only search reads it. */
export const NAMES_FIELD = "_names";
