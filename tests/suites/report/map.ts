import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { seededRandom } from "../../../internal/random.ts";
import { pipelineOf, randomTexts, SUBJECTS } from "../../support/helpers.ts";
import { buildReport, once, openReport, saved, settled } from "../../support/report.ts";

const subjects = once(() => {
  const random = seededRandom(5);
  const lists = Object.values(SUBJECTS).slice(0, 6).map((words) => words.split(" "));
  const textOf = (words) => Array.from({ length: 6 }, () => words[Math.floor(random() * words.length)]).join("，");
  const texts = Array.from({ length: 240 }, (_, i) => textOf(lists[i % lists.length]));
  return buildReport(pipelineOf([...texts, "……"]), { clusters: 6, language: "en" });
});

/** The dots' places on the screen: the data's, fitted into the canvas with a margin of 16 pixels. */
async function dotsOn(page, { ids, columns: { places } }) {
  await settled(page);
  const box = await page.locator("#map canvas").boundingBox();
  const dots = ids.map((id, row) => ({ id, x: places[2 * row], y: places[2 * row + 1] })).filter(({ x }) => x >= 0);
  const width = Math.max(...dots.map(({ x }) => x));
  const height = Math.max(...dots.map(({ y }) => y));
  const scale = Math.min((box.width - 32) / width, (box.height - 32) / height);
  return dots.map(({ id, x, y }) => ({
    id,
    x: box.x + box.width / 2 + scale * (x - width / 2),
    y: box.y + box.height / 2 + scale * (y - height / 2),
  }));
}

/** Those that no name covers, and that no other dot is within `gap` of. */
function clearOf(page, dots, gap) {
  const apart = dots.filter((a) => dots.every((b) => a === b || Math.hypot(a.x - b.x, a.y - b.y) > gap));
  return page.evaluate(
    (dots) => dots.filter(({ x, y }) => document.elementFromPoint(x, y)?.tagName === "CANVAS"),
    apart,
  );
}

function pixelsAt(page, points) {
  return page.locator("#map canvas").evaluate((canvas, points) => {
    const { left, top } = canvas.getBoundingClientRect();
    return points.map(({ x, y }) => [...canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data]);
  }, points);
}

