import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join, matchesGlob, normalize } from "node:path";
import { ifExists } from "../errors.ts";
import type { Listener, ReadingFlags } from "./options.ts";
import { counted } from "../../internal/counted.ts";
import { formatOf } from "./formats.ts";
import { naming, STANDARD_INPUT } from "../errors.ts";
import { isInputTerminal } from "./standard_input.ts";

/** A file to read. */
export interface SourceFile {
  readonly path: string;
  /** The path that an index knows it by, which the ids made for its documents begin with. Default: `path`. */
  readonly name?: string;
  readonly size: number;
  /** Whether it was found in a folder, and not named. */
  readonly isInFolder?: boolean;
  /** Differs whenever the file has changed. Absent for a pipe, which can be read only once. */
  readonly stamp?: string;
}

/** Hidden files, the lock files of Office, and installed packages. */
const NEVER_READ = /^[.]|^~\$|^node_modules$/;

const OLD_OFFICE = /\.(?:doc|ppt|xls|wps|dps|et)$/i;

/** Why something in a folder is passed over, and what to do about it. */
const REASONS = {
  format: { cause: "of other formats", remedy: "--format text reads any file" },
  old: { cause: "in an old binary format of Office or WPS", remedy: "save such files as docx, pptx or xlsx" },
  name: { cause: "whose name is not UTF-8", remedy: "rename them, as `convmv -f gbk -t utf8 -r --notest` does" },
  link: { cause: "whose link leads nowhere", remedy: "mend or remove the link" },
};
type Reason = keyof typeof REASONS;

class Walk {
  readonly files: SourceFile[] = [];
  readonly skipped: Record<Reason, string[]> = { format: [], old: [], name: [], link: [] };
  readonly #flags: ReadingFlags;
  readonly #seen = new Set<string>();

  constructor(flags: ReadingFlags) {
    this.#flags = flags;
  }

  visit(path: string, info: Stats, isInFolder: boolean): void {
    const real = info.isFile() || info.isDirectory() ? realpathSync(path) : path;
    if (this.#seen.has(real)) return;
    this.#seen.add(real);
    if (info.isDirectory()) {
      for (const name of readdirSync(path).sort()) this.#visitEntry(join(path, name), name);
      return;
    }
    const stamp = info.isFile() ? `${info.size} ${Math.floor(info.mtimeMs)} ${Math.floor(info.ctimeMs)}` : undefined;
    this.files.push({ path, size: info.size, stamp, isInFolder });
  }

  #visitEntry(path: string, name: string): void {
    const { format, exclude = [] } = this.#flags;
    if (NEVER_READ.test(name) || exclude.some((glob) => matchesGlob(name, glob) || matchesGlob(path, glob))) return;
    const info = ifExists(() => statSync(path));
    // The runtime replaces the bytes of a name that are not UTF-8, and then cannot open the file by any name.
    if (info === undefined) this.skipped[name.includes("\ufffd") ? "name" : "link"].push(path);
    else if (info.isDirectory() || (info.isFile() && (format || formatOf(name)))) this.visit(path, info, true);
    else this.skipped[OLD_OFFICE.test(name) ? "old" : "format"].push(path);
  }
}

/** The files that `inputs` name, each once. In folders, hidden files and those of other formats are passed over. */
export function listFiles(inputs: readonly string[], flags: ReadingFlags, listener: Listener): SourceFile[] {
  if (inputs.length === 0 && isInputTerminal()) {
    throw new TypeError("give files or folders to read, or pipe documents in");
  }
  const walk = new Walk(flags);
  for (const input of inputs.length > 0 ? inputs : [STANDARD_INPUT]) {
    if (input === STANDARD_INPUT) walk.files.push({ path: input, size: NaN });
    else walk.visit(normalize(input), naming(input, () => statSync(input)), false);
  }
  for (const [reason, paths] of Object.entries(walk.skipped)) {
    const { cause, remedy } = REASONS[reason as Reason];
    if (paths.length > 0) {
      // Old Office files are surely documents, so each is named.
      const which = reason === "old" ? `: ${paths.join(", ")}` : `, such as ${paths[0]}`;
      listener.notify(`Passed over ${counted(paths.length, "file")} ${cause}${which}; ${remedy}`);
    }
  }
  return walk.files;
}
