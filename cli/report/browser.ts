import type { MapDocument, ReportData } from "./report_data.ts";

/** What the report uses of ECharts. A new kind of chart or component must be added to web/charts/page.ts too. */
interface Charts {
  init(element: HTMLElement): {
    setOption(option: object): void;
    dispatchAction(action: object): void;
    on(event: "click", handler: (target: { seriesId: string; dataIndex: number }) => void): void;
    resize(): void;
  };
}

/**
 * Draws the report in the reader's browser. Its source is copied into the page, so it can use nothing from outside
 * itself. Documents' text goes in only as text nodes and onto canvases, never as HTML.
 */
export function drawReport(data: ReportData, echarts: Charts): void {
  const COLORS = "#3b6fb6 #e07b28 #3f9b5b #cf4a4a #8a63b8 #1d9ba6 #c95f9f #8c6d46 #8d9a2a #5a6b85".split(" ");
  const colorOf = (i: number) =>
    i < 0 ? "#999" : i < COLORS.length ? COLORS[i] : `hsl(${Math.round(i * 137.5) % 360}, 45%, 48%)`;
  const byId = (id: string) => document.getElementById(id)!, number = (n: number) => n.toLocaleString("en");
  function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
    const element = Object.assign(document.createElement(tag), { className });
    element.append(...children);
    return element;
  }
  const button = (className: string, onclick: () => void, ...children: (Node | string)[]) =>
    Object.assign(make("button", className, ...children), { onclick });
  const tinted = (element: HTMLElement, i: number) => (element.style.setProperty("--tint", colorOf(i)), element);
  const chips = (words: string[]) =>
    make("div", "chips", ...words.map((word) => button("chip", () => findWord(word), word)));

  const isSampled = data.documents.length < data.total, placed = data.documents.filter(({ cluster }) => cluster >= 0);
  const figures = [[data.total, "documents"], [data.vocabulary, "words"], [data.clusters.length, "clusters"], [
    data.duplicateCount,
    "duplicate groups",
  ]] as const;
  document.title = byId("heading").textContent = data.heading;
  byId("figures").append(...figures.map(([value, name]) => make("div", "figure", make("b", "", number(value)), name)));
  if (isSampled) {
    byId("sampled").textContent =
      `The map and the search box use a random sample of ${number(data.documents.length)} of the ` +
      `${number(data.total)} documents. Everything else uses them all.`;
  }

  // The map.
  const map = echarts.init(byId("map")), point = (d: { x: number; y: number }) => [d.x, d.y];
  const axis = { show: false, min: (v: { min: number }) => v.min - 1, max: (v: { max: number }) => v.max + 1 };
  const label = {
    show: true,
    formatter: (item: { name: string }) => item.name,
    textBorderColor: "#fff",
    textBorderWidth: 3,
  };
  const symbolSize = placed.length > 1500 ? 5 : placed.length > 200 ? 8 : 13;
  map.setOption({
    animation: false,
    grid: { left: 40, right: 40, top: 40, bottom: 12 },
    xAxis: axis,
    yAxis: axis,
    dataZoom: ["xAxisIndex", "yAxisIndex"].map((key) => ({ type: "inside", [key]: 0, filterMode: "none" })),
    series: [
      {
        id: "documents",
        type: "scatter",
        symbolSize,
        progressive: 0,
        data: placed.map((d) => ({ value: point(d), itemStyle: { color: colorOf(d.cluster), opacity: 0.55 } })),
      },
      {
        id: "marked",
        type: "scatter",
        silent: true,
        z: 3,
        symbolSize: symbolSize + 4,
        itemStyle: { color: "#ffd43b", borderColor: "#222", opacity: 1 },
      },
      {
        id: "words",
        type: "scatter",
        z: 4,
        symbol: "diamond",
        symbolSize: 7,
        color: "#333",
        labelLayout: { hideOverlap: true },
        label: { ...label, position: "bottom", color: "#333", fontSize: 12 },
        data: data.words.map((w) => ({ name: w.word, value: point(w) })),
      },
      {
        id: "clusters",
        type: "scatter",
        z: 5,
        symbolSize: 60,
        color: "transparent",
        silent: true,
        labelLayout: { hideOverlap: true },
        label: {
          ...label,
          position: "top",
          distance: -22,
          fontSize: 14,
          fontWeight: "bold",
          textBorderWidth: 0,
          color: "#fff",
          padding: [4, 7],
          borderRadius: 4,
        },
        itemStyle: { opacity: 1 },
        data: data.clusters.map((c, i) => ({ name: c.label, value: point(c), label: { backgroundColor: colorOf(i) } })),
      },
    ],
  });
  map.on(
    "click",
    ({ seriesId, dataIndex }) =>
      seriesId === "words" ? findWord(data.words[dataIndex].word) : showDocument(placed[dataIndex]),
  );
  byId("reset").onclick = () => {
    map.dispatchAction({
      type: "dataZoom",
      batch: [0, 1].map((dataZoomIndex) => ({ dataZoomIndex, start: 0, end: 100 })),
    });
    findWord("");
  };

  // The panel beside it.
  function show(marked: MapDocument[], ...content: Node[]): void {
    map.setOption({ series: [{ id: "marked", data: marked.filter(({ cluster }) => cluster >= 0).map(point) }] });
    byId("panel").replaceChildren(...content);
    byId("panel").scrollTop = 0;
  }
  const entry = (d: MapDocument, note: string) =>
    tinted(button("entry", () => showDocument(d), make("small", "", note), d.text.slice(0, 140) || d.id), d.cluster);
  function showDocument(d: MapDocument): void {
    const facts = [d.id, d.group, data.clusters[d.cluster]?.label].filter(Boolean).join("  |  ");
    const nearest = d.neighbours.map(([i, cosine]) =>
      entry(data.documents[i], `${data.documents[i].id}  |  similarity ${cosine.toFixed(2)}`)
    );
    const marked = [d, ...d.neighbours.map(([i]) => data.documents[i])];
    show(
      marked,
      make("small", "", facts),
      make("p", "text", d.text),
      make("h3", "", nearest.length ? "Nearest documents" : ""),
      ...nearest,
    );
  }
  const plain = (text: string) => text.normalize("NFKC").toLowerCase(), box = byId("find") as HTMLInputElement;
  const haystacks = data.documents.map(({ id, text }) => plain(`${id} ${text}`));
  const legend = data.clusters.map(({ label, size }, i) =>
    tinted(button("entry", () => showCluster(i), `${label} `, make("span", "note", number(size))), i)
  );
  const listOf = (found: MapDocument[]) =>
    found.slice(0, 50).map((d) => entry(d, [d.id, d.group].filter(Boolean).join("  |  ")));
  function showCluster(i: number): void {
    const members = placed.filter(({ cluster }) => cluster === i);
    show(members, make("h3", "", data.clusters[i].label), chips(data.clusters[i].keywords), ...listOf(members));
  }
  function find(): void {
    const wanted = plain(box.value).split(/\s+/).filter(Boolean);
    if (wanted.length === 0) {
      return show(
        [],
        make("p", "note", "Click a dot to read a document and see its nearest neighbours, or a word to find it."),
        ...legend,
      );
    }
    const found = data.documents.filter((_, i) => wanted.every((word) => haystacks[i].includes(word)));
    const related = data.words.find(({ word }) => plain(word) === wanted.join(" "))?.related ?? [];
    const summary = `${number(found.length)} found${isSampled ? " in the sample" : ""}${
      found.length > 50 ? "; the first 50 are listed" : ""
    }`;
    show(found, make("small", "", summary), chips(related), ...listOf(found));
  }
  function findWord(word: string): void {
    box.value = word, find(), box.scrollIntoView({ block: "nearest" });
  }
  box.oninput = find;
  find();

  // The sections below it.
  const title = (name: string, size: number) =>
    make("h3", "", name, make("small", "", `${number(size)} · ${(100 * size / data.total).toFixed(1)}%`));
  byId("clusters").append(
    ...data.clusters.map((c, i) =>
      tinted(
        make(
          "article",
          "card tinted",
          title(c.label, c.size),
          chips(c.keywords),
          ...c.typical.map((text) => make("blockquote", "", text)),
        ),
        i,
      )
    ),
  );
  byId("groups-section").hidden = data.by === undefined;
  byId("groups-heading").append(` by ${data.by}`);
  if (data.groupCount > data.groups.length) {
    byId("groups-note").append(` The largest ${data.groups.length} of ${number(data.groupCount)} groups are shown.`);
  }
  const bar = (className: string, share: number) =>
    Object.assign(make("i", className), { style: `width: ${100 * share}%` });
  byId("groups").append(...data.groups.map(({ group, size, keywords }) => {
    const most = Math.max(...keywords.map(({ inside }) => inside));
    return make(
      "article",
      "card",
      title(group, size),
      ...keywords.map(({ word, inside, outside }) =>
        button(
          "bar",
          () => findWord(word),
          make("span", "", word),
          make("span", "track", bar("inside", inside / most), bar("outside", outside / most)),
          make("small", "", `${Math.round(100 * inside)}%`),
        )
      ),
    );
  }));
  const shown = data.duplicateCount > data.duplicates.length
    ? ` The largest ${data.duplicates.length} of ${number(data.duplicateCount)} groups are shown.`
    : "";
  byId("duplicates-note").append(data.duplicateCount === 0 ? " There are none." : shown);
  byId("duplicates").append(...data.duplicates.map(({ size, similarity, members }) =>
    make(
      "details",
      "",
      make("summary", "", make("b", "", `${size} ×`), members[0].text || members[0].id),
      ...members.map(({ id, text }) => make("blockquote", "", make("small", "", id), text)),
      make(
        "small",
        "",
        `Similarity ${similarity.toFixed(2)}${
          size > members.length ? `; ${size - members.length} more are not listed` : ""
        }`,
      ),
    )
  ));
  const curve = echarts.init(byId("curve"));
  curve.setOption({
    animation: false,
    grid: { left: 48, right: 20, top: 20, bottom: 46 },
    tooltip: { trigger: "axis", renderMode: "richText" },
    xAxis: {
      name: "Dimension",
      nameLocation: "middle",
      nameGap: 28,
      min: 1,
      max: Math.max(2, data.singularValues.length),
      minInterval: 1,
    },
    yAxis: {},
    series: [{
      type: "line",
      color: COLORS[0],
      showSymbol: false,
      areaStyle: { opacity: 0.1 },
      data: data.singularValues.map((s, k) => [k + 1, s]),
    }],
  });
  addEventListener("resize", () => [map, curve].forEach((chart) => chart.resize()));
}
