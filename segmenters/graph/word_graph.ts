import { classOf } from "../../text/characters.ts";
import { fold } from "../../text/fold.ts";
import type { Dictionary } from "../dictionary/dictionary.ts";
import { costIn, tagIn } from "../dictionary/trie.ts";

/** A window ends at the first safe place past this length, which keeps its arrays in the processor's cache. */
export const SHORT_WINDOW = 2048;
/** Text with no punctuation is taken this much at a time. */
export const LONG_WINDOW = 8192;
/** Room for a window, and for an atom that overhangs it. A longer atom never enters a graph. */
export const CAPACITY = 2 * LONG_WINDOW;
/** Ends a chain of edges. */
export const NO_EDGE = -1;

/**
 * Every way to cut one window of a text. Positions count from the window's start.
 *
 * An edge is a dictionary word that begins and ends between atoms, or an atom by itself. Edge `p` is the atom at
 * position `p`, and the words are numbered from past `CAPACITY`. The edges at a position form a chain: from
 * `longest[p]`, through `shorter`, down to that atom.
 */
export class WordGraph {
  text = "";
  /** Where the window begins in the text. */
  offset = 0;
  length = 0;
  dictionary!: Dictionary;

  /** The position of each atom, in order. */
  readonly atoms: Int32Array = new Int32Array(CAPACITY);
  atomCount = 0;

  // By position.
  /** The window's text, as UTF-16 units. */
  readonly units: Uint16Array = new Uint16Array(CAPACITY + 1);
  /** The dictionary's code for each unit. */
  readonly codes: Uint16Array = new Uint16Array(CAPACITY + 1);
  readonly longest: Int32Array = new Int32Array(CAPACITY + 1);
  /** 1 at the positions inside a word that the user added without a count. */
  readonly pinned: Uint8Array = new Uint8Array(CAPACITY + 1);
  hasPins = false;

  // By edge.
  shorter: Int32Array = new Int32Array(2 * CAPACITY);
  from: Int32Array = new Int32Array(2 * CAPACITY);
  /** Where each edge ends. `to[p]` is 0 where position `p` is inside an atom. */
  to: Int32Array = new Int32Array(2 * CAPACITY);
  /** Each edge's cost and tag, packed by `packValue`. */
  values: Int32Array = new Int32Array(2 * CAPACITY);
  /** The number that the next edge gets. */
  nextEdge = 0;

  /** The edges that the method chose, in order. */
  path: Int32Array = new Int32Array(2 * CAPACITY);
  pathSize = 0;

  #preparedAtoms = 0;

  /** Empties the graph for the window that begins at `offset`. */
  reset(text: string, offset: number, dictionary: Dictionary): void {
    if (this.hasPins) this.pinned.fill(0, 0, this.length + 1);
    this.hasPins = false;
    this.text = text;
    this.offset = offset;
    this.dictionary = dictionary;
    this.pathSize = 0;
    this.nextEdge = CAPACITY + 1;
    this.#prepareAtoms(Math.min(text.length - offset, CAPACITY));
  }

  /** Where an atom's edge begins, and that it ends its chain, is the same in every window. So it is written once. */
  #prepareAtoms(lastPosition: number): void {
    if (lastPosition < this.#preparedAtoms) return;
    for (let edge = this.#preparedAtoms; edge <= lastPosition; edge++) {
      this.from[edge] = edge;
      this.shorter[edge] = NO_EDGE;
    }
    this.#preparedAtoms = lastPosition + 1;
  }

  /** Makes room for more edges. This may replace the arrays that hold them. */
  reserve(edges: number): void {
    if (this.nextEdge + edges < this.to.length) return;
    for (const name of ["shorter", "from", "to", "values", "path"] as const) {
      const larger = new Int32Array(2 * (this.nextEdge + edges));
      larger.set(this[name]);
      this[name] = larger;
    }
  }

  /** Adds an edge outside the chains. */
  addEdge(from: number, to: number, value: number): number {
    this.reserve(1);
    const edge = this.nextEdge;
    this.nextEdge++;
    this.from[edge] = from;
    this.to[edge] = to;
    this.values[edge] = value;
    return edge;
  }

  /** Marks the word between two positions as one that no cut may fall in. */
  pin(from: number, to: number): void {
    this.pinned.fill(1, from + 1, to);
    this.hasPins = true;
  }

  /** Puts an edge at the end of the path. */
  choose(edge: number): void {
    this.path[this.pathSize] = edge;
    this.pathSize++;
  }

  /** The edges at `position`, shortest first. */
  edgesAt(position: number): number[] {
    const edges = [];
    for (let edge = this.longest[position]; edge !== NO_EDGE; edge = this.shorter[edge]) edges.push(edge);
    return edges.reverse();
  }

  /** Whether an edge is an atom by itself. */
  isAtom(edge: number): boolean {
    return edge < CAPACITY;
  }

  cost(edge: number): number {
    return costIn(this.values[edge]);
  }

  tag(edge: number): number {
    return tagIn(this.values[edge]);
  }

  /** The class of the character at `position`. */
  classAt(position: number): number {
    return classOf(this.units[position]);
  }

  /** Whether the user removed the word between two positions. */
  isRemoved(from: number, to: number): boolean {
    return this.dictionary.edits?.words.get(fold(this.slice(from, to)))?.removed === true;
  }

  /** The text between two positions. */
  slice(from: number, to: number): string {
    return this.text.slice(this.offset + from, this.offset + to);
  }
}

/**
 * The one graph, which every window of every text is built in.
 *
 * A module with a hot loop copies it into a constant of its own. V8 then compiles the addresses and lengths of its
 * arrays into the loop, which it does not do for a parameter or an import.
 */
export const sharedGraph: WordGraph = new WordGraph();
