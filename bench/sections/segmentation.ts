import { cut as wasmCut } from "npm:jieba-wasm@2.4.0";
import { createRegistry, cut, evaluateSegmenter, type Segmenter, trainPerceptron } from "../../mod.ts";
import { jieba } from "../peers/javascript.ts";
import { child, corpus, execute, fastest, header, mean, ROOT, row, seconds, type Setup } from "../setup.ts";

interface Method {
  readonly name: string;
  readonly cut: (text: string) => string[];
}

const JIEBA: Method = { name: "@node-rs/jieba", cut: (text) => jieba.cut(text, true) };
const GOLD_SETS = ["ud-gsdsimp/test", "ud-gsd/test", "ud-pud/test"];
/** The segmenters were tuned on this many articles. The later ones are other news. */
const TUNED_ARTICLES = 5000;
/** The articles have lost their line breaks, so a paragraph ends at the first full stop past 100 characters. */
const PARAGRAPH = /.{100,}?(?:。|$)/gs;

export function run(setup: Setup): void {
  const news = corpus(setup, "news-zh").map(({ text }) => text);
  const articles = news.slice(0, TUNED_ARTICLES);
  compareMethods(setup, articles);
  compareOnParagraphs(setup, news.slice(TUNED_ARTICLES));
  timeStart();
  timeUnbrokenText();
  timeTraining(articles);
}

function compareMethods(setup: Setup, articles: string[]): void {
  const methods = allMethods(setup);
  const goldSets = GOLD_SETS.map((name) => readGold(setup, name));
  const starts = [30, 60, 90, 120, 150, 180];
  const short = asIfRead(articles.flatMap((text) => starts.map((start) => text.slice(start, start + 12))));
  const speeds = [articles, short].map((texts) => speedsOn(texts, methods));
  const speedColumns = ["Articles, M characters/s", "× jieba", "12 characters, M/s", "× jieba"];
  header("Method", "F1 gsdsimp", "gsd", "pud", "Mean", ...speedColumns);
  methods.forEach((method, i) => {
    // Overlapping words cannot be placed by their lengths.
    const segmenter = method.name === "all-words" ? method.name : asSegmenter(method);
    const scores = goldSets.map((gold) => evaluateSegmenter(gold, segmenter).f1);
    const shownScores = [...scores, mean(scores)].map((f1) => f1.toFixed(3));
    row(method.name, ...shownScores, ...speeds.flatMap((speed) => [speed[i], speed[i] / speed[0]]));
  });
}

function compareOnParagraphs(setup: Setup, otherNews: string[]): void {
  const sample = otherNews.filter((_, i) => i % 10 === 0);
  const tagged = readLines(`${setup.data}/tagging/peoples-daily.txt`);
  const sets = {
    "Other news": sample.flatMap((text) => text.match(PARAGRAPH) ?? []),
    "People's Daily": tagged.map((line) => line.replace(/\/[A-Za-z]+(?: |$)/g, "")),
  };
  const methods = [JIEBA, { name: "Wenmai", cut: (text: string) => cut(text) }];
  header("Paragraphs", "jieba, M characters/s", "Wenmai", "× jieba");
  for (const [name, paragraphs] of Object.entries(sets)) {
    const [theirs, ours] = speedsOn(asIfRead(paragraphs), methods);
    row(name, theirs, ours, ours / theirs);
  }
}

function timeStart(): void {
  const scripts = ["jieba", "main", "segment", "empty"];
  const jobs = scripts.map((name) => () => {
    execute(Deno.execPath(), ["run", "-A", `${ROOT}bench/children/start_${name}.ts`]);
  });
  const times = fastest(10, jobs);
  header("From process start to the first cut", "ms", "× jieba's time");
  scripts.forEach((name, i) => row(name, 1000 * times[i], times[i] / times[0]));
}

function timeUnbrokenText(): void {
  header("Characters with no punctuation", "s", "Peak MB");
  for (const size of [1e6, 1e7]) row(size, ...Object.values(child("unbroken", String(size))));
}

function timeTraining(articles: string[]): void {
  const sentences = articles.slice(0, 2400).flatMap((text) => text.split(/(?<=。)/).map(JIEBA.cut));
  header("Words to train on", "s");
  row(sentences.flat().length, seconds(() => trainPerceptron(sentences)));
}

/** The peers, jieba first, and then every built-in segmenter for Chinese. */
function allMethods(setup: Setup): Method[] {
  const intl = new Intl.Segmenter("zh", { granularity: "word" });
  const trained = trainPerceptron(readGold(setup, "ud-gsdsimp/train"));
  const names = createRegistry().names("segmenter").filter((name) => name !== "whitespace");
  return [
    JIEBA,
    { name: "Intl.Segmenter", cut: (text) => Array.from(intl.segment(text), ({ segment }) => segment) },
    { name: "jieba-wasm", cut: (text) => wasmCut(text, true) },
    ...names.map((name): Method => ({ name, cut: (text) => cut(text, name === "perceptron" ? trained : name) })),
  ];
}

/** Each method's speed, in millions of characters a second. */
function speedsOn(texts: string[], methods: Method[]): number[] {
  const characters = texts.reduce((sum, text) => sum + text.length, 0);
  const jobs = methods.map((method) => () => texts.forEach((text) => method.cut(text)));
  return fastest(4, jobs).map((time) => characters / time / 1e6);
}

function asSegmenter(method: Method): Segmenter {
  return {
    name: method.name,
    segment(text, emit): void {
      let start = 0;
      for (const word of method.cut(text)) {
        emit(start, start + word.length);
        start += word.length;
      }
    },
  };
}

/** Copies, as a program would have them from a file. A slice or a join only points into other strings. */
function asIfRead(texts: string[]): string[] {
  return JSON.parse(JSON.stringify(texts));
}

function readGold(setup: Setup, name: string): string[][] {
  return readLines(`${setup.data}/segmentation/${name}.txt`).map((line) => line.split(" "));
}

function readLines(path: string): string[] {
  return Deno.readTextFileSync(path).trim().split("\n");
}
