// The report's script. It unpacks what the page holds, and starts the app.
import { fromBase64 } from "../../internal/base64.ts";
import { App } from "./app.ts";
import { Finder } from "./finder.ts";
import { openIndex } from "./open_index.ts";
import { unpack } from "./packing.ts";

async function start(): Promise<void> {
  const compressed = new Blob([fromBase64(document.getElementById("data")!.textContent!)]);
  const bytes = await new Response(compressed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const report = unpack(bytes);
  document.title = report.heading;
  const finder = new Finder(openIndex(report.columns));
  new App(report, finder);
  requestAnimationFrame(() => setTimeout(() => finder.prepare(report.words[0] ?? "")));
}

start().catch((error) => {
  document.body.textContent =
    `This report cannot be opened. The file may be cut short, or the browser too old. ${error}`;
  throw error;
});
