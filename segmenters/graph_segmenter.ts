import { checkOptions, checkValue, isRecord, type Rule, rule, STRING } from "../core/options.ts";
import type { Emit, Segmenter } from "../core/segmenter.ts";
import { atomEnd } from "./atoms.ts";
import { resolveDictionary } from "./dictionary/bundled.ts";
import { Dictionary, type SavedDictionary } from "./dictionary/dictionary.ts";
import { buildGraph } from "./graph/build_graph.ts";
import { emitPath, wordsOfPath } from "./graph/read_path.ts";
import { sharedGraph, type WordGraph } from "./graph/word_graph.ts";

/** The option that every dictionary method takes. */
export interface DictionaryOptions {
  /** Default: a new `bundledDictionary()`. */
  readonly dictionary?: Dictionary | SavedDictionary;
}

/** A segmenter that chooses among the words of a dictionary. */
export interface DictionarySegmenter extends Segmenter {
  /** Its dictionary. Words added or removed take effect at once. */
  readonly dictionary: Dictionary;
}

/** Chooses a path through one window's graph. */
export type Method = (graph: WordGraph) => void;

/** A pass of maximum matching that a method makes. A trace replays it. */
export interface Scan {
  readonly direction: "forward" | "reverse";
  readonly maxLength: number;
}

const DICTIONARY = rule("a Dictionary", (value) => value instanceof Dictionary || (isRecord(value) && "base" in value));

/** What all dictionary methods share: options, windows and atoms. Each supplies only its `Method`. */
export class GraphSegmenter implements DictionarySegmenter {
  readonly name: string;
  readonly options: object;
  readonly dictionary: Dictionary;
  readonly scans: readonly Scan[];
  readonly #method: Method;
  readonly #segment: Segmenter["segment"];

  constructor(
    name: string,
    options: DictionaryOptions,
    rules: Record<string, Rule>,
    method: Method,
    scans: readonly Scan[] = [],
  ) {
    checkOptions(`create segmenter "${name}"`, options, { dictionary: DICTIONARY, ...rules });
    this.name = name;
    this.dictionary = resolveDictionary(options.dictionary);
    this.options = { ...options, dictionary: this.dictionary };
    this.scans = scans;
    this.#method = method;
    // An own property, so that a user's plugin can wrap this one by spreading it. Saving compares `cutsAs`.
    this.#segment = Object.assign(this.segment.bind(this), { cutsAs: { name, options: this.options } });
    this.segment = this.#segment;
  }

  /** Whether a segmenter is one of these and its `segment` is still its own, so that its other methods cut alike. */
  static isUnchanged(segmenter: Segmenter): segmenter is GraphSegmenter {
    return #segment in segmenter && segmenter.segment === segmenter.#segment;
  }

  get revision(): number {
    return this.dictionary.revision;
  }

  probabilityOf(word: string): number {
    return this.dictionary.probabilityOf(word);
  }

  segment(text: string, emit: Emit): void {
    this.eachWindow(text, () => emitPath(emit), emit);
  }

  /** The tokens as strings. It needs no call for each token, which makes it quicker than `segment`. */
  cut(text: string): string[] {
    const parts: string[][] = [];
    this.eachWindow(
      text,
      () => parts.push(wordsOfPath()),
      (start, end) => parts.push([text.slice(start, end)]),
    );
    return parts.length === 1 ? parts[0] : concatenate(parts);
  }

  /** Calls `visit` with each window of `text`, its path chosen. An atom too long for a graph goes to `visitLongAtom`. */
  eachWindow(text: string, visit: (graph: WordGraph) => void, visitLongAtom: Emit): void {
    if (typeof text !== "string") checkValue("segment", "the text", text, STRING);
    let start = 0;
    while (start < text.length) {
      const graph = buildGraph(text, start, this.dictionary);
      if (graph.length > 0) {
        this.#method(graph);
        start += graph.length;
        visit(graph);
      } else {
        const end = atomEnd(text, start);
        visitLongAtom(start, end);
        start = end;
      }
    }
    // The graph must not keep a large text alive.
    sharedGraph.text = "";
  }
}

/** Several times quicker than `parts.flat()`. */
function concatenate(parts: readonly string[][]): string[] {
  const words = new Array<string>(parts.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const part of parts) {
    for (let i = 0; i < part.length; i++) words[filled + i] = part[i];
    filled += part.length;
  }
  return words;
}
