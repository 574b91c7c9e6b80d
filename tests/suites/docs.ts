// Runs every example, and every ts and sh block of the manual. A text block right after one must be what it prints.
//   deno task test:docs                              everything; the OpenSearch page needs a server
//   deno task test:docs -- docs/search.md            only the pages or examples that are named
//   deno task test:docs -- --renew docs/search.md    rewrites the shown output that is out of date
import { assertEquals, assertStringIncludes } from "@std/assert";
import { ROOT, run } from "../support/helpers.ts";
import { blocksOf, isShown, renewed, staleBlocks } from "../support/pages.ts";

const EXPECTED = {
  "quick_start": "library",
  "custom_plugins": "sound",
  "compare_pipelines": "nDCG",
  "worked_examples": "2.4655",
  "nine_documents": "3.9094, 2.6091",
  "german_stemmer": "Häuser, Büchern",
  "rag": "水温",
};

function inFolder(folder, ending) {
  const paths = Array.from(Deno.readDirSync(ROOT + folder), ({ name }) => `${folder}/${name}`);
  return paths.filter((path) => path.endsWith(ending)).sort();
}

const named = Deno.args.filter((argument) => !argument.startsWith("--"));
const everything = ["README.md", "README.zh.md", ...inFolder("docs", ".md"), ...inFolder("examples", ".ts")];
const chosen = named.length > 0 ? named : everything;
const pages = chosen.filter((path) => path.endsWith(".md"));
const examples = chosen.filter((path) => path.endsWith(".ts"));

async function checkExample(path) {
  const { code, out, err } = await run(Deno.execPath(), ["run", "--allow-env", "--allow-read", path]);
  assertEquals(code, 0, err);
  assertStringIncludes(out, EXPECTED[/(\w+)\.ts$/.exec(path)[1]]);
}

async function checkPage(path) {
  const text = Deno.readTextFileSync(ROOT + path);
  const stale = await staleBlocks(text);
  if (stale.length === 0) return;
  if (Deno.args.includes("--renew")) return Deno.writeTextFileSync(ROOT + path, renewed(text, stale));
  const faults = stale.map(({ source, shown, printed }) => `${source}\nis shown as\n${shown}\nbut prints\n${printed}`);
  throw new Error(faults.join("\n"));
}

Deno.test("shown output must be whole, but for a line of …", () => {
  assertEquals(isShown("a\nb\nc\n", "a\n…\n"), true);
  assertEquals(isShown("a\nb\nc\n", "a\nb\n"), false);
  assertEquals(isShown("a\nb\nc\n", "…\nb\n"), false);
  assertEquals(isShown("105\n", "1.5\n"), false);
});

Deno.test("the examples and snippets have no type errors", async () => {
  const folder = Deno.makeTempDirSync();
  const files = [...examples];
  for (const page of pages) {
    const snippets = blocksOf(Deno.readTextFileSync(ROOT + page)).filter(({ language }) => language === "ts");
    for (const [i, { source }] of snippets.entries()) {
      const file = `${folder}/${page.replace("/", "-")}-${i + 1}.ts`;
      Deno.writeTextFileSync(file, source);
      files.push(file);
    }
  }
  const { code, err } = await run(Deno.execPath(), ["check", "--config", `${ROOT}deno.json`, "mod.ts", ...files]);
  Deno.removeSync(folder, { recursive: true });
  assertEquals(code, 0, err);
});

// Steps can only run side by side without the sanitizers.
const SIDE_BY_SIDE = { sanitizeOps: false, sanitizeResources: false, sanitizeExit: false };

Deno.test("the examples and pages run, and print what is shown", async (test) => {
  const waiting = [...pages, ...examples];
  async function work() {
    while (waiting.length > 0) {
      const path = waiting.shift();
      const check = path.endsWith(".md") ? checkPage : checkExample;
      await test.step({ name: path, fn: () => check(path), ...SIDE_BY_SIDE });
    }
  }
  await Promise.all(Array.from({ length: navigator.hardwareConcurrency }, work));
});
