// What people type finds the text that they mean, and ranks it above its rival.
import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { bm25, createPipeline, keywords, LIMITS } from "../mod.ts";
import { pinyin } from "../pinyin.ts";
import { ids, pipelineOf } from "./support/helpers.ts";

const OTHERS = ["今天的天气很好", "The kettle is on the stove", "周末去公园散步"];

/** Each row is a query, the text that it must find, and any rivals. */
const FINDS = {
  "identifiers": [
    ["timeout", "SocketTimeoutException"],
    ["maxRetryCount", "max_retry_count", "count the retries"],
    ["max_retry_count", "maxRetryCount", "count the retries"],
    ["keep-alive", "<KeepAlive>"],
    ["next tick", "nextTick"],
    ["v-if", "v-if 根据条件渲染元素", "v-for v-on"],
    [".NET", "使用 .NET 开发应用程序", "net 收入"],
    ["Disney+", "Disney+会员", "Disney会员"],
    ["$emit", "调用 $emit 触发事件", "emit 事件"],
    [".NET", "ASP.NET 开发", "net 收入"],
    ["--force", "git push --force", "git push force"],
    ["-l", "ls -l", "(R)-l"],
    ["_id", "字段 _id", "字段 id"],
    [":is attribute", "the :is attribute", "this is an attribute"],
    ["notepad", "Notepad++"],
    ["axis", "xAxis"],
    ["v-model", "v-model.lazy", "model v-if"],
  ],
  "open and closed spellings": [
    ["wifi", "Wi-Fi"],
    ["Wi-Fi", "wifi"],
    ["wi fi", "WiFi"],
    ["email", "e-mail"],
    ["e-mail", "email"],
    ["USA", "U.S.A."],
    ["U.S.A.", "USA"],
    ["xian", "Xi'an"],
    ["Xi'an", "xian"],
    ["loreal", "L'Oréal"],
    ["L'Oréal", "loreal"],
    ["4005550123", "400-555-0123"],
    ["400-555-0123", "4005550123"],
    ["4005550123", "(400) 555-0123"],
    ["13800138000", "138 0013 8000"],
    ["138 0013 8000", "13800138000"],
    ["io", "I/O"],
    ["TCP/IP", "tcpip"],
    ["9 am", "9am", "9pm"],
  ],
  "decimals and versions": [
    ["0.5mg", "剂量 0.5 mg", "剂量 5 mg"],
    ["2.4", "2.4GHz"],
    ["2.7", "v2.7"],
    ["3.12", "3.12.4"],
    ["usb 3.0", "USB3.0", "USB2.0"],
    ["USB3.0", "usb 3.0", "usb 2.0"],
    ["100W", "100 W", "100 V"],
    ["192.168.1", "192.168.1.1", "192.168.2.1"],
  ],
  "dates and zeros": [
    ["2024年3月5日", "2024-03-05", "2024-08-09"],
    ["2024-03-05", "2024年3月5日", "2024年8月9日"],
    ["2024年3月5日", "2024-03-05", "2024-05-03"],
    ["2024-03-05", "2024年3月5日", "2024年5月3日"],
    ["2024/3/5", "2024.03.05", "2024.05.03"],
    ["2024", "2024.03.05"],
    ["9:30", "09:30", "10:30"],
    ["09:30", "9:30", "10:30"],
    ["39", "39.00"],
    ["39.00", "39"],
  ],
  "stop words that mean something": [
    ["维生素A", "维生素A", "维生素D"],
    ["IT部门", "IT部门", "HR部门"],
    ["it部门", "IT部门", "HR部门"],
    ["CAN总线", "CAN总线", "LIN总线"],
    ["US tariffs", "US tariffs", "EU tariffs", "tell us tariffs"],
    ["vitamin A", "vitamin A", "vitamin D"],
    ["vitamin a", "vitamin A", "vitamin D"],
    ["for 循环", "for 循环", "while 循环"],
    ["A/B test", "A/B test", "B test"],
    ["type I error", "type I error", "type II error"],
    ["May 2024", "May 2024", "June 2024"],
  ],
  "letters and symbols": [
    ["lodz", "Łódź"],
    ["tromso", "Tromsø"],
    ["hauptstrasse", "Hauptstraße"],
    ["αθηνα", "Αθήνα"],
    ["еж", "ёж"],
    ["h2o", "H₂O"],
    ["kg", "5㎏"],
    ["III", "第Ⅲ期"],
  ],
  "look-alike and invisible characters": [
    ["工人", "\u2f2f\u2f08"],
    ["葛城", "葛\u{e0100}城", "葛 城"],
    ["international", "inter\u00adnational"],
    ["数据库", "数据\u200b库", "数据"],
  ],
  "kana and hangul": [
    ["docker", "これはDockerの設定です"],
    ["github", "GitHub에서"],
    ["カメラ", "新しいカメラを買いました", "ラーメン"],
    ["서울", "서울은", "울산"],
  ],
};

