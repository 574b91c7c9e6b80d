// topics beside scikit-learn's NMF, and the time of similar words.
import { groupBy } from "../../internal/group_by.ts";
import { createPipeline, type Pipeline, similarWords, synonymGroups, topicMixes, topics } from "../../mod.ts";
import { Study } from "../../mining/study/study.ts";
import {
  corpus,
  execute,
  header,
  type Item,
  mean,
  retrievalSet,
  ROOT,
  row,
  seconds,
  type Setup,
  writeJsonLines,
} from "../setup.ts";

interface Fit {
  readonly seconds: number;
  readonly strongest: readonly (number | undefined)[];
  readonly words: readonly string[][];
}

const COUNT = 20;

/** The news has no labels. An article gets one if its beginning matches just one of these. */
const DESKS = [
  /IT之家|快科技|手机中国|中关村在线/,
  /证券之星|每经AI|智通财经|格隆汇|财联社/,
  /游民星空|3DM|游侠网|游戏/,
  /汽车之家|懂车帝|新车|车型/,
  /教育局|教育厅|教育部|高校/,
  /人民法院|检察院|派出所/,
  /主任医师|卫健委|卫生健康/,
  /气象台|防汛/,
  /外交部|路透社|俄新社|塔斯社|美联社/,
  /票房|导演|主演/,
  /农业农村|种植/,
  /文旅|景区/,
  /官兵|解放军/,
];

function labelledNews(setup: Setup): Item[] {
  return corpus(setup, "news-zh").filter((_, i) => i % 7 < 2).slice(0, 18_000).map(({ id, text }) => {
    const desks = DESKS.filter((desk) => desk.test(text.slice(0, 300)));
    return { id, text, label: desks.length === 1 ? desks[0].source : "" };
  });
}

/** Abstracts and film reviews, labelled by their collection. */
function pooledEnglish(setup: Setup): Item[] {
  const abstracts = ["cranfield", "med", "cisi", "scifact"].flatMap((label) => {
    return retrievalSet(setup, label).documents.map(({ title = "", text }) => ({ label, text: `${title}\n${text}` }));
  });
  const films = corpus(setup, "reviews-en").filter((_, i) => i % 3 === 0).map(({ text }) => ({ label: "film", text }));
  return [...abstracts, ...films].map((item, id) => ({ id: `${id}`, ...item }));
}

function built(documents: readonly Item[]): Pipeline {
  const pipeline = createPipeline().add(documents);
  // The first search finishes the index.
  pipeline.search("a");
  return pipeline;
}

/** Each round has a new pipeline, so that nothing is left from the last. */
function fitOwn(documents: readonly Item[]): Fit {
  const rounds = [0, 1].map(() => {
    const pipeline = built(documents);
    return { pipeline, time: seconds(() => topics(pipeline, { count: COUNT })) };
  });
  return {
    seconds: Math.min(...rounds.map(({ time }) => time)),
    strongest: topicMixes(rounds[0].pipeline, { count: COUNT }).map(({ topic }) => topic),
    words: topics(rounds[0].pipeline, { count: COUNT }).map(({ words }) => words),
  };
}

/** The peer gets Wenmai's single words, by number. */
function fitPeer({ scratch, python }: Setup, study: Study): Fit {
  const { offsets, indices, values } = study.counts;
  const texts = study.documents.map((_, at) => {
    const words = Array.from(indices.subarray(offsets[at], offsets[at + 1]));
    return { text: words.map((word, i) => `${word} `.repeat(values[offsets[at] + i])).join("") };
  });
  const args = [`${ROOT}bench/peers/sklearn_topics.py`, writeJsonLines(`${scratch}/topics.jsonl`, texts), `${COUNT}`];
  const fit: Fit = JSON.parse(execute(`${python}/bin/python`, args, { clearEnv: true, env: { OMP_NUM_THREADS: "1" } }));
  return { ...fit, words: fit.words.map((words) => words.map((word) => study.spell(Number(word)))) };
}

function entropy(values: readonly unknown[]): number {
  const shares = Array.from(groupBy(values, String).values(), (same) => same.length / values.length);
  return -shares.reduce((sum, share) => sum + share * Math.log(share), 0);
}

/** Normalised by the mean of the two entropies, over the documents that have a label. */
function nmi(documents: readonly Item[], { strongest }: Fit): number {
  const pairs = documents.flatMap(({ label }, i) => label === "" ? [] : [[label, strongest[i]]]);
  const apart = entropy(pairs.map(([label]) => label)) + entropy(pairs.map(([, topic]) => topic));
  return 2 * (apart - entropy(pairs)) / apart;
}

/** The mean NPMI, by documents, of every two of a topic's words. Phrases are left out, since they would flatter it. */
function npmi(study: Study, fit: Fit): number {
  const total = study.documents.length;
  return mean(fit.words.flatMap((words) => {
    const holders = words.flatMap((word) => study.find(word) ?? []).map((word) => new Set(study.rowsWith(word)));
    return holders.flatMap((a, i) =>
      holders.slice(0, i).map((b) => {
        const both = a.intersection(b).size;
        return both === 0 ? -1 : Math.log(both * total / (a.size * b.size)) / Math.log(total / both);
      })
    );
  }));
}

function compareTopics(setup: Setup): void {
  if (setup.python === undefined) console.log("Skipped: scikit-learn needs --python.");
  header(`${COUNT} topics`, "Method", "Seconds", "Ratio", "NMI", "NPMI");
  const sets = {
    "Chinese news": labelledNews,
    "Chinese reviews": () => corpus(setup, "reviews-zh"),
    "English abstracts and reviews": pooledEnglish,
  };
  for (const [name, read] of Object.entries(sets)) {
    const documents = read(setup);
    const own = fitOwn(documents);
    const study = Study.of(built(documents), { phrases: false });
    row(`${name}, ${documents.length}`, "Wenmai", own.seconds, "", nmi(documents, own), npmi(study, own));
    if (setup.python === undefined) continue;
    const peer = fitPeer(setup, study);
    row("", "scikit-learn", peer.seconds, peer.seconds / own.seconds, nmi(documents, peer), npmi(study, peer));
  }
}

function timeSimilarWords(setup: Setup): void {
  header("Documents", "First similarWords, s", "Then synonymGroups, s", "Word", "Most similar");
  const reviews = corpus(setup, "reviews-zh");
  const cases = [
    ["Hotel reviews", reviews.filter(({ label }) => label === "酒店"), "卫生间"],
    ["Chinese reviews", reviews, "卫生间"],
    ["English reviews", corpus(setup, "reviews-en"), "terrible"],
  ] as const;
  for (const [name, documents, word] of cases) {
    const pipeline = built(documents);
    const times = [seconds(() => similarWords(pipeline, word)), seconds(() => synonymGroups(pipeline))];
    const found = similarWords(pipeline, word, { limit: 4 }).map((similar) => similar.word);
    row(`${name}, ${documents.length}`, ...times, word, found.join(", "));
  }
}

export function run(setup: Setup): void {
  compareTopics(setup);
  timeSimilarWords(setup);
}
