import { assert, assertEquals, assertThrows } from "@std/assert";
import * as wenmai from "../mod.ts";
import * as english from "../english.ts";
import { seededRandom } from "../internal/random.ts";
import { periodOf } from "../mining/periods.ts";
import { assertClose, fc, holds, pipelineOf, randomTexts, reviews } from "./support/helpers.ts";

const countsOf = (pipeline, options) =>
  Object.fromEntries(
    wenmai.wordCounts(pipeline, { limit: Infinity, ...options }).map(({ word, count }) => [word, count]),
  );
const wordsOf = (list) => list.map(({ word }) => word);
const times = (count, text) => Array(count).fill(text);

/** Other reviews, among which a phrase can stand out. */
const BACKGROUND = reviews(200).map(({ text }) => text).filter((text) => !/隔音|空调|床|干净|差/.test(text));

Deno.test("word counts are those of a plain tally, overall and by group", () => {
  const word = fc.constantFrom("tea", "cup", "pot", "leaf", "the", "12");
  const row = fc.record({ words: fc.array(word, { maxLength: 8 }), kind: fc.constantFrom("a", "b", undefined) });
  holds(60, fc.array(row, { minLength: 1, maxLength: 12 }), fc.boolean(), (rows, store) => {
    const documents = [{ words: [], kind: "a" }, ...rows];
    const pipeline = wenmai.createPipeline({ store });
    pipeline.add(documents.map(({ words, kind }, id) => ({ id, kind, text: words.join(", ") })));
    const tally = (word, some) => ({
      count: some.flatMap(({ words }) => words).filter((other) => other === word).length,
      documents: some.filter(({ words }) => words.includes(word)).length,
    });
    const found = wenmai.wordCounts(pipeline, { by: "kind" });
    const present = ["cup", "leaf", "pot", "tea"].filter((word) => tally(word, documents).count > 0);
    assertEquals(wordsOf(found).sort(), present);
    for (const { word, count, documents: holding, share, groups } of found) {
      assertEquals({ count, documents: holding }, tally(word, documents));
      assertEquals(share, holding / documents.length);
      for (const { group, size, count, documents: holding } of groups) {
        const members = documents.filter(({ kind }) => kind === group);
        assertEquals({ size, count, documents: holding }, { size: members.length, ...tally(word, members) });
      }
    }
  });
});

Deno.test("light words and bare numbers are not counted, unless the pipeline has no stop words", () => {
  const texts = ["他说，到了一次，三百，2024，绿茶<br />"];
  assertEquals(countsOf(pipelineOf(texts)), { 绿茶: 1 });
  assertEquals(countsOf(pipelineOf(texts, { terms: { stopWords: false } }))[2024], 1);
  assert(["一", "到", "说", "次", "的", "the"].every((word) => wenmai.STOP_WORDS.includes(word)));
});

Deno.test("a denied word is not counted as its opposite", () => {
  const texts = ["房间不干净", "不太干净", "不是很干净", "没那么干净", "很干净", "没有早餐", "没有洗干净", "不，干净"];
  const expected = { 不干净: 4, 干净: 2, 房间: 1, 没有早餐: 1, 早餐: 1, 没有洗干净: 1 };
  assertEquals(countsOf(pipelineOf(texts)), expected);
  assertEquals(countsOf(pipelineOf(texts), { stopWords: ["不", "没有"], minLength: 2 }), expected);
  assertEquals(countsOf(pipelineOf(texts), { phrases: false }).干净, 7);

  const posts = ["It wasn't clean", "Not very clean.", "Clean!", "No breakfast", "no good", "Not bad. Clean"];
  for (const { createPipeline } of [wenmai, english]) {
    const pipeline = createPipeline().add(posts.map((text, id) => ({ id, text })));
    assertEquals(countsOf(pipeline), {
      "not clean": 2,
      clean: 2,
      "no breakfast": 1,
      breakfast: 1,
      "no good": 1,
      "not bad": 1,
    });
    assertEquals(wordsOf(wenmai.keywords(pipeline, "They were never happy")), ["never happy"]);
  }
});

