import { tag } from "../../segment.ts";
import { jieba } from "../peers/javascript.ts";
import { corpus, fastest, header, row, type Setup } from "../setup.ts";

interface Tagged {
  readonly text: string;
  readonly tag: string;
}

/** Gives the class of a tag, or nothing for a word that is not scored. */
type Classifier = (tag: string) => string | undefined;

const PUNCTUATION = /^[\p{P}\p{S}\s]+$/u;
/** The coarse classes that take several tags. Any other tag's class is its first letter. */
const CLASSES: readonly [RegExp, string][] = [
  [/^n[rstz]/, "name"],
  [/^[ntsqf]/, "noun"],
  [/^(?:d|ad|vd)/, "adverb"],
  [/^[abz]/, "adjective"],
  [/^[uykh]/, "particle"],
];

const METHODS: Record<string, (text: string) => unknown> = {
  "@node-rs/jieba": (text) => jieba.tag(text, true),
  "Wenmai": (text) => tag(text),
};

export function run(setup: Setup): void {
  const lines = Deno.readTextFileSync(`${setup.data}/tagging/peoples-daily.txt`).trim().split("\n");
  const gold = lines.map((line) => line.split(" ").map(parseWord));
  const paragraphs = gold.map((words) => words.map(({ text }) => text).join(""));
  const articles = corpus(setup, "news-zh").slice(0, 2000).map(({ text }) => text);
  const [onParagraphs, onArticles] = [paragraphs, articles].map(speedsOn);
  const outputs: Tagged[][][] = [
    paragraphs.map((text) => jieba.tag(text, true).map(({ word, tag }) => ({ text: word, tag }))),
    paragraphs.map((text) => tag(text)),
  ];
  header("Tagger", "F1", "People's names", "Paragraphs, M characters/s", "× jieba", "Articles, M/s", "× jieba");
  Object.keys(METHODS).forEach((name, i) => {
    const scores = [coarseClassOf, personClassOf].map((classOf) => f1(gold, outputs[i], classOf).toFixed(3));
    const speeds = [onParagraphs, onArticles].flatMap((speed) => [speed[i], speed[i] / speed[0]]);
    row(name, ...scores, ...speeds);
  });
}

function parseWord(written: string): Tagged {
  const slash = written.lastIndexOf("/");
  return { text: written.slice(0, slash), tag: written.slice(slash + 1).toLowerCase() };
}

/** Each method's speed, in millions of characters a second. */
function speedsOn(texts: readonly string[]): number[] {
  const jobs = Object.values(METHODS).map((method) => () => texts.forEach((text) => method(text)));
  const millions = texts.join("").length / 1e6;
  return fastest(6, jobs).map((time) => millions / time);
}

function coarseClassOf(tag: string): string {
  return CLASSES.find(([pattern]) => pattern.test(tag))?.[1] ?? tag[0];
}

function personClassOf(tag: string): string | undefined {
  return tag.startsWith("nr") ? "person" : undefined;
}

/** A word is right if its ends and its class are. */
function f1(gold: readonly Tagged[][], found: readonly Tagged[][], classOf: Classifier): number {
  const wanted = new Set(keysOf(gold, classOf));
  const given = keysOf(found, classOf);
  const right = given.filter((key) => wanted.has(key));
  return 2 * right.length / (wanted.size + given.length);
}

function keysOf(paragraphs: readonly Tagged[][], classOf: Classifier): string[] {
  const keys: string[] = [];
  let start = 0;
  for (const { text, tag } of paragraphs.flat()) {
    const name = classOf(tag);
    if (name !== undefined && !PUNCTUATION.test(text)) keys.push(`${start} ${text.length} ${name}`);
    start += text.length;
  }
  return keys;
}
