import { assert, assertEquals, assertThrows } from "@std/assert";
import {
  bundledDictionary,
  createPipeline,
  cut,
  Dictionary,
  forwardMax,
  loadPipeline,
  maxProbability,
} from "../mod.ts";
import { parseEntries } from "../segmenters/dictionary/parse_entries.ts";
import { fc, holds, pipelineOf } from "./support/helpers.ts";

const withFile = (text) => maxProbability({ dictionary: bundledDictionary().addAll(Dictionary.parse(text)) });

Deno.test("user words match, whatever they are made of", () => {
  assertEquals(cut("我爱吃𰻝𰻝面", withFile("𰻝𰻝面")).at(-1), "𰻝𰻝面");
  for (
    const segmenter of [
      withFile("Deno Deploy 100\nI/O密集 1000"),
      forwardMax({ dictionary: Dictionary.parse("Deno Deploy 100\nI/O密集 1000") }),
    ]
  ) {
    assertEquals(cut("Deno Deploy的I/O密集", segmenter), ["Deno Deploy", "的", "I/O密集"]);
  }
  assertEquals([...Dictionary.parse("\ufeff云原生 5 n\r\n\r\n凱特琳 nz\r\nDeno Deploy\r\n台中\t7\r\n")], [
    ["云原生", 5, "n"],
    ["凱特琳", undefined, "nz"],
    "Deno Deploy",
    ["台中", 7],
  ]);
});

Deno.test("a user's word wins, and adding never weakens a word", () => {
  assertEquals(cut("人工智能手机发布", withFile("智能手机")), ["人工", "智能手机", "发布"]);
  assertEquals(cut("南京市长江大桥", withFile("市长")).slice(0, 2), ["南京", "市长"]);
  assertEquals(cut("人民币", withFile("人民")), ["人民币"]);
  assertEquals(cut("我们明天出发", withFile("明天 1")), ["我们", "明天", "出发"]);
});

Deno.test("a removed word is not guessed back, and add then remove changes nothing", () => {
  const segmenter = maxProbability();
  const { dictionary } = segmenter;
  const text = "王铭轩明天去巴塞罗那喝茶";
  const before = cut(text, segmenter);
  for (const word of ["王铭轩", "明天", "去巴"]) {
    dictionary.add(word).remove(word);
    assertEquals(cut(text, segmenter), before);
  }
  for (const word of ["王铭轩", "明天", "巴塞罗那"]) {
    dictionary.remove(word);
    assert(before.includes(word) && !cut(text, segmenter).includes(word), word);
  }
  assertEquals(cut(text), before);
  assert(bundledDictionary().has("明天") && !dictionary.has("明天"));
});

Deno.test("edits give the cuts of a dictionary built with them", () => {
  const word = fc.string({ unit: fc.constantFrom("甲", "乙", "丙"), minLength: 1, maxLength: 4 });
  holds(100, fc.array(word), fc.array(word), fc.array(word), fc.array(word), (base, removed, added, parts) => {
    const edited = Dictionary.from(base);
    const gone = new Set(removed);
    for (const each of gone) edited.remove(each);
    const built = Dictionary.from([...base.filter((each) => !gone.has(each)), ...added]);
    const text = parts.join("");
    assertEquals(
      cut(text, forwardMax({ dictionary: edited.addAll(added) })),
      cut(text, forwardMax({ dictionary: built })),
    );
  });
});

Deno.test("a user dictionary is saved with an index", () => {
  const segmenter = withFile("茶马古道驿\n云原生 50");
  segmenter.dictionary.remove("明天");
  const text = "明天去茶马古道驿学云原生";
  assertEquals(cut(text, loadPipeline(createPipeline({ segmenter }).save()).segmenter), cut(text, segmenter));
  const own = forwardMax({ dictionary: Dictionary.from(["马古"]), maxLength: 3 });
  assertEquals(cut(text, loadPipeline(createPipeline({ segmenter: own }).save()).segmenter), cut(text, own));
  const foreign = { base: "0000000000000000", added: [], removed: [] };
  assertThrows(() => maxProbability({ dictionary: foreign }), TypeError, "different");
});

Deno.test("a pipeline follows its dictionary, or says why it cannot", () => {
  const texts = ["茶马古道驿很远", "古道很长"];
  const pipeline = pipelineOf(texts);
  const unstored = pipelineOf(texts, { store: false });
  for (const each of [pipeline, unstored]) each.segmenter.dictionary.add("茶马古道驿");
  assertEquals(
    pipeline.search("茶马古道驿"),
    pipelineOf(texts, { segmenter: withFile("茶马古道驿") }).search("茶马古道驿"),
  );
  assertThrows(() => unstored.search("古道"), TypeError, "dictionary has changed");
});

