import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import * as wenmai from "../mod.ts";
import { MatchTable } from "../segmenters/optimum_match.ts";
import { fc, holds } from "./support/helpers.ts";

const { cut, Dictionary, tokenize } = wenmai;
const trained = wenmai.trainPerceptron([["研究", "生命", "起源"], ["我们", "回", "家"]]);
const PATH_METHODS = [
  "max-probability",
  "shortest-path",
  "forward-max",
  "reverse-max",
  "bidirectional",
  "backtracking",
  "optimum-match",
];
const slashed = (text, factory, entries, options) =>
  cut(text, factory({ dictionary: Dictionary.from(entries), ...options })).join("/");

Deno.test("the worked examples", () => {
  const seven = "提高 高人 人民 民生 生活 活水 水平".split(" ");
  assertEquals(slashed("提高人民生活水平", wenmai.allWords, seven), seven.join("/"));
  for (const factory of [wenmai.forwardMax, wenmai.optimumMatch]) {
    const entries = ["计算语言学", "课程", "课时"];
    assertEquals(
      slashed("计算语言学课程是三个课时", factory, entries, { maxLength: 5 }),
      "计算语言学/课程/是/三/个/课时",
    );
    assertEquals(slashed("计算语言学课程", factory, entries, { maxLength: 4 }), "计/算/语/言/学/课程");
  }
  const opinions = [["有", 180], ["有意", 5], ["意见", 10], ["见", 2], ["分歧", 1]];
  assertEquals(slashed("有意见分歧", wenmai.forwardMax, opinions), "有意/见/分歧");
  assertEquals(slashed("有意见分歧", wenmai.reverseMax, opinions), "有/意见/分歧");
  assertEquals(slashed("有意见分歧", wenmai.maxProbability, opinions), "有/意见/分歧");
  const principles = "独立自主 独立 自主 和平 和 平等互利 平等 互利 等 的 原则".split(" ");
  assertEquals(slashed("独立自主和平等互利的原则", wenmai.forwardMax, principles), "独立自主/和平/等/互利/的/原则");
  assertEquals(slashed("独立自主和平等互利的原则", wenmai.shortestPath, principles), "独立自主/和/平等互利/的/原则");
  const molecules = [["结合", 100], ["合成", 40], ["成分", 30], ["分子", 80], ["子时", 1], ["成", 200], ["时", 400]];
  assertEquals(slashed("结合成分子时", wenmai.shortestPath, molecules), "结合/成分/子时");
  assertEquals(slashed("结合成分子时", wenmai.maxProbability, molecules), "结合/成/分子/时");
  const paths = wenmai.shortestPath({ dictionary: Dictionary.from(molecules), n: 2 }).paths("结合成分子时");
  assertEquals(paths.map((path) => path.join("/")), ["结合/成分/子时", "结合/成/分子/时"]);
  const origins = ["研究", "研究生", "生命", "起源"];
  assertEquals(slashed("研究生命起源", wenmai.forwardMax, origins), "研究生/命/起源");
  assertEquals(slashed("研究生命起源", wenmai.backtracking, origins), "研究/生命/起源");
  assertEquals(slashed("研究生命起源", wenmai.bidirectional, origins), "研究/生命/起源");
});

Deno.test("bidirectional matching decides clause by clause", () => {
  assertEquals(
    slashed("甲乙丙丁，戊己庚辛", wenmai.bidirectional, ["甲乙丙", "丙丁", "戊己", "己庚辛"]),
    "甲乙丙/丁/，/戊/己庚辛",
  );
});

Deno.test("the methods agree with trying every cut", () => {
  const string = (least, most) =>
    fc.string({ unit: fc.constantFrom("甲", "乙", "丙"), minLength: least, maxLength: most });
  const entries = fc.uniqueArray(fc.tuple(string(1, 4), fc.integer({ min: 1, max: 500 })), {
    selector: ([word]) => word,
    minLength: 1,
  });
  holds(150, entries, string(1, 9), (list, text) => {
    const counts = new Map(list);
    const total = list.reduce((sum, [, count]) => sum + count, 0);
    const dictionary = Dictionary.from(list);
    const starts = (rest) =>
      [4, 3, 2, 1].filter((n) => n <= rest.length).map((n) => rest.slice(0, n)).filter((w) =>
        counts.has(w) || w.length === 1
      );
    const every = (rest) =>
      rest ? starts(rest).flatMap((word) => every(rest.slice(word.length)).map((tail) => [word, ...tail])) : [[]];
    const cost = (words) => words.reduce((sum, word) => sum - Math.log((counts.get(word) ?? 0.5) / total), 0);
    const by = (factory) => cut(text, factory({ dictionary }));
    const all = every(text);
    const lengthsFromEnd = (words) => words.map(({ length }) => length).reverse().join("");
    assertAlmostEquals(cost(by(wenmai.maxProbability)), Math.min(...all.map(cost)), 0.01);
    assertEquals(by(wenmai.forwardMax), all[0]);
    assertEquals(by(wenmai.optimumMatch), all[0]);
    assertEquals(lengthsFromEnd(by(wenmai.reverseMax)), all.map(lengthsFromEnd).sort().at(-1));
    const paths = wenmai.shortestPath({ dictionary, n: 4 }).paths(text);
    assertEquals(paths[0], by(wenmai.shortestPath));
    assertEquals(paths.map(({ length }) => length), all.map(({ length }) => length).sort().slice(0, 4));
  });
});

