// Clusters, groups, words and duplicates as parts of one selection, and the ways back from each.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { clusterDocuments, duplicates, groupKeywords, topics, wordCounts } from "../../../mod.ts";
import { openReport, settled } from "../../support/report.ts";
import { barsOf, countOn, idsOf, listed, numberIn, savedRows, search, textsOf, throughPages } from "./reading.ts";
import { copies, shop, shopReviews } from "./samples.ts";

function hotelCluster() {
  const clusters = clusterDocuments(shop().pipeline, { count: 4, seed: 1 });
  const place = clusters.findIndex(({ keywords }) => keywords.includes("早餐"));
  return { ...clusters[place], button: `#clusters [data-key="cluster ${place}"]` };
}

function scrolled(page) {
  return page.$eval("#list", (list) => list.parentElement.scrollTop);
}

function isInView(page, id) {
  return page.$eval(`.entry[data-id="${id}"]`, (entry) => {
    const { left, top, width, height } = entry.getBoundingClientRect();
    return entry.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  });
}

Deno.test("the report's words, clusters, topics and groups' keywords are the library's", async () => {
  const { pipeline } = shop();
  await using opened = await openReport(shop());
  const { page } = opened;
  await settled(page);
  const holders = new Map(wordCounts(pipeline, { limit: 1000 }).map(({ word, documents }) => [word, documents]));
  const commonest = await barsOf(page, "#keywords .chip");
  assertEquals(Object.values(commonest), [...holders.values()].sort((a, b) => b - a).slice(0, 12));
  for (const [word, documents] of Object.entries(commonest)) assertEquals(documents, holders.get(word));
  const sizesOf = (themes) => Object.fromEntries(themes.map(({ label, ids }) => [label, ids.length]));
  assertEquals(await barsOf(page, "#clusters .bar"), sizesOf(clusterDocuments(pipeline, { count: 4, seed: 1 })));
  assertEquals(await barsOf(page, "#topics .bar"), sizesOf(topics(pipeline, { count: 4, seed: 1 })));
  for (const { group, size, keywords } of groupKeywords(pipeline, "label", { limit: 8 })) {
    const card = `#groups .card:has(b:text-is("${group}"))`;
    assertEquals(numberIn(await page.textContent(`${card} .title small`)), size);
    assertEquals(await textsOf(page, `${card} .bar > :first-child`), keywords.map(({ word }) => word));
  }
});

Deno.test("a cluster lists its typical documents first, and pages to its very end", async () => {
  const { ids, button } = hotelCluster();
  const repeats = new Set(duplicates(shop().pipeline).flatMap(({ copies }) => idsOf(copies)));
  await using opened = await openReport(shop());
  const { page } = opened;
  await page.click(button);
  const all = await throughPages(page, "#list", listed);
  assert(ids.length > 80);
  assertEquals(all, [...ids.filter((id) => !repeats.has(id)), ...ids.filter((id) => repeats.has(id))]);
  const strays = idsOf(shopReviews().slice(0, 40));
  assertEquals(all.slice(0, 20).filter((id) => strays.includes(id)), []);
  assertStringIncludes(await page.textContent("#list .pager"), `–${ids.length} 篇，共 ${ids.length} 篇`);
  assertEquals(await page.locator("#list .pager :focus").count(), 1);
  assertEquals(idsOf(await savedRows(page)), all);
});

Deno.test("a word in a group's card lists that group's documents with the word", async () => {
  const { pipeline } = shop();
  await using opened = await openReport(shop());
  const { page } = opened;
  await page.click('#groups .card:has(b:text-is("手机")) .bar:has(span:text-is("手机"))');
  const own = shopReviews().filter(({ label, text }) => label === "手机" && text.includes("手机"));
  assert(own.length < pipeline.count("手机"));
  assertEquals(await countOn(page), pipeline.count("手机", { filter: { label: "手机" } }));
  assertEquals((await throughPages(page, "#list", listed)).sort(), idsOf(own).sort());
});

