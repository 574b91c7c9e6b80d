// Measurements that need a process of their own. Each prints one object of numbers.
import { createPipeline, loadPipeline, maxProbability } from "../../mod.ts";
import { corpus, readJsonLines, seconds } from "../setup.ts";

const { gc } = globalThis as unknown as { gc(): void };
const peakMegabytes = () => Number(/VmHWM:\s+(\d+)/.exec(Deno.readTextFileSync("/proc/self/status"))![1]) / 1000;
const peers = () => import("../peers/javascript.ts");

function heldMegabytes(): number {
  gc(), gc();
  const { heapUsed, external } = Deno.memoryUsage();
  return (heapUsed + external) / 1e6;
}

function perSecond(queries: readonly string[], search: (query: string) => unknown): number {
  return queries.length / seconds(() => queries.forEach((query) => search(query)));
}

const JOBS: Record<string, (...args: string[]) => object | Promise<object>> = {
  /** From the raw news to a searchable index, and then real questions. */
  async raw(data, engine) {
    const news = corpus({ data }, "news-zh"),
      questions = readJsonLines(`${data}/retrieval/cmrc2018/queries.jsonl`).map(({ text }) => text);
    const index = engine === "wenmai" ? createPipeline() : (await peers()).miniSearch(false);
    const build = seconds(() => ("addAll" in index ? index.addAll(news) : index.add(news), index.search("北京")));
    const peak = peakMegabytes(), count = engine === "wenmai" ? 2000 : 40;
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
    (() => "addAll" in index ? index.addAll(readJsonLines(path)) : index.add(readJsonLines(path)))();
    const built = heldMegabytes() - before;
    for (const query of Deno.readTextFileSync(queriesPath).split("\n").slice(0, engine === "wenmai" ? 1000 : 1)) {
      index.search(query);
    }
    return { built, searched: heldMegabytes() - before, alive: Number(index !== undefined) };
  },

  unbroken(characters) {
    const text = "茶叶".repeat(Number(characters) / 2), segmenter = maxProbability();
    return { time: seconds(() => segmenter.segment(text, () => {})), peak: peakMegabytes() };
  },

  lsa(data) {
    const pipeline = createPipeline({ model: { name: "lsa", options: { rank: 200 } } }).add(
      corpus({ data }, "news-zh"),
    );
    const fit = seconds(() => pipeline.refit()),
      questions = readJsonLines(`${data}/retrieval/cmrc2018/queries.jsonl`).slice(0, 500);
    return {
      fit,
      peak: peakMegabytes(),
      search: 1000 / perSecond(questions.map(({ text }) => text), (query) => pipeline.search(query)),
    };
  },

  /** The first 60,000 articles, again and again under new ids. */
  scale(data, copies, path) {
    const news = corpus({ data }, "news-zh").slice(0, 60_000), pipeline = createPipeline();
    const build = seconds(() => {
      // Each copy is a string of its own, as another document's text would be.
      for (let copy = 0; copy < Number(copies); copy++) {
        pipeline.add(news.map(({ id, text }) => JSON.parse(JSON.stringify({ id: `${copy}-${id}`, text }))));
      }
    });
    using file = Deno.openSync(path, { read: true, write: true, create: true, truncate: true });
    const save = seconds(() => {
      for (let chunk of pipeline.saveChunks()) while (chunk.length > 0) chunk = chunk.subarray(file.writeSync(chunk));
    });
    const peak = peakMegabytes(), expected = JSON.stringify(pipeline.search("北京暴雨"));
    file.seekSync(0, Deno.SeekMode.Start);
    const load = seconds(() => {
      if (JSON.stringify(loadPipeline(file).search("北京暴雨")) !== expected) {
        throw new Error("the loaded index answers differently");
      }
    });
    return { build, peak, save, load, megabytes: file.statSync().size / 1e6 };
  },

  async remote(data, url) {
    await using pipeline = await (await import("../../opensearch/mod.ts")).createPipeline({
      url,
      shards: 3,
      replicas: 0,
    });
    const { readDocuments } = await import("../../cli/input/documents.ts"), start = performance.now();
    let held = 0, batches = 0;
    async function* documents() {
      for await (const batch of readDocuments([`${data}/documents/news-zh.jsonl.gz`], {})) {
        yield* batch.documents;
        if (batches++ % 10 === 0) held = Math.max(held, heldMegabytes());
      }
    }
    const stored = await pipeline.add(documents());
    return { stored, rate: 1000 * stored / (performance.now() - start), held, peak: peakMegabytes() };
  },
};

console.log(JSON.stringify(await JOBS[Deno.args[0]](...Deno.args.slice(1))));