Deno.test("ordering the table by frequency saves comparisons", () => {
  const rareFirst = ["中枢", "中庸", "中药", "中心", "中国"];
  const text = "中国中国中心中国";
  const [unordered, ordered] = [rareFirst, rareFirst.toReversed()].map((words) => {
    const table = new MatchTable(words);
    for (let at = 0; at < text.length; at += 2) assertEquals(table.match(text, at, () => true), 2);
    return table.comparisons;
  });
  assertEquals([unordered, ordered], [19, 5]);
});

Deno.test("numbers, Latin words, addresses and emoji stay whole under every method", () => {
  const cases = [
    ["样机RX78在B2层测试", "RX78", "B2"],
    ["营收12,450元，增长3.75%", "12,450", "3.75%"],
    ["详见https://example.org/a_b?x=1，或写信到hi@example.org", "https://example.org/a_b?x=1", "hi@example.org"],
    ["下雨了🌧️我们👨‍👩‍👧回家", "🌧️", "👨‍👩‍👧"],
    ["型号ＡＢ１２于２０２５年上市", "ＡＢ１２", "２０２５"],
    ["（见www.example.org/a.）用C++和C#写", "www.example.org/a", "C++", "C#"],
  ];
  for (const method of [...PATH_METHODS, "all-words"]) {
    for (const [text, ...whole] of cases) {
      for (const token of whole) assert(cut(text, method).includes(token), `${method}: ${token}`);
    }
  }
});

Deno.test("traditional text has the boundaries of simplified text", () => {
  const ends = (text) => tokenize(text).map(({ end }) => end);
  assertEquals(ends("數據庫管理系統"), ends("数据库管理系统"));
  assertEquals(cut("他們隨著音樂走進這裡"), ["他們", "隨著", "音樂", "走進", "這裡"]);
  assertEquals(tokenize("红茶   绿茶").at(-1), { text: "绿茶", start: 5, end: 7 });
});

Deno.test("unknown names and numerals are joined", () => {
  const text = "王铭轩和卡斯特诺夫花了四百五十万";
  assertEquals(cut(text), ["王铭轩", "和", "卡斯特诺夫", "花", "了", "四百五十万"]);
  assert(!cut(text, wenmai.maxProbability({ unknownWords: false })).includes("王铭轩"));
});

Deno.test("for any string, tokens are slices that rejoin to it", () => {
  const pieces = fc.constantFrom(
    "研究",
    "生",
    "命",
    "數據",
    "𰻝",
    "\ud83d",
    "\ude00",
    "👨‍👩‍👧",
    "a",
    "1",
    ".",
    "@",
    ",",
    " ",
    "\n",
    "\0",
    "\u0301",
    "万",
    "://",
  );
  const texts = fc.oneof(
    fc.array(pieces, { maxLength: 30 }).map((parts) => parts.join("")),
    fc.string({ unit: "binary" }),
  );
  holds(300, texts, (text) => {
    for (const method of [...PATH_METHODS, trained, "all-words", "whitespace"]) {
      const tokens = tokenize(text, method);
      for (const { text: token, start, end } of tokens) assert(token !== "" && token === text.slice(start, end));
      assertEquals(cut(text, method), tokens.map((token) => token.text));
      if (method !== "all-words" && method !== "whitespace") assertEquals(cut(text, method).join(""), text);
    }
  });
});

