// Decides which files an update reads, and how.
import { isDeepStrictEqual } from "node:util";
import type { Pipeline } from "../../mod.ts";
import type { IndexFlags } from "../flags.ts";
import type { ReadingFlags } from "../../io/read/options.ts";
import { isSingleFile } from "../../io/read/documents.ts";
import { holdsPages } from "../../io/read/formats.ts";
import { PAGE_PROPERTY } from "../../io/read/names.ts";
import { STANDARD_INPUT } from "../../io/errors.ts";
import { listInputs } from "../inputs.ts";
import { findEmptiedFolder, isExcludedByName, locate, type LocatedFile } from "./locations.ts";
import { manifestOf, mergeReading, ownerlessIds, type Source } from "./manifest.ts";
import type { Plan } from "./sync.ts";

/** The inputs of one run. */
export interface Inputs {
  readonly files: readonly LocatedFile[];
  readonly reading: ReadingFlags;
  /** Whether they name any file or folder. Pipes alone say nothing of the index's files, which then all stay. */
  readonly namesFiles: boolean;
  readonly isOneFile: boolean;
}

export function gatherInputs(inputs: readonly string[], flags: IndexFlags, old: Pipeline | undefined): Inputs {
  const manifest = manifestOf(old);
  const forFiles = readingOf(manifest.reading, flags, old);
  const changesSettingsOnly = old !== undefined && inputs.length === 0 && Deno.stdin.isTerminal();
  const namesFiles = inputs.some((input) => !isPipe(input));
  // What is piped in need not look like the files, so it shares only their fields.
  const reading = namesFiles ? forFiles : readingOf({ fields: forFiles.fields }, flags, old);
  const files = changesSettingsOnly ? [] : listInputs(inputs, flags, reading);

  const emptied = findEmptiedFolder(inputs, files, manifest.files, flags.output);
  if (emptied !== undefined) {
    throw new RangeError(
      `${emptied} is now empty of files to read, so nothing was changed; ` +
        "to remove its documents, leave it out of the inputs",
    );
  }
  if (namesFiles && files.length === 0) throw new RangeError(`there is no file to read in ${inputs.join(", ")}`);
  const located = locate(files, manifest.files, flags.output).filter((file) => !isExcludedByName(file, reading));
  return { files: located, reading, namesFiles, isOneFile: isSingleFile(inputs, files) };
}

/** With `readsAll`, even the files that have not changed are read. */
export function planUpdate(old: Pipeline, inputs: Inputs, readsAll: boolean): Plan {
  const { files, reading } = inputs;
  const manifest = manifestOf(old);
  const ownerless = ownerlessIds(old);
  const living = (source: Source): Source => ({ ...source, ids: source.ids.filter((id) => old.has(id)) });
  if (!inputs.namesFiles) {
    const isSingle = inputs.isOneFile && old.size === 0;
    return { kept: manifest.files.map(living), toRead: files, reading, isSingle, ownerless };
  }

  const sources = new Map(manifest.files.map((source) => [source.path, source]));
  const readsAlike = isDeepStrictEqual(reading, manifest.reading);
  const isUnchanged = ({ name, stamp }: LocatedFile): boolean =>
    readsAlike && stamp !== undefined && sources.get(name)?.stamp === stamp;
  // Bare row numbers are for a file whose rows cannot run into the ids of other documents.
  const keepsNumbers = manifest.isSingle && (files.every(isUnchanged) || !ownerless.values().some(isRowNumber));
  const isSingle = inputs.isOneFile && (ownerless.size === 0 || keepsNumbers);
  const isCurrent = (file: LocatedFile): boolean =>
    !readsAll && isSingle === manifest.isSingle && isUnchanged(file) && isWhole(sources.get(file.name)!, old, reading);

  const kept = files.filter(isCurrent).map(({ name, location }) => living({ ...sources.get(name)!, location }));
  return { kept, toRead: files.filter((file) => !isCurrent(file)), reading, isSingle, ownerless };
}

/** Whether a source has all that reading it today would give. */
function isWhole({ path, location, ids }: Source, old: Pipeline, reading: ReadingFlags): boolean {
  // A source with no location was read by version 0.1, which could lose rows.
  if (location === undefined) return false;
  if (!reading.split || !holdsPages(path, reading)) return true;
  const section = old.get(ids[0] ?? "");
  return section === undefined || section[PAGE_PROPERTY] === path.replaceAll("\\", "/");
}

function readingOf(remembered: ReadingFlags, flags: IndexFlags, old: Pipeline | undefined): ReadingFlags {
  const reading = mergeReading({ ...remembered, fields: remembered.fields ?? ownFields(old) }, flags);
  // An overlap is a part of --passages, and is reset with it.
  if (reading.passages === undefined) delete reading.overlap;
  if (reading.fields === undefined) return reading;
  if (flags.text || flags.title) {
    throw new TypeError(`--${flags.text ? "text" : "title"} has no effect on the index's --fields; add --reset fields`);
  }
  const { text: _text, title: _title, ...rest } = reading;
  return rest;
}

/** The fields of an index that a program made, if it would not search what the command takes as the text. */
function ownFields(old: Pipeline | undefined): string | undefined {
  if (old === undefined || old.fields.includes("text")) return undefined;
  return old.configuration.fields.filter(({ searchOnly }) => !searchOnly).map(({ name }) => name).join(",");
}

function isPipe(input: string): boolean {
  if (input === STANDARD_INPUT) return true;
  try {
    const { isFile, isDirectory } = Deno.statSync(input);
    return !isFile && !isDirectory;
  } catch {
    // Listing the inputs reports it.
    return false;
  }
}

function isRowNumber(id: string): boolean {
  return /^[1-9]\d*$/.test(id);
}
