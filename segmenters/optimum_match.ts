import { fold } from "../text/fold.ts";
import type { Dictionary } from "./dictionary/dictionary.ts";
import { type DictionarySegmenter, GraphSegmenter } from "./graph_segmenter.ts";
import { ANY_LENGTH, fits, MATCHING_RULES, type MatchingOptions } from "./matching.ts";
import type { WordGraph } from "./graph/word_graph.ts";

/** The classical dictionary: for each first character, a list of words for each length, compared one by one. */
export class MatchTable {
  /** The words compared so far. */
  comparisons = 0;
  readonly #lists = new Map<number, string[][]>();

  /** Each list keeps the order of `words`, which are folded. */
  constructor(words: Iterable<string>) {
    for (const word of words) {
      const first = word.charCodeAt(0);
      if (!this.#lists.has(first)) this.#lists.set(first, []);
      const byLength = this.#lists.get(first)!;
      byLength[word.length] ??= [];
      byLength[word.length].push(word);
    }
  }

  /** The length of the longest word at `at` of a folded text whose length `allows` accepts, or 0. */
  match(text: string, at: number, allows: (length: number) => boolean): number {
    const lists = this.#lists.get(text.charCodeAt(at)) ?? [];
    for (let length = Math.min(lists.length - 1, text.length - at); length > 1; length--) {
      if (lists[length] === undefined || !allows(length)) continue;
      const second = text.charCodeAt(at + 1);
      for (const word of lists[length]) {
        this.comparisons++;
        if (word.charCodeAt(1) === second && text.startsWith(word, at)) return length;
      }
    }
    return 0;
  }
}

/**
 * Maximum matching over a table in which the commonest words come first. It cuts as `forwardMax` does, with fewer
 * comparisons than an unordered table needs. It is here to be studied: the trie of the other methods is far faster.
 *
 * ```ts
 * import { cut, optimumMatch } from "@wenmai/wenmai/segment";
 *
 * cut("研究生命起源", optimumMatch()); // ["研究生", "命", "起源"]
 * ```
 */
export function optimumMatch(options: MatchingOptions = {}): DictionarySegmenter {
  const maxLength = options?.maxLength ?? ANY_LENGTH;
  let table: MatchTable;
  let revision = -1;
  return new GraphSegmenter("optimum-match", options, MATCHING_RULES, (graph) => {
    const { dictionary } = graph;
    if (revision !== dictionary.revision) {
      table = new MatchTable(commonestFirst(dictionary));
      revision = dictionary.revision;
    }
    chooseFromTable(graph, table, maxLength);
  }, [{ direction: "forward", maxLength }]);
}

function commonestFirst(dictionary: Dictionary): string[] {
  const entries = [...dictionary.costs()];
  entries.sort(([, cost], [, otherCost]) => cost - otherCost);
  return entries.map(([word]) => word);
}

/** The graph supplies only the atoms. */
function chooseFromTable(graph: WordGraph, table: MatchTable, maxLength: number): void {
  const text = fold(graph.slice(0, graph.length));
  let position = 0;
  function allows(length: number): boolean {
    const end = position + length;
    return graph.to[end] !== 0 && fits(graph, position, end, maxLength);
  }
  while (position < graph.length) {
    const end = position + table.match(text, position, allows);
    const edge = end > graph.to[position] ? graph.addEdge(position, end, 0) : position;
    graph.choose(edge);
    position = graph.to[edge];
  }
}
