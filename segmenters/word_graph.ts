import { classOf, HAN, MARK, OTHER } from "../text/characters.ts";
import { atomEnd } from "./atoms.ts";
import { type Dictionary, MAX_WORD_LENGTH } from "./dictionary/dictionary.ts";
import type { Edit, Edits } from "./dictionary/edits.ts";
import { costOf, NOT_A_WORD, type Trie, USER_WORD } from "./dictionary/trie.ts";

/** A window ends at the first safe place past this length, which keeps its arrays in the processor's cache. */
const SHORT_WINDOW = 2048;
/** Text with no punctuation is taken this much at a time. */
const LONG_WINDOW = 8192;
/** Room for a window, and for an atom that overhangs it. A longer atom never enters a graph. */
export const CAPACITY = 2 * LONG_WINDOW;
/** Ends a chain of edges. */
export const NO_EDGE = -1;

/** The classes whose characters are always atoms by themselves, as bits. */
const SINGLE_ATOMS = 1 << HAN | 1 << OTHER;

// The words being matched: where each began, and how far it has come in the trie.
const walkStarts = new Int32Array(CAPACITY);
const walkStates = new Int32Array(CAPACITY);

/**
 * Every way to cut one window of a text. Positions count from the window's start.
 *
 * An edge is a dictionary word that begins and ends between atoms, or an atom by itself. Edge `p` is the atom at
 * position `p`. The edges at a position form a chain: from `longest[p]`, through `shorter`, down to that atom.
 */
export class WordGraph {
  text = "";
  /** Where the window begins in the text. */
  offset = 0;
  length = 0;
  dictionary!: Dictionary;
  /** The dictionary's code for each character. */
  readonly codes: Uint16Array = new Uint16Array(CAPACITY + 1);
  readonly longest: Int32Array = new Int32Array(CAPACITY + 1);
  /** 1 at the positions inside a word that the user added without a count. */
  readonly pinned: Uint8Array = new Uint8Array(CAPACITY + 1);
  shorter: Int32Array = new Int32Array(2 * CAPACITY).fill(NO_EDGE);
  from: Int32Array = new Int32Array(2 * CAPACITY).map((_, edge) => edge);
  /** Where each edge ends. `to[p]` is 0 where position `p` is inside an atom. */
  to: Int32Array = new Int32Array(2 * CAPACITY);
  /** `cost << 8 | tag`. */
  values: Int32Array = new Int32Array(2 * CAPACITY);
  /** The edges that the method chose, in order. */
  path: Int32Array = new Int32Array(2 * CAPACITY);
  pathSize = 0;
  #nextEdge = 0;
  #hasPins = false;

  choose(edge: number): void {
    this.path[this.pathSize++] = edge;
  }

  /** Adds an edge outside the chains. */
  addEdge(from: number, to: number, value: number): number {
    this.reserve(1);
    const edge = this.#nextEdge++;
    this.from[edge] = from;
    this.to[edge] = to;
    this.values[edge] = value;
    return edge;
  }

  /** The edges at `position`, shortest first. */
  edgesAt(position: number): number[] {
    const edges = [];
    for (let edge = this.longest[position]; edge !== NO_EDGE; edge = this.shorter[edge]) edges.push(edge);
    return edges.reverse();
  }

  cost(edge: number): number {
    return this.values[edge] >>> 8;
  }

  tag(edge: number): number {
    return this.values[edge] & 0xff;
  }

  /** The class of the character at `position`. */
  classAt(position: number): number {
    return classOf(this.text.charCodeAt(this.offset + position));
  }

  /** The text between two positions. */
  slice(from: number, to: number): string {
    return this.text.slice(this.offset + from, this.offset + to);
  }

