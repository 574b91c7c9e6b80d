// Everything that the command prints passes through here, so that no document can send a control sequence.

// deno-lint-ignore no-control-regex
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
const encoder = new TextEncoder();

/** Writes text that is already safe. A reader that has gone away, as `head` does, ends the command quietly. */
export function write(text: string, stream: { writeSync(bytes: Uint8Array): number } = Deno.stdout): void {
  try {
    let rest = encoder.encode(text);
    while (rest.length > 0) {
      const written = stream.writeSync(rest);
      rest = rest.subarray(written);
    }
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) Deno.exit(0);
    throw error;
  }
}

/** `text` with its control characters written as escapes. Tabs and line feeds stay. */
export function inert(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** `text` made safe and put on one line. */
export function oneLine(text: string): string {
  return inert(text.replace(/\s+/g, " "));
}

export function print(text: string): void {
  write(`${inert(text)}\n`);
}

/** The escapes of `inert` are JSON's own, so the value is unchanged. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, Deno.stdout.isTerminal() ? 2 : undefined));
}

/** `text` without the user name and password of any URL in it. */
export function withoutCredentials(text: string): string {
  return text.replace(/(\/\/?)[^/\s]*:\S*@/g, "$1");
}

/** One line on standard error, in place of any progress bar. */
export function report(text: string): void {
  write(`${Deno.stderr.isTerminal() ? "\r\x1b[K" : ""}${oneLine(withoutCredentials(text))}\n`, Deno.stderr);
}

/** Safe text in a style, if standard output shows styles. */
export function styled(style: "bold" | "dim" | "match", text: string): string {
  const code = { bold: "1", dim: "2", match: "1;31" }[style];
  return Deno.stdout.isTerminal() && !Deno.noColor ? `\x1b[${code}m${text}\x1b[0m` : text;
}

/** A heading with lines set in below it, and then an empty line. */
export function printBlock(heading: string, lines: readonly string[]): void {
  print(`${[heading, ...lines].filter(Boolean).map(oneLine).join("\n  ")}\n`);
}
