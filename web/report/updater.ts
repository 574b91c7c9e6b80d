// Brings the page's sections up to date one at a time, those on the screen first, so that none holds up the reader.
import type { Part } from "./context.ts";
import type { Selection } from "./selection.ts";
import type { View } from "./view.ts";

/** Sections off the screen wait until the reader has paused this long, in milliseconds. */
const PAUSE = 400;

export class Updater {
  readonly #parts: readonly Part[];
  #stale: Part[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(parts: readonly Part[]) {
    this.#parts = parts;
  }

  show(view: View, selection: Selection): void {
    // At first the sections are empty, and the page has no height to scroll through.
    const pause = this.#timer === undefined ? 0 : PAUSE;
    this.#stale = [...this.#parts];
    for (const { element } of this.#parts) element.setAttribute("aria-busy", "true");
    const resting = performance.now() + pause;
    const step = () => {
      const next = this.#stale.find(isOnScreen) ?? (performance.now() > resting ? this.#stale[0] : undefined);
      if (next !== undefined) this.#stale = this.#stale.filter((part) => part !== next);
      if (this.#stale.length > 0) this.#timer = setTimeout(step, next === undefined ? 50 : 0);
      next?.update(view, selection);
      next?.element.removeAttribute("aria-busy");
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(step);
  }
}

function isOnScreen({ element }: Part): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
