// Which pipeline suits your documents? Judge a few queries, and measure. `wenmai evaluate` does this for files.
import { createPipeline, evaluate, parseJudgments } from "@wenmai/wenmai";

const documents = [
  { id: "green", text: "绿茶的茶叶细嫩，冲泡的水温不宜太高。" },
  { id: "black", text: "红茶适合用沸水冲泡，也可以加奶。" },
  { id: "kettle", text: "这款水壶可以设定水温，烧水很快，水壶的水位也看得清。" },
  { id: "metro", text: "地铁五号线今天通车。" },
];
const queries = [{ id: "1", text: "泡绿茶用多高的水温" }, { id: "2", text: "奶茶" }, { id: "3", text: "烧水壶" }];
const judgments = parseJudgments("1\tgreen\t2\n1\tkettle\t1\n2\tblack\t1\n3\tkettle\t1");

const rows = [];
for (const segmenter of ["max-probability", "forward-max"]) {
  const indexed = createPipeline({ segmenter }).add(documents);
  for (const model of ["bm25", "vsm", "probabilistic", "lsa"]) {
    // `using` shares the index, so only a new segmenter costs any indexing.
    const { ndcg } = evaluate(indexed.using({ model }), queries, judgments);
    rows.push({ segmenter, model, nDCG: Number(ndcg.mean.toFixed(3)) });
  }
}
console.table(rows.sort((a, b) => b.nDCG - a.nDCG));
