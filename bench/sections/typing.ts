// Search as people type it: on a documentation site, and keystroke by keystroke on the news.
import { seededRandom } from "../../internal/random.ts";
import { readDocuments } from "../../io/read/documents.ts";
import { NAMES_FIELD } from "../../io/read/names.ts";
import { createPipeline, type Document } from "../../mod.ts";
import { pinyin } from "../../pinyin.ts";
import { miniSearchForSite } from "../peers/javascript.ts";
import { corpus, header, readJsonLines, row, seconds, type Setup } from "../setup.ts";

/** A query, and the endings of its right pages. */
type Question = [query: string, pages: string[]];
/** The pages that an engine finds, best first. */
type Engine = (query: string) => string[];

const SITE = "sites/vue-zh";
const TYPED_QUERIES = 300;

export async function run(setup: Setup): Promise<void> {
  await onSite(setup);
  onNews(setup);
}

async function onSite({ data }: Setup): Promise<void> {
  const sections: Document[] = [];
  for await (const { documents } of readDocuments([`${data}/${SITE}`], { split: true }, { notify() {} })) {
    sections.push(...documents);
  }
  const lines = Deno.readTextFileSync(`${data}/${SITE}-queries.tsv`).trim().split("\n").slice(1);
  const asked = lines.map((line) => line.split("\t")).map(([query, , pages]): Question => [query, pages.split(" ")]);
  const made = questionsFromHeadings(sections);
  header(SITE, `${asked.length} queries: first`, "In the top three", `${made.length} headings: first`);
  for (const [name, engine] of Object.entries(enginesOf(sections))) {
    row(name, countRight(engine, asked, 1), countRight(engine, asked, 3), countRight(engine, made, 1));
  }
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

function countRight(engine: Engine, questions: Question[], depth: number): string {
  const right = questions.filter(([query, pages]) =>
    engine(query).slice(0, depth).some((found) => pages.some((page) => found.endsWith(`${page}.md`)))
  );
  return String(right.length);
}

/** Each heading that only one page has: whole, cut to three quarters, and with two Latin letters swapped. */
function questionsFromHeadings(sections: Document[]): Question[] {
  const headed = sections.filter(({ title }) => title).map(({ title, page }) => ({
    heading: title.split(" › ").at(-1) as string,
    page: page.replace(/\.md$/, "") as string,
  }));
  const random = seededRandom(1);
  const questions: Question[] = [];
  for (const [heading, holders] of Map.groupBy(headed, ({ heading }) => heading)) {
    const [{ page }] = holders;
    if (heading.length < 4 || holders.some((other) => other.page !== page)) continue;
    questions.push([heading, [page]]);
    const short = heading.slice(0, Math.ceil(0.75 * heading.length));
    const isShared = headed.some((other) => other.page !== page && other.heading.startsWith(short));
    if (!isShared) questions.push([short, [page]]);
    const places = Array.from(heading.matchAll(/([a-z])(?!\1)(?=[a-z])/g), ({ index }) => index);
    if (places.length === 0) continue;
    const at = places[Math.floor(random() * places.length)];
    questions.push([heading.slice(0, at) + heading[at + 1] + heading[at] + heading.slice(at + 2), [page]]);
  }
  return questions;
}

function onNews(setup: Setup): void {
  const news = corpus(setup, "news-zh");
  const pipeline = createPipeline().add(news);
  const random = seededRandom(1);
  const some = (texts: string[]) =>
    Array.from({ length: TYPED_QUERIES }, () => texts[Math.floor(random() * texts.length)]);
  const typed = {
    "Questions": some(readJsonLines(`${setup.data}/retrieval/cmrc2018/queries.jsonl`).map(({ text }) => text)),
    "Runs of 12 characters": some(news.map(({ text }) => text.slice(text.length >> 1).slice(0, 12))),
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
