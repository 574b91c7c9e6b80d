// The folder that holds a site's search. Nothing in it is replaced or removed but what was written here before.
import fs from "node:fs";
import { join } from "node:path";
import type { SiteManifest } from "../../engine/store/site_format.ts";
import { AtomicFile, claim, headOf } from "../atomic_file.ts";
import { ifExists } from "../errors.ts";

/** Begins each script whose name is fixed, so that it is known again. */
const MARK = "/* Wenmai */";
const MANIFEST_START = '{"generator":"wenmai"';
const LOCK = "wenmai.lock";
const ENGINE = /^engine-[\da-f]{16}\.js$/;
/** A build that was killed leaves this, and the next may have another engine. */
const ENGINE_DRAFT = /^\.engine-[\da-f]{16}\.js\.wenmai-draft$/;
const PIECES = /^pieces-[\da-f]{16}$/;
const PIECE = /^(?:table|(?:terms|text|filter)-\d+)\.bin$/;

export interface SiteFiles {
  readonly manifest: SiteManifest;
  readonly engine: string;
  readonly pieces: ReadonlyMap<string, Uint8Array>;
  /** The scripts and styles that a page names, by name. */
  readonly assets: Readonly<Record<string, string>>;
}

/** The manifest changes last but for the clearing up, so it always names pieces that are there. */
export function writeFolder(folder: string, { manifest, engine, pieces, assets }: SiteFiles): void {
  using claims = new DisposableStack();
  // Never written, but held to the end: the clearing up would remove the pieces of a build that began meanwhile.
  claims.use(new AtomicFile(join(folder, LOCK)));
  const files: [AtomicFile, string][] = [];
  const add = (name: string, start: string, text: string): void => {
    const file = claim(join(folder, name), "one that Wenmai wrote", (head) => beginsWith(head, start));
    files.push([claims.use(file), text]);
  };
  add(manifest.engine, MARK, MARK + engine);
  for (const [name, text] of Object.entries(assets)) add(name, MARK, MARK + text);
  add("index.json", MANIFEST_START, JSON.stringify(manifest));

  writePieces(join(folder, manifest.pieces), pieces);
  for (const [file, text] of files) file.prepare([new TextEncoder().encode(text)]);
  for (const [file] of files) file.putInPlace();
  removeOutdated(folder, manifest);
}

function beginsWith(head: Uint8Array | undefined, start: string): boolean {
  return new TextDecoder().decode(head).startsWith(start);
}

/** A piece that is there whole has this content, by the name of its folder, and may be being served. */
function writePieces(folder: string, pieces: SiteFiles["pieces"]): void {
  const isNew = fs.mkdirSync(folder, { recursive: true }) !== undefined;
  for (const [name, bytes] of pieces) {
    const path = join(folder, name);
    if (!isNew && ifExists(() => fs.readFileSync(path))?.equals(bytes)) continue;
    if (!isNew && ifExists(() => fs.lstatSync(path))?.isSymbolicLink()) {
      throw new Error(`Cannot write ${path}: it exists and is not one that Wenmai wrote`);
    }
    fs.writeFileSync(path, bytes);
  }
}

/** Links are never written here, so they are neither followed nor removed. */
function removeOutdated(folder: string, manifest: SiteManifest): void {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    if (entry.name === manifest.engine || entry.name === manifest.pieces) continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory() && PIECES.test(entry.name)) removePieces(path);
    if (entry.isFile() && isEngine(path, entry.name)) fs.unlinkSync(path);
  }
}

function isEngine(path: string, name: string): boolean {
  return ENGINE_DRAFT.test(name) || (ENGINE.test(name) && beginsWith(headOf(path, MARK.length), MARK));
}

function removePieces(folder: string): void {
  const entries = fs.readdirSync(folder, { withFileTypes: true });
  const ours = entries.filter((entry) => entry.isFile() && PIECE.test(entry.name));
  for (const { name } of ours) fs.unlinkSync(join(folder, name));
  if (ours.length === entries.length) fs.rmdirSync(folder);
}
