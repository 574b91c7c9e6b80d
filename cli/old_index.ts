// What the command says about an index that an earlier version saved.
import { wasConverted } from "../io/index_file.ts";
import type { Pipeline } from "../mod.ts";
import { report } from "./terminal.ts";

/** The command line that saves an index in today's form. `modules` are those of `--plugin`. */
export function conversionOf(path: string, modules: readonly string[] = []): string {
  const plugins = modules.map((module) => ` --plugin ${quoted(module)}`);
  return `wenmai index -o ${quoted(path)}${plugins.join("")} < /dev/null`;
}

export function adviseConversion(pipeline: Pipeline, path: string, modules: readonly string[] | undefined): void {
  if (!wasConverted(pipeline)) return;
  report(
    `${path} is from an earlier Wenmai, and is converted each time it is opened. ` +
      `To convert it once, run: ${conversionOf(path, modules)}`,
  );
}

function quoted(text: string): string {
  return /^[\p{L}\p{N}_./-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
