// The files that a command reads, and the way of their documents into a pipeline.
import { checkValue, integerIn } from "../core/options.ts";
import { fieldNames } from "../io/read/column_names.ts";
import { addInParallel } from "../parallel.ts";
import { urlOf } from "./plugins.ts";
import { clearProgress, TERMINAL } from "./progress.ts";
import { builtInModulesOf } from "./token_filters.ts";
import { named } from "../io/errors.ts";
import type { Document, Pipeline } from "../mod.ts";
import { headOf } from "../io/atomic_file.ts";
import type { PipelineFlags } from "./flags.ts";
import type { ReadingFlags } from "../io/read/options.ts";
import { isIndexFile } from "../io/index_file.ts";
import { formatOf, holdsPages } from "../io/read/formats.ts";
import { STANDARD_INPUT } from "../io/errors.ts";
import { listFiles, type SourceFile } from "../io/read/walk.ts";

const TABLES = { formats: ["csv", "xlsx", "json", "jsonl"], what: "a table or JSON" };
const PAGES = { formats: ["markdown", "html", "pdf", "docx", "pptx"], what: "Markdown, HTML, PDF, docx or pptx" };
const HEADED = { formats: ["markdown", "html", "docx"], what: "Markdown, HTML or docx" };
/** The flags that only some formats heed. */
const HEEDED_BY = {
  id: TABLES,
  title: TABLES,
  text: TABLES,
  sheet: { formats: ["xlsx"], what: "a workbook; one that is piped in needs --format xlsx" },
  split: PAGES,
  slugs: HEADED,
  lines: { formats: ["text"], what: "plain text; --format text reads any file as that" },
};

/**
 * The files that `inputs` name. A flag that would mean nothing for all of them is refused. `reading` is `flags` with
 * those that an index remembers, which may lie idle.
 */
export function listInputs(
  inputs: readonly string[],
  flags: PipelineFlags,
  reading: ReadingFlags = flags,
): SourceFile[] {
  checkPassages(flags, reading);
  const files = listFiles(inputs, reading, TERMINAL);
  if (flags.exclude && !inputs.some(isFolder)) throw new TypeError("--exclude has no effect: no input is a folder");
  const saved = files.find(({ path, isInFolder, stamp }) => !isInFolder && stamp && isIndexFile(path));
  if (saved) throw new TypeError(`${saved.path} is a saved index, which only a mining command takes, and only alone`);
  if (files.length > 0) checkFlagsFit(files, flags, reading);
  return files;
}

function checkPassages(flags: PipelineFlags, reading: ReadingFlags): void {
  const { passages: length, overlap = 0, fields } = reading;
  if (length === undefined) {
    if (flags.overlap !== undefined) throw new TypeError("--overlap has no effect without --passages");
    return;
  }
  checkValue("make passages", "--passages", length, integerIn(2));
  checkValue("make passages", "--overlap", overlap, integerIn(0, length - 1));
  if (fields !== undefined && !fieldNames(reading).includes("text")) {
    throw new TypeError('--passages splits the field "text", which --fields leaves out; name its column with --text');
  }
}

function checkFlagsFit(files: readonly SourceFile[], flags: PipelineFlags, reading: ReadingFlags): void {
  const found = new Set(files.map((file) => expectedFormat(file, reading)));
  // What only its content will tell may be anything but a workbook.
  const mayBe = (format: string): boolean => found.has(format) || (found.has(undefined) && format !== "xlsx");
  for (const [flag, { formats, what }] of Object.entries(HEEDED_BY)) {
    const isNoId = flag === "id" && flags.id === false;
    const isGiven = isNoId || Boolean(flags[flag as keyof ReadingFlags]);
    if (isGiven && !formats.some(mayBe)) {
      throw new TypeError(`--${isNoId ? "no-id" : flag} has no effect: no input is ${what}`);
    }
  }
  const searchesPages = flags.fields?.split(",").some((field) => /^\s*(?:title|text)\s*(?:=|$)/.test(field)) ?? true;
  if (!searchesPages && files.every(({ path }) => holdsPages(path, reading))) {
    throw new TypeError("--fields would leave these pages unsearched: their fields are title and text");
  }
  if (flags.slugs && !reading.split) throw new TypeError("--slugs has no effect without --split");
  const readsText = flags.dictionary || flags.synonyms || flags.stopWords ||
    [...found].some((format) => format !== "xlsx");
  if (flags.encoding && !readsText) throw new TypeError("--encoding has no effect: a workbook has its own");
}

/** Adds documents that the command has read. This is the only place that does. `owners` has the file of each id. */
export async function addDocuments(
  pipeline: Pipeline,
  documents: AsyncIterable<Document> | Iterable<Document>,
  { workers, plugin = [] }: PipelineFlags,
  owners?: ReadonlyMap<string, string>,
): Promise<void> {
  // A pipeline refuses a batch that gives no searched field, but an update may bring a single blank row.
  async function* withAField(): AsyncGenerator<Document> {
    let isFirst = true;
    for await (const document of documents) {
      yield isFirst ? { [pipeline.fields[0]]: null, ...document } : document;
      isFirst = false;
    }
  }
  const plugins = [...plugin.map(urlOf), ...builtInModulesOf(pipeline.configuration.registry)];
  try {
    await addInParallel(pipeline, withAField(), { workers, plugins });
  } catch (error) {
    const path = owners?.get((error as { documentId: string }).documentId);
    throw path === undefined ? error : named(path, error);
  } finally {
    clearProgress();
  }
}

export function holdsVectors(pipeline: Pipeline): boolean {
  return pipeline.configuration.embedder !== undefined;
}

export function isFolder(input: string): boolean {
  return input !== STANDARD_INPUT && Deno.statSync(input).isDirectory;
}

/** The format that a file will be read as, unless only its content can tell. */
function expectedFormat({ path, stamp }: SourceFile, flags: ReadingFlags): string | undefined {
  const format = formatOf(flags.format === undefined ? path : `.${flags.format}`);
  const mayBeMisnamed = flags.sheet !== undefined && stamp !== undefined && (format ?? "csv") === "csv";
  return mayBeMisnamed && new TextDecoder().decode(headOf(path, 4)) === "PK\x03\x04" ? "xlsx" : format;
}
