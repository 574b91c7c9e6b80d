import { createPipeline, features, type PackedMatrix, truncatedSvd, vsm } from "../../mod.ts";
import { child, corpus, execute, fastest, header, type Item, ROOT, row, type Setup } from "../setup.ts";

/** log tf × idf with rows of length 1, over all tokens that are in five documents or more. */
function matrixOf(documents: readonly Item[]): PackedMatrix {
  const terms = { stopWords: false, stem: false, subWords: false, punctuation: false };
  const { matrix, documentCounts } = features(
    createPipeline({ terms, store: false, model: vsm({ idf: "plain" }) }).add(documents),
  );
  const columns = documentCounts.filter((count) => count >= 5).length;
  const offsets = [0];
  const indices: number[] = [];
  const values: number[] = [];
  for (let r = 0; r < matrix.rows; r++) {
    const allColumns = matrix.indices.subarray(matrix.offsets[r], matrix.offsets[r + 1]);
    const kept = allColumns.filter((column) => column < columns);
    const weights = matrix.values.subarray(matrix.offsets[r], matrix.offsets[r] + kept.length);
    const norm = Math.hypot(...weights) || 1;
    kept.forEach((column, i) => {
      indices.push(column);
      values.push(weights[i] / norm);
    });
    offsets.push(values.length);
  }
  return {
    rows: matrix.rows,
    columns,
    offsets: Int32Array.from(offsets),
    indices: Int32Array.from(indices),
    values: Float32Array.from(values),
  };
}

function worstError(found: Iterable<number>, exact: readonly number[]): string {
  const errors = Array.from(found, (value, i) => Math.abs(value / exact[i] - 1));
  return `${(100 * Math.max(...errors)).toFixed(2)}%`;
}

export function run(setup: Setup): void {
  const { scratch, python } = setup;
  header("The whole news, rank 200", "Fit, s", "Peak MB, index included", "Search, ms");
  row("lsa", ...Object.values(child("lsa", setup.data)));
  if (python === undefined) return console.log("Skipped: scikit-learn needs --python.");
  const news = corpus(setup, "news-zh").slice(0, 20_000);
  const cases = [
    { name: "news", documents: news, ranks: [200, 50, 400] },
    { name: "English reviews", documents: corpus(setup, "reviews-en"), ranks: [200] },
    { name: "news", documents: news.slice(0, 1000), ranks: [200] },
  ];
  header("Matrix", "Rank", "Wenmai, s", "scikit-learn, s", "Ratio", "Worst error, Wenmai", "scikit-learn");
  for (const { name, documents, ranks } of cases) {
    const matrix = matrixOf(documents);
    for (const part of ["offsets", "indices", "values"] as const) {
      Deno.writeFileSync(`${scratch}/${part}`, new Uint8Array(matrix[part].buffer));
    }
    for (const rank of ranks) {
      // With a clear environment, no setting holds OpenBLAS back from its best kernels or from all cores.
      const args = [`${ROOT}bench/peers/sklearn_svd.py`, scratch, `${matrix.rows}`, `${matrix.columns}`, `${rank}`];
      const peer = JSON.parse(execute(`${python}/bin/python`, args, { clearEnv: true }));
      const found = truncatedSvd(matrix, { rank }).s;
      const [time] = fastest(3, [() => truncatedSvd(matrix, { rank })]);
      row(
        `${name}, ${matrix.rows} × ${matrix.columns}`,
        rank,
        time,
        peer.seconds,
        peer.seconds / time,
        worstError(found, peer.exact),
        worstError(peer.found, peer.exact),
      );
    }
  }
}
