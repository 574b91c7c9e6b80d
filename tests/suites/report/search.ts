// The report's search, against the library's.
import { assert, assertEquals } from "@std/assert";
import { openReport } from "../../support/report.ts";
import { barsOf, BOX, countOn, idsOf, listed, search, textsOf, throughPages } from "./reading.ts";
import { englishPosts, posts, shop } from "./samples.ts";

Deno.test("the report finds whole English words, and none inside longer words or ids", async () => {
  const { pipeline } = posts();
  await using opened = await openReport(posts());
  const { page } = opened;
  for (const word of ["train", "car"]) {
    const holders = englishPosts().filter(({ title, text }) => `${title} ${text}`.split(/\W/).includes(word));
    assertEquals([await search(page, word), pipeline.count(word)], [holders.length, holders.length]);
    assertEquals((await throughPages(page, "#list", listed)).sort(), idsOf(holders).sort());
    assertEquals(new Set(await textsOf(page, "#list mark")), new Set([word]));
  }
  assertEquals(await search(page, "TRAINS"), pipeline.count("TRAINS"));
  assertEquals(await search(page, "(train AND car"), pipeline.count("train car"));
  assert((await page.textContent("#problem")).includes("cannot be read"));
  assertEquals(await search(page, "platfrom"), 0);
  await page.click("#summary .chip:text-is('platform')");
  assertEquals([await page.inputValue(BOX), await countOn(page)], ["platform", pipeline.count("platform")]);
});

Deno.test("the report counts, breaks down and ranks a Chinese search as the library does", async () => {
  const { pipeline } = shop();
  await using opened = await openReport(shop());
  const { page } = opened;
  const plain = [
    "早餐",
    "手机",
    "房間",
    "房",
    "早餐 电池",
    "这家酒店的房间很干净但是隔音不太好",
    "雾隐茶舍",
    "土豆",
    "榴莲",
  ];
  const withSyntax = ['"服务态度"', "“服务态度”", "「服务态度」", "早餐 AND 隔音", "手机 NOT 屏幕"];
  for (const query of [...plain, ...withSyntax]) {
    const options = { syntax: withSyntax.includes(query) };
    const count = pipeline.count(query, options);
    assert(count > 0, query);
    assertEquals([query, await search(page, query)], [query, count]);
    const { label } = pipeline.facets(query, ["label"], options);
    const bars = await barsOf(page, "#breakdown button.bar");
    assertEquals(bars, Object.fromEntries(label.map(({ value, count }) => [value, count])));
    const best = idsOf(pipeline.search(query, { ...options, limit: Math.min(20, count) }));
    assertEquals([query, await listed(page)], [query, best]);
  }
});

Deno.test("the report knows phrases, traditional characters, synonyms and the end of a long text", async () => {
  await using opened = await openReport(shop());
  const { page } = opened;
  const expected = [
    ['"服务态度"', ["in order", "traditional"], ["服务态度", "服務態度"]],
    ["土豆", ["no label", "potato"], ["土豆", "马铃薯"]],
    ["榴蓮", ["long"], ["榴莲"]],
  ];
  for (const [query, ids, marks] of expected) {
    await search(page, query);
    assertEquals([(await listed(page)).sort(), (await textsOf(page, "#list mark")).sort()], [ids, marks]);
  }
  await page.click("#list .entry");
  assertEquals(await page.textContent("#reader .text"), shop().pipeline.get("long").text);
  const inView = await page.$eval("#reader mark", (mark) => mark.getBoundingClientRect().bottom < innerHeight);
  assert(inView, "a long document opens at what was found");
});

Deno.test("what is half typed, or is no word at all, does not break the report", async () => {
  const { pipeline } = shop();
  await using opened = await openReport(shop(), { hash: "cluster=99&word=x&document=-1&page=300&q=%E0%A4%A" });
  for (const query of ["，", "   ", "早餐 AND", "a:b", "-早餐", "😀", "的"]) {
    assertEquals([query, await search(opened.page, query)], [query, pipeline.count(query)]);
  }
  const odd = ['"', '""', '"早餐', '("早餐"', 'nowhere:"早餐"', "NOT 早餐", "a*", "a~9", "早*", "早餐 OR ".repeat(900)];
  for (const query of [...odd, `${"(".repeat(300)}"早餐"`, "早餐".repeat(9000)]) await search(opened.page, query);
  assertEquals(await search(opened.page, ""), pipeline.size);
});

Deno.test("the report waits for an input method to finish", async () => {
  const { pipeline } = shop();
  await using opened = await openReport(shop());
  const { page } = opened;
  const keyboard = await page.context().newCDPSession(page);
  const state = async () => [await page.inputValue(BOX), await countOn(page), await page.evaluate("history.length")];
  const [, , steps] = await state();
  await page.focus(BOX);
  for (const text of ["z", "zao", "zao'can"]) {
    await keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    assertEquals(await state(), [text, pipeline.size, steps]);
  }
  await keyboard.send("Input.insertText", { text: "早餐" });
  assertEquals(await state(), ["早餐", pipeline.count("早餐"), steps + 1]);

  // A composition that is given up leaves all as it was.
  await keyboard.send("Input.imeSetComposition", { text: "ge", selectionStart: 2, selectionEnd: 2 });
  await keyboard.send("Input.imeSetComposition", { text: "", selectionStart: 0, selectionEnd: 0 });
  assertEquals(await state(), ["早餐", pipeline.count("早餐"), steps + 1]);
  await page.keyboard.type(" wifi");
  await page.goBack();
  assertEquals(await state(), ["", pipeline.size, steps + 1]);
});
