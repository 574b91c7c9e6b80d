// The clusters' names, as buttons over the map. Those that find no room wait for a closer look.
import { element } from "../../element.ts";
import { colourOf } from "../colours.ts";
import type { Context } from "../context.ts";
import type { View } from "../view.ts";
import { button } from "../widgets.ts";
import { anchorsOf } from "./anchors.ts";
import { type Camera, clamp, type Point } from "./camera.ts";

const GAP = 3;
/** The most of the map that names may hide. */
const MOST_COVERED = 0.13;
/** Where a name is tried, in its own heights below its anchor. It keeps off that dot, which may be the only one. */
const SHIFTS = [-0.8, 0.8];

interface Size {
  readonly width: number;
  readonly height: number;
}

/** A name that is shown, with its middle. */
export interface Tag extends Point, Size {
  readonly cluster: number;
}

export class NameTags {
  readonly element: HTMLElement;
  readonly #buttons: HTMLButtonElement[];
  #sizes: Size[] = [];
  #chosen?: number;

  constructor({ report, select }: Context) {
    const named = report.separation.structure === "none" ? [] : report.clusters;
    this.#buttons = named.map(({ label }, cluster) => {
      const choose = () => select({ cluster: cluster === this.#chosen ? undefined : cluster });
      const made = button({ class: "name", hidden: "" }, choose, label);
      made.style.setProperty("--tint", colourOf(cluster));
      return made;
    });
    this.element = element("div", { class: "names" }, ...this.#buttons);
  }

  get isEmpty(): boolean {
    return this.#buttons.length === 0;
  }

  /** To be called when the map's size changes, since the style sheet may then size the names anew. */
  measure(): void {
    for (const name of this.#buttons) name.hidden = false;
    this.#sizes = this.#buttons.map((name) => ({ width: name.offsetWidth, height: name.offsetHeight }));
  }

  /** Shows the names that fit, or none without a view, and returns them. */
  show(view: View | undefined, camera: Camera): Tag[] {
    this.#chosen = view?.selection.cluster;
    const tags = view === undefined || this.isEmpty ? [] : this.#arrange(view, camera);
    this.#buttons.forEach((name, cluster) => {
      const tag = tags.find((shown) => shown.cluster === cluster);
      name.hidden = tag === undefined;
      name.setAttribute("aria-pressed", String(cluster === this.#chosen));
      name.classList.toggle("faded", this.#chosen !== undefined && cluster !== this.#chosen);
      if (tag === undefined) return;
      name.style.translate = `${Math.round(tag.x - tag.width / 2)}px ${Math.round(tag.y - tag.height / 2)}px`;
    });
    return tags;
  }

  #arrange(view: View, camera: Camera): Tag[] {
    const anchors = view.without("cluster").derived(anchorsOf).filter(({ row }) => camera.sees(row));
    anchors.sort((a, b) => Number(b.cluster === this.#chosen) - Number(a.cluster === this.#chosen));
    const tags: Tag[] = [];
    let room = MOST_COVERED * camera.width * camera.height;
    for (const { cluster, row } of anchors) {
      const { width, height } = this.#sizes[cluster];
      const x = within(camera.xOf(row), width, camera.width);
      const tag = SHIFTS
        .map((shift) => ({
          cluster,
          width,
          height,
          x,
          y: within(camera.yOf(row) + shift * height, height, camera.height),
        }))
        .find((tried) => !tags.some((other) => collide(tried, other)));
      if (tag === undefined || room <= 0) continue;
      tags.push(tag);
      room -= width * height;
    }
    return tags;
  }
}

/** The nearest middle at which something of a size lies wholly inside a length. */
function within(middle: number, size: number, length: number): number {
  return clamp(middle, size / 2 + GAP, length - size / 2 - GAP);
}

function collide(a: Tag, b: Tag): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 + GAP && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + GAP;
}
