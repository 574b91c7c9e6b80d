// Times the product beside its peers, in one run. docs/performance.md gives the method and the current figures.
import { parseArgs } from "node:util";
import type { Setup } from "./setup.ts";

const SECTIONS = [
  "segmentation",
  "tagging",
  "quality",
  "typing",
  "site",
  "indexing",
  "search",
  "vectors",
  "svd",
  "mining",
  "report",
  "topics",
  "likeness",
  "labels",
  "calls",
  "commands",
  "spreadsheet",
  "scale",
  "opensearch",
];

const { values, positionals: [data, ...chosen] } = parseArgs({
  allowPositionals: true,
  options: { opensearch: { type: "string" }, python: { type: "string" } },
});
if (data === undefined || chosen.some((name) => !SECTIONS.includes(name))) {
  console.error(
    `Usage: deno task bench DATA [SECTION…] [--opensearch CONDA_ENV] [--python CONDA_ENV]\nSections: ${
      SECTIONS.join(" ")
    }`,
  );
  Deno.exit(1);
}
const setup: Setup = { data, scratch: Deno.makeTempDirSync(), ...values };
try {
  for (const name of chosen.length > 0 ? chosen : SECTIONS) {
    console.log(`\n## ${name}`);
    await (await import(`./sections/${name}.ts`)).run(setup);
  }
} finally {
  Deno.removeSync(setup.scratch, { recursive: true });
}
