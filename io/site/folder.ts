// The folder that holds a site's search. Nothing in it is replaced or removed but what was written here before.
import fs from "node:fs";
import { join } from "node:path";
import type { SiteManifest } from "../../engine/store/site_format.ts";
import { type AtomicFile, claim } from "../atomic_file.ts";
import { ifExists } from "../errors.ts";

/** Begins each script whose name is fixed, so that it is known again. */
const MARK = "/* Wenmai */";
const MANIFEST_START = '{"generator":"wenmai"';
const ENGINE = /^engine-[\da-f]{16}\.js$/;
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
  const files: [AtomicFile, string][] = [];
  const add = (name: string, start: string, text: string) => {
    const isOurs = (head: Uint8Array) => new TextDecoder().decode(head).startsWith(start);
    files.push([claims.use(claim(join(folder, name), "one that Wenmai wrote", isOurs)), text]);
  };
  add(manifest.engine, MARK, MARK + engine);
  for (const [name, text] of Object.entries(assets)) add(name, MARK, MARK + text);
  add("index.json", MANIFEST_START, JSON.stringify(manifest));

  writePieces(join(folder, manifest.pieces), pieces);
  for (const [file, text] of files) file.prepare([new TextEncoder().encode(text)]);
  for (const [file] of files) file.putInPlace();
  for (const name of fs.readdirSync(folder)) {
    if (ENGINE.test(name) && name !== manifest.engine) fs.unlinkSync(join(folder, name));
    if (PIECES.test(name) && name !== manifest.pieces) removePieces(join(folder, name));
  }
}

/** A piece that is there whole has this content, by the name of its folder, and may be being served. */
function writePieces(folder: string, pieces: SiteFiles["pieces"]): void {
  const isNew = fs.mkdirSync(folder, { recursive: true }) !== undefined;
  for (const [name, bytes] of pieces) {
    const path = join(folder, name);
    if (isNew || !ifExists(() => fs.readFileSync(path))?.equals(bytes)) fs.writeFileSync(path, bytes);
  }
}

function removePieces(folder: string): void {
  const names = fs.readdirSync(folder);
  const ours = names.filter((name) => PIECE.test(name));
  for (const name of ours) fs.unlinkSync(join(folder, name));
  if (ours.length === names.length) fs.rmdirSync(folder);
}