Deno.test("the parts of a selection combine, and each can be removed or undone", async () => {
  const { pipeline, report } = shop();
  const { ids, button } = hotelCluster();
  const week = report.periods.indexOf("2024-W20");
  await using opened = await openReport(shop(), { hash: `period=${week}` });
  const { page } = opened;
  const counts = [await countOn(page)];
  const inWeek = { date: "2024-05-15" };
  counts.push(await search(page, "价格 快递"));
  for (const part of [button, '#breakdown .bar:has-text("酒店")', '#clusters .word:text-is("早餐")']) {
    await page.click(part);
    counts.push(await countOn(page));
  }
  const all = { ...inWeek, id: ids, label: "酒店" };
  assertEquals(counts, [
    pipeline.count("", { filter: inWeek }),
    pipeline.count("价格 快递", { filter: inWeek }),
    pipeline.count("价格 快递", { filter: { ...inWeek, id: ids } }),
    pipeline.count("价格 快递", { filter: all }),
    pipeline.count("(价格 OR 快递) AND 早餐", { filter: all, syntax: true }),
  ]);
  for (const count of counts.toReversed().slice(1)) {
    await page.goBack();
    assertEquals(await countOn(page), count);
  }
  for (const count of counts.slice(1)) {
    await page.goForward();
    assertEquals(await countOn(page), count);
  }
  await page.click('#conditions .chip:has-text("2024-W20")');
  const filter = { id: ids, label: "酒店" };
  assertEquals(await countOn(page), pipeline.count("(价格 OR 快递) AND 早餐", { filter, syntax: true }));
  await page.click("#conditions .link");
  assertEquals([await countOn(page), await textsOf(page, "#conditions *")], [pipeline.size, []]);
});

Deno.test("after a document, the list is where it was: by the button, Escape, Back, Forward and a reload", async () => {
  await using opened = await openReport(shop());
  const { page } = opened;
  await search(page, "早餐 电池");
  await page.click("#list [data-key=next]");
  const ids = await listed(page);
  const entry = page.locator("#list .entry").nth(17);
  await entry.scrollIntoViewIfNeeded();
  const place = await scrolled(page);
  const opensIt = async () => assertEquals(await page.getAttribute("#reader article", "data-id"), ids[17]);
  const ways = [() => page.click("#reader .link"), () => page.keyboard.press("Escape"), () => page.goBack()];
  for (const leave of ways) {
    await entry.click();
    await opensIt();
    await leave();
    assertEquals([await listed(page), await scrolled(page), await isInView(page, ids[17])], [ids, place, true]);
    assertEquals(await page.evaluate(() => document.activeElement.dataset.id), ids[17]);
  }
  await page.goForward();
  await opensIt();
  await page.reload();
  await opensIt();
  await page.goBack();
  assertEquals([await listed(page), await isInView(page, ids[17])], [ids, true]);
});

Deno.test("on a phone, a tapped document opens on the screen, and the sheet gives way to the page", async () => {
  const { ids, button } = hotelCluster();
  await using opened = await openReport(shop(), { phone: true });
  const { page } = opened;
  assertEquals(await page.isVisible("#list"), false);
  await page.tap(button);
  assertEquals(await countOn(page), ids.length);
  await page.tap("#list .entry");
  const { y } = await page.locator("#reader .text").boundingBox();
  assert(y > 0 && y < page.viewportSize().height - 100);
  assertEquals(await page.textContent("#reader .text"), shop().pipeline.get(ids[0]).text);
  await page.tap("#reader .link");
  assert(await isInView(page, ids[0]));
  await page.tap("#toggle");
  assertEquals(await page.isVisible("#list"), false);

  // With nothing selected, the reader opens the sheet, and it stays open.
  await page.tap("#conditions .chip");
  await page.tap("#toggle");
  await page.tap("#list [data-key=next]");
  await page.tap("#list .entry");
  await page.goBack();
  assert(await page.isVisible("#list"));
});

Deno.test("every group of duplicates is listed, opens, and is saved with which to keep", async () => {
  const groups = duplicates(copies().pipeline);
  assertEquals(groups.length, 45);
  await using opened = await openReport(copies());
  const { page } = opened;
  await settled(page);
  const sizes = await throughPages(page, "#duplicates", () => textsOf(page, ".copies b"));
  assertEquals(sizes.map(numberIn), groups.map(({ ids }) => ids.length));
  await page.locator(".copies").last().click();
  const { ids } = groups.at(-1);
  assertEquals([await listed(page), await textsOf(page, "#list em")], [ids, ["Keep", `Duplicate of ${ids[0]}`]]);

  const expected = groups.flatMap(({ ids, copies }, group) => [
    [ids[0], `${group + 1}`, "yes", ""],
    ...copies.map(({ id, duplicateOf }) => [id, `${group + 1}`, "no", duplicateOf]),
  ]);
  await settled(page);
  const rows = await savedRows(page, "#duplicates [data-key=save]");
  assertEquals(rows.map((row) => [row.id, row["duplicate group"], row.keep, row["duplicate of"]]), expected);
  await page.click("#duplicates [data-key=open]");
  assertEquals(await throughPages(page, "#list", listed), idsOf(rows));
});
