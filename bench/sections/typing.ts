// Search as people type it: on a documentation site, and keystroke by keystroke on the news.
import { seededRandom } from "../../internal/random.ts";
import { NAMES_FIELD } from "../../io/read/names.ts";
import { createPipeline, type Document } from "../../mod.ts";
import { pinyin } from "../../pinyin.ts";
import { miniSearchForSite } from "../peers/javascript.ts";
import { compareRankings, type Engine, sectionsOfSite } from "../questions.ts";
import { corpus, header, readJsonLines, row, seconds, type Setup } from "../setup.ts";

const TYPED_QUERIES = 300;

export async function run(setup: Setup): Promise<void> {
  await onSite(setup);
  onNews(setup);
}

async function onSite(setup: Setup): Promise<void> {
  const sections = await sectionsOfSite(setup);
  await compareRankings(setup, sections, enginesOf(sections));
}

function enginesOf(sections: Document[]): Record<string, Engine> {
  const options = { fields: ["title", "text", NAMES_FIELD], searchOnly: [NAMES_FIELD], tokenFilters: [pinyin()] };
  const pipeline = createPipeline(options).add(sections);
  const peer = miniSearchForSite();
  peer.addAll(sections);
  return {
    MiniSearch: (query) => [...new Set(peer.search(query).map(({ page }) => page))],
    Wenmai(query) {
      const hits = pipeline.search(query, { prefix: true, distinct: "page", document: true, limit: 3 });
      return hits.map(({ document }) => String(document!.page));
    },
  };
}

function onNews(setup: Setup): void {
  const news = corpus(setup, "news-zh");
  const pipeline = createPipeline().add(news);
  const random = seededRandom(1);
  const some = (texts: string[]): string[] =>
    Array.from({ length: TYPED_QUERIES }, () => texts[Math.floor(random() * texts.length)]);
  const typed = {
    "Questions": some(readJsonLines(`${setup.data}/retrieval/cmrc2018/queries.jsonl`).map(({ text }) => text)),
    "Runs of 12 characters": some(news.map(({ text }) => text.slice(Math.floor(text.length / 2)).slice(0, 12))),
    "Latin words": some(news.flatMap(({ text }) => /[A-Za-z]{4,}/.exec(text) ?? [])),
  };
  pipeline.search("开始");
  header("Each keystroke on the news, ms", "Median", "95th percentile", "Worst");
  for (const [name, queries] of Object.entries(typed)) {
    const keystrokes = queries.flatMap((query) => Array.from(query, (_, i) => query.slice(0, i + 1)));
    const times = keystrokes.map((query) => 1000 * seconds(() => pipeline.search(query, { prefix: true })));
    times.sort((a, b) => a - b);
    row(name, ...[0.5, 0.95, 1].map((share) => times[Math.floor(share * (times.length - 1))]));
  }
}