Deno.test("the parser reads back what is written, and refuses the rest by line", () => {
  const word = fc.stringMatching(/^[\u4e00-\u4eff]{1,4}(?: [A-Z][a-z]{1,4})?$/);
  const entry = fc.tuple(word, fc.integer({ min: 1, max: 1e6 }), fc.constantFrom("", " n", "\tnz"));
  holds(100, fc.array(entry), fc.constantFrom("\n", "\r\n", "\n\n"), (entries, ending) => {
    const text = entries.map(([word, count, tag]) => `${word} ${count}${tag}`).join(ending);
    assertEquals(
      parseEntries(text),
      entries.map(([word, count, tag]) => tag ? [word, count, tag.trim()] : [word, count]),
    );
  });
  holds(200, fc.string({ unit: "binary" }), (text) => {
    try {
      for (const entry of Dictionary.parse(text)) assert(text.includes([entry].flat()[0]));
    } catch (error) {
      assert(error instanceof SyntaxError && /line \d/.test(error.message), error.message);
    }
  });
  assertThrows(() => Dictionary.parse("茶 1\n水 -3"), SyntaxError, "line 2");
  assertThrows(() => Dictionary.parse("茶叶,1,000"), SyntaxError, "line 1");
  assertThrows(() => Dictionary.from([["茶", NaN]]), RangeError, "count");
});

Deno.test("a part of speech never becomes part of a word", () => {
  const entries = {
    "雾隐茶舍 nz 500": ["雾隐茶舍", 500, "nz"],
    "雾隐茶舍\tnz\t500\tns\t20": ["雾隐茶舍", 520, "nz"],
    "雾隐茶舍 nz 500 ns 20": ["雾隐茶舍", 520, "nz"],
    '"雾隐茶舍"\t"5.00E+02"\t"nz"': ["雾隐茶舍", 500, "nz"],
    "雾隐茶舍 nz 5 ns 20": ["雾隐茶舍", 25, "ns"],
    "雾隐茶舍,nz,500": ["雾隐茶舍", 500, "nz"],
    '"雾隐茶舍","500","nz"': ["雾隐茶舍", 500, "nz"],
    "雾隐茶舍,,nz": ["雾隐茶舍", undefined, "nz"],
    "iPhone,100": ["iPhone", 100],
    "Deno\u00a0Deploy": "Deno Deploy",
    "蓝桥书屋 brand": ["蓝桥书屋", undefined, "brand"],
    "蓝桥书屋 ORG": ["蓝桥书屋", undefined, "ORG"],
    "iPhone nz": ["iPhone", undefined, "nz"],
    "iPhone\tbrand": ["iPhone", undefined, "brand"],
    "C++ n": ["C++", undefined, "n"],
    "C++ nx 9": ["C++", 9, "nx"],
    "Deno Deploy 100": ["Deno Deploy", 100],
    "Windows 11 100": ["Windows 11", 100],
    "Windows NT": "Windows NT",
    "machine learning": "machine learning",
    "vitamin c 100": ["vitamin c", 100],
    "iPad mini 100 n": ["iPad mini", 100, "n"],
    "小米 mini\t100": ["小米 mini", 100],
    "1,3-丁二烯": "1,3-丁二烯",
  };
  for (const [line, entry] of Object.entries(entries)) assertEquals([...Dictionary.parse(line)], [entry], line);
  for (
    const line of ["雾隐茶舍;nz;500", "茶叶 1,000", "蓝桥书屋,brand", "蓝桥书屋 brand 5", "iPhone brand", "绿茶 红茶"]
  ) {
    assertThrows(() => Dictionary.parse(`茶\n${line}`), SyntaxError, "line 2");
  }
});

Deno.test("a count of 0 deletes a word even after it was added, as jieba's del_word does", () => {
  assert(!bundledDictionary().add("明天").add("明天", 0).has("明天"));
});

Deno.test("a part of speech after a slash is refused, and a unit is a word", () => {
  assertThrows(() => parseEntries("绿茶\n雾隐茶舍/nz"), SyntaxError, "line 2");
  assertEquals(parseEntries("毫克/l\n米/s"), ["毫克/l", "米/s"]);
});