Deno.test("a denial holds however it is cut, and passes over no word that it denies", () => {
  const cases = {
    不会推荐: ["不会推荐"],
    不算好: ["不算好"],
    不算太方便: ["不方便"],
    不大方便: ["不方便"],
    不甚满意: ["不满意"],
    不令人满意: ["不满意"],
    不大很干净: ["不大", "干净"],
    没洗干净: ["没有洗干净"],
    "not a terrible movie": ["not terrible", "movie"],
    "not terribly good": ["not good"],
    "no feeling": ["no feeling", "feeling"],
    "neither clean nor quiet": ["not clean", "not quiet"],
  };
  for (const [text, words] of Object.entries(cases)) assertEquals(Object.keys(countsOf(pipelineOf([text]))), words);
  assertEquals(countsOf(pipelineOf(["不太干净", "不干净", "很脏"]), { synonyms: [["脏", "不干净"]] }), { 脏: 3 });
});

Deno.test("a stop word of several words is left out whole, and takes no denial with it", () => {
  const pipeline = pipelineOf(["宾馆反馈：宾馆", "Room services: slow. Big room"]);
  const stopWords = ["宾馆反馈", "room services"];
  for (const phrases of [true, false]) {
    assertEquals(countsOf(pipeline, { stopWords, phrases }), { 宾馆: 1, slow: 1, big: 1, room: 1 });
  }
  assertEquals(countsOf(pipelineOf(["房间不干净"]), { stopWords: ["房间不"] }).干净, undefined);
});

Deno.test("a stop word goes through the token filters, as the text does", () => {
  const filter = (tokens) => tokens.map((token) => ({ ...token, text: token.text.replace("colour", "color") }));
  const pipeline = pipelineOf(["autumn colours, color"], { tokenFilters: [{ name: "british", filter }] });
  assertEquals(countsOf(pipeline, { stopWords: ["colour"] }), { autumn: 1 });
});

Deno.test("a list of tags that is changed after a call changes no later call", () => {
  const pipeline = pipelineOf(["房间很干净"]);
  const tags = ["n"];
  wenmai.wordCounts(pipeline, { tags });
  tags[0] = "a";
  assertEquals(wordsOf(wenmai.keywords(pipeline, { id: pipeline.ids()[0] }, { tags: ["n"] })), ["房间"]);
});

Deno.test("a phrase that the corpus uses as one is counted, and its noun counts too", () => {
  const texts = [
    ...BACKGROUND,
    ...times(12, "隔音差"),
    ...times(5, "隔音，差"),
    ...times(9, "订了大床房"),
    "空调，中央",
  ];
  const counts = countsOf(pipelineOf([...texts, ...times(8, "有中央空调")]));
  const shown = ["隔音差", "隔音", "大床房", "中央空调", "空调", "床房", "大"].map((word) => counts[word]);
  assertEquals(shown, [12, 17, 9, 8, 9, undefined, undefined]);

  const posts = [
    ...randomTexts(1, 60, 300, 12),
    ...times(9, "The room service in Los Angeles"),
    ...times(20, "an angel"),
  ];
  const found = countsOf(pipelineOf(posts));
  assertEquals([found["room service"], found.service, found["los angeles"]], [9, 9, 9]);
});

Deno.test("random words make no phrases", () => {
  const words = Object.keys(countsOf(pipelineOf(randomTexts(2, 1500, 400, 30))));
  assertEquals(words.filter((word) => word.includes(" ")), []);
});

Deno.test("keywords and cluster names have phrases", () => {
  const rows = [...times(30, "地毯不干净"), ...times(30, "早餐很丰富"), ...times(30, "很干净")];
  const pipeline = wenmai.createPipeline().add(rows.map((text, id) => ({ id, text, isBad: id < 30 })));
  const bad = wenmai.groupKeywords(pipeline, "isBad").find(({ group }) => group === "true");
  assertEquals(wordsOf(bad.keywords).sort(), ["不干净", "地毯"]);
  const labels = wenmai.clusterDocuments(pipeline, { count: 3 }).map(({ label }) => label);
  assertEquals(labels.sort(), ["地毯 · 不干净", "干净", "早餐 · 丰富"]);
});