for (const [kind, rows] of Object.entries(FINDS)) {
  Deno.test(`a query finds its text: ${kind}`, () => {
    for (const [query, text, ...rivals] of rows) {
      // The rivals come first, so that a tie is lost.
      const [best] = pipelineOf([...rivals, text, ...OTHERS]).search(query, { forgive: false });
      assertEquals(best?.id, String(rivals.length + 1), `${query} in ${text}`);
    }
  });
}

Deno.test("the query language sees signs, other spellings and invisible characters too", () => {
  const pipeline = pipelineOf(["$emit", "emit", "数据\u200b库", "Wi-Fi 密码", "wifi 密码", "IT 部门"]);
  const found = (query) => ids(pipeline.search(query, { syntax: true })).sort();
  assertEquals(found("$em*"), ["1"]);
  assertEquals(found('"数据库"'), ["3"]);
  assertEquals(found("Wi-Fi AND 密码"), ["4", "5"]);
  assertEquals(found("wifi AND 密码"), ["4", "5"]);
  assertEquals(found("(IT 密码) NOT wifi"), ["6"]);
});

Deno.test("a long page with the title beats a short one that mentions it often", () => {
  for (const title of ["插槽", "smb.conf"]) {
    const pipeline = createPipeline().add([
      { id: "mentions", title: "其他", text: `${title} ${title} ${title} ${title}` },
      { id: "page", title, text: "这里有很长的说明文字。".repeat(200) },
      ...OTHERS.map((text, id) => ({ id, title: "随笔", text })),
    ]);
    assertEquals(ids(pipeline.search(title)), ["page", "mentions"]);
  }
});

Deno.test("a word of a title counts the same however long the text is", () => {
  const pipeline = createPipeline().add([
    { id: "long", title: "green tea", text: "pour the water slowly ".repeat(200) },
    { id: "short", title: "black tea", text: "pour" },
  ]);
  const [first, second] = pipeline.search("tea");
  assertAlmostEquals(first.score, second.score, 1e-6);
});

Deno.test("a title is found whole, cut short or with two letters swapped, and by its signs", () => {
  const titles = ["Brewing", "Brewing › Water", "Water quality", "Kettle › boil()", "Kettle › $boil", "茶具 Teaware"];
  const pipeline = createPipeline().add([
    ...titles.map((title) => ({ id: title, title, text: "Some advice." })),
    { id: "rival", title: "Notes › 茶具", text: "brewing water, water quality, boil teaware 茶具 ".repeat(5) },
  ]);
  const expected = {
    "brewing": 0,
    "brew": 0,
    "berwing": 0,
    "brewng": 0,
    "water qualty": 2,
    "water": 1,
    "water qual": 2,
    "watre quality": 2,
    "boil()": 3,
    "$boil": 4,
    "茶具": 5,
    "teaware": 5,
  };
  for (const [query, title] of Object.entries(expected)) {
    assertEquals(pipeline.search(query, { prefix: true })[0].id, titles[title], query);
  }
});