Deno.test("long text is cut as its parts are", () => {
  for (const method of PATH_METHODS) {
    assertEquals(
      new Set(cut("茶叶".repeat(method === "max-probability" ? 500_000 : 20_000), method)),
      new Set(["茶叶"]),
    );
    const sentence = "市立图书馆周末开放到9点，";
    assertEquals(cut(sentence.repeat(500), method), Array(500).fill(cut(sentence, method)).flat());
  }
  assertEquals(cut(`茶${"a".repeat(50_000)}茶`).map(({ length }) => length), [1, 50_000, 1]);
  const overlapping = wenmai.forwardMax({ dictionary: Dictionary.from(["甲乙", "乙甲"]) });
  assertEquals(new Set(cut("甲乙".repeat(20_000), overlapping)), new Set(["甲乙"]));
});

Deno.test("a callback can cut other text", () => {
  const text = "市立图书馆周末开放";
  const words = [];
  wenmai.maxProbability().segment(text, (start, end) => {
    cut("研究生命起源");
    words.push(text.slice(start, end));
  });
  assertEquals(words, cut(text));
});

Deno.test("a trace shows the candidates, the costs and the path", () => {
  const dictionary = Dictionary.from([["有", 180], ["有意", 5], ["意见", 10], ["见", 2], ["分歧", 1]]);
  const { matches } = wenmai.traceCut("有意见分歧", wenmai.forwardMax({ dictionary }));
  assertEquals(matches.map(({ tried }) => tried), [["有意"], ["见分", "见"], ["分歧"]]);
  const { edges } = wenmai.traceCut("有意见分歧", wenmai.maxProbability({ dictionary }));
  assertEquals(edges.filter(({ chosen }) => chosen).map(({ text }) => text), ["有", "意见", "分歧"]);
  assertAlmostEquals(edges.find(({ text }) => text === "有意").cost, Math.log(198 / 5), 0.001);
});

Deno.test("the perceptron learns a standard, and saves and loads", () => {
  const buildings = ["博物", "图书", "体育", "美术", "科技"];
  const verbs = ["开放", "关门", "装修"];
  const segmenter = wenmai.trainPerceptron(
    buildings.flatMap((name) => verbs.map((verb) => ["这", "个", name, "馆", "今天", verb])),
  );
  const loaded = wenmai.perceptron({ model: segmenter.save() });
  assertEquals(cut("这个天文馆今天开放"), ["这个", "天文馆", "今天", "开放"]);
  for (const each of [segmenter, loaded]) {
    assertEquals(cut("这个天文馆今天开放", each), ["这", "个", "天文", "馆", "今天", "开放"]);
  }
  const index = wenmai.loadPipeline(wenmai.createPipeline({ segmenter }).save());
  assertEquals(cut("这个天文馆今天开放", index.segmenter), cut("这个天文馆今天开放", segmenter));
  loaded.dictionary.add("天文馆");
  assert(cut("这个天文馆今天开放", loaded).includes("天文馆"));
  assertThrows(
    () => wenmai.perceptron({ model: segmenter.save().map((byte, i) => i === 40 ? byte ^ 1 : byte) }),
    TypeError,
    "damaged",
  );
  assertThrows(() => cut("茶", "perceptron"), TypeError, "trainPerceptron");
  assertThrows(() => wenmai.trainPerceptron(["不是词表"]), TypeError, "sentence 1");
});

Deno.test("accuracy is counted by words whose ends both match", () => {
  const segmenter = wenmai.forwardMax({ dictionary: Dictionary.from(["研究", "研究生", "起源"]) });
  const scores = wenmai.evaluateSegmenter([["研究", "生命", "起源"], ["茶", "研究"], ["红茶"]], segmenter);
  assertEquals(scores, {
    precision: 3 / 7,
    recall: 3 / 6,
    f1: 6 / 13,
    unknownRecall: 1 / 3,
    words: 6,
    unknownWords: 3,
  });
});

Deno.test("cut gives tokenize's strings, however many short words it has met before", () => {
  const han = (i) => String.fromCharCode(0x4e00 + i);
  const pairs = Array.from({ length: 20_000 }, (_, i) => han(i % 200) + han(Math.floor(i / 200)));
  const segmenter = wenmai.forwardMax({ dictionary: Dictionary.from([...pairs, "甲\0", "甲甲"]) });
  const text = `${pairs.join("，")} 甲 甲\0 \0 甲甲 甲 中國 中国 Ab ab 𠀀`;
  assertEquals(cut(text, segmenter), tokenize(text, segmenter).map((token) => token.text));
});

Deno.test("among many characters, none is taken for another", () => {
  const characters = Array.from({ length: 600 }, (_, i) => String.fromCharCode(0x3400 + i));
  const segmenter = wenmai.forwardMax({ dictionary: Dictionary.from([...characters, "茶㐀"]) });
  const joined = characters.filter((character) => cut(`茶${character}`, segmenter).length === 1);
  assertEquals(joined, ["㐀"]);
});
