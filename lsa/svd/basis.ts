import type { Eigensolver } from "./eigensolver.ts";
import { BLOCK, WIDTH } from "./layout.ts";
import { type Panels, SKETCH, SPARE, WORK } from "./panels.ts";

// All of these shares compare squares of lengths.
/** A direction under this share of the largest must be cleaned again. */
const SHRUNK = 1e-3;
/** One under this share has nothing of its own left. */
const VANISHED = 1e-11;
/** A panel is steady if cleaning takes less than this share from it. */
const STEADY = 1e-6;
/** The share of a panel that may lie along the basis. At about the precision of a float, no eigenvalue suffers. */
const MOST_OVERLAP = 2e-7;
const MOST_ROUNDS = 6;
const EARLY_PANELS = 4;

/** What `WORK` holds after a cleaning. */
interface Directions {
  /** The block that makes it orthonormal, but for the directions that have vanished. */
  readonly rotation: Float32Array;
  /** The columns that the rotation leaves empty. */
  readonly vanished: number[];
  /** The square of the shortest direction. */
  readonly shortest: number;
  /** Whether it can join the basis without a further cleaning. */
  readonly isClean: boolean;
}

/**
 * An orthonormal basis that grows by a panel at a time.
 *
 * A new panel is orthogonal to the old ones but for rounding errors, and to clean it against all of them is costly. The
 * errors grow fastest along the strongest directions, which lie in the early panels. So a panel is cleaned against
 * those alone for as long as `SKETCH`, a sum of all the panels with random signs, shows that little overlap is left.
 */
export class Basis {
  size = 0;
  /** The square of the shortest direction in the last fully cleaned panel, or 0 if that was not steady. */
  #steadySize = 0;
  /** The number of the next panel that may be cleaned briefly. Before the first, little would be saved. */
  #briefFrom = EARLY_PANELS + 3;
  readonly #panels: Panels;
  readonly #solver: Eigensolver;
  readonly #random: () => number;

  constructor(panels: Panels, solver: Eigensolver, random: () => number) {
    this.#panels = panels;
    this.#solver = solver;
    this.#random = random;
    panels.view(SKETCH).fill(0);
  }

  /** Removes from `WORK` its parts along the panels from `first` to before `end`, and returns those parts. */
  subtract(first: number, end: number = this.size): Float32Array {
    const parts = this.#panels.inner(first, end, WORK);
    const negated = new Float32Array(parts.length);
    for (let i = 0; i < parts.length; i++) negated[i] = -parts[i];
    this.#panels.combine(first, negated, WORK);
    return parts;
  }

  appendRandom(): void {
    for (let column = 0; column < WIDTH; column++) this.#randomize(column);
    this.append();
  }

  /** Appends the directions of `WORK` that are new. Where there are too few, random ones make up the panel. */
  append(): void {
    const { rotation } = this.#cleanBriefly() ?? this.#cleanFully();
    this.#rotate(rotation, this.size);
    this.#addToSketch(this.size);
    this.size++;
  }

  /** Cleans `WORK` against the early panels, and gives its directions if that was enough. */
  #cleanBriefly(): Directions | undefined {
    if (this.#steadySize === 0 || this.size < this.#briefFrom) return undefined;
    const removed = sumOfSquares(this.subtract(0, EARLY_PANELS));
    const overlap = sumOfSquares(this.#panels.inner(SKETCH, SKETCH + 1, WORK));
    if (overlap > MOST_OVERLAP * this.#steadySize) {
      // The last panel has errors too, and passes them on to the next. So that one is cleaned fully as well.
      this.#briefFrom = this.size + 2;
      return undefined;
    }
    const directions = this.#directions(removed);
    return directions.isClean && directions.shortest > this.#steadySize / 4 ? directions : undefined;
  }

  /** Cleans `WORK` against all the panels, as often as it takes. */
  #cleanFully(): Directions {
    for (let round = 1;; round++) {
      const removed = sumOfSquares(this.subtract(0));
      const directions = this.#directions(removed);
      const isSteady = round === 1 && removed < STEADY * directions.shortest;
      this.#steadySize = isSteady ? directions.shortest : 0;
      if (directions.isClean || round === MOST_ROUNDS) return directions;
      this.#rotate(directions.rotation, SPARE);
      this.#panels.view(WORK).set(this.#panels.view(SPARE));
      for (const column of directions.vanished) this.#randomize(column);
    }
  }

  /** The directions of `WORK`, from which a cleaning took squares that sum to `removed`. */
  #directions(removed: number): Directions {
    const gram = this.#panels.inner(WORK, WORK + 1, WORK);
    const rows = Array.from({ length: WIDTH }, (_, row) => gram.subarray(WIDTH * row, WIDTH * row + row + 1));
    const { values, panels: [vectors] } = this.#solver.solve(rows, WIDTH);
    const before = values[0] + removed;
    const shortest = values[WIDTH - 1];
    const least = Math.max(VANISHED * before, 1e-30);
    const scales = values.map((value) => value > least ? 1 / Math.sqrt(value) : 0);
    return {
      rotation: vectors.map((entry, at) => entry * scales[at % WIDTH]),
      vanished: [...scales.keys()].filter((column) => scales[column] === 0),
      shortest,
      // The basis's own rounding errors come in with whatever is removed, so that must be less than what remains.
      isClean: shortest > Math.max(removed, SHRUNK * before, least),
    };
  }

  /** target = `WORK` × rotation. */
  #rotate(rotation: Float32Array, target: number): void {
    this.#panels.view(target).fill(0);
    this.#panels.combine(WORK, rotation, target);
  }

  #addToSketch(panel: number): void {
    const signs = new Float32Array(BLOCK);
    for (let column = 0; column < WIDTH; column++) signs[WIDTH * column + column] = this.#random() < 0.5 ? -1 : 1;
    this.#panels.combine(panel, signs, SKETCH);
  }

  #randomize(column: number): void {
    const work = this.#panels.view(WORK);
    const scale = Math.sqrt(12 / this.#panels.height);
    for (let at = column; at < work.length; at += WIDTH) work[at] = scale * (this.#random() - 0.5);
  }
}

function sumOfSquares(values: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] * values[i];
  return sum;
}
