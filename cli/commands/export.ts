import { Corpus } from "../../engine/corpus.ts";
import { counted } from "../../internal/counted.ts";
import { FileSet } from "../../io/file_set.ts";
import { csvChunks, vectorChunks } from "../../io/write/csv.ts";
import { matrixMarket } from "../../io/write/matrix_market.ts";
import { type Cell, type Table, textOf, unusedName } from "../../io/write/table.ts";
import { checkIsNoInput } from "../../io/write/table_file.ts";
import { spaceOf } from "../../mining/latent/space_of.ts";
import { clusterDocuments, type DocumentCluster, features } from "../../mod.ts";
import type { ClusterFlags } from "../mining/flags.ts";
import { Inputs, type Source } from "../mining/way_in.ts";
import { CELL_LENGTH, preview } from "../preview.ts";
import { print, printJson } from "../terminal.ts";

const FILES = ["matrix.mtx", "vocabulary.csv", "documents.csv", "vectors.csv"];

export async function run(paths: string[], flags: ClusterFlags & { output: string }): Promise<void> {
  const inputs = new Inputs(paths, flags);
  for (const name of FILES) checkIsNoInput(`${flags.output}/${name}`, inputs.paths);
  using files = new FileSet(flags.output, FILES);
  const source = await inputs.open();
  const { pipeline, options } = source;
  const { ids, words, documentCounts, matrix } = features(pipeline, options);
  // The clusters are found in the space that has phrases, and one fit serves both.
  const space = spaceOf(pipeline, { ...options, phrases: true });
  const corpus = Corpus.of(pipeline);
  const vectorOf = (id: string): Float32Array => space.vectors.at(corpus.numberOf(id, "export"));
  const clusters = clusterDocuments(pipeline, { ...options, count: flags.clusters, seed: flags.seed });
  const documents = withOwnColumns(documentTable(source, ids, clusters), source, ids);
  const dimensions = Array.from(space.s, (_, k) => `d${k + 1}`);
  files.commit({
    "matrix.mtx": matrixMarket(matrix),
    "vocabulary.csv": csvChunks(["column", "word", "documents"], words.map((word, i) => [i, word, documentCounts[i]])),
    "documents.csv": csvChunks(documents.columns, documents.rows),
    "vectors.csv": vectorChunks(["id", ...dimensions], ids, vectorOf),
  });

  if (flags.json) {
    return printJson({
      documents: ids.length,
      words: words.length,
      rank: dimensions.length,
      clusters: clusters.length,
    });
  }
  const sizes = `${counted(ids.length, "document")} and ${counted(words.length, "word")}`;
  print(`${flags.output}: ${sizes} in ${FILES.join(", ")}`);
}

function documentTable({ pipeline }: Source, ids: readonly string[], clusters: readonly DocumentCluster[]): Table {
  const clusterOf = new Map(clusters.flatMap(({ ids, label }, at) => ids.map((id) => [id, [at + 1, label]])));
  const rows = ids.map((id, row) => [row, id, ...clusterOf.get(id) ?? ["", ""], preview(pipeline, id, CELL_LENGTH)]);
  return { columns: ["row", "id", "cluster", "label", "text"], rows };
}

/** Adds the user's columns, but for one that the table has already, under the same name and with the same cells. */
function withOwnColumns(table: Table, source: Source, ids: readonly string[]): Table {
  const own = source.rows().table();
  const rowOf = new Map(own.ids.map((id, row) => [id, own.rows[row]]));
  const columns = [...table.columns];
  const rows: Cell[][] = table.rows.map((cells) => [...cells]);
  own.columns.forEach((name, column) => {
    const cells = ids.map((id) => rowOf.get(id)![column]);
    const twin = table.columns.indexOf(name);
    if (twin >= 0 && cells.every((cell, row) => textOf(cell).trim() === textOf(rows[row][twin]).trim())) return;
    const isTaken = (other: string): boolean =>
      columns.includes(other) || (other !== name && own.columns.includes(other));
    columns.push(unusedName(name, isTaken));
    cells.forEach((cell, row) => rows[row].push(cell));
  });
  return { columns, rows };
}
