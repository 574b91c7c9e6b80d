// Runs every example, and every snippet in the docs: `deno task test:docs`. The OpenSearch page needs a server.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { COMMAND, commandTest, ROOT, run } from "../support/helpers.ts";

const inFolder = (folder, ending) =>
  Array.from(Deno.readDirSync(ROOT + folder), ({ name }) => `${folder}/${name}`).filter((path) =>
    path.endsWith(ending)
  );
const SERVER = Deno.env.get("WENMAI_OPENSEARCH") ?? "http://127.0.0.1:9200";

const EXPECTED = {
  "quick_start": "library",
  "custom_plugins": "sound",
  "compare_pipelines": "nDCG",
  "worked_examples": "2.4655",
  "nine_documents": "3.9094, 2.6091",
  "german_stemmer": "Häuser, Büchern",
  "rag": "水温",
};
for (const path of inFolder("examples", ".ts")) {
  Deno.test(path, async () => {
    const { code, out, err } = await run(Deno.execPath(), ["run", "--check", "--allow-env", "--allow-read", path]);
    assertEquals(code, 0, err);
    assertStringIncludes(out, EXPECTED[/(\w+)\.ts$/.exec(path)[1]]);
  });
}

// The snippets of one page run in order, in one folder that holds a copy of the samples.
for (const page of ["README.md", "README.zh.md", ...inFolder("docs", ".md")]) {
  commandTest(page, async ({ folder, write }) => {
    const index = `${SERVER}/wenmai-docs-${crypto.randomUUID()}`;
    const text = Deno.readTextFileSync(ROOT + page).replaceAll("http://localhost:9200/library", index);
    await run("cp", ["-r", `${ROOT}examples`, folder]);
    Deno.chmodSync(write("bin/wenmai", `#!/bin/sh\nexec "${[Deno.execPath(), ...COMMAND].join('" "')}" "$@"\n`), 0o755);
    for (const [, language, source] of text.matchAll(/^```(ts|sh)\n([^]*?)^```/gm)) {
      const { code, err } = language === "sh"
        ? await run("bash", ["-euc", source], { cwd: folder, env: { PATH: `${folder}/bin:${Deno.env.get("PATH")}` } })
        : await run(Deno.execPath(), [
          "run",
          "-A",
          "--check",
          "--config",
          `${ROOT}deno.json`,
          write("snippet.ts", source),
        ], { cwd: folder });
      assertEquals(code, 0, `${source}\n${err}`);
    }
    if (text.includes(index)) await (await fetch(index, { method: "DELETE" })).text();
  });
}
