import { cut as wasmCut } from "npm:jieba-wasm@2.4.0";
import { createRegistry, cut, evaluateSegmenter, type Segmenter, trainPerceptron } from "../../mod.ts";
import { jieba } from "../peers/javascript.ts";
import { child, corpus, execute, fastest, header, mean, ROOT, row, seconds, type Setup } from "../setup.ts";

export function run(setup: Setup): void {
  const gold = (name: string) =>
    Deno.readTextFileSync(`${setup.data}/segmentation/${name}.txt`).trim().split("\n").map((line) => line.split(" "));
  const tests = ["ud-gsdsimp/test", "ud-gsd/test", "ud-pud/test"].map(gold);
  const articles = corpus(setup, "news-zh").slice(0, 5000).map(({ text }) => text);
  const short: string[] = JSON.parse(
    JSON.stringify(articles.flatMap((text) => [30, 60, 90, 120, 150, 180].map((at) => text.slice(at, at + 12)))),
  );
  const intl = new Intl.Segmenter("zh", { granularity: "word" });
  const trained = trainPerceptron(gold("ud-gsdsimp/train"));
  const ours = createRegistry().names("segmenter").filter((name) => name !== "whitespace");
  const methods: [string, (text: string) => string[]][] = [
    ["@node-rs/jieba", (text) => jieba.cut(text, true)],
    ["Intl.Segmenter", (text) => Array.from(intl.segment(text), ({ segment }) => segment)],
    ["jieba-wasm", (text) => wasmCut(text, true)],
    ...ours.map((
      name,
    ): [string, (text: string) => string[]] => [name, (text) => cut(text, name === "perceptron" ? trained : name)]),
  ];
  const [onArticles, onShort] = [articles, short].map((texts) =>
    fastest(4, methods.map(([, cutter]) => () => texts.forEach((text) => cutter(text)))).map((time) =>
      texts.join("").length / time / 1e6
    )
  );
  header(
    "Method",
    "F1 gsdsimp",
    "gsd",
    "pud",
    "Mean",
    "Articles, M characters/s",
    "× jieba",
    "12 characters, M/s",
    "× jieba",
  );
  methods.forEach(([name, cutter], i) => {
    const asSegmenter: Segmenter = {
      name,
      segment(text, emit) {
        let at = 0;
        for (const word of cutter(text)) {
          emit(at, at + word.length);
          at += word.length;
        }
      },
    };
    const scores = tests.map((test) => evaluateSegmenter(test, name === "all-words" ? name : asSegmenter).f1);
    row(
      name,
      ...[...scores, mean(scores)].map((f1) => f1.toFixed(3)),
      onArticles[i],
      onArticles[i] / onArticles[0],
      onShort[i],
      onShort[i] / onShort[0],
    );
  });

  const scripts = ["jieba", "main", "segment", "empty"];
  const starts = fastest(
    10,
    scripts.map((name) => () => execute(Deno.execPath(), ["run", "-A", `${ROOT}bench/children/start_${name}.ts`])),
  );
  header("From process start to the first cut", "ms", "× jieba's time");
  scripts.forEach((name, i) => row(name, 1000 * starts[i], starts[i] / starts[0]));

  header("Characters with no punctuation", "s", "Peak MB");
  for (const size of [1e6, 1e7]) row(size, ...Object.values(child("unbroken", String(size))));
  const sentences = articles.slice(0, 2400).flatMap((text) =>
    text.split(/(?<=。)/).map((sentence) => jieba.cut(sentence, true))
  );
  header("Words to train on", "s");
  row(sentences.flat().length, seconds(() => trainPerceptron(sentences)));
}
