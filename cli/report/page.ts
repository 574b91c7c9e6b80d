import { CHARTS } from "../../web/page_charts.data.ts";
import { drawReport } from "./browser.ts";
import type { ReportData } from "./report_data.ts";
import { STYLE } from "./style.ts";

export const PAGE_START =
  `<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<meta name="generator" content="Wenmai">`;

/** One page that needs no network. The data is the only part that comes from the user, and it holds no `<`. */
export function renderPage(data: ReportData): string {
  return `${PAGE_START}
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Report</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<header><h1 id="heading"></h1><div id="figures"></div></header>
<noscript><p>This report needs JavaScript.</p></noscript>
<h2>Map</h2>
<p class="note">Each dot is a document, and similar ones lie together. Scroll to zoom, and drag to move. <b id="sampled"></b></p>
<div id="explore">
  <div class="card" id="frame"><div id="map"></div><button class="chip" id="reset">Reset</button></div>
  <div class="card" id="side"><input id="find" type="search" placeholder="Find documents" aria-label="Find documents"><div id="panel"></div></div>
</div>
<h2>Clusters</h2>
<p class="note">Found without any labels, each with the words that set it apart and its most typical documents.</p>
<div class="cards" id="clusters"></div>
<section id="groups-section">
  <h2 id="groups-heading">Keywords</h2>
  <p class="note" id="groups-note">The share of a group's documents that hold each word. The thin bar is the share among all others. A group has no keywords if chance could explain how it differs.</p>
  <div class="cards" id="groups"></div>
</section>
<h2>Duplicates</h2>
<p class="note" id="duplicates-note">Documents that share at least 80% of their terms.</p>
<div id="duplicates"></div>
<h2>Singular values</h2>
<p class="note">The strength of each LSA dimension. Where the curve flattens, the broad themes end and the details begin.</p>
<div id="curve"></div>
<footer>Made with Wenmai. Charts by Apache ECharts.</footer>
</main>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${CHARTS}</script>
<script>(${drawReport})(JSON.parse(document.getElementById("data").textContent), echarts);</script>
</body>
</html>
`;
}
