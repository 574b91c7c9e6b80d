import { assert, assertEquals, assertThrows } from "@std/assert";
import * as english from "../english.ts";
import {
  bundledDictionary,
  createPipeline,
  createRegistry,
  Dictionary,
  forwardMax,
  loadPipeline,
  maxProbability,
  tag,
  tokenize,
} from "../mod.ts";
import { fc, holds } from "./support/helpers.ts";
import { inProcessTest } from "./support/in_process.ts";

const shown = (text, segmenter) => tag(text, segmenter).map((token) => `${token.text}/${token.tag}`).join(" ");

/** Each line is what its own words, run together, must give. */
function assertTagged(lines) {
  for (const line of lines) assertEquals(shown(line.replace(/\/\w+ ?/g, "")), line);
}

Deno.test("tag gives exactly tokenize's tokens, with every segmenter", () => {
  const names = createRegistry().names("segmenter").filter((name) => name !== "perceptron");
  const part = fc.oneof(fc.constantFrom("他", "北京", "老师", "张", "3.5亿", " ", "𠮷"), fc.string({ unit: "binary" }));
  holds(200, fc.array(part), fc.constantFrom(...names), (parts, name) => {
    const tagged = tag(parts.join(""), name);
    assertEquals(tagged.map(({ text, start, end }) => ({ text, start, end })), tokenize(parts.join(""), name));
    for (const token of tagged) assert(/^[a-z]+$/.test(token.tag), `${token.text}/${token.tag}`);
  });
  assertEquals(["茶"].map(tag), [[{ text: "茶", start: 0, end: 1, tag: "n" }]]);
  assertThrows(() => tag(null), TypeError, "the text");
});

Deno.test("neighbours decide between a word's parts of speech", () => {
  assertTagged([
    "他/r 在/p 北京/ns 工作/v",
    "他/r 的/uj 工作/vn 很/d 忙/a",
    "他/r 报告/v 了/ul 情况/n",
    "这/r 份/q 报告/n 写/v 得/ud 好/a",
    "我们/r 要求/v 退款/v",
    "客人/n 的/uj 要求/n",
    "三/m 家/q 公司/n",
    "我/r 去/v 过/ug 上海/ns",
    "大家/r 认真/ad 学习/v",
    "他/r 高兴/a 地/uv 笑/v 了/ul",
  ]);
});

Deno.test("names are found, and ordinary words are not taken for them", () => {
  assertTagged([
    "记者/n 赵文博/nr 采访/v 了/ul 克林顿/nr",
    "新华社/nt 莫斯科/ns 消息/n",
    "房间/n 干净/a ，/x 隔音/n 差/a ，/x 早餐/n 一般/a",
  ]);
  assertEquals(shown("高 老师 很 高", "whitespace"), "高/nr 老师/n 很/d 高/a");
  assertEquals(shown("青石沟村 蓝桥公司 卡尔维斯基", "whitespace"), "青石沟村/ns 蓝桥公司/nt 卡尔维斯基/nr");
  for (const word of ["高富帅", "安静", "温馨", "明白", "阳光", "城市", "太阳", "白皮书", "强降雨", "卡顿"]) {
    assert(!/^n[rstz]/.test(tag(word, "whitespace")[0].tag), shown(word, "whitespace"));
  }
});

Deno.test("numbers, Latin words, symbols and traditional characters", () => {
  const expected = "3.5亿/m 四百五十二/m 12%/m 2019年/t 37个/m iPhone/eng 5G/eng 😀/x ！/x 乾淨/a 臺灣/ns";
  assertEquals(shown(expected.replace(/\/\w+/g, ""), "whitespace"), expected);
});

Deno.test("a user's tag wins wherever the word stands, until the word is removed", () => {
  const dictionary = bundledDictionary().addAll(Dictionary.parse("雾隐茶舍 nt 500\n工作,nz\n蓝桥 brand\n高 a"));
  const segmenter = maxProbability({ dictionary });
  assertEquals(shown("霧隱茶舍工作了蓝桥", segmenter), "霧隱茶舍/nt 工作/nz 了/ul 蓝桥/brand");
  assertEquals(shown("高老师", forwardMax({ dictionary, maxLength: 2 })), "高/a 老师/n");
  dictionary.add("干净", undefined, "constructor").add("北京").remove("工作");
  assertEquals(shown("干净北京工作了", segmenter), "干净/constructor 北京/ns 工作/v 了/ul");
  assertThrows(() => dictionary.add("茶", 1, "n z"), TypeError, "part of speech");
  assertEquals(shown("干净"), "干净/a");
});

Deno.test("a user's tags are saved with an index, and a pipeline has a tagger unless it is for English", () => {
  const entries = [["雾隐", undefined, "nz"], ["茶舍", 5, "ns"]];
  for (const dictionary of [bundledDictionary().addAll(entries), Dictionary.from(entries)]) {
    const { configuration, segmenter } = loadPipeline(createPipeline({ segmenter: forwardMax({ dictionary }) }).save());
    assertEquals(configuration.tagger("雾隐茶舍", segmenter).map((token) => token.tag), ["nz", "ns"]);
  }
  assertEquals(english.createPipeline().configuration.tagger, undefined);
});

inProcessTest("the command prints word/tag, or JSON", async ({ wenmai, json, write }) => {
  write("text", "他在 北京\r\n\r\n雾隐茶舍");
  write("words", "雾隐茶舍 nt");
  assertEquals((await wenmai("tag ~/text --dictionary ~/words")).out, "他/r 在/p 北京/ns\n\n雾隐茶舍/nt\n");
  write("line", "好 tea");
  assertEquals(await json("tag ~/line"), tag("好 tea"));
});

inProcessTest("a very long line keeps its tokens and their places", async ({ json, write }) => {
  const line = `${"long".repeat(500)}，茶`.repeat(1200);
  write("line", line);
  assertEquals(await json("tag ~/line"), tag(line));
});

inProcessTest("new tags reach an index, and do not stop one that has no text", async ({ wenmai, write, folder }) => {
  write("rows.jsonl", '{"id":"a","text":"雾隐茶舍"}\n');
  write("more.jsonl", '{"id":"b","text":"绿茶"}\n');
  write("plain", "雾隐茶舍");
  write("tagged", "雾隐茶舍 brand");
  for (const [name, flag] of [["stored", ""], ["bare", "--no-store"]]) {
    await wenmai(`index ~/rows.jsonl -o ~/${name} --dictionary ~/plain ${flag}`);
    assertEquals((await wenmai(`index ~/more.jsonl -o ~/${name} --dictionary ~/tagged`)).error, undefined);
  }
  assertEquals(shown("雾隐茶舍", loadPipeline(Deno.readFileSync(`${folder}/stored`)).segmenter), "雾隐茶舍/brand");
});
