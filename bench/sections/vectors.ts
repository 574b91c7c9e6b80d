// The exact top ten among random vectors.
import { create, insertMultiple, search } from "npm:@orama/orama@3.1.16";
import { seededRandom } from "../../internal/random.ts";
import { createPipeline, embeddings } from "../../mod.ts";
import { execute, fastest, header, ROOT, row, seconds, type Setup } from "../setup.ts";

const DIMENSIONS = 384;
const QUERIES = 20;

export function run({ scratch, python }: Setup): void {
  header("Vectors of 384", "Add, s", "Bytes a number", "Search, ms", "Orama", "NumPy, one thread", "Same ten as NumPy");
  for (const size of [10_000, 100_000]) {
    const random = seededRandom(1);
    const numbers = new Float32Array((size + QUERIES) * DIMENSIONS).map(() => random() - 0.5);
    const vectorAt = (i: number): Float32Array => numbers.subarray(i * DIMENSIONS, (i + 1) * DIMENSIONS);
    const documents = Array.from({ length: size }, (_, i) => ({ id: String(i), text: "", vector: vectorAt(i) }));
    const queries = Array.from({ length: QUERIES }, (_, i) => vectorAt(size + i));

    const pipeline = createPipeline({ model: embeddings() });
    const adding = seconds(() => pipeline.add(documents));
    const plain = createPipeline().add(documents.map(({ id, text }) => ({ id, text })));
    const bytes = (pipeline.save().length - plain.save().length) / (size * DIMENSIONS);
    const orama = create({ schema: { vector: `vector[${DIMENSIONS}]` } as const });
    insertMultiple(orama, documents.map(({ id, vector }) => ({ id, vector: Array.from(vector) })));
    const ours = (): string[] => queries.map((vector) => pipeline.search("", { vector }).map(({ id }) => id).join());
    const theirs = (): unknown[] =>
      queries.map((value) => search(orama, { mode: "vector", vector: { value, property: "vector" }, similarity: -1 }));
    const [own, peer] = fastest(3, [ours, theirs]).map((time) => 1000 * time / QUERIES);

    Deno.writeFileSync(`${scratch}/vectors`, new Uint8Array(numbers.buffer, 0, 4 * size * DIMENSIONS));
    Deno.writeFileSync(`${scratch}/queries`, new Uint8Array(numbers.buffer, 4 * size * DIMENSIONS));
    const numpy = python === undefined ? undefined : runNumpy(python, scratch);
    const same = numpy && `${ours().filter((found, i) => found === numpy.found[i].join()).length} of ${QUERIES}`;
    row(size, adding, bytes, own, peer, numpy?.time ?? "", same ?? "");
  }
}

function runNumpy(python: string, folder: string): { time: number; found: number[][] } {
  const args = [`${ROOT}bench/peers/numpy_search.py`, folder, String(DIMENSIONS)];
  return JSON.parse(execute(`${python}/bin/python`, args, { clearEnv: true, env: { OPENBLAS_NUM_THREADS: "1" } }));
}
