// The textbook examples of segmentation, models, similarities and the SVD, each computed by the library.
import * as wenmai from "@wenmai/wenmai";

function heading(title: string): void {
  console.log(`\n${title}\n${"=".repeat(title.length)}`);
}

/** One line of a table. Numbers get four decimals. */
function printRow(name: string, cells: readonly (string | number)[]): void {
  const shown = cells.map((cell) => typeof cell === "number" ? cell.toFixed(4) : cell);
  console.log(name.padEnd(36) + shown.map((cell) => cell.padStart(10)).join(""));
}

// Segmentation

function printCuts(text: string, segmenters: readonly wenmai.Segmenter[]): void {
  console.log(`\n${text}`);
  for (const segmenter of segmenters) {
    const words = wenmai.cut(text, segmenter);
    console.log(`  ${segmenter.name.padEnd(16)} ${words.join("/")} (${words.length})`);
  }
}

function listing(words: string): { dictionary: wenmai.Dictionary } {
  return { dictionary: wenmai.Dictionary.from(words.split(" ")) };
}

function counting(counts: Record<string, number>): { dictionary: wenmai.Dictionary } {
  return { dictionary: wenmai.Dictionary.from(Object.entries(counts)) };
}

function segmentation(): void {
  heading("Segmentation");
  const living = listing("提高 高人 人民 民生 生活 活水 水平");
  printCuts("提高人民生活水平", [wenmai.allWords(living)]);

  const course = { ...listing("计算语言学 课程 课时"), maxLength: 5 };
  printCuts("计算语言学课程是三个课时", [wenmai.forwardMax(course), wenmai.optimumMatch(course)]);

  const opinions = counting({ 有: 180, 有意: 5, 意见: 10, 见: 2, 分歧: 1 });
  printCuts("有意见分歧", [wenmai.forwardMax(opinions), wenmai.reverseMax(opinions), wenmai.maxProbability(opinions)]);

  const principles = listing("独立自主 独立 自主 和平 和 平等互利 平等 互利 等 的 原则");
  printCuts("独立自主和平等互利的原则", [wenmai.forwardMax(principles), wenmai.shortestPath(principles)]);

  const molecules = counting({ 结合: 100, 合成: 40, 成分: 30, 分子: 80, 子时: 1, 成: 200, 时: 400 });
  printCuts("结合成分子时", [wenmai.shortestPath(molecules), wenmai.maxProbability(molecules)]);

  const origins = listing("研究 研究生 生命 起源");
  printCuts("研究生命起源", [wenmai.forwardMax(origins), wenmai.backtracking(origins), wenmai.bidirectional(origins)]);
}

// Models and similarities

const TEA = ["tea tea cup", "tea leaf water hot", "coffee cup water", "coffee bean", "rice water bowl rice rice"];

/** A pipeline whose terms are the words as written. Its ids are the prefix and 1, 2, 3… */
function corpusOf(prefix: string, texts: readonly string[]): wenmai.Pipeline {
  const documents = texts.map((text, i) => ({ id: `${prefix}${i + 1}`, text }));
  for (const { id, text } of documents) console.log(`  ${id}: ${text}`);
  return wenmai.createPipeline({ segmenter: "whitespace", terms: "verbatim" }).add(documents);
}

function models(corpus: wenmai.Pipeline): void {
  const query = "tea tea water";
  const ids = ["d1", "d2", "d3", "d5"];

  function printScores(name: string, model: wenmai.Model, relevant?: string[]): void {
    const hits = corpus.using({ model }).search(query, { relevant });
    printRow(name, ids.map((id) => hits.find((hit) => hit.id === id)!.score));
  }

  console.log();
  printRow(`Query: ${query}`, ids);
  printScores("probabilistic", wenmai.probabilistic());
  printScores("probabilistic, d2 and d3 relevant", wenmai.probabilistic(), ["d2", "d3"]);
  printScores("bm25, robertson", wenmai.bm25({ idf: "robertson" }));
  printScores("bm25, positive", wenmai.bm25());
}

function similarities(corpus: wenmai.Pipeline): void {
  heading("Similarities");
  const weightings = [wenmai.vsm({ tf: "raw", idf: "plain" }), wenmai.boolean()];
  printRow("d1 against d2 (vsm is raw × plain)", ["vsm", "boolean"]);
  for (const similarity of ["inner-product", "cosine", "dice", "jaccard", "overlap", "euclidean"]) {
    printRow(similarity, weightings.map((model) => corpus.using({ model, similarity }).compare(TEA[0], TEA[1])));
  }
}

// SVD and LSA. nine_documents.ts draws the picture.

const TITLES = [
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

function lsaOfCounts(rank: number): wenmai.LatentModel {
  return wenmai.lsa({ rank, weighting: wenmai.vsm({ tf: "raw", idf: "none" }), normalize: false });
}

function svd(): void {
  heading("SVD and LSA");
  const titles = corpusOf("T", TITLES);
  const { s, u, v, rank, words, ids } = wenmai.latentSpace(titles.using({ model: lsaOfCounts(9) }));

  function printVectors(title: string, names: readonly string[], matrix: Float32Array): void {
    console.log();
    printRow(title, ["1", "2", "3"]);
    names.forEach((name, row) => {
      const firstThree = matrix.subarray(row * rank, row * rank + 3);
      printRow(`  ${name}`, Array.from(firstThree, (value) => value.toFixed(3)));
    });
  }

  console.log(`\nSingular values: ${Array.from(s, (value) => value.toFixed(4)).join(", ")}`);
  printVectors("Left singular vectors", words, u);
  printVectors("Right singular vectors", ids, v);

  // With only three dimensions, words that are used alike are drawn together, and serve as synonyms.
  const reduced = titles.using({ model: lsaOfCounts(3) });
  const found = reduced.search("market", { limit: 4 }).map(({ id }) => id);
  console.log(`\nAt rank 3, a search for market finds ${found.join(", ")}, though only T1 and T3 have the word.`);
}

segmentation();
heading("Models");
const tea = corpusOf("d", TEA);
models(tea);
similarities(tea);
svd();
