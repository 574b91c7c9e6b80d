// trainClassifier beside scikit-learn's LinearSVC. Every fifth document is held out.
import { type Classifier, createPipeline, cut, trainClassifier } from "../../mod.ts";
import { corpus, execute, header, type Item, mean, ROOT, row, seconds, type Setup, writeJsonLines } from "../setup.ts";

const SUBJECTS =
  "医院 学校 足球 电影 银行 汽车 旅游 法院 手机 暴雨 农业 消防 房地产 芯片 博物馆 铁路 游戏 养老 电力 航空";
const GENRES =
  "horror western musical documentary comedy thriller romance cartoon zombie vampire war police alien school";

/** Long texts with many labels: those that have exactly one of some words get it as their label, and lose it. */
function labelledByWord(documents: readonly Item[], words: string): Item[] {
  const pattern = new RegExp(`(?<![a-z])(?:${words.replaceAll(" ", "|")})(?![a-z])`, "g");
  return documents.flatMap(({ id, text }) => {
    const [label, another] = new Set(text.match(pattern));
    return label === undefined || another !== undefined ? [] : [{ id, label, text: text.replace(pattern, "") }];
  });
}

function labelledSets(setup: Setup): Record<string, () => Item[]> {
  return {
    "Chinese reviews, sentiment": () =>
      corpus(setup, "reviews-zh").map(({ id, text, sentiment }) => ({ id, text, label: sentiment })),
    "Chinese reviews, 10 goods": () => corpus(setup, "reviews-zh"),
    "Chinese news, 20 hidden words": () => labelledByWord(corpus(setup, "news-zh"), SUBJECTS).slice(0, 18_000),
    "English reviews, sentiment": () => corpus(setup, "reviews-en"),
    "English reviews, 14 hidden words": () => labelledByWord(corpus(setup, "reviews-en"), GENRES),
  };
}

/** Each round has a new pipeline, so that nothing is left from the last. */
function timeTraining(documents: readonly Item[]): { time: number; classifier: Classifier } {
  const taught = documents.filter((_, i) => i % 5 !== 0);
  let time = Infinity;
  let classifier: Classifier | undefined;
  for (let round = 0; round < 3; round++) {
    const pipeline = createPipeline().add(taught);
    // The first search finishes the index.
    pipeline.search("a");
    const taken = seconds(() => {
      classifier = trainClassifier(pipeline, "label");
    });
    time = Math.min(time, taken);
  }
  return { time, classifier: classifier! };
}

function runPeer({ scratch, python }: Setup, documents: readonly Item[], terms: string): Record<string, number> {
  const given = documents.map(({ text, label }) => ({ label, text: terms === "words" ? cut(text).join(" ") : text }));
  const args = [`${ROOT}bench/peers/sklearn_labels.py`, writeJsonLines(`${scratch}/labels.jsonl`, given), terms];
  // Its solver has one thread. More for BLAS only slow it down.
  return JSON.parse(execute(`${python}/bin/python`, args, { clearEnv: true, env: { OPENBLAS_NUM_THREADS: "1" } }));
}

export function run(setup: Setup): void {
  if (setup.python === undefined) console.log("Skipped: scikit-learn needs --python.");
  header("Documents", "Learner", "Seconds", "Ratio", "Accuracy", "Mean confidence");
  for (const [name, read] of Object.entries(labelledSets(setup))) {
    const documents = read();
    const { time, classifier } = timeTraining(documents);
    const heldOut = documents.filter((_, i) => i % 5 === 0);
    const predictions = heldOut.map(({ text }) => classifier.predict(text));
    const accuracy = mean(predictions.map(({ label }, i) => Number(label === heldOut[i].label)));
    const confidence = mean(predictions.map((prediction) => prediction.confidence));
    row(`${name}, ${documents.length}`, "Wenmai", time, "", accuracy.toFixed(4), confidence);
    if (setup.python === undefined) continue;
    for (const terms of name.startsWith("Chinese reviews") ? ["words", "pairs"] : ["words"]) {
      const peer = runPeer(setup, documents, terms);
      row("", `LinearSVC, ${terms}`, peer.seconds, peer.seconds / time, peer.accuracy.toFixed(4), "");
    }
  }
}
