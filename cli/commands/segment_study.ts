// `wenmai segment` with --explain, --compare or --gold.
import type { Registry } from "../../core/registry.ts";
import { cut, evaluateSegmenter, type Segmenter, type Trace, traceCut } from "../../segment.ts";
import { readSentences } from "../../io/read/sentences.ts";
import { linesOf, streamText } from "../../io/read/source.ts";
import { segmenterFrom } from "../plugins.ts";
import { printTable } from "../table.ts";
import { print, printJson } from "../terminal.ts";
import type { SegmentFlags } from "../flags.ts";

export async function study(path: string, flags: SegmentFlags, registry: Registry): Promise<void> {
  const segmenters = flags.compare ? await allSegmenters(flags, registry) : [await segmenterFrom(flags, registry)];
  if (flags.gold) return printScores(await readSentences(path, flags.encoding), segmenters, flags);
  for await (const lines of linesOf(streamText(path, flags.encoding))) {
    for (const line of lines.filter((line) => line.trim() !== "")) {
      if (flags.compare) printCuts(line, segmenters, flags);
      else if (flags.json) printJson(traceCut(line, segmenters[0]));
      else printTrace(traceCut(line, segmenters[0]));
    }
  }
}

function printCuts(line: string, segmenters: Segmenter[], flags: SegmentFlags): void {
  const cuts = segmenters.map((segmenter) => [segmenter.name, cut(line, segmenter)] as const);
  if (flags.json) return printJson(Object.fromEntries(cuts));
  printTable(cuts.map(([name, words]) => [name, words.join("/")]));
  print("");
}

function allSegmenters(flags: SegmentFlags, registry: Registry): Promise<Segmenter[]> {
  const names = registry.names("segmenter").filter((name) =>
    name !== "whitespace" && (name !== "perceptron" || flags.perceptron)
  );
  const flagsFor = (name: string): SegmentFlags => ({
    ...flags,
    segmenter: name,
    perceptron: name === "perceptron" ? flags.perceptron : undefined,
  });
  return Promise.all(names.map((name) => segmenterFrom(flagsFor(name), registry)));
}

function printScores(gold: string[][], segmenters: Segmenter[], flags: SegmentFlags): void {
  const results = segmenters.map((segmenter) => ({ segmenter: segmenter.name, ...evaluateSegmenter(gold, segmenter) }));
  if (flags.json) return printJson(flags.compare ? results : results[0]);
  const rows = results.map(({ segmenter, precision, recall, f1, unknownRecall }) => {
    return [segmenter, ...[precision, recall, f1, unknownRecall].map((share) => share.toFixed(4))];
  });
  printTable([["segmenter", "precision", "recall", "F1", "unknown-word recall"], ...rows]);
}

function printTrace({ words, edges, matches }: Trace): void {
  print(words.join("/"));
  if (edges.length > 0) {
    print("\nThe word graph, with −ln p as the cost. * marks the chosen path.");
    const rows = edges.map(({ chosen, start, end, text, cost, source }) => {
      return [chosen ? "*" : "", `${start}..${end}`, text, cost.toFixed(2), source];
    });
    printTable(rows);
  }
  if (matches.length > 0) {
    print("\nThe candidates tried, longest first. The last of each line was taken.");
    printTable(matches.map(({ direction, tried }) => [direction, tried.join(" → ")]));
  }
  print("");
}
