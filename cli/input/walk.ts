import { join, matchesGlob, normalize } from "node:path";
import { ifExists } from "../atomic_file.ts";
import type { ReadingFlags } from "../flags.ts";
import { counted, report } from "../terminal.ts";
import { formatOf } from "./formats.ts";
import { naming, STANDARD_INPUT } from "./source.ts";

/** A file to read. */
export interface SourceFile {
  readonly path: string;
  readonly size: number;
  /** Whether it was found in a folder, and not named. */
  readonly isInFolder?: boolean;
  /** Differs whenever the file has changed. Absent for a pipe, which can be read only once. */
  readonly stamp?: string;
}

/** The files that `inputs` name, each once. In folders, hidden files and those of other formats are passed over. */
export function listFiles(inputs: readonly string[], { format, exclude = [] }: ReadingFlags): SourceFile[] {
  if (inputs.length === 0 && Deno.stdin.isTerminal()) {
    throw new TypeError("give files or folders to read, or pipe documents in");
  }
  const files: SourceFile[] = [], seen = new Set<string>(), skipped: string[] = [];
  function visit(path: string, info: Deno.FileInfo, isInFolder = false): void {
    const real = info.isFile || info.isDirectory ? Deno.realPathSync(path) : path;
    if (seen.has(real)) return;
    seen.add(real);
    if (!info.isDirectory) {
      const stamp = info.isFile ? `${info.size} ${info.mtime?.getTime()} ${info.ctime?.getTime()}` : undefined;
      return void files.push({ path, size: info.size, stamp, isInFolder });
    }
    for (const name of Array.from(Deno.readDirSync(path), (entry) => entry.name).sort()) {
      if (/^[.]|^~\$|^node_modules$/.test(name)) continue;
      if (exclude.some((glob) => matchesGlob(name, glob) || matchesGlob(join(path, name), glob))) continue;
      const child = join(path, name), childInfo = ifExists(() => Deno.statSync(child));
      if (childInfo?.isDirectory || (childInfo?.isFile && (format || formatOf(name)))) visit(child, childInfo, true);
      else skipped.push(child);
    }
  }
  for (const input of inputs.length > 0 ? inputs : [STANDARD_INPUT]) {
    if (input === STANDARD_INPUT) files.push({ path: input, size: NaN });
    else visit(normalize(input), naming(input, () => Deno.statSync(input)));
  }
  if (skipped.length > 0) {
    report(
      `Passed over ${counted(skipped.length, "file")} of other formats, such as ${
        skipped[0]
      }; --format text reads any file`,
    );
  }
  return files;
}