Deno.test("the shared options choose the documents and the words", () => {
  const pipeline = wenmai.createPipeline().add([
    { id: 1, stars: 1, text: "洗手间很脏。补充点评 2024年：厕所漏水" },
    { id: 2, stars: 5, text: "卫生间宽敞，Wi Fi 很快，酒店" },
  ]);
  assertEquals(Object.keys(countsOf(pipeline, { filter: { stars: 1 }, ignore: "补充点评.*" })), ["洗手间", "脏"]);
  assertEquals(countsOf(pipeline, { filter: { stars: 1 }, ignore: /补充.*/, minLength: 2 }), { 洗手间: 1 });
  assertEquals(countsOf(pipeline, { filter: { stars: 3 } }), {});
  assertEquals(countsOf(pipeline, { stopWords: ["酒店", "衛生間"] }).卫生间, undefined);
  assertEquals(Object.keys(countsOf(pipeline, { tags: ["a"] })), ["脏", "宽敞", "快"]);
  const merged = countsOf(pipeline, { synonyms: [["卫生间", "洗手间"], ["洗手间", "厕所"], ["WiFi", "wi fi"]] });
  assertEquals([merged.卫生间, merged.洗手间, merged.厕所, merged.WiFi, merged.fi], [
    3,
    undefined,
    undefined,
    1,
    undefined,
  ]);

  assertThrows(() => countsOf(pipeline, { ignore: "(" }), SyntaxError, '"("');
  countsOf(pipeline, { filter: {} });
  assertThrows(() => countsOf(pipeline, { filter: { stars: undefined } }), TypeError, "stars");
  assertThrows(() => countsOf(pipelineOf(["tea"], { store: false }), { ignore: "x" }), TypeError, "does not store");
  assertThrows(
    () => countsOf(english.createPipeline().add({ id: 1, text: "tea" }), { tags: ["n"] }),
    TypeError,
    "parts of speech",
  );
});

Deno.test("every call under a filter gives what it gives on those documents alone", () => {
  const all = reviews(200);
  const labels = ["酒店", "水果", "手机"];
  const calls = [
    (pipeline, options) => wenmai.wordCounts(pipeline, options),
    (pipeline, options) => wenmai.groupKeywords(pipeline, "label", options),
    (pipeline, options) => wenmai.cooccurrences(pipeline, "苹果", { within: "document", ...options }),
    (pipeline, options) => wenmai.concordance(pipeline, "苹果", options),
    (pipeline, options) => wenmai.clusterDocuments(pipeline, { count: 3, ...options }),
    (pipeline, options) => wenmai.concepts(pipeline, options),
    (pipeline, options) => wenmai.relatedWords(pipeline, "苹果", options),
    (pipeline, options) => wenmai.features(pipeline, options),
    (pipeline, options) => wenmai.keywords(pipeline, { id: "r1" }, options),
  ];
  const whole = wenmai.createPipeline({ model: "vsm" }).add(all);
  const part = wenmai.createPipeline({ model: "vsm" }).add(all.filter(({ label }) => labels.includes(label)));
  for (const call of calls) {
    const expected = call(part, {});
    assert(Object.keys(expected).length > 0, String(call));
    assertEquals(call(whole, { filter: { label: labels } }), expected, String(call));
  }
});

Deno.test("groups can be of several properties, or of periods in order of time", () => {
  const dates = ["2025-02-03 09:00", "2024-12-30", "2025-01-05T23:30:00+08:00", "2025/2/9", undefined];
  const pipeline = wenmai.createPipeline().add(
    dates.map((date, id) => ({ id, date, shop: "ab"[id % 2], text: "绿茶" })),
  );
  const sizes = (by) => wenmai.wordCounts(pipeline, { by })[0].groups.map(({ group, size }) => `${group}=${size}`);
  assertEquals(sizes("date:month"), ["2024-12=1", "2025-01=1", "2025-02=2"]);
  assertEquals(sizes("date:quarter"), ["2024-Q4=1", "2025-Q1=3"]);
  assertEquals(sizes("date:week"), ["2025-W01=2", "2025-W06=2"]);
  assertEquals(sizes(["date:year", "shop"]), [" / a=1", "2024 / b=1", "2025 / a=2", "2025 / b=1"]);
  assertThrows(() => sizes("shop:day"), RangeError, 'document "0" has "a"');
  assertThrows(() => sizes("text"), TypeError, "searched field");
  const weeks = ["2021-01-03", "2020-12-31", "2026-12-31", "20240229", "2025-02-30", "2025-02", "12345"];
  assertEquals(weeks.map((date) => periodOf(date, "week")), [
    "2020-W53",
    "2020-W53",
    "2026-W53",
    "2024-W09",
    ...times(3),
  ]);
});

