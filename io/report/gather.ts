// Everything that a report shows, from the library's own mining calls.
import { Corpus } from "../../engine/corpus.ts";
import { groupsOf, ownersOf, parseGrouping } from "../../mining/grouping.ts";
import { type MiningOptions, miningOptionsOf } from "../../mining/options.ts";
import { Study } from "../../mining/study/study.ts";
import { clusterDocuments, clusterSeparation, duplicates, type Pipeline, topics } from "../../mod.ts";
import { type Columns, type Facts, type Language, NONE, type Report, type Theme } from "../../web/report/data.ts";
import { placesOf } from "./layout.ts";
import { pageIndex } from "./page_index.ts";
import { documentsThatFit, languageOf, MOST_TEXT } from "./survey.ts";
import { timelineOf } from "./timeline.ts";

export interface ReportOptions extends MiningOptions {
  readonly heading: string;
  /** Default: that of the corpus. */
  readonly language?: Language;
  /** The columns of the groups. One may be a date with its period, which then gives the timeline. */
  readonly by?: readonly string[];
  readonly clusters?: number;
  readonly topics?: number;
  readonly seed?: number;
  /** In bytes. */
  readonly mostText?: number;
}

/** Is told of each stage as it begins, with the share of the work that is done. */
export type Progress = (share: number, label: string) => void;

/** Finding a word's capitals takes a look at its documents, so only the commonest words get theirs. */
const WITH_CAPITALS = 3000;

export function gather(pipeline: Pipeline, options: ReportOptions, step: Progress = () => {}): Report {
  const { heading, by = [], seed = 1 } = options;
  const corpus = Corpus.of(pipeline);
  const { held, total, mining } = chooseDocuments(corpus, options, seed);
  const named = by.find((name) => parseGrouping(name).period !== undefined);
  const { group, ...groups } = groupingOf(corpus, held, by.filter((name) => name !== named));
  const { period, ...timeline } = timelineOf(pipeline, corpus, held, named);

  step(0.1, "Counting words");
  const study = Study.of(pipeline, mining);
  const ids = held.map((document) => corpus.idOf(document));
  const rows = new Map(ids.map((id, row) => [id, row]));
  const words = Array.from(
    { length: study.size },
    (_, word) => word < WITH_CAPITALS ? study.spell(word) : study.spellInLowerCase(word),
  );
  step(0.2, "Clustering");
  const clustering = { ...mining, count: options.clusters, seed };
  const clusters = clusterDocuments(pipeline, clustering);
  const { structure, silhouette, contrast } = clusterSeparation(pipeline, clusters, clustering);
  step(0.5, "Drawing the map");
  const places = placesOf(pipeline, held, mining, seed);
  step(0.65, "Finding topics");
  const found = topics(pipeline, { ...mining, count: options.topics, seed });
  step(0.75, "Finding duplicates");
  const copies = duplicateColumns(pipeline, mining, rows);
  step(0.85, "Indexing");
  const shownIds = withoutCommonFolder(ids);
  const { searchCaveat, ...index } = pageIndex(pipeline, study, { ids: shownIds, words });

  const [cluster, clusterRank] = membership(clusters, rows);
  const [topic, topicRank] = membership(found, rows);
  return {
    heading,
    language: options.language ?? languageOf(words),
    total,
    ids: shownIds,
    searchCaveat,
    words,
    parts: partsOfPhrases(study),
    clusters: clusters.map(({ label, keywords }) => themeOf(study, label, keywords)),
    separation: { structure, silhouette, contrast },
    topics: found.map(({ label, words }) => themeOf(study, label, words)),
    ...groups,
    ...timeline,
    columns: {
      cluster,
      clusterRank,
      topic,
      topicRank,
      group,
      period,
      places,
      ...copies,
      ...wordColumns(study),
      ...index,
    },
  };
}

/** The documents that the page has room for, of the `total` that were asked for, and the options that mine just those. */
function chooseDocuments(
  corpus: Corpus,
  options: ReportOptions,
  seed: number,
): { held: readonly number[]; total: number; mining: MiningOptions } {
  const asked = corpus.documents(options.filter);
  const held = documentsThatFit(corpus, asked, options.mostText ?? MOST_TEXT, seed);
  const filter = held.length < asked.length ? { id: held.map((document) => corpus.idOf(document)) } : options.filter;
  return { held, total: asked.length, mining: { ...miningOptionsOf(options), filter } };
}

function themeOf(study: Study, label: string, words: readonly string[]): Theme {
  return { label, words: words.flatMap((word) => study.find(word) ?? []) };
}

/** An absolute path would tell every reader how the author's machine is laid out. */
function withoutCommonFolder(ids: readonly string[]): readonly string[] {
  let folder = /^(?:[a-z]:)?\/(?:[^/#]+\/)*/i.exec(ids[0] ?? "")?.[0] ?? "";
  while (!ids.every((id) => id.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, "");
  return ids.map((id) => id.slice(folder.length));
}

function groupingOf(
  corpus: Corpus,
  documents: readonly number[],
  by: readonly string[],
): Pick<Facts, "by" | "groups"> & Pick<Columns, "group"> {
  const groups = by.length === 0 ? [] : groupsOf(corpus, documents, by);
  return {
    by: by.join(" / ") || undefined,
    groups: groups.map(({ name }) => name),
    group: ownersOf(groups.map(({ members }) => members), documents.length),
  };
}

/** For each row, which of some lists of ids it is in, and its place there. */
function membership(
  lists: readonly { ids: readonly string[] }[],
  rows: ReadonlyMap<string, number>,
): [Int32Array, Int32Array] {
  const owners = new Int32Array(rows.size).fill(NONE);
  const ranks = owners.slice();
  lists.forEach(({ ids }, owner) =>
    ids.forEach((id, rank) => {
      owners[rows.get(id)!] = owner;
      ranks[rows.get(id)!] = rank;
    })
  );
  return [owners, ranks];
}

function duplicateColumns(
  pipeline: Pipeline,
  options: MiningOptions,
  rows: ReadonlyMap<string, number>,
): Pick<Columns, "duplicates" | "original"> {
  const groups = duplicates(pipeline, options);
  const original = new Int32Array(rows.size).fill(NONE);
  for (const { id, duplicateOf } of groups.flatMap(({ copies }) => copies)) {
    original[rows.get(id)!] = rows.get(duplicateOf)!;
  }
  return { duplicates: membership(groups, rows)[0], original };
}

function wordColumns({ counts }: Study): Pick<Columns, "wordOffsets" | "wordIndices" | "wordCounts"> {
  return { wordOffsets: counts.offsets, wordIndices: counts.indices, wordCounts: new Int32Array(counts.values) };
}

function partsOfPhrases(study: Study): Facts["parts"] {
  const parts: Record<number, number[]> = {};
  for (let word = 0; word < study.size; word++) {
    if (!study.isPhrase(word)) continue;
    parts[word] = study.reading.vocabulary.wordsIn(study.termOf(word)).flatMap((term) => study.wordOf(term) ?? []);
  }
  return parts;
}
