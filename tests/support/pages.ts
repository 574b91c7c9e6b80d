// Runs the code blocks of a page of the manual, and compares what they print with what the page shows.
import { assertEquals } from "@std/assert";
import { COMMAND, ROOT, run } from "./helpers.ts";

const SERVER = Deno.env.get("WENMAI_OPENSEARCH") ?? "http://127.0.0.1:9200";
const SHOWN_INDEX = "http://localhost:9200/library";
const BLOCK = /^```(ts|sh)\n([^]*?)^```\n(?:\n```text\n([^]*?)^```\n)?/gm;

/** A page's ts and sh blocks. `shown` is the text block that directly follows one, and `end` is where that text ends. */
export function blocksOf(text) {
  return Array.from(text.matchAll(BLOCK), (match) => {
    const [whole, language, source, shown] = match;
    return { language, source, shown, end: match.index + whole.length - "```\n".length };
  });
}

const withoutEndSpaces = (text) => text.replace(/[ \t\r]+$/gm, "").trimEnd();

/** Whether `printed` is what `shown` says. A line of `…` stands for any lines. */
export function isShown(printed, shown) {
  const lines = withoutEndSpaces(shown).split("\n");
  const patterns = lines.map((line) => line.trim() === "…" ? "(?:.*\n)*" : `${RegExp.escape(line)}\n`);
  return new RegExp(`^${patterns.join("")}$`).test(`${withoutEndSpaces(printed)}\n`);
}

/** A folder with a copy of the samples, and the command in `.bin`. */
async function readersFolder() {
  const folder = Deno.makeTempDirSync();
  await run("cp", ["-r", `${ROOT}examples`, folder]);
  Deno.mkdirSync(`${folder}/.bin`);
  const launcher = `#!/bin/sh\nexec "${[Deno.execPath(), ...COMMAND].join('" "')}" "$@"\n`;
  Deno.writeTextFileSync(`${folder}/.bin/wenmai`, launcher, { mode: 0o755 });
  return folder;
}

/** What a block prints, with its notices in the order that a terminal shows them. */
async function runBlock(language, source, folder) {
  let script = source;
  if (language === "ts") {
    Deno.writeTextFileSync(`${folder}/snippet.ts`, source);
    script = `"${Deno.execPath()}" run -A --quiet --config "${ROOT}deno.json" snippet.ts`;
  }
  const env = { PATH: `${folder}/.bin:${Deno.env.get("PATH")}` };
  const { code, out } = await run("bash", ["-euc", `exec 2>&1\n${script}`], { cwd: folder, env });
  assertEquals(code, 0, `${source}\n${out}`);
  return out;
}

/** Runs a page's blocks in order, in one folder. Gives those that print something other than the page shows. */
export async function staleBlocks(text) {
  const folder = await readersFolder();
  const index = `${SERVER}/wenmai-docs-${crypto.randomUUID()}`;
  const stale = [];
  try {
    for (const block of blocksOf(text)) {
      const output = await runBlock(block.language, block.source.replaceAll(SHOWN_INDEX, index), folder);
      const printed = output.replaceAll(index, SHOWN_INDEX);
      if (block.shown !== undefined && !isShown(printed, block.shown)) stale.push({ ...block, printed });
    }
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
  if (text.includes(SHOWN_INDEX)) await (await fetch(index, { method: "DELETE" })).text();
  return stale;
}

/** The page, showing what its stale blocks print now. */
export function renewed(text, stale) {
  let result = text;
  for (const { shown, printed, end } of stale.toReversed()) {
    result = `${result.slice(0, end - shown.length)}${withoutEndSpaces(printed)}\n${result.slice(end)}`;
  }
  return result;
}
