import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { createPipeline, similarWords, synonymGroups } from "../mod.ts";
import { seededRandom } from "../internal/random.ts";
import { neighbourMatrix } from "../mining/similar_words/neighbours.ts";
import { fc, holds, pipelineOf } from "./support/helpers.ts";

const wordsOf = (found) => found.map(({ word }) => word);

/** Sentences from patterns, in which (a|b) stands for either word. */
function written(patterns, count = 400) {
  const random = seededRandom(5);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  return Array.from({ length: count }, () => pick(patterns).replace(/\((.+?)\)/g, (_, all) => pick(all.split("|"))));
}

const HOTEL = [
  "(卫生间|洗手间)里有浴缸",
  "(卫生间|洗手间)漏水了",
  "早餐的(品种|种类)很丰富",
  "价格比较(高|低)",
  "窗外的(风景|景色)真美",
];
const hotel = pipelineOf(written(HOTEL));

Deno.test("the matrix holds the positive PMI of words and their neighbours", () => {
  holds(50, fc.array(fc.integer({ min: -1, max: 4 }), { minLength: 20, maxLength: 60 }), (middle) => {
    // Every term is used twice and has a neighbour. Term 4 is a stop word.
    const terms = [-2, 0, 1, 2, 3, 4, 0, 1, 2, 3, 4, ...middle, -1];
    const rows = [0, 1, 2, 3].map(() => new Map());
    const totals = new Map();
    terms.forEach((term, at) => {
      for (const step of term in rows ? [-1, 1, -2, 2] : []) {
        if (Math.abs(step) === 2 && terms[at + step / 2] < 0) continue;
        const context = `${Math.sign(step)} ${Math.max(-1, terms[at + step])}`;
        for (const counts of [rows[term], totals]) counts.set(context, (counts.get(context) ?? 0) + 1 / Math.abs(step));
      }
    });
    const sum = (values) => [...values].reduce((a, b) => a + b);
    const all = sum([...totals.values()].map((total) => total ** 0.75));
    const sequence = { terms: Int32Array.from(terms), wordOf: Int32Array.of(0, 1, 2, 3, -1) };
    const { offsets, values } = neighbourMatrix(sequence, 4);
    rows.forEach((row, word) => {
      const pmi = [...row].map(([key, count]) => Math.log(count / sum(row.values()) * all / totals.get(key) ** 0.75));
      const actual = sum([0, ...values.subarray(offsets[word], offsets[word + 1])]);
      assertAlmostEquals(actual, sum(pmi.map((value) => Math.max(0, value))), 1e-4);
    });
  });
});

Deno.test("the most similar word is one that stands in the same place, and not one of the same document", () => {
  const [first] = similarWords(hotel, "卫生间");
  assertEquals([first.word, first.documents], ["洗手间", written(HOTEL).filter((x) => x.includes("洗手间")).length]);
  assert(first.similarity > 0.9 && first.similarity <= 1);
  assertEquals(wordsOf(similarWords(hotel, "衛生間", { minSimilarity: 0.8 })), ["洗手间"]);
  assertEquals(wordsOf(similarWords(hotel, "景色", { limit: 1 })), ["风景"]);
  assertEquals(similarWords(hotel, "卫生间", { minDocuments: 400 }), []);
  assert(!wordsOf(similarWords(hotel, "卫生间", { stopWords: ["洗手间"] })).includes("洗手间"));
});

Deno.test("an unknown word has no similar words, nor has a phrase that holds one", () => {
  for (const word of ["火星", "", "的", "火星卫生间"]) assertEquals(similarWords(hotel, word), []);
  for (const texts of [[], ["。"], ["绿茶"], ["绿茶，红茶", "绿茶，红茶，咖啡。咖啡很香"]]) {
    assertEquals([similarWords(pipelineOf(texts), "绿茶"), synonymGroups(pipelineOf(texts))], [[], []]);
  }
});

Deno.test("synonym groups hold words that replace each other, and no known opposites", () => {
  const groups = synonymGroups(hotel).map((group) => group.toSorted().join()).sort();
  assertEquals(groups, ["卫生间,洗手间", "品种,种类", "景色,风景"]);
  assertEquals(similarWords(hotel, "高")[0].word, "低");
  assertEquals(synonymGroups(hotel, { minDocuments: 400 }), []);
  assertEquals(synonymGroups(hotel, { words: 1 }), []);
  const merged = hotel.using({ synonyms: synonymGroups(hotel) });
  assert(merged.search("品种", { limit: 400 }).some(({ id }) => hotel.get(id).text.includes("种类")));
});

Deno.test("English words are shown as written, and those that a conjunction joins are not synonyms", () => {
  const patterns = [
    "we watched two (movies|films) yesterday",
    "sales (increased|decreased) sharply",
    "a cup of (tea|coffee)",
  ];
  const groupsOf = (texts) => synonymGroups(pipelineOf(texts)).map((group) => group.toSorted().join()).sort();
  assertEquals(groupsOf(written(patterns)), ["coffee,tea", "films,movies"]);
  assertEquals(groupsOf([...written(patterns), ...Array(3).fill("a cup of tea or coffee")]), ["films,movies"]);
});

Deno.test("the space follows edits", () => {
  const pipeline = pipelineOf(written(HOTEL));
  assertEquals(similarWords(pipeline, "厕所"), []);
  pipeline.add({ id: "new", text: "厕所里有浴缸，厕所漏水了" });
  assertEquals(wordsOf(similarWords(pipeline, "厕所", { limit: 2 })).sort(), ["卫生间", "洗手间"]);
});

Deno.test("an index without text is refused, with the cause", () => {
  const pipeline = createPipeline({ store: false }).add({ id: "a", text: "卫生间很干净" });
  assertThrows(() => similarWords(pipeline, "卫生间"), TypeError, "has no text");
  assertThrows(() => synonymGroups(pipeline), TypeError, "has no text");
});
