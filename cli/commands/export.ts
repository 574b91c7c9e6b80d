import { stringify } from "npm:csv-stringify@^6.5.0/sync";
import { clusterDocuments, features, latentSpace, type PackedMatrix } from "../../mod.ts";
import { FileSet } from "../../io/file_set.ts";
import type { ClusterFlags } from "../flags.ts";
import { openCorpus } from "../pipelines.ts";
import { preview } from "../preview.ts";
import { print, printJson } from "../terminal.ts";
import { counted } from "../../internal/counted.ts";

const FILES = ["matrix.mtx", "vocabulary.csv", "documents.csv", "vectors.csv"];
const BATCH = 2000;
/** A spreadsheet's cell holds 32,767 characters. */
const CELL_LENGTH = 32_000;

export async function run(inputs: string[], flags: ClusterFlags & { output: string }): Promise<void> {
  using files = new FileSet(flags.output, FILES);
  const pipeline = await openCorpus(inputs, flags);
  const { ids, words, documentCounts, matrix } = features(pipeline);
  const space = latentSpace(pipeline);
  const clusters = clusterDocuments(pipeline, { count: flags.clusters, seed: flags.seed });
  const clusterOf = new Map(clusters.flatMap(({ ids, label }, c) => ids.map((id) => [id, [c + 1, label]])));
  const dimensions = Array.from(space.s, (_, k) => `d${k + 1}`);

  const wordRow = (word: string, i: number) => [i, word, documentCounts[i]];
  const documentRow = (id: string, i: number) => {
    const cluster = clusterOf.get(id) ?? ["", ""];
    return [i, id, ...cluster, preview(pipeline, id, CELL_LENGTH)];
  };
  const vectorRow = (id: string) => [id, ...new Float64Array(space.documentVector(id)!).map(rounded)];
  files.commit({
    "matrix.mtx": matrixMarket(matrix),
    "vocabulary.csv": csv(["column", "word", "documents"], words, wordRow),
    "documents.csv": csv(["row", "id", "cluster", "label", "text"], ids, documentRow),
    "vectors.csv": csv(["id", ...dimensions], ids, vectorRow),
  });

  if (flags.json) {
    return printJson({ documents: ids.length, words: words.length, rank: space.rank, clusters: clusters.length });
  }
  const sizes = `${counted(ids.length, "document")} and ${counted(words.length, "word")}`;
  print(`${flags.output}: ${sizes} in ${FILES.join(", ")}`);
}

function rounded(value: number): number {
  return Math.round(value * 1e7) / 1e7;
}

/** With a byte order mark, which Excel needs for Chinese. */
function* csv(
  header: string[],
  items: readonly string[],
  rowOf: (item: string, i: number) => (string | number)[],
): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  // The library's own guard against formulas would turn negative numbers into text too.
  const cast = { string: (text: string) => /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text };
  yield encoder.encode(stringify([header], { bom: true }));
  for (let from = 0; from < items.length; from += BATCH) {
    const lines = items.slice(from, from + BATCH).map((item, i) => {
      // The numbers that end a row need no quoting, and a vector has hundreds.
      const row = rowOf(item, from + i);
      const end = row.findLastIndex((cell) => typeof cell === "string") + 1;
      const start = stringify([row.slice(0, end)], { cast, quoted_match: /[;\t\r]/, eof: false });
      return `${start}${end < row.length ? "," : ""}${row.slice(end).join(",")}\n`;
    });
    yield encoder.encode(lines.join(""));
  }
}

function* matrixMarket({ rows, columns, offsets, indices, values }: PackedMatrix): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  yield encoder.encode("%%MatrixMarket matrix coordinate real general\n% Wenmai: documents by words\n");
  yield encoder.encode(`${rows} ${columns} ${values.length}\n`);
  for (let row = 0; row < rows;) {
    let text = "";
    for (const end = Math.min(rows, row + BATCH / 10); row < end; row++) {
      for (let p = offsets[row]; p < offsets[row + 1]; p++) {
        text += `${row + 1} ${indices[p] + 1} ${rounded(values[p])}\n`;
      }
    }
    yield encoder.encode(text);
  }
}
