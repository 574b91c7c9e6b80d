import { join } from "node:path";
import { stringify } from "npm:csv-stringify@^6.5.0/sync";
import { clusterDocuments, features, latentSpace, type PackedMatrix } from "../../mod.ts";
import { claim } from "../atomic_file.ts";
import type { ClusterFlags } from "../flags.ts";
import { openCorpus } from "../pipelines.ts";
import { preview } from "../preview.ts";
import { counted, print, printJson } from "../terminal.ts";

/** Each file, and how it begins. A file that begins otherwise is someone else's. */
const FILES = {
  "matrix.mtx": "%%MatrixMarket matrix coordinate real general\n% Wenmai",
  "vocabulary.csv": "column,word,documents",
  "documents.csv": "row,id,cluster,label,text",
  "vectors.csv": "id,d1",
};
const BATCH = 2000;
/** A spreadsheet's cell holds 32,767 characters. */
const CELL_LENGTH = 32_000;

export async function run(inputs: string[], flags: ClusterFlags & { output: string }): Promise<void> {
  using stack = new DisposableStack();
  const [matrixFile, vocabularyFile, documentsFile, vectorsFile] = Object.entries(FILES).map(([name, start]) =>
    stack.use(
      claim(join(flags.output, name), "a Wenmai export", (head) => new TextDecoder().decode(head).startsWith(start)),
    )
  );
  const pipeline = await openCorpus(inputs, flags), { ids, words, documentCounts, matrix } = features(pipeline);
  const space = latentSpace(pipeline),
    clusters = clusterDocuments(pipeline, { count: flags.clusters, seed: flags.seed });
  const clusterOf = new Map(clusters.flatMap(({ ids, label }, c) => ids.map((id) => [id, [c + 1, label]])));

  matrixFile.commit(matrixMarket(matrix));
  vocabularyFile.commit(csv(FILES["vocabulary.csv"].split(","), words, (word, i) => [i, word, documentCounts[i]]));
  documentsFile.commit(
    csv(
      FILES["documents.csv"].split(","),
      ids,
      (id, i) => [i, id, ...clusterOf.get(id) ?? ["", ""], preview(pipeline, id, CELL_LENGTH)],
    ),
  );
  const dimensions = Array.from(space.s, (_, k) => `d${k + 1}`);
  vectorsFile.commit(
    csv(["id", ...dimensions], ids, (id) => [id, ...new Float64Array(space.documentVector(id)!).map(rounded)]),
  );
  if (flags.json) {
    printJson({ documents: ids.length, words: words.length, rank: space.rank, clusters: clusters.length });
  } else {print(
      `${flags.output}: ${counted(ids.length, "document")} and ${counted(words.length, "word")} in ${
        Object.keys(FILES).join(", ")
      }`,
    );}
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
      const row = rowOf(item, from + i), end = row.findLastIndex((cell) => typeof cell === "string") + 1;
      const start = stringify([row.slice(0, end)], { cast, quoted_match: /[;\t\r]/, eof: false });
      return `${start}${end < row.length ? "," : ""}${row.slice(end).join(",")}\n`;
    });
    yield encoder.encode(lines.join(""));
  }
}

function* matrixMarket({ rows, columns, offsets, indices, values }: PackedMatrix): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  yield encoder.encode(`${FILES["matrix.mtx"]}: documents by words\n${rows} ${columns} ${values.length}\n`);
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
