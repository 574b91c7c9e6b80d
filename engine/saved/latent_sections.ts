import type { CorpusStatistics } from "../../core/model.ts";
import { VectorTable } from "../../kernels/vector_table.ts";
import type { LatentRanker } from "../latent/latent_ranker.ts";
import { jsonSection, listSections, only, parseJson, parseList, type Section, type Sections } from "./sections.ts";

/** The sections of a fitted latent space. An unfitted one has none. */
export function* writeLatent(ranker: LatentRanker): Generator<Section> {
  if (ranker.state.vectors === undefined) return;
  const { table, sizes, projection: { fit } } = ranker.vectors;
  yield jsonSection("LFIT", fit.corpus);
  yield* listSections("LWRD", fit.words);
  yield ["LSTA", fit.statistics];
  yield ["LSIG", fit.s];
  yield ["LBAS", fit.u.toArray()];
  yield ["LDOC", table.toArray()];
  yield ["LSIZ", sizes.subarray(0, 2 * table.size)];
}

export function readLatent(ranker: LatentRanker, sections: Sections): void {
  if (!sections.has("LFIT")) return;
  const words = parseList(sections, "LWRD"), s = new Float64Array(only(sections, "LSIG"));
  const vectors = ranker.adopt({
    corpus: parseJson<CorpusStatistics>(only(sections, "LFIT")),
    words,
    statistics: new Float64Array(only(sections, "LSTA")),
    u: VectorTable.from(new Float32Array(only(sections, "LBAS")), words.length, s.length),
    s,
  });
  vectors.sizes = new Float64Array(only(sections, "LSIZ"));
  vectors.table = VectorTable.from(new Float32Array(only(sections, "LDOC")), vectors.index.slots, s.length);
}
