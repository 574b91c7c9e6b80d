// The classical LSA example: nine book titles, their singular values, and the picture of dimensions 2 and 3.
// Run it with a file name to get the picture: deno run -A examples/nine_documents.ts nine.svg
import { createPipeline, latentSpace, lsa, relatedWords, vsm } from "@wenmai/wenmai";
import { plot } from "@wenmai/wenmai/plot";

const titles = [
  "guide investing market stock",
  "dummies investing",
  "book investing market stock",
  "book investing value",
  "investing value",
  "dads guide investing rich rich",
  "estate investing real",
  "dummies investing stock",
  "dads estate investing real rich",
];
const rawCounts = { weighting: vsm({ tf: "raw", idf: "none" }), normalize: false };
const pipeline = createPipeline({ terms: "verbatim", model: lsa({ rank: 9, ...rawCounts }) });
pipeline.add(titles.map((text, i) => ({ id: `T${i + 1}`, text })));

const space = latentSpace(pipeline);
const first = (matrix: Float32Array, names: string[], name: string): string =>
  `${name} ${matrix[names.indexOf(name) * space.rank].toFixed(3)}`;
console.log("Singular values:", Array.from(space.s, (value) => value.toFixed(4)).join(", "));
console.log(
  "First left vector:",
  ["book", "investing", "rich"].map((word) => first(space.u, space.words, word)).join(", "),
);
console.log("First right vector:", ["T2", "T6"].map((id) => first(space.v, space.ids, id)).join(", "));

// With only three dimensions, words that are used alike are drawn together.
const reduced = pipeline.using({ model: lsa({ rank: 3, ...rawCounts }) });
console.log("Nearest to market:", relatedWords(reduced, "market", { limit: 1 })[0].word);
console.log("A search for market finds:", reduced.search("market", { limit: 4 }).map(({ id }) => id).join(", "));

if (Deno.args[0]) Deno.writeTextFileSync(Deno.args[0], plot(space, [2, 3]));
