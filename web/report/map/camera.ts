// Which part of the map is in sight, and where each dot then is, in CSS pixels from the canvas's corner.

export interface Point {
  readonly x: number;
  readonly y: number;
}

const PADDING = 16;
const MOST_ZOOM = 256;

export class Camera {
  width = 0;
  height = 0;
  zoom = 1;
  readonly #places: Float32Array;
  /** The middle and the size of the box that holds every place. */
  readonly #home: Point;
  readonly #extent: Point;
  #centre: Point;
  /** Pixels to a unit of the places, when all is in sight. */
  #fit = 1;

  constructor(places: Float32Array, rows: readonly number[]) {
    const [left, right] = rangeOf(rows.map((row) => places[2 * row]));
    const [top, bottom] = rangeOf(rows.map((row) => places[2 * row + 1]));
    this.#places = places;
    this.#home = { x: (left + right) / 2, y: (top + bottom) / 2 };
    this.#extent = { x: right - left, y: bottom - top };
    this.#centre = this.#home;
  }

  get middle(): Point {
    return { x: this.width / 2, y: this.height / 2 };
  }

  get #scale(): number {
    return this.#fit * this.zoom;
  }

  resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
    const across = (width - 2 * PADDING) / this.#extent.x;
    const down = (height - 2 * PADDING) / this.#extent.y;
    this.#fit = clamp(Math.min(across, down), 1, width);
  }

  xOf(row: number): number {
    return this.width / 2 + (this.#places[2 * row] - this.#centre.x) * this.#scale;
  }

  yOf(row: number): number {
    return this.height / 2 + (this.#places[2 * row + 1] - this.#centre.y) * this.#scale;
  }

  pointOf(row: number): Point {
    return { x: this.xOf(row), y: this.yOf(row) };
  }

  /** A row that has no place is never in sight. */
  sees(row: number): boolean {
    const x = this.xOf(row);
    const y = this.yOf(row);
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height;
  }

  /** What is at `point` stays there. */
  zoomBy(factor: number, point: Point = this.middle): void {
    const zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    const growth = zoom / this.zoom - 1;
    this.zoom = zoom;
    this.panBy(growth * (this.middle.x - point.x), growth * (this.middle.y - point.y));
  }

  /** The map cannot be moved out of sight. */
  panBy(dx: number, dy: number): void {
    const slack = Math.min(1, this.zoom - 1) / 2;
    const moved = (axis: "x" | "y", pixels: number) => {
      const room = slack * this.#extent[axis];
      return clamp(this.#centre[axis] - pixels / this.#scale, this.#home[axis] - room, this.#home[axis] + room);
    };
    this.#centre = { x: moved("x", dx), y: moved("y", dy) };
  }

  centreOn(row: number): void {
    this.panBy(this.middle.x - this.xOf(row), this.middle.y - this.yOf(row));
  }

  reset(): void {
    this.zoom = 1;
    this.#centre = this.#home;
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

function rangeOf(values: readonly number[]): [number, number] {
  return [values.reduce((a, b) => Math.min(a, b), 1), values.reduce((a, b) => Math.max(a, b), 0)];
}
