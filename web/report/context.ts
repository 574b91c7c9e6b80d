// What every part of the page is given, and what it gives back.
import type { Report } from "./data.ts";
import type { Finder } from "./finder.ts";
import type { Selection } from "./selection.ts";
import type { View } from "./view.ts";

export interface Context {
  readonly report: Report;
  readonly finder: Finder;
  /**
   * Changes some parts of the selection, as a step that Back undoes. `undefined` removes a part. Unless they are given,
   * the open document closes and the list returns to its first page.
   */
  select(change: Partial<Selection>): void;
  /** Adds a word to the selection. */
  selectWord(word: number): void;
}

export interface Part {
  readonly element: HTMLElement;
  /**
   * Shows a selection. Parts on the screen are called first. `view` is the same object for as long as the
   * rows stay the same.
   */
  update(view: View, selection: Selection): void;
}
