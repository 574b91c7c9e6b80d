import type { Plugin } from "../../core/plugin.ts";
import type { SavedConfiguration } from "../../engine/configuration.ts";
import { counted } from "../../internal/counted.ts";
import { naming } from "../../io/errors.ts";
import { type IndexFacts, inspectFile } from "../../io/index_file.ts";
import type { SavedDictionary } from "../../segment.ts";
import { ANALYSIS_VERSION } from "../../text/analysis_version.ts";
import { conversionOf } from "../old_index.ts";
import { isUrl } from "../pipelines.ts";
import { printTable } from "../table.ts";
import { printJson } from "../terminal.ts";
import type { Manifest } from "../update/manifest.ts";

/** More sources than this are listed only by --json. */
const MOST_SOURCES = 20;

export function run(path: string, flags: { verify?: boolean; json?: boolean }): void {
  if (isUrl(path)) throw new TypeError("only `index` and `search` can use an OpenSearch URL");
  if (naming(path, () => Deno.statSync(path)).isFifo) {
    throw new TypeError(`${path}: \`info\` needs a file, not a pipe`);
  }
  const facts = gather(path, flags.verify === true);
  if (flags.json) return printJson(facts);
  const { format, documents, bytes: { total, ...parts }, terms, fields, reading, sources } = facts;
  const sizes = Object.entries(parts).filter(([, size]) => size > 0).map(([part, size]) =>
    `${part} ${shownSize(size)}`
  );
  const steps = Object.entries(terms).filter(([, value]) => value !== true);
  const hasOldTerms = facts.analysis < ANALYSIS_VERSION && !fields.every(({ stored }) => stored);
  const rows = [
    ["Documents", documents.toLocaleString("en")],
    ["Size", `${shownSize(total)}: ${sizes.join(", ")}`],
    ["Format", `${format}${facts.verified ? "; every byte is sound" : ""}`],
    ["", format === 1 ? `converted each time it is opened, until you run: ${conversionOf(path)}` : ""],
    ["", hasOldTerms ? "has the terms of an earlier Wenmai, until `wenmai index` is given all its files" : ""],
    ["Segmenter", shownPlugin(facts.segmenter)],
    ["Model", shownPlugin(facts.model)],
    ["Similarity", shownPlugin(facts.similarity)],
    ["Terms", shownSettings(Object.fromEntries(steps)) || "all steps"],
    ["Token filters", facts.tokenFilters.map(shownPlugin).join("; ")],
    [
      "Fields",
      fields.map(({ name, weight, stored }) => `${name}=${weight}${stored ? "" : " (not stored)"}`).join(", "),
    ],
    ["Synonyms", facts.synonyms > 0 ? counted(facts.synonyms, "group") : ""],
    ["Read with", shownSettings(reading)],
    ["Sources", counted(sources.length, "file")],
    ...sources.slice(0, MOST_SOURCES).map(({ path, documents }) => ["", `${path} (${counted(documents, "document")})`]),
    ["", sources.length > MOST_SOURCES ? `and ${sources.length - MOST_SOURCES} more, which --json lists` : ""],
  ];
  printTable(rows.filter(([, value]) => value !== ""));
}

/** What `--json` prints. */
interface Info extends Omit<IndexFacts, "configuration" | "notes">, Omit<SavedConfiguration, "synonyms"> {
  readonly verified: boolean;
  readonly tokenFilters: readonly Plugin[];
  /** The number of groups. */
  readonly synonyms: number;
  readonly reading: Manifest["reading"];
  readonly sources: readonly { path: string; documents: number }[];
}

function gather(path: string, verified: boolean): Info {
  const { format, analysis, documents, bytes, configuration, notes } = inspectFile(path, verified);
  const { reading = {}, files = [] } = notes.sources as Manifest | undefined ?? {};
  return {
    format,
    analysis,
    verified,
    documents,
    bytes,
    ...configuration,
    segmenter: summarized(configuration.segmenter),
    tokenFilters: configuration.tokenFilters ?? [],
    synonyms: configuration.synonyms.length,
    reading,
    sources: files.map(({ path, ids }) => ({ path, documents: ids.length })),
  };
}

/** A segmenter without its dictionary and its model, which can be megabytes long. */
function summarized({ name, options }: Plugin): Plugin {
  const { dictionary, ...others } = options as { dictionary?: Partial<SavedDictionary>; model?: unknown };
  if (name === "perceptron") delete others.model;
  const words = {
    ownWords: Array.isArray(dictionary?.base) ? dictionary.base.length : 0,
    addedWords: dictionary?.added?.length ?? 0,
    removedWords: dictionary?.removed?.length ?? 0,
  };
  return {
    name,
    options: { ...others, ...Object.fromEntries(Object.entries(words).filter(([, count]) => count > 0)) },
  };
}

function shownPlugin({ name, options = {} }: Plugin): string {
  return [name, shownSettings(options)].filter(Boolean).join(": ");
}

function shownSettings(settings: object): string {
  const shown = (value: unknown): string => typeof value === "string" ? value : JSON.stringify(value);
  return Object.entries(settings).map(([name, value]) => `${name}=${shown(value)}`).join(", ");
}

function shownSize(bytes: number): string {
  const scale = Math.min(3, Math.floor(Math.log10(bytes) / 3));
  return `${Number((bytes / 1000 ** scale).toPrecision(3))} ${["bytes", "kB", "MB", "GB"][scale]}`;
}
