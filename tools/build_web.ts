// Bundles what runs in a page into the modules that ship. With --check, it fails if one is stale.
import { fileURLToPath } from "node:url";
import { dataModule } from "./write_data.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

function bundle(entry: string, format = "esm", standIns = "web/site/stand_ins"): string {
  const flags = ["--quiet", "--minify", "--platform=browser", `--import-map=${standIns}/import_map.json`];
  const command = new Deno.Command(Deno.execPath(), {
    args: ["bundle", ...flags, `--format=${format}`, entry],
    cwd: ROOT,
    stderr: "inherit",
  });
  const { success, stdout } = command.outputSync();
  if (!success) throw new Error(`Cannot bundle ${entry}`);
  return withoutEscapes(new TextDecoder().decode(stdout));
}

/** The bundler escapes Chinese, which takes twice the room. Modules are always read as UTF-8. */
function withoutEscapes(script: string): string {
  return script.replace(/(?<!\\)\\u([4-9][\dA-F]{3})/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
}

const STYLE_SHEETS = ["style.css", "map/style.css", "figures/style.css"];
const assets = { "search.js": bundle("web/site/search.ts"), "box.js": bundle("web/site/box.ts") };
/** A report is passed on without NOTICE, so its script names what it holds. The bundler keeps the other credits. */
const CREDIT = `/*!
d3-cloud. Copyright (c) 2013, Jason Davies. https://opensource.org/license/bsd-3-clause
d3-force, d3-dispatch, d3-quadtree and d3-timer. Copyright 2010-2026 Mike Bostock. https://opensource.org/license/isc
csv-stringify. Copyright (c) 2010 Adaltas. https://opensource.org/license/mit
*/
`;
const report = {
  // Either of these would end the script's element early.
  SCRIPT: CREDIT + bundle("web/report/main.ts", "iife", "web/report/stand_ins").replace(/<(?=\/script|!--)/gi, "\\x3c"),
  STYLE: STYLE_SHEETS.map((path) => Deno.readTextFileSync(`${ROOT}web/report/${path}`)).join(""),
};
const SVG_HEADER = `// Generated from web/charts/svg.ts. Do not edit; see the build tasks in deno.json.
// deno-lint-ignore-file
// @ts-self-types="./svg_charts.d.ts"
`;
const modules = {
  "web/site.data.ts": dataModule("web/site", { ENGINE: bundle("web/site/site.ts"), ASSETS: JSON.stringify(assets) }),
  "web/report.data.ts": dataModule("web/report", report),
  "web/svg_charts.data.js": SVG_HEADER + bundle("web/charts/svg.ts"),
};
for (const [path, text] of Object.entries(modules)) {
  if (!Deno.args.includes("--check")) {
    Deno.writeTextFileSync(ROOT + path, text);
  } else if (Deno.readTextFileSync(ROOT + path) !== text) {
    throw new Error(`${path} does not match its source: run \`deno task build:web\``);
  }
}
