// The report's figures, against the library's numbers.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { Buffer } from "node:buffer";
import { seededRandom } from "../../../internal/random.ts";
import { renderPage } from "../../../io/report/page.ts";
import { cooccurrences, createPipeline, topics, topicsByGroup, wordCounts } from "../../../mod.ts";
import { SUBJECTS } from "../../support/helpers.ts";
import { buildReport, once, openReport, saved, settled } from "../../support/report.ts";

const FIGURES = ["#word-counts", "#word-cloud", "#word-network", "#topics-by-group", "#over-time"];
const HOSTILE = '</text><script>owned=1</script>]]>&amp;"';
const LABELS = ["酒店", "手机", "书籍", "水果"];
/** March has no documents. */
const MONTHS = ["2024-01", "2024-02", "2024-04"];
const TOPICS = { count: 4, seed: 1 };

function madeUp(count, describe) {
  const random = seededRandom(7);
  const pick = (words, length) => Array.from({ length }, () => words[Math.floor(random() * words.length)]);
  return Array.from({ length: count }, (_, i) => ({ id: `d${i}`, ...describe(i, pick) }));
}

/** One in five is about the next group's subject. The first seven have no date, and hotels have a phrase. */
const DOCUMENTS = madeUp(400, (i, pick) => {
  const subject = LABELS[(i + Number(i % 5 === 0)) % 4];
  const words = [...pick(SUBJECTS[subject].split(" "), 6), ...subject === "酒店" && i % 3 > 0 ? ["服务态度"] : []];
  return { label: LABELS[i % 4], ...i >= 7 && { date: `${MONTHS[i % 3]}-15` }, text: words.join("，") };
});

const sample = once(() => {
  return buildReport(createPipeline().add(DOCUMENTS), { by: ["label"], language: "en", clusters: 4, topics: 4 });
});

async function open(made, options) {
  const opened = await openReport(made, options);
  await settled(opened.page);
  return opened;
}

const textsOf = (page, selector) => page.locator(selector).allTextContents();
const tooltipsOf = (page, figure) => textsOf(page, `${figure} [role=button] > title`);
const numbersIn = (text) => text.split(": ").at(-1).match(/[\d.]+/g).map(Number);
const selected = async (page) => parseInt(await page.textContent("#count b"));

function boxesOf(page, selector) {
  return page.$$eval(selector, (shapes) => shapes.map((shape) => shape.getBoundingClientRect().toJSON()));
}

/** Checks that the bars of some strips over time are in proportion to `values`, on one scale. Bars of 0 are not drawn. */
async function assertBars(page, from, to, values) {
  const paths = await page.$$eval("#over-time path.fill-accent", (all) => all.map((path) => path.getAttribute("d")));
  const heights = Array.from(paths.slice(from, to).join("").matchAll(/v-([\d.]+)/g), ([, height]) => Number(height));
  const drawn = values.filter((value) => value > 0);
  const scale = Math.max(...heights) / Math.max(...drawn);
  assertEquals(heights.map((height, i) => Math.abs(height - scale * drawn[i]) < 0.02), drawn.map(() => true));
}

async function clickOn(page, figure, start) {
  await page.locator(`${figure} [role=button]`, { hasText: start }).first().click();
  await settled(page);
}

Deno.test("the bars and the cloud have the words and the numbers of wordCounts", async () => {
  const { pipeline } = sample();
  await using opened = await open(sample());
  const { page } = opened;
  const expected = wordCounts(pipeline, { limit: 80 });
  const top = expected.slice(0, 20);
  const cells = top.flatMap(({ word, count, documents }) => [word, `${count}`, `${documents}`]);
  assertEquals(await textsOf(page, "#word-counts [role=button] text"), cells);
  const bars = await boxesOf(page, "#word-counts [role=button] rect:not([data-target])");
  top.flatMap(({ count, documents }) => [count, documents]).forEach((value, i) => {
    assert(Math.abs(bars[i].width / bars[0].width - value / top[0].count) < 0.001 && bars[i].left === bars[0].left);
  });
  assertEquals(await textsOf(page, "#word-cloud text"), expected.map(({ word }) => word));

  const { word, documents } = expected[5];
  await clickOn(page, "#word-cloud", `${word}:`);
  assertEquals(await selected(page), documents);
  await clickOn(page, "#word-counts", `${word}:`);
  assertEquals(await selected(page), DOCUMENTS.length);

  await page.click("#breakdown .bar:has-text('水果')");
  await settled(page);
  const inGroup = wordCounts(pipeline, { by: "label", only: await textsOf(page, "#word-cloud text") });
  const usages = inGroup.map(({ groups }) => groups.find(({ group }) => group === "水果"));
  assertEquals((await tooltipsOf(page, "#word-cloud")).map(numbersIn), usages.map((u) => [u.count, u.documents]));
});

