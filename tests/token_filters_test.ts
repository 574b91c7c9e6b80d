import { assert, assertEquals, assertRejects, assertThrows } from "@std/assert";
import { checkPlugin, createPipeline, createRegistry, keywords, loadPipeline, PluginError } from "../mod.ts";
import { addInParallel } from "../parallel.ts";
import registerPinyin, { pinyin } from "../pinyin.ts";
import { german } from "../examples/german_stemmer.ts";
import { fc, ids, jsonLines, ROOT } from "./support/helpers.ts";
import { inProcessTest } from "./support/in_process.ts";

const filterOf = (filter, name = "mine") => ({ name, filter });
const dropping = (...words) => filterOf((tokens) => tokens.filter(({ text }) => !words.includes(text)));
const changing = (changes) =>
  filterOf((tokens) => tokens.map((token) => ({ ...token, text: changes[token.text] ?? token.text })));
const adding = (extras) =>
  filterOf((tokens, field) => {
    const known = field === undefined ? [] : tokens.filter(({ text }) => text in extras);
    return [...tokens, ...known.map((token) => ({ ...token, text: extras[token.text], isExtra: true }))];
  });

function filtered(tokenFilters, texts, options) {
  return createPipeline({ tokenFilters, ...options }).add(texts.map((text, id) => ({ id, text })));
}

function titled(titles) {
  return createPipeline({ tokenFilters: [pinyin()] }).add(titles.map((title) => ({ id: title, title })));
}

/** What is highlighted in the first hit. */
function marked(pipeline, query) {
  const [{ id, highlights }] = pipeline.search(query, { highlights: true });
  return highlights.map(({ field, start, end }) => pipeline.get(id)[field].slice(start, end));
}

const withPhrase = (pipeline, phrase) => ids(pipeline.search(`"${phrase}"`, { syntax: true })).sort();
const minedFrom = (pipeline, id) => keywords(pipeline, { id }).map(({ word }) => word).sort();

Deno.test("a dropped token is not found, highlighted or mined, and a phrase closes over it", () => {
  const pipeline = filtered([dropping("um", "广告")], ["green um tea", "绿茶 广告", "tea green"]);
  assertEquals([pipeline.search("um"), pipeline.search("广告"), pipeline.search("告")], [[], [], []]);
  assertEquals(withPhrase(pipeline, "green tea"), ["0"]);
  assertEquals(marked(pipeline, "绿茶 广告"), ["绿茶"]);
  assertEquals([minedFrom(pipeline, "0"), minedFrom(pipeline, "1")], [["green", "tea"], ["绿茶"]]);
  assertEquals(minedFrom(filtered([{ ...dropping("um"), fields: ["text"] }], ["green um"]), "0"), ["green"]);
});

Deno.test("a changed token is found by either form, and is highlighted and shown as written", () => {
  const texts = ["red lorry", "lorry red", "新 电脑", "truck lorry lorry"];
  const pipeline = filtered([changing({ lorry: "truck", 电脑: "计算机" })], texts);
  for (const query of ["truck", "lorry"]) assertEquals(ids(pipeline.search(query)).sort(), ["0", "1", "3"]);
  assertEquals(ids(pipeline.search("lorr*", { syntax: true })).sort(), ["0", "1", "3"]);
  assertEquals([withPhrase(pipeline, "red truck"), withPhrase(pipeline, "计算机")], [["0"], ["2"]]);
  assertEquals(marked(pipeline, "计算机"), ["电脑"]);
  assertEquals(minedFrom(pipeline, "3"), ["lorry"]);
});

Deno.test("an extra token is found and highlighted, but is in no phrase and is not mined", () => {
  const pipeline = filtered([adding({ oolong: "tea" })], ["dark oolong leaf", "black coffee"]);
  assertEquals([ids(pipeline.search("tea")), marked(pipeline, "tea")], [["0"], ["oolong"]]);
  assertEquals([withPhrase(pipeline, "dark oolong leaf"), withPhrase(pipeline, "dark tea")], [["0"], []]);
  assertEquals(minedFrom(pipeline, "0"), ["dark", "leaf", "oolong"]);
});

