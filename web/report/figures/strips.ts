// A row of bars with one for each period. Strips stand under each other, so that a period is a column.
import { shortened, widest } from "./measure.ts";
import { asTarget, fill, label, shape, SMALL, smallLabel, stroke } from "./shapes.ts";

/** The room for the numbers of the scale. */
const LEFT = 48;
const TITLE_HEIGHT = 22;
const GAP = 8;
const AXIS_HEIGHT = 24;

export interface Strip {
  readonly title: string;
  readonly values: readonly number[];
  /** Where the scale ends. It begins at 0. */
  readonly most: number;
  readonly height: number;
  write(value: number): string;
}

/** A round number that is at least the largest value. */
export function scaleEnd(values: readonly number[]): number {
  const largest = values.reduce((a, b) => Math.max(a, b), 0) || 1;
  const power = 10 ** Math.floor(Math.log10(largest));
  return power * ([1, 1.2, 1.5, 2, 3, 4, 5, 6, 8].find((step) => step * power >= largest) ?? 10);
}

/** Draws strips from the top down. */
export class Strips {
  readonly shapes: SVGElement[] = [];
  height = 0;
  /** The width of a period. */
  readonly #step: number;
  /** The top and the floor of each strip. */
  readonly #spans: [number, number][] = [];
  readonly #width: number;
  readonly #periods: readonly string[];

  constructor(periods: readonly string[], width: number) {
    this.#periods = periods;
    this.#width = width;
    this.#step = (width - LEFT - 1) / periods.length;
  }

  heading(text: string): void {
    this.height += TITLE_HEIGHT;
    const title = shortened(text, 0.9 * this.#width);
    this.shapes.push(label(0, this.height - 6, title, { "font-weight": "bold" }));
  }

  add({ title, values, most, height, write }: Strip): void {
    if (title !== "") {
      this.height += TITLE_HEIGHT + GAP;
      this.shapes.push(label(LEFT, this.height - 3, shortened(title, this.#width - LEFT)));
    }
    const top = this.height + (title === "" ? GAP : 2);
    const floor = top + height;
    const ticks = height > 2 * TITLE_HEIGHT && most % 2 === 0 ? [0, most / 2, most] : [0, most];
    const levelOf = (value: number) => floor - height * value / most;
    const rules = ticks.map((tick) => `M${LEFT} ${levelOf(tick) + 0.5}H${this.#width}`);
    const bars = values.map((value, period) => this.#bar(period, floor, height * value / most));
    this.shapes.push(
      shape("path", { d: rules.join(""), ...stroke("line") }),
      shape("path", { d: bars.join(""), ...fill("accent") }),
      ...ticks.map((tick) => smallLabel(LEFT - 6, levelOf(tick) + 4, write(tick), "end")),
    );
    this.#spans.push([top, floor]);
    this.height = floor;
  }

  /** A period's place in every strip, as the target of a button. */
  column(period: number, isChosen: boolean): SVGElement {
    const left = (LEFT + period * this.#step).toFixed(2);
    const areas = this.#spans.map(([top, floor]) => `M${left} ${top}h${this.#step.toFixed(2)}V${floor}H${left}z`);
    return shape("path", { d: areas.join(""), ...asTarget(isChosen) });
  }

  /** Names as many periods as there is room for. */
  axis(): void {
    const nameWidth = widest([this.#periods[0]], SMALL);
    const every = Math.ceil((1.5 * nameWidth + 6) / this.#step);
    for (let period = 0; period < this.#periods.length; period += every) {
      const x = LEFT + (period + 0.5) * this.#step;
      const middle = Math.min(x, this.#width - nameWidth / 2);
      this.shapes.push(
        shape("path", { d: `M${x.toFixed(2)} ${this.height}v4`, ...stroke("muted") }),
        smallLabel(middle, this.height + 16, this.#periods[period], "middle"),
      );
    }
    this.height += AXIS_HEIGHT;
  }

  #bar(period: number, floor: number, height: number): string {
    if (height === 0) return "";
    const width = Math.min(60, 0.8 * this.#step);
    const x = LEFT + (period + 0.5) * this.#step - width / 2;
    return `M${x.toFixed(2)} ${floor}v${(-height).toFixed(2)}h${width.toFixed(2)}V${floor}z`;
  }
}