Deno.test("the network's links are those of cooccurrences, and it is the same each time", async () => {
  const { pipeline } = sample();
  await using opened = await open(sample());
  const { page } = opened;
  const links = await textsOf(page, "#word-network line");
  const words = await textsOf(page, "#word-network text");
  const partnersOf = (word) => cooccurrences(pipeline, word, { within: "document", limit: Infinity });
  assert(words.includes("服务态度") && words.includes("态度"));
  const linksOf = (word) => partnersOf(word).filter((other) => words.includes(other.word) && other.weight > 15.13);
  const drawn = links.map((link) => {
    const ends = link.split(":")[0].split(" + ");
    const { together, lift, weight } = linksOf(ends[0]).find(({ word }) => word === ends[1]);
    assertEquals(numbersIn(link), [together, Number(lift.toFixed(1))]);
    const ranks = ends.map((word) => linksOf(word).filter((other) => other.weight > weight + 1e-6).length);
    assert(ranks.includes(0) || Math.max(...ranks) < 3, link);
    return { ends, weight };
  });
  for (const word of words) {
    assert(drawn.some(({ ends, weight }) => ends.includes(word) && weight > linksOf(word)[0].weight - 1e-6), word);
  }

  const pictures = () => Promise.all(["#word-network", "#word-cloud"].map((id) => page.innerHTML(`${id} .picture`)));
  const before = await pictures();
  await clickOn(page, "#word-network", `${words[0]}:`);
  assertEquals(await selected(page), wordCounts(pipeline, { only: [words[0]] })[0].documents);
  await page.goBack();
  await page.waitForFunction(() => !document.querySelector("#word-cloud [aria-pressed=true]"));
  await settled(page);
  assertEquals(await pictures(), before);
});

Deno.test("topics by group are those of topicsByGroup, and the keyboard chooses a cell", async () => {
  const { pipeline } = sample();
  await using opened = await open(sample());
  const { page } = opened;
  const groups = topicsByGroup(pipeline, "label", TOPICS);
  const cells = topics(pipeline, TOPICS).flatMap(({ label }, topic) =>
    groups.map(({ group, size, documentCounts }) => ({
      name: `${group} / ${label}`,
      count: documentCounts[topic],
      size,
    }))
  );
  const expected = cells.map(({ name, count, size }) => `${name}: ${count} of ${size} documents`);
  const shown = async () => (await tooltipsOf(page, "#topics-by-group")).map((text) => text.split(" (")[0]);
  assertEquals(await shown(), expected);
  const percentages = cells.map(({ count, size }) => `${Math.round(100 * count / size)}%`);
  assertEquals(await textsOf(page, "#topics-by-group [role=button] text"), percentages);

  const column = cells.slice(groups.length).findIndex(({ count }) => count > 0);
  await page.focus("#topics-by-group .tool");
  for (const key of ["Tab", "ArrowDown", ...Array(column).fill("ArrowRight"), "Enter"]) await page.keyboard.press(key);
  await settled(page);
  assertEquals([await selected(page), await shown()], [cells[groups.length + column].count, expected]);
  assertEquals(await page.locator("#topics-by-group [aria-pressed=true]:focus").count(), 1);
  await page.keyboard.press("Space");
  assertEquals(await selected(page), DOCUMENTS.length);
});

Deno.test("change over time keeps empty periods, counts the undated, and chooses a period", async () => {
  const dated = DOCUMENTS.map((document, i) => ({ ...document, ...i === 7 && { date: "2023-11-01" } }));
  const pipeline = createPipeline().add(dated.map(({ date, ...rest }) => ({ ...rest, date: date?.slice(0, 7) })));
  const months = ["2023-11", "2023-12", "2024-01", "2024-02", "2024-03", "2024-04"];
  await using opened = await open(buildReport(pipeline, { language: "en", clusters: 4, topics: 4 }));
  const { page } = opened;
  const totals = months.map((month) => dated.filter(({ date }) => date?.startsWith(month)).length);
  assertEquals((await tooltipsOf(page, "#over-time")).flatMap(numbersIn), totals);
  assertStringIncludes(await page.textContent("#over-time .note"), "2 periods. Left out: 7 documents with no date");
  await assertBars(page, 0, 1, totals);
  const byMonth = topicsByGroup(pipeline, "date", TOPICS);
  const titles = await textsOf(page, "#over-time text");
  const labels = topics(pipeline, TOPICS).map(({ label }) => label);
  const shares = titles.filter((title) => labels.includes(title)).flatMap((title) =>
    months.flatMap((month) => byMonth.filter(({ group }) => group === month))
      .map(({ documentCounts, size }) => documentCounts[labels.indexOf(title)] / size)
  );
  await assertBars(page, 1, 5, shares);

  await page.fill("#toolbar input", "早餐");
  await settled(page);
  const counts = months.map((date) => pipeline.count("早餐", { filter: { date } }));
  const shown = async () => (await tooltipsOf(page, "#over-time")).map((text) => numbersIn(text).slice(0, 2));
  const expected = counts.map((count, i) => [count, totals[i]]);
  assertEquals(await shown(), expected);
  await assertBars(page, 1, 2, counts.map((count, i) => count / totals[i]));
  await page.locator("#over-time [role=button]").nth(3).click({ position: { x: 20, y: 20 } });
  await settled(page);
  assertEquals([await selected(page), await shown()], [counts[3], expected]);
  assertStringIncludes((await saved(page, "#over-time .tool")).text, "Outlined: date: 2024-02");
});

