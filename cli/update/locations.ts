// Recognises the files of an index, however their paths are spelt and wherever the command is run.
import { basename, dirname, join, matchesGlob, relative, resolve } from "node:path";
import type { ReadingFlags } from "../../io/read/options.ts";
import type { SourceFile } from "../../io/read/walk.ts";
import { isFolder } from "../inputs.ts";
import type { Source } from "./manifest.ts";

export interface LocatedFile extends SourceFile {
  readonly name: string;
  /** Its real path, from the folder of the index. */
  readonly location: string;
}

/** Gives each file the name that it has among `sources`. A new one is named as its neighbours are. */
export function locate(files: readonly SourceFile[], sources: readonly Source[], index: string): LocatedFile[] {
  const home = dirname(realPath(index));
  const taken = new Set(files.map(({ path }) => path));
  const respelt = sources.filter(({ path }) => !taken.has(path));
  const names = new Map(respelt.flatMap((source) => placesOf(source, home).map((place) => [place, source.path])));
  const places = files.map(({ path }) => realPath(path));
  const folders = new Map<string, string>();
  files.forEach(({ path }, i) => noteFolders(path, names.get(places[i]) ?? path, folders));
  const known = new Set(sources.map(({ path }) => path));

  return files.map((file, i) => {
    const wanted = known.has(file.path) ? file.path : names.get(places[i]) ?? nameInFolder(file.path, folders);
    const name = taken.has(wanted) ? file.path : wanted;
    taken.add(name);
    return { ...file, name, location: relative(home, places[i]) };
  });
}

/** A path in a remembered `--exclude` is spelt as the index spells it, so listing the files may have missed it. */
export function isExcludedByName({ path, name, isInFolder }: LocatedFile, { exclude = [] }: ReadingFlags): boolean {
  if (name === path || !isInFolder) return false;
  const globs = exclude.filter((glob) => glob.includes("/"));
  return [name, ...ancestorsOf(name)].some((place) => globs.some((glob) => matchesGlob(place, glob)));
}

/** The first folder among `inputs` that gave documents and now has no file, as when a drive is not mounted. */
export function findEmptiedFolder(
  inputs: readonly string[],
  files: readonly SourceFile[],
  sources: readonly Source[],
  index: string,
): string | undefined {
  const inUse = foldersAbove(files.map(({ path }) => resolve(path)));
  const idle = inputs.filter((input) => !inUse.has(resolve(input)) && isFolder(input));
  if (idle.length === 0) return undefined;
  const home = dirname(realPath(index));
  const fruitful = sources.filter(({ ids }) => ids.length > 0);
  const had = foldersAbove(fruitful.flatMap((source) => [resolve(source.path), ...placesOf(source, home)]));
  // Its files may have been reached first through a link.
  const has = foldersAbove(files.map(({ path }) => realPath(path)));
  return idle.find((input) => !has.has(realPath(input)) && (had.has(resolve(input)) || had.has(realPath(input))));
}

/** Where a source may be. With no location, its path began either here or in the folder of the index. */
function placesOf({ path, location }: Source, home: string): string[] {
  return location === undefined ? [realPath(resolve(home, path)), realPath(path)] : [resolve(home, location)];
}

/** Records what the index calls the folders above a file that it knows by another name. */
function noteFolders(path: string, name: string, folders: Map<string, string>): void {
  while (path !== name && basename(path) === basename(name) && dirname(path) !== path) {
    path = dirname(path);
    name = dirname(name);
    folders.set(path, name);
  }
}

function nameInFolder(path: string, folders: ReadonlyMap<string, string>): string {
  if (folders.size === 0) return path;
  const folder = ancestorsOf(path).find((ancestor) => folders.has(ancestor));
  return folder === undefined ? path : join(folders.get(folder)!, relative(folder, path));
}

/** The folders above a path, nearest first. */
function ancestorsOf(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...ancestorsOf(parent)];
}

function foldersAbove(paths: readonly string[]): Set<string> {
  const parents = [...new Set(paths.map((path) => dirname(path)))];
  return new Set(parents.flatMap((parent) => [parent, ...ancestorsOf(parent)]));
}

/** A path without links, as far as it exists. */
function realPath(path: string): string {
  try {
    return Deno.realPathSync(path);
  } catch {
    const parent = dirname(resolve(path));
    return parent === resolve(path) ? parent : join(realPath(parent), basename(path));
  }
}