Deno.test("co-occurrences are counted by clause or by document", () => {
  const pipeline = pipelineOf([...times(3, "早餐很丰富，房间很小"), "早餐很冷", "房间很丰富", "地铁"]);
  const [first, ...others] = wenmai.cooccurrences(pipeline, "早餐");
  // Of 9 clauses, 4 have 早餐, 4 have 丰富 and 3 have both. The table is 3, 1, 1, 4.
  const expected = 2 * (3 * Math.log(27 / 16) + 2 * Math.log(9 / 20) + 4 * Math.log(36 / 25));
  assertEquals([first.word, first.together, first.share, wordsOf(others)], ["丰富", 3, 0.75, ["冷"]]);
  assertClose([first.lift, first.weight], [27 / 16, expected], 1e-9);
  assert(wordsOf(wenmai.cooccurrences(pipeline, "早餐", { within: "document" })).includes("房间"));
  assertEquals(wenmai.cooccurrences(pipeline, "榴莲"), []);
});

Deno.test("a concordance has the occurrences that are counted", () => {
  const pipeline = pipelineOf(["😀房間不是很乾淨\n下次", "很干净，干净", "Running shoes; he runs. The theme"]);
  const lines = (word, options) =>
    wenmai.concordance(pipeline, word, options).map(({ id, before, match, after }) =>
      `${id} ${before}[${match}]${after}`
    );
  assertEquals(lines("不干净", { width: 3 }), ["1 房間[不是很乾淨] 下次"]);
  assertEquals(lines("干净"), ["2 很[干净]，干净", "2 很干净，[干净]"]);
  assertEquals(lines("run", { width: 0 }), ["3 [Running]", "3 [runs]"]);
  assertEquals(lines("the", { width: 2 }), ["3 . [The] t"]);
  assertEquals([lines("干净", { limit: 1 }).length, lines("")], [1, []]);
});

Deno.test("related words that rest on a document or two are left out", () => {
  const pipeline = pipelineOf([
    ...reviews(400).map(({ text }) => text),
    ...times(2, "榴莲，快递"),
    ...times(6, "榴莲，臭味"),
  ]);
  const related = (options) => wordsOf(wenmai.relatedWords(pipeline, "榴莲", { minDocuments: 1, ...options }));
  assertEquals(related(), ["臭味"]);
  assert(related({ minTogether: 0 }).includes("快递"));
});

Deno.test("random words are said to have no structure, and subjects a clear one", () => {
  const structure = (pipeline) => wenmai.clusterSeparation(pipeline, wenmai.clusterDocuments(pipeline)).structure;
  const noise = [[600, 2000, 30], [600, 100, 6], [80, 300, 15]].map((sizes, seed) =>
    pipelineOf(randomTexts(seed, ...sizes))
  );
  assertEquals(noise.map(structure), times(3, "none"));
  assertEquals(structure(wenmai.createPipeline().add(reviews(400))), "clear");

  const random = seededRandom(1);
  const withVectors = (pull) =>
    wenmai.createPipeline({ model: wenmai.embeddings() }).add(Array.from({ length: 200 }, (_, id) => {
      return { id, text: "x", vector: Array.from({ length: 32 }, (_, k) => random() + (k % 4 === id % 4 ? pull : 0)) };
    }));
  assertEquals([0, 3].map(withVectors).map(structure), ["none", "clear"]);
});

Deno.test("in a large corpus, keywords take their phrases from a sample and their words' weights from the index", () => {
  // The field's weight makes these few documents count as many terms.
  const pipeline = wenmai.createPipeline({ model: "vsm", fields: { text: 10_000 } });
  pipeline.add(
    [...BACKGROUND, ...times(200, "订了大床房，不干净"), "榴莲，大床房，不干净"].map((text, id) => ({ id, text })),
  );
  const [sampled, whole] = [undefined, true].map((phrases) =>
    wenmai.keywords(pipeline, "榴莲，大床房，不干净", { phrases })
  );
  assertEquals([wordsOf(sampled).sort(), sampled[0]], [["不干净", "大床房", "榴莲"], whole[0]]);
  assert(sampled[1].weight !== whole[1].weight && Math.abs(sampled[1].weight / whole[1].weight - 1) < 0.1);
});

Deno.test("words that are asked for keep their spelling, and several that are no phrase are counted as written", () => {
  const pipeline = pipelineOf(["A waste of  time. Waste of time!", "no waste of timber", "not clean, actors"]);
  const found = wenmai.wordCounts(pipeline, { only: ["waste of time", "actor", "clean"], by: (id) => id });
  const rows = found.map(({ word, count, documents, groups }) => [word, count, documents, groups[0].count]);
  assertEquals(rows, [["waste of time", 2, 1, 2], ["actor", 1, 1, 0], ["clean", 0, 0, 0]]);
});
