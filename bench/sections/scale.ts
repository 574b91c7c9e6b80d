// From raw text to a saved index and back, through the command, at three sizes.
import { seededRandom, shuffle } from "../../internal/random.ts";
import { lucene } from "../peers/lucene.ts";
import {
  child,
  corpus,
  execute,
  fastest,
  header,
  type Item,
  ROOT,
  row,
  seconds,
  type Setup,
  wenmai,
  writeJsonLines,
} from "../setup.ts";

const QUERY = "北京暴雨造成了多少损失";
/** The commonest characters stay as they are in every copy, so the query's terms grow as they would. */
const KEPT_CHARACTERS = 1000;

export function run(setup: Setup): void {
  const { data, scratch } = setup;
  const newsPath = `${data}/documents/news-zh.jsonl.gz`;
  const news = corpus(setup, "news-zh");
  const inputs = [
    writeJsonLines(`${scratch}/ten.jsonl`, news.slice(0, 10)),
    newsPath,
    writeCopies(news.slice(0, 60_000), 10, scratch),
  ];
  const indexes = inputs.map((_, i) => `${scratch}/${i}.wenmai`);
  const builds = inputs.map((input, i) => measure("index", input, "-o", indexes[i]));
  const starts = fastest(15, indexes.map((index) => () => wenmai("search", index, QUERY)));
  header("Articles", "Build, s", "Peak MB", "File, MB", "Search, s", "× ten articles", "Its peak MB");
  [10, news.length, 600_000].forEach((size, i) => {
    const megabytes = Deno.statSync(indexes[i]).size / 1e6;
    row(
      size.toLocaleString("en"),
      ...builds[i],
      megabytes,
      starts[i],
      starts[i] / starts[0],
      measure("search", indexes[i], QUERY)[1],
    );
  });

  const { loaded, searched, rate } = child("searches", indexes[1]);
  header("The news in memory", "Loaded, MB", "After 10,000 searches", "Searches/s");
  row("", loaded, searched, rate);
  if (setup.opensearch !== undefined) compareWithLucene(setup, newsPath);
}

function compareWithLucene(setup: Setup, input: string): void {
  const rounds = [0, 1, 2].map((round) => {
    const output = `${setup.scratch}/round-${round}`;
    const ours = seconds(() => wenmai("index", input, "-o", `${output}.wenmai`));
    return { ours, size: Deno.statSync(`${output}.wenmai`).size, theirs: lucene(setup, "LuceneRaw", input, output) };
  });
  const ours = Math.min(...rounds.map((round) => round.ours));
  const theirs = Math.min(...rounds.map((round) => round.theirs[0]));
  header("The news, from raw text to a saved index", "s", "MB");
  row("Lucene", theirs, rounds[0].theirs[1] / 1e6);
  row("Wenmai", ours, rounds[0].size / 1e6);
  row("Ratio", theirs / ours, rounds[0].theirs[1] / rounds[0].size);
}

/** The seconds and the peak megabytes of one command. */
function measure(...args: string[]): [number, number] {
  const command = [Deno.execPath(), "run", "-A", `${ROOT}cli/main.ts`, ...args];
  const printed = execute("sh", ["-c", '/usr/bin/time -f "%e %M" "$@" 2>&1 >/dev/null | tail -n 1', "-", ...command]);
  const [time, kilobytes] = printed.split(" ").map(Number);
  return [time, kilobytes * 1024 / 1e6];
}

/** In each copy but the first, the rarer characters change places, so that the vocabulary grows. */
function writeCopies(articles: readonly Item[], copies: number, folder: string): string {
  const counts = new Map<string, number>();
  for (const { text } of articles.slice(0, 5000)) {
    for (const character of text.match(/[一-鿿]/g) ?? []) counts.set(character, (counts.get(character) ?? 0) + 1);
  }
  const rarer = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!).slice(KEPT_CHARACTERS);
  const pattern = new RegExp(`[${rarer.join("")}]`, "g");
  const path = `${folder}/copies.jsonl`;
  for (let copy = 0; copy < copies; copy++) {
    const others = copy === 0 ? rarer : shuffle([...rarer], seededRandom(copy));
    const swaps = new Map(rarer.map((character, i) => [character, others[i]]));
    const lines = articles.map(({ id, text }) => {
      return JSON.stringify({ id: `${copy}-${id}`, text: text.replace(pattern, (character) => swaps.get(character)!) });
    });
    Deno.writeTextFileSync(path, `${lines.join("\n")}\n`, { append: true });
  }
  return path;
}
