// Bundles what runs in a page into the module that ships. With --check, it fails if that module is stale.
import { fileURLToPath } from "node:url";
import { writeData } from "./write_data.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

function bundle(entry: string): string {
  const flags = ["--quiet", "--minify", "--platform=browser", "--import-map=web/site/stand_ins/import_map.json"];
  const command = new Deno.Command(Deno.execPath(), {
    args: ["bundle", ...flags, entry],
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

const assets = { "search.js": bundle("web/site/search.ts"), "box.js": bundle("web/site/box.ts") };
const built = { ENGINE: bundle("web/site/site.ts"), ASSETS: JSON.stringify(assets) };
if (!Deno.args.includes("--check")) {
  writeData("web/site.data.ts", "web/site", built);
} else {
  const { ENGINE, ASSETS } = await import("../web/site.data.ts");
  if (ENGINE !== built.ENGINE || ASSETS !== built.ASSETS) {
    throw new Error("web/site.data.ts does not match its source: run `deno task build:web`");
  }
}
