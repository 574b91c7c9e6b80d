import { counted } from "../../internal/counted.ts";
import { buildSite } from "../../io/site/build.ts";
import type { SiteReading } from "../../io/site/read_site.ts";
import { clearProgress, TERMINAL } from "../progress.ts";
import { print, printJson } from "../terminal.ts";

export async function run(root: string, { json, ...reading }: SiteReading & { json?: boolean }): Promise<void> {
  const summary = await buildSite(root, reading, TERMINAL);
  clearProgress();
  if (json) return printJson(summary);
  const { folder, pages, sections, pieces } = summary;
  print(`${folder}: ${counted(pages, "page")} with ${counted(sections, "section")}, in ${counted(pieces, "piece")}`);
}