  /** Builds the window that begins at `offset`. Its length is 0 if the atom there is too long to hold. */
  build(text: string, offset: number, dictionary: Dictionary): void {
    const { edits, lexicon: { trie } } = dictionary;
    if (this.#hasPins) this.pinned.fill(0, 0, this.length + 1);
    this.#hasPins = false;
    this.text = text;
    this.offset = offset;
    this.dictionary = dictionary;
    this.pathSize = 0;
    this.#nextEdge = CAPACITY + 1;
    this.#findAtoms(trie, edits);
    this.#findWords(trie);
    if (edits !== undefined) this.#applyEdits(edits, trie);
    if (this.length >= LONG_WINDOW && offset + this.length < text.length) this.#shorten();
  }

  /** Makes room for more edges. This may replace the arrays that hold them. */
  reserve(edges: number): void {
    if (this.#nextEdge + edges < this.to.length) return;
    for (const name of ["shorter", "from", "to", "values", "path"] as const) {
      const larger = new Int32Array(2 * (this.#nextEdge + edges));
      larger.set(this[name]);
      this[name] = larger;
    }
  }

  #findAtoms({ codes: codeOf, initials, absent, unknown }: Trie, edits: Edits | undefined): void {
    const { text, offset, codes, to, values, longest } = this;
    const limit = Math.min(text.length - offset, LONG_WINDOW);
    let position = 0;
    while (position < limit) {
      const unit = text.charCodeAt(offset + position);
      const code = codes[position] = codeOf[unit];
      const kind = classOf(unit);
      const start = longest[position] = position;
      values[start] = initials[2 * code];
      walkStates[start] = initials[2 * code + 1];
      position++;
      if ((SINGLE_ATOMS >> kind & 1) === 0) {
        const end = atomEnd(text, offset + start) - offset;
        if (end > CAPACITY) {
          position = start;
          break;
        }
        for (; position < end; position++) {
          codes[position] = codeOf[text.charCodeAt(offset + position)];
          to[position] = walkStates[position] = 0;
          longest[position] = position;
          values[start] = unknown;
        }
      }
      to[start] = position;
      // No word can cross a punctuation mark that no word contains.
      if (position > SHORT_WINDOW && code === absent && kind > MARK && !edits?.characters[edits.fold[unit]]) break;
    }
    this.length = position;
    codes[position] = absent;
    to[position] = position + 1;
  }

  /**
   * Walks the trie from all positions together, one character a round. Whether a step succeeds is close to a coin toss,
   * so the loops keep their survivors by arithmetic: a branch there would cost more than all the rest.
   */
  #findWords({ cells, checks }: Trie): void {
    for (let depth = 1, walks = this.length; walks > 0; depth++) {
      walks = this.#step(checks, walks, depth);
      this.reserve(walks);
      walks = this.#record(cells, walks, depth + 1);
    }
  }

  /** Takes each walk from its base to the node for its next character, and returns how many found one. */
  #step(checks: Uint16Array, walks: number, depth: number): number {
    const { codes } = this;
    let kept = 0;
    for (let i = 0; i < walks; i++) {
      const start = depth === 1 ? i : walkStarts[i];
      const code = codes[start + depth];
      const node = walkStates[i] + code;
      walkStarts[kept] = start;
      walkStates[kept] = node;
      kept += (checks[node] ^ code) - 1 >>> 31;
    }
    return kept;
  }

  /** Adds an edge for each walk that has come to a word, and returns how many can go on. */
  #record(cells: Int32Array, walks: number, length: number): number {
    const { from, to, values, shorter, longest } = this;
    let edge = this.#nextEdge;
    let kept = 0;
    for (let i = 0; i < walks; i++) {
      const start = walkStarts[i];
      const end = start + length;
      const node = walkStates[i];
      const cell = cells[2 * node];
      const tag = cell & 0xff;
      const base = cell >>> 8;
      const value = cells[2 * node + 1] >>> 16 << 8 | tag;
      walkStarts[kept] = start;
      walkStates[kept] = base;
      kept += 0 - base >>> 31;
      if (end === to[start]) {
        if (tag !== NOT_A_WORD) values[start] = value;
        continue;
      }
      const isWord = (0 - tag & 0 - to[end]) >> 31;
      const previous = longest[start];
      from[edge] = start;
      to[edge] = end;
      values[edge] = value;
      shorter[edge] = previous;
      longest[start] = previous + (edge - previous & isWord);
      edge -= isWord;
    }
    this.#nextEdge = edge;
    return kept;
  }

  #applyEdits(edits: Edits, trie: Trie): void {
    const { text, offset, length } = this;
    for (let start = 0; start < length; start++) {
      if (!(edits.characters[edits.fold[text.charCodeAt(offset + start)]] & 1) || this.to[start] === 0) continue;
      let edit: Edit | undefined = edits.root;
      for (let end = start + 1; end <= length; end++) {
        edit = edit.children?.get(edits.fold[text.charCodeAt(offset + end - 1)]);
        if (edit === undefined) break;
        if (this.to[end] !== 0 && (edit.added || edit.removed)) this.#applyEdit(edit, start, end, trie);
      }
    }
  }

  #applyEdit({ added, removed }: Edit, start: number, end: number, { total, unknown }: Trie): void {
    let longer = NO_EDGE;
    let edge = this.longest[start];
    while (this.to[edge] > end) {
      longer = edge;
      edge = this.shorter[edge];
    }
    const link = (next: number) => longer === NO_EDGE ? this.longest[start] = next : this.shorter[longer] = next;
    if (this.to[edge] < end) {
      const inserted = this.addEdge(start, end, unknown);
      this.shorter[inserted] = edge;
      link(edge = inserted);
    }
    if (removed) this.values[edge] = unknown;
    if (added) {
      this.values[edge] = Math.min(this.cost(edge), costOf(added.count ?? 1, total)) << 8 | USER_WORD;
      if (added.count === undefined) {
        this.pinned.fill(1, start + 1, end);
        this.#hasPins = true;
      }
    } else if (edge !== start) link(this.shorter[edge]);
  }

  /**
   * Ends a window that ran out of room at the last place that no word crosses. Where words overlap all the way, it
   * ends where forward matching would cut.
   */
  #shorten(): void {
    const { to, longest, shorter } = this;
    let uncrossed = 0;
    let matched = 0;
    for (let position = 0, reach = 0, next = 0; position <= this.length - MAX_WORD_LENGTH; position = to[position]) {
      if (position === reach) uncrossed = position;
      if (position === next) {
        matched = position;
        next = to[longest[position]];
      }
      reach = Math.max(reach, to[longest[position]]);
    }
    const length = uncrossed > SHORT_WINDOW ? uncrossed : matched;
    if (length === 0) return;
    for (let position = 0; position < length; position++) {
      while (to[longest[position]] > length) longest[position] = shorter[longest[position]];
    }
    this.pinned.fill(0, length);
    this.length = length;
  }
}