Deno.test("on a phone the figures fit, lose no word, and say which groups they leave out", async () => {
  const vocabulary = Array.from({ length: 60 }, (_, i) => `pneumonoultramicroscopic${i}silicovolcano`);
  const documents = madeUp(300, (i, pick) => ({
    author: `author ${i % 40}`,
    text: pick(vocabulary.slice(i % 6 * 10, i % 6 * 10 + 10), 6).join(", "),
  }));
  const made = buildReport(createPipeline().add(documents), { by: ["author"], clusters: 2, topics: 6 });
  await using opened = await open(made, { phone: true });
  const { page } = opened;
  for (const [figure, count] of [["#word-cloud", 50], ["#word-network", 30]]) {
    const [frame] = await boxesOf(page, `${figure} svg`);
    const boxes = await boxesOf(page, `${figure} [data-target]`);
    const isInside = (box) =>
      box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom;
    assertEquals([boxes.filter(isInside).length, frame.right <= 360], [count, true]);
  }
  const labels = await boxesOf(page, "#word-network text");
  const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  assertEquals(labels.filter((a) => labels.some((b) => meet(a, b))), []);
  assertStringIncludes(await page.textContent("#topics-by-group .note"), "of the 40 groups");

  await page.evaluate(() => location.assign("#group=39"));
  await page.waitForSelector("#topics-by-group [aria-pressed=true]");
  await page.fill("#toolbar input", "absent");
  await settled(page);
  assertEquals(await page.locator("section:has(.picture .empty) .tool:disabled").count(), 4);
});

Deno.test("words that meet only by chance make no network", async () => {
  const vocabulary = Array.from({ length: 60 }, (_, i) => `word${i}`);
  const documents = madeUp(500, (_, pick) => ({ text: pick(vocabulary, 10).join(", ") }));
  await using opened = await open(buildReport(createPipeline().add(documents), { clusters: 2, topics: 2 }));
  assertStringIncludes(await opened.page.textContent("#word-network .empty"), "chance");
});

Deno.test("each saved SVG stands alone, is light, and keeps hostile words as text", async () => {
  const word = "<b>&x</b>";
  const options = { heading: `${HOSTILE}\u0008\ud800`, by: ["label"], language: "en", clusters: 2, topics: 4 };
  const documents = DOCUMENTS.map((document) => ({
    ...document,
    label: document.label.replace("酒店", `${word}\u0001`),
  }));
  const made = buildReport(createPipeline().add(documents), { ...options, mostText: 15_000 });
  // No segmenter keeps such a word whole, so it is put in afterwards.
  const words = made.report.words.map((own) => `${word}${own}`);
  Deno.writeFileSync(made.path, Buffer.concat(renderPage({ ...made.report, words })));
  await using opened = await open(made, { dark: true });
  const { page } = opened;
  for (const figure of FIGURES) {
    const { name, text } = await saved(page, `${figure} .tool`);
    const { tags, texts, colours, font } = await page.evaluate((xml) => {
      const root = new DOMParser().parseFromString(xml, "image/svg+xml").documentElement;
      const all = [root, ...root.querySelectorAll("*")];
      return {
        tags: all.map((part) => part instanceof SVGElement && part.localName),
        texts: [...root.querySelectorAll("text")].map((part) => part.textContent),
        colours: ["rect", "text"].map((tag) => root.querySelector(tag).getAttribute("fill")),
        font: root.getAttribute("font-family"),
      };
    }, text);
    assertEquals(tags.filter((tag) => !["svg", "title", "g", "rect", "text", "line", "path"].includes(tag)), []);
    assertEquals([texts[0], colours], [await page.textContent(`${figure} h2`), ["#ffffff", "#22262b"]]);
    assert(name.endsWith(".svg") && font.endsWith("sans-serif") && !text.includes("var("));
    for (const part of [HOSTILE, word, "random sample"]) assertStringIncludes(texts.join(""), part, figure);
  }
  await page.fill("#toolbar input", "早餐");
  await settled(page);
  assertStringIncludes((await saved(page, "#word-cloud .tool")).text, "Search: 早餐");
});
