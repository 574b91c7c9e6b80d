import { assert, assertEquals } from "@std/assert";
import { dirname, join, relative } from "node:path";
import { ROOT } from "./support/helpers.js";

const PLUGIN_BASE = ["core", "util", "text"];
/** What each folder may import. "" stands for the entry points in the root. */
const MAY_IMPORT = {
  core: [],
  util: ["core"],
  kernels: ["util"],
  text: ["core", "util"],
  segmenters: PLUGIN_BASE,
  similarity: PLUGIN_BASE,
  models: PLUGIN_BASE,
  testing: ["core", "util"],
  engine: [...PLUGIN_BASE, "kernels"],
  lsa: [...PLUGIN_BASE, "kernels"],
  mining: [...PLUGIN_BASE, "kernels", "engine", "models", "similarity", "lsa"],
  opensearch: [...PLUGIN_BASE, "engine", "models", ""],
};

function sourcesIn(folder) {
  return [...Deno.readDirSync(join(ROOT, folder))].flatMap(({ name, isDirectory }) =>
    isDirectory ? sourcesIn(join(folder, name)) : name.endsWith(".ts") ? [join(folder, name)] : []
  );
}

const codeOf = (path) => Deno.readTextFileSync(join(ROOT, path)).replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, "");
const importsOf = (path) =>
  Array.from(
    codeOf(path).matchAll(/from "([^"]+)"/g),
    ([, target]) => target[0] === "." ? relative(ROOT, join(ROOT, dirname(path), target)) : target,
  );
const folderOf = (path) => path.includes("/") ? path.split("/")[0] : "";

function reachedFrom(path, seen = new Set()) {
  if (!seen.has(path) && seen.add(path) && path.endsWith(".ts")) {
    for (const target of importsOf(path)) reachedFrom(target, seen);
  }
  return [...seen];
}

Deno.test("imports run one way", () => {
  for (const [folder, allowed] of Object.entries(MAY_IMPORT)) {
    for (const path of sourcesIn(folder)) {
      const strays = importsOf(path).filter((target) =>
        !target.includes(":") && ![folder, ...allowed].includes(folderOf(target))
      );
      assertEquals(strays, [], path);
    }
  }
});

Deno.test("the main export uses web standards only, and never loads the OpenSearch client", () => {
  const reached = reachedFrom("mod.ts");
  assertEquals(reached.filter((path) => path.includes(":")).map((name) => name.split("@")[0]).sort(), [
    "npm:ml-matrix",
    "npm:porter2",
  ]);
  for (const path of reached.filter((path) => path.endsWith(".ts"))) {
    assert(!/\b(?:Deno|process)\./.test(codeOf(path)), path);
  }
});

Deno.test("the English and SVD exports leave the dictionary out", () => {
  const hasDictionary = (entry) => reachedFrom(entry).some((path) => path.endsWith("words.data.json"));
  assertEquals(["mod.ts", "english.ts", "svd.ts"].map(hasDictionary), [true, false, false]);
});

Deno.test("the core and the engine test no plugin's name", () => {
  for (const path of [...sourcesIn("core"), ...sourcesIn("engine")]) {
    assert(!/\bname\s*[!=]==\s*"/.test(codeOf(path).replaceAll(/typeof [\w.]+/g, "")), path);
  }
});