Deno.test("with pinyin, a title is found by characters that sound the same", () => {
  const pipeline = createPipeline({ tokenFilters: [pinyin()] }).add([
    { id: "meant", title: "冲泡时间", text: "三分钟" },
    { id: "rival", title: "其他", text: "冲泡是一种实践" },
  ]);
  assertEquals([true, false].map((forgive) => pipeline.search("冲泡实践", { forgive })[0].id), ["meant", "rival"]);
});

Deno.test("a document with every word beats one that repeats the rarest", () => {
  const filler = " and then some more about the weather".repeat(60);
  for (const [rare, common] of [["oolong", "cup"], ["乌龙", "杯子"]]) {
    const texts = [`${rare} `.repeat(30), `${rare} ${filler} ${common}`, ...new Array(20).fill(common)];
    assertEquals(ids(pipelineOf(texts).search(`${rare} ${common}`, { limit: 2 })), ["2", "1"]);
  }
});

Deno.test("a Chinese word and a Latin one weigh alike", () => {
  for (const word of ["区别", "计算机", "图书馆"]) {
    const [first, second] = pipelineOf([`${word}是一个名词`, "reactive是一个名词"]).search(`reactive ${word}`);
    assert(first.score < 4 / 3 * second.score, `${word}: ${first.score}, ${second.score}`);
  }
});

Deno.test("a negation makes two texts differ", () => {
  const pipeline = pipelineOf(OTHERS, { model: "vsm" });
  assert(pipeline.compare("I like this hotel", "I do not like this hotel") < 0.9);
  assertAlmostEquals(pipeline.compare("I like this hotel", "I do like this hotel"), 1);
});

Deno.test("mining sees each word once, as it is written, and none of its pieces", () => {
  const text = "mp3 nextTick Wi-Fi";
  for (const source of [text, { id: "1" }]) {
    const words = keywords(pipelineOf([text, ...OTHERS]), source).map(({ word }) => word);
    assertEquals(words.sort(), ["Wi-Fi", "mp3", "nextTick"]);
  }
});

Deno.test("the pieces of a word are highlighted only where the word is not", () => {
  const marked = (text, query) =>
    pipelineOf([text]).search(query, { highlights: true })[0].highlights.map(({ start, end }) =>
      text.slice(start, end)
    );
  assertEquals(marked("use v-if, and not v-for, if in doubt", "v-if"), ["v-if"]);
  assertEquals(marked("a SocketTimeoutException", "timeout"), ["Timeout"]);
  assertEquals(marked("the retry count", "maxRetryCount"), ["retry", "count"]);
});

Deno.test("a phrase that is being typed leaves the ranking of the same words as it was", () => {
  const texts = ["green te", "green tea", "green green", ...OTHERS];
  const used = pipelineOf(texts);
  used.search('"green te"', { syntax: true, prefix: true });
  assertEquals(used.search("green te", { prefix: true }), pipelineOf(texts).search("green te", { prefix: true }));
});

Deno.test("a title with no text is found under b = 1", () => {
  const pipeline = createPipeline({ model: bm25({ b: 1 }) }).add([
    { id: "empty", title: "green tea", text: "" },
    { id: "long", title: "black tea", text: "pour the water slowly ".repeat(200) },
  ]);
  const [first, second] = pipeline.search("tea");
  assertAlmostEquals(first.score, second.score, 1e-6);
});

Deno.test("a word is shown in one way, whichever document came first", () => {
  const documents = [{ id: "a", text: "WiFi" }, { id: "b", text: "WIFI" }];
  for (const added of [documents, documents.toReversed()]) {
    assertEquals(createPipeline().add(added).suggest("wif"), ["WiFi"]);
  }
});

Deno.test("a query that is being typed is no error where its signs spell out too long a word", () => {
  assertEquals(pipelineOf(OTHERS).search("㎏".repeat(LIMITS.queryLength), { prefix: true }), []);
});