Deno.test("filters run in order, and one with fields sees no other text", () => {
  const [change, drop] = [changing({ lorry: "truck" }), dropping("truck")];
  assertEquals(filtered([change, drop], ["red lorry"]).search("lorry"), []);
  assertEquals(ids(filtered([drop, change], ["red lorry"]).search("lorry")), ["0"]);

  const seen = new Set();
  function filter(tokens, field) {
    seen.add(field);
    return tokens;
  }
  const pipeline = createPipeline({ tokenFilters: [{ name: "spy", fields: ["title"], filter }] });
  pipeline.add({ id: "a", title: "tea", text: "tea" }).search("tea", { highlights: true });
  assertEquals([...seen], ["title"]);
  assertThrows(() => createPipeline({ fields: ["name"], tokenFilters: [pinyin()] }), TypeError, 'works on "title"');
});

Deno.test("a filter that copies its tokens changes no hit", () => {
  const pieces = [
    "图书馆",
    "圖書",
    "的",
    "Running",
    "v-if",
    ".NET",
    "ＡＢ",
    "café",
    "3.50",
    "𰻝",
    "カメラ",
    "，",
    " ",
    "\u200b",
  ];
  const text = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 }).map((all) => all.join(""));
  const property = fc.property(fc.array(text, { minLength: 1, maxLength: 5 }), text, (texts, query) => {
    const [plain, copied] = [[], [changing({})]].map((filters) => filtered(filters, texts));
    assertEquals(copied.search(query, { highlights: true }), plain.search(query, { highlights: true }));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

Deno.test("a filter that fails is named, and nothing is added", async () => {
  const beyond = filterOf((tokens) => tokens.map((token) => ({ ...token, end: 99 })), "careless");
  for (const filter of [beyond, filterOf(() => undefined, "careless")]) {
    const pipeline = createPipeline({ tokenFilters: [filter] });
    assertThrows(() => pipeline.add({ id: "a", text: "tea" }), PluginError, 'token filter "careless"');
    await assertRejects(() => addInParallel(pipeline, [{ id: "a", text: "tea" }]), PluginError, "careless");
    assertEquals(pipeline.size, 0);
  }
});

Deno.test("another language's stemmer joins the forms of a word", () => {
  const pipeline = filtered([german()], ["Alte Häuser", "Kinder"], { terms: { stem: false, stopWords: false } });
  assertEquals([marked(pipeline, "Haus"), withPhrase(pipeline, "altes Haus")], [["Häuser"], ["0"]]);
  assertEquals(minedFrom(pipeline, "0"), ["alte", "häuser"]);
});

Deno.test("pinyin finds a title, and the highlight is on its characters", () => {
  const cases = [
    ["插槽", "chacao", "插槽"],
    ["插槽", "CC", "插槽"],
    ["作用域插槽", "zuoyongyuchacao", "作用域插槽"],
    ["作用域插槽", "zyycc", "作用域插槽"],
    ["作用域插槽", "yucha", "域插"],
    ["组件 › 具名插槽", "jumingchacao", "具名插槽"],
    ["指南 › v-model 的参数", "vmodeldecanshu", "v-model 的参数"],
    ["Vue 组件 | 文档", "vuezujian", "Vue 组件"],
    ["重慶銀行", "chongqingyinhang", "重慶銀行"],
    ["缓存策略", "celve", "策略"],
    ["缓存策略", "celue", "策略"],
    ["𰻝 绿茶", "lvcha", "绿茶"],
    ["插\u200b槽", "chacao", "插\u200b槽"],
    // These are also English stop words, or have an English ending.
    ["安", "an", "安"],
    ["河", "he", "河"],
    ["鹰", "ying", "鹰"],
    ["计算属性", "shuxing", "属性"],
  ];
  for (const [title, query, characters] of cases) {
    assertEquals(marked(titled([title, "其他"]), query), [characters], query);
  }
});

Deno.test("pinyin leaves the text, phrases, mining and the Latin words of a title alone", () => {
  const pipeline = titled(["Vue3 插槽"]).add({ id: "text", text: "插槽" });
  assertEquals(ids(pipeline.search("chacao")), ["Vue3 插槽"]);
  assertEquals(marked(pipeline, "vue"), ["Vue"]);
  assertEquals(withPhrase(pipeline, "vue3 插槽"), ["Vue3 插槽"]);
  assertEquals(minedFrom(pipeline, "Vue3 插槽"), ["vue3", "插槽"]);
  assertEquals(ids(filtered([pinyin({ fields: ["text"] })], ["插槽"]).search("chacao")), ["0"]);
  assertThrows(() => pinyin({ field: "text" }), TypeError, "unknown option");
});

Deno.test("the laws pass sound filters and catch each kind of broken one", () => {
  for (const factory of [pinyin, german, () => dropping("a"), () => adding({ 茶: "tea" })]) {
    assertEquals(checkPlugin("tokenFilter", factory), []);
  }
  let calls = 0;
  const broken = {
    "must return an array": () => undefined,
    "must have some text": (tokens) => tokens.map((token) => ({ ...token, text: token.text.slice(1) })),
    "range must lie within": (tokens) => tokens.map((token) => ({ ...token, end: token.end + 1 })),
    "must stay in order": (tokens) => tokens.toReversed(),
    "must not change its arguments": (tokens) => tokens.splice(1),
    "must give the same result": (tokens) => tokens.map((token) => ({ ...token, text: `w${calls++}` })),
    "must not throw": (tokens) => [{ ...tokens[0], text: tokens[0].text }],
  };
  for (const [law, filter] of Object.entries(broken)) {
    const sentences = checkPlugin("tokenFilter", () => filterOf(filter));
    assert(sentences.length === 1 && sentences[0].includes(law), `${law}: ${sentences}`);
  }
  const forgetful = ({ word }) => dropping(word);
  assert(checkPlugin("tokenFilter", forgetful, { word: "a" })[0].includes("saved options"));
});

Deno.test("a saved index needs its filters, and has their options", () => {
  const bytes = filtered([pinyin({ fields: ["text"] })], ["插槽"]).save();
  assertThrows(() => loadPipeline(bytes), TypeError, "@wenmai/wenmai/pinyin");
  const loaded = loadPipeline(bytes, { registry: registerPinyin(createRegistry()) });
  assertEquals(ids(loaded.add({ id: "1", text: "插槽" }).search("chacao")), ["0", "1"]);
});

Deno.test("workers filter as this thread does, whether or not they can make the filter", async () => {
  const text = " ".repeat(200_000);
  const documents = Array.from({ length: 70 }, (_, id) => ({ id, title: id % 60 === 7 ? "插槽" : "地铁", text }));
  for (const plugins of [[], [import.meta.resolve("../pinyin.ts")]]) {
    const own = pinyin();
    let calls = 0;
    const filter = (tokens, field) => {
      if (tokens[0].text === "地铁") calls++;
      return own.filter(tokens, field);
    };
    const pipeline = createPipeline({ segmenter: "whitespace", tokenFilters: [{ ...own, filter }] });
    await addInParallel(pipeline, documents, { workers: 2, plugins });
    assertEquals([calls > 0, ids(pipeline.search("chacao")).sort()], [plugins.length === 0, ["67", "7"]]);
  }
});

inProcessTest("an index remembers --token-filter until it is reset", async ({ write, wenmai, json, refuses }) => {
  write("rows.jsonl", jsonLines([{ id: "a", title: "插槽", text: "绿茶" }]));
  const found = async (query) => ids(await json(`search ~/index ${query}`));
  await json("index ~/rows.jsonl -o ~/index --token-filter pinyin");
  assertEquals([await found("chacao"), await found("lvcha")], [["a"], []]);
  assert(/Token filters +pinyin/.test((await wenmai("info ~/index")).out));
  assertEquals((await json("index ~/rows.jsonl -o ~/index --token-filter pinyin")).read, 0);

  await json("index ~/rows.jsonl -o ~/index --terms stem=false");
  assertEquals(await found("chacao"), ["a"]);
  await json("index -o ~/index --token-filter pinyin:fields=title+text");
  assertEquals(await found("lvcha"), ["a"]);
  await json("index -o ~/index --reset token-filter");
  assertEquals([await found("chacao"), (await json("info ~/index")).tokenFilters], [[], []]);
  await refuses("index -o ~/index --token-filter pinyn", "use pinyin, or load it with --plugin");
});

inProcessTest("the command takes other filters from --plugin", async ({ write, json, refuses }) => {
  const module = `${ROOT}examples/german_stemmer.ts`;
  write("rows.jsonl", jsonLines([{ id: "a", title: "插槽", text: "Häuser" }]));
  await json(`index ~/rows.jsonl -o ~/index --plugin ${module} --token-filter pinyin --token-filter german`);
  await refuses("search ~/index Haus", 'token filter "german"; load it with --plugin');
  assertEquals(ids(await json(`search ~/index Haus --plugin ${module}`)), ["a"]);
  assertEquals(await json(`check ${module}`), [{ kind: "tokenFilter", name: "german", broken: [] }]);
});
