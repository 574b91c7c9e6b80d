import * as wenmai from "../../mod.ts";
import { jieba, miniSearch } from "../peers/javascript.ts";
import { header, row, seconds, type Setup } from "../setup.ts";
import { type Workload, workloads } from "../workloads.ts";

/** Milliseconds for each call. One that takes under 50 ms is run again, and the better time counts. */
function timeCalls({ documents, query, word }: Workload): Map<string, number> {
  const times = new Map<string, number>();
  const lines = documents.map((document) => JSON.stringify(document));
  function time<T>(name: string, call: () => T): T {
    let result!: T;
    let least = seconds(() => result = call());
    for (let round = 0; round < 3 && least < 0.05; round++) least = Math.min(least, seconds(call));
    times.set(name, 1000 * least);
    return result;
  }
  const [first, second] = documents;
  time("*reading the input as JSON*", () => lines.map((line) => JSON.parse(line)));
  time("*jieba's cut*", () => documents.forEach(({ text }) => jieba.cut(text, true)));
  time("cut", () => documents.forEach(({ text }) => wenmai.cut(text)));
  time("tokenize", () => documents.forEach(({ text }) => wenmai.tokenize(text)));
  const peer = time("*MiniSearch's addAll*", () => {
    const index = miniSearch(false);
    index.addAll(documents);
    return index;
  });
  const pipeline = time("add", () => wenmai.createPipeline().add(documents));
  const json = time("*MiniSearch's toJSON*", () => JSON.stringify(peer));
  const bytes = time("save", () => pipeline.save());
  time(
    "*MiniSearch's loadJSON*",
    () =>
      (peer.constructor as unknown as { loadJSON(json: string, options: object): unknown }).loadJSON(json, {
        fields: ["text"],
      }),
  );
  time("loadPipeline", () => wenmai.loadPipeline(bytes));
  time("*MiniSearch's search*", () => peer.search(query));
  time("search", () => pipeline.search(query));
  time("search with snippets", () => pipeline.search(query, { snippet: true }));
  time("search with a filter", () => pipeline.search(query, { filter: { label: first.label } }));
  time("search with feedback", () => pipeline.search(query, { feedback: true }));
  time("search for a phrase", () => pipeline.search(`"${query}"`, { syntax: true }));
  time("search with * and ~", () => pipeline.search(`${word}* AND ${word}~1`, { syntax: true }));
  time("facets", () => pipeline.facets(query, ["label"]));
  time("similar", () => pipeline.similar(first.id));
  time("compare", () => pipeline.compare(first.text, second.text));
  time("keywords", () => wenmai.keywords(pipeline, { id: first.id }));
  time("groupKeywords", () => wenmai.groupKeywords(pipeline, "label"));
  time("duplicates", () => wenmai.duplicates(pipeline));
  time("discoverWords", () => wenmai.discoverWords(pipeline));
  time("features", () => wenmai.features(pipeline));
  const latent = time("refit", () => pipeline.using({ model: "lsa" }).refit());
  time("search with lsa", () => latent.search(query));
  time("latentSpace", () => wenmai.latentSpace(latent));
  time("relatedWords", () => wenmai.relatedWords(latent, word));
  time("synonymGroups", () => wenmai.synonymGroups(latent));
  time("concepts", () => wenmai.concepts(latent));
  time("clusterDocuments", () => wenmai.clusterDocuments(latent));
  time("clusterWords", () => wenmai.clusterWords(latent));
  return times;
}

export function run(setup: Setup): void {
  const all = workloads(setup);
  const columns = all.map(timeCalls);
  header("Call, ms", ...all.map(({ name }) => name));
  for (const name of columns[0].keys()) row(name, ...columns.map((times) => times.get(name)!));
}
