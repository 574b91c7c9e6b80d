// Every public call, on small and large inputs in both languages.
import * as wenmai from "../../mod.ts";
import { jieba, miniSearch } from "../peers/javascript.ts";
import { header, row, seconds, type Setup } from "../setup.ts";
import { type Workload, workloads } from "../workloads.ts";

/** A call that is quicker than this many seconds is run again, and the best time counts. */
const QUICK = 0.4;
const ROUNDS = 4;
const LABEL = "label";

/** Milliseconds for each call. */
class Timings {
  readonly times = new Map<string, number>();

  /** For a call that does the same work each time. */
  best<T>(name: string, call: () => T): T {
    const result = this.once(name, call);
    for (let round = 1; round < ROUNDS && this.times.get(name)! < 1000 * QUICK; round++) {
      this.times.set(name, Math.min(this.times.get(name)!, 1000 * seconds(call)));
    }
    return result;
  }

  /** For a call that keeps what it works out. */
  once<T>(name: string, call: () => T): T {
    const start = performance.now();
    const result = call();
    this.times.set(name, performance.now() - start);
    return result;
  }
}

function timeCutting(time: Timings, { documents }: Workload): void {
  const eachText = (call: (text: string) => unknown) => () => documents.forEach(({ text }) => call(text));
  time.best("*jieba's cut*", eachText((text) => jieba.cut(text, true)));
  time.best("cut", eachText((text) => wenmai.cut(text)));
  time.best("tokenize", eachText((text) => wenmai.tokenize(text)));
  time.best("tag", eachText((text) => wenmai.tag(text)));
  time.best("passages", eachText((text) => wenmai.passages({ id: 1, text })));
}

function timeIndexing(time: Timings, { documents, query }: Workload): wenmai.Pipeline {
  const peer = miniSearch(false);
  time.once("*MiniSearch's addAll*", () => peer.addAll(documents));
  const pipeline = time.best("add", () => wenmai.createPipeline().add(documents));
  time.best("*MiniSearch's toJSON*", () => JSON.stringify(peer));
  const bytes = time.best("save", () => pipeline.save());
  time.best("loadPipeline", () => wenmai.loadPipeline(bytes));
  time.best("*MiniSearch's search*", () => peer.search(query));
  return pipeline;
}

function timeSearch(time: Timings, pipeline: wenmai.Pipeline, { documents, query, word }: Workload): void {
  const [first, second] = documents;
  pipeline.search(query);
  time.best("search", () => pipeline.search(query));
  time.best("with snippets", () => pipeline.search(query, { snippet: true }));
  time.best("with a filter", () => pipeline.search(query, { filter: { label: first.label } }));
  time.best("with feedback", () => pipeline.search(query, { feedback: true }));
  time.best("with sort", () => pipeline.search(query, { sort: { label: "desc" } }));
  time.best("for a phrase", () => pipeline.search(`"${query}"`, { syntax: true }));
  time.best("with * and ~", () => pipeline.search(`${word}* AND ${word}~1`, { syntax: true }));
  time.best("suggest", () => pipeline.suggest(word.slice(0, -1)));
  time.best("facets", () => pipeline.facets(query, [LABEL]));
  time.best("similar", () => pipeline.similar(first.id));
  time.best("compare", () => pipeline.compare(first.text, second.text));
}

/** The first call reads the corpus, and the others use that reading. */
function timeWords(time: Timings, pipeline: wenmai.Pipeline, { documents: [{ id }], word }: Workload): void {
  time.once("wordCounts", () => wenmai.wordCounts(pipeline));
  time.once("cooccurrences", () => wenmai.cooccurrences(pipeline, word));
  time.best("concordance", () => wenmai.concordance(pipeline, word, { limit: 100 }));
  time.best("keywords", () => wenmai.keywords(pipeline, { id }));
  time.best("groupKeywords", () => wenmai.groupKeywords(pipeline, LABEL));
  time.once("topics", () => wenmai.topics(pipeline));
  time.once("similarWords", () => wenmai.similarWords(pipeline, word));
  time.once("synonymGroups", () => wenmai.synonymGroups(pipeline));
  time.once("features", () => wenmai.features(pipeline));
  time.best("discoverWords", () => wenmai.discoverWords(pipeline));
}

function timeRows(time: Timings, pipeline: wenmai.Pipeline, { documents }: Workload): void {
  time.best("duplicates", () => wenmai.duplicates(pipeline));
  time.best("match, 100 rows", () => wenmai.match(pipeline, documents.slice(0, 100).map(({ text }) => text.slice(1))));
  time.once("trainClassifier", () => wenmai.trainClassifier(pipeline, LABEL));
  time.once("crossValidate", () => wenmai.crossValidate(pipeline, LABEL));
}

function timeLatent(time: Timings, pipeline: wenmai.Pipeline, { query, word }: Workload): void {
  const latent = time.best("refit", () => pipeline.using({ model: "lsa" }).refit());
  time.best("search with lsa", () => latent.search(query));
  time.once("latentSpace", () => wenmai.latentSpace(latent));
  time.best("relatedWords", () => wenmai.relatedWords(latent, word));
  time.best("concepts", () => wenmai.concepts(latent));
  const clusters = time.best("clusterDocuments", () => wenmai.clusterDocuments(latent));
  time.best("clusterSeparation", () => wenmai.clusterSeparation(latent, clusters));
  time.best("clusterWords", () => wenmai.clusterWords(latent));
}

function timeCalls(workload: Workload): Map<string, number> {
  const time = new Timings();
  timeCutting(time, workload);
  const pipeline = timeIndexing(time, workload);
  for (const timeSome of [timeSearch, timeWords, timeRows, timeLatent]) timeSome(time, pipeline, workload);
  return time.times;
}

export function run(setup: Setup): void {
  const all = workloads(setup);
  // The first calls of a process also compile their code.
  timeCalls(all[0]);
  const columns = all.map(timeCalls);
  header("Call, ms", ...all.map(({ name }) => name));
  for (const name of columns[0].keys()) row(name, ...columns.map((times) => times.get(name)!));
}
