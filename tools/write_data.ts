/** The text of a generated module of string constants. */
export function dataModule(source: string, constants: Record<string, string>): string {
  const lines = Object.entries(constants).map(([name, text]) =>
    `export const ${name}: string = ${JSON.stringify(text)};\n`
  );
  const header = `// Generated from ${source}. Do not edit; see the build tasks in deno.json.\n`;
  return header + lines.join("");
}

/** Writes a generated module of string constants. `path` is relative to the project's root. */
export function writeData(path: string, source: string, constants: Record<string, string>): void {
  Deno.writeTextFileSync(new URL(`../${path}`, import.meta.url), dataModule(source, constants));
}
