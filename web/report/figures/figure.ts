// What a figure gives to the frame, which shows it and saves it.
import type { Facet } from "../selection.ts";
import type { View } from "../view.ts";

export interface Figure {
  readonly id: string;
  readonly title: string;
  /** The facets that it charts. It counts all their values, and marks the chosen one. */
  readonly facets?: readonly Facet[];
  /** Draws the rows of `counted`, which has some. `chosen` is the whole selection. A text says why there is no picture. */
  draw(counted: View, width: number, chosen: View["selection"]): Drawing | string;
}

export interface Drawing {
  /** Sentences that say what is counted, and what is left out. */
  readonly notes: readonly string[];
  readonly height: number;
  readonly shapes: readonly SVGElement[];
}
