import { Buffer } from "node:buffer";
import { gzipSync } from "node:zlib";
import { SCRIPT, STYLE } from "../../web/report.data.ts";
import type { Report } from "../../web/report/data.ts";
import { pack } from "../../web/report/packing.ts";

const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";
const OPENING = { en: "Opening the report… It needs JavaScript.", zh: "正在打开报告……它需要 JavaScript。" };
/** Most of the data is compressed already, so a higher level gains little and takes twice as long. */
const GZIP_LEVEL = 3;

/** Whether a file begins as the reports of every version do. */
export function isReport(head: Uint8Array): boolean {
  const start =
    /^<!doctype html>\n<html lang="[\w-]+">\n<head>\n<meta charset="utf-8">\n<meta name="generator" content="Wenmai">/;
  return start.test(new TextDecoder().decode(head));
}

/** One page that needs no network. All that comes from the user is in its data, which is base64. */
export function renderPage(report: Report): Uint8Array[] {
  const start = `<!doctype html>
<html lang="${report.language}">
<head>
<meta charset="utf-8">
<meta name="generator" content="Wenmai">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Wenmai</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
</head>
<body>
<p id="opening">${OPENING[report.language]}</p>
<script type="application/octet-stream" id="data">`;
  const data = gzipSync(pack(report), { level: GZIP_LEVEL }).toString("base64");
  const end = `</script>\n<script>${SCRIPT}</script>\n</body>\n</html>\n`;
  return [Buffer.from(start), Buffer.from(data, "latin1"), Buffer.from(end)];
}
