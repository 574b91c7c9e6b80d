// From the flags of a mining command to its documents and the library's options.
import { show } from "../../core/options.ts";
import { Corpus } from "../../engine/corpus.ts";
import { splitGroupings } from "../../io/read/column_names.ts";
import { readStopWords } from "../../io/read/stop_words.ts";
import { readSynonyms } from "../../io/read/synonyms.ts";
import type { SourceFile } from "../../io/read/walk.ts";
import { OwnRows } from "../../io/write/own_rows.ts";
import { groupsOf } from "../../mining/grouping.ts";
import { maskOf } from "../../mining/study/masks.ts";
import type { Filter, MiningOptions, Pipeline } from "../../mod.ts";
import { filterFrom } from "../filters.ts";
import { listInputs } from "../inputs.ts";
import { isSavedIndex, openIndex, readCorpus } from "../pipelines.ts";
import { TERMINAL } from "../progress.ts";
import type { MiningFlags } from "./flags.ts";

/** What a command mines. */
export interface Source {
  readonly pipeline: Pipeline;
  readonly options: MiningOptions;
  /** The groupings that `--by` names. */
  readonly by?: string[];
  /** The ids of the documents that pass the filter, in order. */
  ids(): string[];
  /** The user's own rows. Those of files are kept only if there is an output. */
  rows(): OwnRows;
}

/** The inputs of a command, found but not yet read. */
export class Inputs {
  readonly #inputs: readonly string[];
  readonly #flags: MiningFlags;
  /** Absent for a saved index. */
  readonly #files: readonly SourceFile[] | undefined;

  constructor(inputs: readonly string[], flags: MiningFlags) {
    this.#inputs = inputs;
    this.#flags = flags;
    this.#files = isSavedIndex(inputs) ? undefined : listInputs(inputs, flags);
  }

  /** Every file that the command reads. */
  get paths(): string[] {
    const { stopWords, synonyms, dictionary, perceptron, classifier } = this.#flags;
    const documents = this.#files?.map(({ path }) => path) ?? this.#inputs;
    return [documents, stopWords, synonyms, dictionary, perceptron, classifier].flatMap((paths) => paths ?? []);
  }

  async open(): Promise<Source> {
    const flags = this.#flags;
    const wordOptions = await wordOptionsFrom(flags);
    const rows = new OwnRows();
    const pipeline = await this.#read(rows);
    const filter = flags.filter && await checkedFilter(flags.filter, pipeline);
    const corpus = Corpus.of(pipeline);
    if (wordOptions.tags !== undefined && corpus.storesText) checkTagsOccur(wordOptions.tags, corpus);
    const by = flags.by && splitGroupings(flags.by, (name) => hasValues(corpus, name));
    if (by !== undefined) tellOfUngrouped(by, corpus, corpus.documents(filter));
    return {
      pipeline,
      options: { ...wordOptions, filter },
      by,
      ids: () => corpus.documents(filter).map((document) => corpus.idOf(document)),
      rows: () => this.#files ? rows : OwnRows.of(pipeline.ids().map((id) => pipeline.get(id)!)),
    };
  }

  #read(rows: OwnRows): Promise<Pipeline> {
    // Here synonyms merge words. They are not those of a search.
    const flags = { ...this.#flags, synonyms: undefined };
    if (this.#files === undefined) return openIndex(this.#inputs[0], flags);
    return readCorpus(this.#inputs, this.#files, flags, flags.output ? (row) => rows.add(row) : undefined);
  }
}

async function wordOptionsFrom(flags: MiningFlags): Promise<MiningOptions> {
  const lists = await Promise.all((flags.stopWords ?? []).map((path) => readStopWords(path, flags.encoding)));
  return {
    stopWords: flags.stopWords && lists.flat(),
    minLength: flags.minLength,
    tags: flags.pos?.map((tag) => tag.trim()).filter(Boolean),
    ignore: flags.ignore && anyOf(flags.ignore),
    synonyms: flags.synonyms ? await readSynonyms(flags.synonyms, flags.encoding, TERMINAL) : undefined,
    phrases: flags.phrases,
  };
}

/** One pattern that matches what any of several does. */
function anyOf(patterns: readonly string[]): string {
  // Each is tried alone, so that an error quotes what was typed.
  for (const pattern of patterns) maskOf(pattern);
  const isGrouped = (pattern: string): boolean => /\((?!\?)/.test(pattern);
  const at = patterns.findLastIndex((pattern) => /\\[1-9]/.test(pattern));
  if (at > 0 && patterns.slice(0, at).some(isGrouped)) {
    throw new SyntaxError(`--ignore ${patterns[at]} refers to a group by its number; give it first, or name the group`);
  }
  return patterns.join("|");
}

async function checkedFilter(tests: readonly string[], pipeline: Pipeline): Promise<Filter> {
  const filter = await filterFrom(tests, pipeline);
  if (pipeline.count("", { filter }) === 0) throw new RangeError("no document passes --filter");
  return filter;
}

/** A user dictionary may have tags of its own, so a misspelt one shows only in that no word has it. */
function checkTagsOccur(tags: readonly string[], corpus: Corpus): void {
  if (!tags.includes("eng")) checkIsChinese(corpus);
  let unseen = tags;
  for (const document of corpus.documents()) {
    const tokens = corpus.tag(corpus.textsOf(document).join("\n"));
    unseen = unseen.filter((wanted) => !tokens.some(({ tag }) => tag.startsWith(wanted)));
    if (unseen.length === 0) return;
  }
  const problem = `--pos: no word has the tag ${unseen.map(show).join(" or ")}`;
  if (unseen.length < tags.length) return TERMINAL.notify(problem);
  throw new RangeError(`${problem}; Chinese words have tags such as n, v and a, and English words have eng`);
}

/** English words all have the tag `eng`, so any other tag would drop them without a word. */
function checkIsChinese(corpus: Corpus): void {
  const documents = corpus.documents();
  const step = Math.ceil(documents.length / 200);
  const text = documents.filter((_, at) => at % step === 0).flatMap((document) => corpus.textsOf(document)).join("\n");
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  if (count(/\p{Ideographic}/gu) >= count(/[a-z]{2,}/gi)) return;
  throw new RangeError(
    "--pos: parts of speech are for Chinese, and this text is mostly English; English words have the tag eng",
  );
}

/** Rows that have no value are in no group, and the reader must know how many those are. */
function tellOfUngrouped(by: readonly string[], corpus: Corpus, documents: readonly number[]): void {
  const grouped = groupsOf(corpus, documents, by).reduce((sum, { members }) => sum + members.length, 0);
  if (grouped === documents.length) return;
  TERMINAL.notify(
    `--by: ${documents.length - grouped} of the ${documents.length} documents have no value, and are in no group`,
  );
}

function hasValues(corpus: Corpus, property: string): boolean {
  const valuesOf = corpus.property(property);
  return corpus.documents().some((document) => valuesOf(document).length > 0);
}