async function middleOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each step has the places of all the fingers. */
async function touch(page, steps) {
  const session = await page.context().newCDPSession(page);
  for (const [step, touchPoints] of steps.entries()) {
    await session.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const openId = (page) => page.getAttribute("#reader article", "data-id");

Deno.test("map: a click on each of 40 dots opens that document, and rings it", async () => {
  await using opened = await openReport(subjects(), { hash: "page=1" });
  const { page } = opened;
  const dots = (await clearOf(page, await dotsOn(page, subjects().report), 0.1)).slice(0, 40);
  assertEquals(dots.length, 40);
  assert((await pixelsAt(page, dots)).every((pixel) => pixel[3] > 150));
  for (const { id, x, y } of dots) {
    await page.mouse.click(x, y);
    assertEquals(await openId(page), id);
  }
  await settled(page);
  const ring = await middleOf(page, "#map .ring.open");
  assert(Math.hypot(ring.x - dots[39].x, ring.y - dots[39].y) < 1);
  assertEquals(await page.textContent("#map .preview small"), dots[39].id);
  assert(page.url().includes("page=1"));
});

Deno.test("map: names stand apart and select their cluster, and the file has every dot", async () => {
  const { report } = subjects();
  await using opened = await openReport(subjects());
  const { page } = opened;
  const dots = await dotsOn(page, report);
  assert((await page.textContent("#map > .note")).includes("1 document has"));
  const boxes = await Promise.all((await page.locator("#map .name:visible").all()).map((name) => name.boundingBox()));
  const isBefore = (a, b) => a.x + a.width <= b.x || a.y + a.height <= b.y;
  assertEquals(boxes.length, 6);
  assert(boxes.every((a) => boxes.every((b) => a === b || isBefore(a, b) || isBefore(b, a))));
  const { text } = await saved(page, "#map .head .tool");
  assertEquals([text.match(/<circle/g).length, text.match(/text-anchor="middle"/g).length], [240, 6]);

  await page.locator("#map .name", { hasText: report.clusters[2].label }).click();
  await settled(page);
  const isColoured = ([red, green, blue]) => Math.max(red, green, blue) - Math.min(red, green, blue) > 50;
  const expected = dots.map((_, row) => report.columns.cluster[row] === 2);
  assertEquals((await pixelsAt(page, dots)).map(isColoured), expected);
  const narrowed = (await saved(page, "#map .head .tool")).text;
  assertStringIncludes(narrowed, ">Map</text>");
  assertStringIncludes(narrowed, `Sample: ${expected.filter(Boolean).length} documents (Cluster: `);
  assertStringIncludes(narrowed, "1 document has too little in common");
});

Deno.test("map: the wheel scrolls the page; with Ctrl it zooms, and a drag then moves the map", async () => {
  await using opened = await openReport(subjects());
  const { page } = opened;
  const [dot] = await clearOf(page, await dotsOn(page, subjects().report), 2);
  await page.mouse.move(dot.x, dot.y);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await page.waitForSelector("#map .zoomed");
  await page.click("#map .tool:text-is('Names')");
  const middle = await middleOf(page, "#map canvas");
  const target = { x: dot.x + 0.1 * (middle.x - dot.x), y: dot.y + 0.1 * (middle.y - dot.y) };
  await page.mouse.move(dot.x, dot.y);
  await page.mouse.down();
  await page.mouse.move(target.x, target.y);
  await page.mouse.up();
  assertEquals(await page.locator("#reader article").count(), 0);
  await page.mouse.click(target.x, target.y);
  assertEquals([await openId(page), await page.evaluate(() => scrollY)], [dot.id, 0]);
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 100);
});

Deno.test("map: a tap shows the document on a phone's screen, a pinch zooms and a swipe scrolls", async () => {
  await using opened = await openReport(subjects(), { phone: true });
  const { page } = opened;
  const dots = await clearOf(page, await dotsOn(page, subjects().report), 1.5);
  const lowest = dots.reduce((a, b) => b.y > a.y ? b : a);
  await page.touchscreen.tap(lowest.x, lowest.y);
  assertEquals(await openId(page), lowest.id);
  await settled(page);
  const text = await page.locator("#reader .text").boundingBox();
  assert(text.y > 0 && text.y + text.height < page.viewportSize().height);
  assert((await middleOf(page, "#map .ring.open")).y < (await page.locator("#panel").boundingBox()).y);

  await page.tap("#toggle");
  await page.evaluate(() => scrollTo(0, 0));
  const { x, y } = await middleOf(page, "#map canvas");
  await touch(page, [20, 40, 60, 80].map((half) => [{ id: 0, x: x - half, y }, { id: 1, x: x + half, y }]));
  await page.waitForSelector("#map .zoomed");
  assertEquals(await page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
  await touch(page, [0, 30, 60, 90, 120].map((up) => [{ x, y: y - up }]));
  await page.waitForFunction(() => scrollY > 50);
});

Deno.test("map: the keyboard goes from dot to dot, opens one, zooms and leaves", async () => {
  await using opened = await openReport(subjects());
  const { page } = opened;
  const dots = await dotsOn(page, subjects().report);
  async function press(key) {
    await page.keyboard.press(key);
    const spoken = await page.textContent("#map [aria-live]");
    return dots.find(({ id }) => spoken.startsWith(`${id}: `));
  }
  await page.focus("#map canvas");
  const first = await press("ArrowRight");
  const second = await press("ArrowRight");
  const third = await press("Shift+ArrowLeft");
  assert(second.x > first.x && third.x < second.x - 40);
  await press("Enter");
  assertEquals(await openId(page), third.id);
  for (const [key, zoomed] of [["+", 1], ["-", 0], ["+", 1], ["0", 0]]) {
    await press(key);
    assertEquals(await page.locator("#map .zoomed").count(), zoomed);
  }
  await press("Tab");
  assertEquals(await page.evaluate(() => document.activeElement.className), "name");
});

Deno.test("map: random words are grey and have no names", async () => {
  const noise = buildReport(pipelineOf(randomTexts(3, 600, 2000, 80)));
  await using opened = await openReport(noise, { dark: true });
  const pixels = await pixelsAt(opened.page, await dotsOn(opened.page, noise.report));
  assert(pixels.every(([red, , blue, alpha]) => alpha > 150 && Math.abs(red - blue) < 25));
  assertEquals(await opened.page.locator("#map .name").count(), 0);
  assertEquals(await opened.page.locator("#map .verdict.none").count(), 1);
});

Deno.test("map: two documents can each be opened", async () => {
  const tiny = buildReport(pipelineOf(["green tea leaves", "black tea leaves"]));
  await using opened = await openReport(tiny);
  const dots = await dotsOn(opened.page, tiny.report);
  assertEquals(dots.length, 2);
  for (const { id, x, y } of dots) {
    await opened.page.mouse.click(x, y);
    assertEquals(await openId(opened.page), id);
  }
});
