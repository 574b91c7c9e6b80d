// The map itself: it draws a selection, and turns what the reader does into another.
import { element } from "../../element.ts";
import type { Context } from "../context.ts";
import { saveSvg } from "../figures/save.ts";
import type { Selection } from "../selection.ts";
import type { View } from "../view.ts";
import { Camera, type Point } from "./camera.ts";
import { dotAt, dotTowards, type Layer, layersOf, nearestDot } from "./dots.ts";
import { LABELS } from "./labels.ts";
import { placePreview, placeRing, previewOf } from "./marks.ts";
import { NameTags, type Tag } from "./name_tags.ts";
import { Painter } from "./paint.ts";
import { followPointers } from "./pointers.ts";
import { shapesOf } from "./svg.ts";

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** A factor of 0 shows the whole map. */
const ZOOM_KEYS: Record<string, number | undefined> = { "+": 2, "=": 2, "-": 0.5, "0": 0 };
/** With Shift, an arrow goes at least this many pixels. */
const LONG_STEP = 40;

export class Stage {
  readonly element: HTMLElement;
  readonly names: NameTags;
  readonly #context: Context;
  readonly #placed: readonly number[];
  readonly #camera: Camera;
  readonly #canvas: HTMLCanvasElement;
  readonly #painter: Painter;
  readonly #openRing = element("i", { class: "ring open", hidden: "" });
  readonly #pointedRing = element("i", { class: "ring pointed", hidden: "" });
  readonly #preview = element("div", { class: "preview", hidden: "", "aria-hidden": "true" });
  readonly #spoken = element("div", { class: "spoken", "aria-live": "polite" });
  #view?: View;
  #selection?: Selection;
  #layers?: [Layer, Layer];
  #tags: Tag[] = [];
  #showsNames = true;
  /** The row that the mouse or the keyboard is on. */
  #pointed?: number;
  #frame = 0;

  constructor(context: Context, placed: readonly number[]) {
    const say = LABELS[context.report.language];
    const canvas = element("canvas", { tabindex: "0", role: "application", "aria-label": `${say.title}: ${say.keys}` });
    this.#context = context;
    this.#placed = placed;
    this.#camera = new Camera(context.report.columns.places, placed);
    this.#canvas = canvas;
    this.#painter = new Painter(canvas);
    this.names = new NameTags(context);
    const marks = [this.#openRing, this.#pointedRing, this.#preview, this.#spoken];
    this.element = element("div", { class: "stage" }, canvas, this.names.element, ...marks);
    followPointers({
      stage: this.element,
      canvas,
      camera: this.#camera,
      moved: () => {
        this.#pointAt(undefined);
        this.#drawSoon();
      },
      pick: (point, reach) => this.#open(this.#dotAt(point, reach)),
      hover: (point, reach) => this.#pointAt(point && this.#dotAt(point, reach)),
    });
    canvas.addEventListener("keydown", (event) => this.#press(event));
    canvas.addEventListener("blur", () => this.#pointAt(undefined));
    new ResizeObserver(() => this.#resize()).observe(canvas);
    onPixelRatioChange(() => this.#draw());
  }

  show(view: View, selection: Selection): void {
    const isNewView = view !== this.#view;
    this.#view = view;
    this.#selection = selection;
    if (isNewView) this.#draw();
    else placeRing(this.#openRing, selection.document, this.#camera);
  }

  /** Closes in on the dot that the reader is at, if it is in sight. A factor of 0 shows the whole map. */
  zoomBy(factor: number): void {
    const camera = this.#camera;
    const row = this.#pointed ?? this.#selection?.document;
    if (factor === 0) camera.reset();
    else camera.zoomBy(factor, row !== undefined && camera.sees(row) ? camera.pointOf(row) : camera.middle);
    this.#draw();
  }

  /** Returns whether they are now shown. */
  toggleNames(): boolean {
    this.#showsNames = !this.#showsNames;
    this.#draw();
    return this.#showsNames;
  }

  /** Saves what is in sight, under the same head as any other figure. */
  save(title: string, notes: readonly string[]): void {
    const view = this.#view;
    if (view === undefined) return;
    const { width, height } = this.#camera;
    const shapes = shapesOf(view.report, this.#layers ?? [], this.#tags, this.#camera);
    saveSvg({ title, drawing: { notes, height, shapes }, width, counted: view, chosen: view.selection });
  }

  #resize(): void {
    const { width, height } = this.#canvas.getBoundingClientRect();
    this.#camera.resize(width, height);
    this.names.measure();
    this.#draw();
  }

  #drawSoon(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    const camera = this.#camera;
    if (camera.width === 0) return this.#measureFirst();
    this.#tags = this.names.show(this.#showsNames ? this.#view : undefined, camera);
    if (this.#view === undefined) return;
    this.#layers = layersOf(this.#view, this.#placed, camera);
    this.#painter.paint(this.#layers, camera);
    this.element.classList.toggle("zoomed", camera.zoom > 1);
    placeRing(this.#openRing, this.#selection?.document, camera);
    this.#pointAt(this.#pointed);
  }

  /** The first selection may come before the observer has told the size. */
  #measureFirst(): void {
    if (this.#canvas.clientWidth > 0) this.#resize();
  }

  #dotAt(point: Point, reach: number): number | undefined {
    return this.#layers && dotAt(this.#layers, this.#camera, point, reach);
  }

  #pointAt(row: number | undefined): void {
    this.#pointed = row;
    this.element.classList.toggle("pointing", row !== undefined);
    placeRing(this.#pointedRing, row, this.#camera);
    placePreview(this.#preview, this.#context, row, this.#camera);
  }

  #open(row: number | undefined): void {
    if (row === undefined) return;
    this.#context.select({ document: row, page: this.#selection!.page });
    const { left, top } = this.#canvas.getBoundingClientRect();
    keepAbovePanel({ x: left + this.#camera.xOf(row), y: top + this.#camera.yOf(row) });
  }

  #press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = ARROWS[event.key];
    const factor = ZOOM_KEYS[event.key];
    if (direction !== undefined) this.#step(direction, event.shiftKey ? LONG_STEP : 0);
    else if (factor !== undefined) this.zoomBy(factor);
    else if (event.key === "Enter") this.#open(this.#pointed);
    else if (event.key === "Escape") this.#pointAt(undefined);
    else return;
    event.preventDefault();
  }

  /** Goes among the rows of the selection: from the open document, or else to the one in the middle. */
  #step(direction: Point, least: number): void {
    const camera = this.#camera;
    const rows = this.#layers?.[1].rows ?? [];
    const from = this.#pointed ?? this.#selection?.document;
    const row = from !== undefined && camera.sees(from)
      ? dotTowards(rows, camera, camera.pointOf(from), direction, least)
      : nearestDot(rows, camera, camera.middle);
    if (row === undefined) return;
    if (!camera.sees(row)) {
      camera.centreOn(row);
      this.#draw();
    }
    this.#pointAt(row);
    this.#spoken.textContent = previewOf(this.#context, row).join(": ");
  }
}

/** On a phone the document opens in a sheet, which would hide the dot that was tapped. */
function keepAbovePanel({ x, y }: Point): void {
  const { left, right, top } = document.getElementById("panel")!.getBoundingClientRect();
  const margin = 48;
  if (x > left && x < right && y > top - margin) scrollBy(0, y - top + margin);
}

/** As when the window is moved to another screen. */
function onPixelRatioChange(redraw: () => void): void {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    redraw();
    onPixelRatioChange(redraw);
  }, { once: true });
}
