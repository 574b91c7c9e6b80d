// Measurements that need a process of their own. Each prints one object of numbers.
import { loadFromFile } from "../../files.ts";
import { seededRandom } from "../../internal/random.ts";
import { createPipeline, type Document, maxProbability } from "../../mod.ts";
import { corpus, readJsonLines, seconds } from "../setup.ts";

const { gc } = globalThis as unknown as { gc(): void };
const peakMegabytes = (): number =>
  Number(/VmHWM:\s+(\d+)/.exec(Deno.readTextFileSync("/proc/self/status"))![1]) / 1000;
const peers = (): Promise<typeof import("../peers/javascript.ts")> => import("../peers/javascript.ts");

function heldMegabytes(): number {
  gc();
  gc();
  const { heapUsed, external } = Deno.memoryUsage();
  return (heapUsed + external) / 1e6;
}

function perSecond(queries: readonly string[], search: (query: string) => unknown): number {
  return queries.length / seconds(() => queries.forEach((query) => search(query)));
}

const JOBS: Record<string, (...args: string[]) => object | Promise<object>> = {
  /** From the raw news to a searchable index, and then real questions. */
  async raw(data, engine) {
    const news = corpus({ data }, "news-zh");
    const questions = readJsonLines(`${data}/retrieval/cmrc2018/queries.jsonl`).map(({ text }) => text);
    const index = engine === "wenmai" ? createPipeline() : (await peers()).miniSearch(false);
    const build = seconds(() => {
      if ("addAll" in index) index.addAll(news);
      else index.add(news);
      index.search("北京");
    });
    const peak = peakMegabytes();
    const count = engine === "wenmai" ? 2000 : 40;
    const [first, next] = [0, 2000].map((from) =>
      perSecond(questions.slice(from, from + count), (query) => index.search(query))
    );
    return { build, peak, first, next };
  },

  /** What an index of cut text holds, without the text. */
  async memory(path, engine, queriesPath) {
    const index = engine === "wenmai"
      ? createPipeline({ segmenter: "whitespace", terms: "verbatim", store: false })
      : (await peers()).miniSearch(true);
    const before = heldMegabytes();
    (() => "addAll" in index ? index.addAll(readJsonLines(path)) : index.add(readJsonLines(path)).search("a"))();
    const built = heldMegabytes() - before;
    for (const query of Deno.readTextFileSync(queriesPath).split("\n").slice(0, engine === "wenmai" ? 10_000 : 1)) {
      index.search(query);
    }
    return { built, searched: heldMegabytes() - before, alive: Number(index !== undefined) };
  },

  unbroken(characters) {
    const text = "茶叶".repeat(Number(characters) / 2);
    const segmenter = maxProbability();
    return { time: seconds(() => segmenter.segment(text, () => {})), peak: peakMegabytes() };
  },

  lsa(data) {
    const pipeline = createPipeline({ model: { name: "lsa", options: { rank: 200 } } }).add(
      corpus({ data }, "news-zh"),
    );
    const fit = seconds(() => pipeline.refit());
    const questions = readJsonLines(`${data}/retrieval/cmrc2018/queries.jsonl`).slice(0, 500);
    return {
      fit,
      peak: peakMegabytes(),
      search: 1000 / perSecond(questions.map(({ text }) => text), (query) => pipeline.search(query)),
    };
  },

  /** What a saved index holds when it is loaded, and after varied searches: runs of 2 to 20 characters of its text. */
  searches(path) {
    const before = heldMegabytes();
    const pipeline = loadFromFile(path);
    // The first search loads the dictionary.
    pipeline.search("茶");
    const loaded = heldMegabytes() - before;
    const random = seededRandom(1);
    const queries = Array.from({ length: 10_000 }, () => {
      const text = pipeline.get(Math.floor(random() * pipeline.size))!.text as string;
      const at = Math.floor(random() * text.length);
      return [...text.slice(at, at + 2 + Math.floor(random() * 19))].join("");
    });
    const rate = perSecond(queries, (query) => pipeline.search(query));
    return { loaded, searched: heldMegabytes() - before, rate, size: pipeline.size };
  },

  async remote(data, url) {
    await using pipeline = await (await import("../../opensearch/mod.ts")).createPipeline({
      url,
      shards: 3,
      replicas: 0,
    });
    const { readDocuments } = await import("../../io/read/documents.ts");
    const start = performance.now();
    let held = 0;
    let batches = 0;
    async function* documents(): AsyncGenerator<Document> {
      for await (const batch of readDocuments([`${data}/documents/news-zh.jsonl.gz`], {}, { notify: console.error })) {
        yield* batch.documents;
        if (batches % 10 === 0) held = Math.max(held, heldMegabytes());
        batches++;
      }
    }
    const stored = await pipeline.add(documents());
    return { stored, rate: 1000 * stored / (performance.now() - start), held, peak: peakMegabytes() };
  },
};

console.log(JSON.stringify(await JOBS[Deno.args[0]](...Deno.args.slice(1))));
