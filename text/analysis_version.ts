/**
 * The version of everything that decides which terms a text has: the cuts, the folds, the stop list and the stemmer. A
 * saved index records it, and one with an older version is cut again from its text. Raise it with any change to those;
 * tests/analysis_test.ts fails until you do.
 */
export const ANALYSIS_VERSION: number = 2;
