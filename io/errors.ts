/** An error's message, without the code and the system call that the runtime adds. */
export function describeError(error: unknown): string {
  const message = String(error instanceof Error ? error.message : error);
  const withPath = (_: string, path: string | undefined): string => path ? `: ${path}` : "";
  return message
    .replace(/ \(os error \d+\)(?:: \w+ ('.*'))?/, withPath)
    .replace(
      /^E[A-Z]+: (\w)(.*?), \w+( '.*')?$/,
      (_, first, rest, path) => `${first.toUpperCase()}${rest}${path ? `:${path}` : ""}`,
    );
}

/** What `read` gives, or nothing if the file that it wants does not exist. */
export function ifExists<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if ((error as { code?: string }).code === "ENOENT") return undefined;
    throw error;
  }
}

export const STANDARD_INPUT = "-";

export function nameOf(path: string): string {
  return path === STANDARD_INPUT ? "standard input" : path;
}

/** An error that already says which file it is about. */
export class InputError extends Error {
  constructor(path: string, line: number | undefined, problem: string) {
    super(`${nameOf(path)}${line === undefined ? "" : `, line ${line}`}: ${problem}`);
  }
}

/** A file is sound, but holds something other than documents, as a program's settings do. */
export class NoDocumentsError extends InputError {}

export function named(path: string, error: unknown, hint = ""): Error {
  const found = error instanceof InputError
    ? error
    : new InputError(path, undefined, describeError(error).replace(`: '${path}'`, ""));
  found.message += hint;
  return found;
}

/** Runs `work`, and puts the file's name on any error. */
export function naming<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Error) error.message = named(path, error).message;
    throw error;
  }
}
