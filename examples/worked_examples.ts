// The textbook examples of segmentation, models and similarities. nine_documents.ts has the one of LSA.
import * as wenmai from "@wenmai/wenmai";

const molecules = wenmai.Dictionary.from([["结合", 100], ["合成", 40], ["成分", 30], ["分子", 80], ["子时", 1], [
  "成",
  200,
], ["时", 400]]);
const origins = wenmai.Dictionary.from(["研究", "研究生", "生命", "起源"]);
const cuts = [
  ["结合成分子时", molecules, [wenmai.allWords, wenmai.shortestPath, wenmai.maxProbability]],
  ["研究生命起源", origins, [
    wenmai.forwardMax,
    wenmai.optimumMatch,
    wenmai.reverseMax,
    wenmai.bidirectional,
    wenmai.backtracking,
  ]],
] as const;
for (const [text, dictionary, factories] of cuts) {
  for (const segmenter of factories.map((factory) => factory({ dictionary }))) {
    console.log(segmenter.name.padEnd(16), wenmai.cut(text, segmenter).join("/"));
  }
}

const texts = ["tea tea cup", "tea leaf water hot", "coffee cup water", "coffee bean", "rice water bowl rice rice"];
const corpus = wenmai.createPipeline({ segmenter: "whitespace", terms: "verbatim" });
corpus.add(texts.map((text, i) => ({ id: `d${i + 1}`, text })));

const scores = (model: wenmai.Model, relevant?: string[]) =>
  corpus.using({ model }).search("tea tea water", { relevant }).map(({ id, score }) => `${id} ${score.toFixed(4)}`)
    .join(", ");
console.log("\nprobabilistic:       ", scores(wenmai.probabilistic()));
console.log("  d2 and d3 relevant:", scores(wenmai.probabilistic(), ["d2", "d3"]));
console.log("bm25, robertson:     ", scores(wenmai.bm25({ idf: "robertson" })));
console.log("bm25, positive:      ", scores(wenmai.bm25()), "\n");

for (const similarity of wenmai.createRegistry().names("similarity")) {
  const models = [wenmai.vsm({ tf: "raw", idf: "plain" }), wenmai.boolean()];
  const [weighted, sets] = models.map((model) =>
    corpus.using({ model, similarity }).compare(texts[0], texts[1]).toFixed(4)
  );
  console.log(similarity.padEnd(16), `vsm ${weighted}, boolean ${sets}`);
}
