import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import * as english from "../english.ts";
import { seededRandom } from "../internal/random.ts";
import { ClassifierFormatError, createPipeline, crossValidate, loadClassifier, trainClassifier } from "../mod.ts";
import { fc, holds } from "./support/helpers.ts";

const HOTELS = [
  ["房间干净，服务热情", "good"],
  ["早餐丰富，房间也干净", "good"],
  ["前台热情，早餐丰富", "good"],
  ["Friendly staff and lovely views", "good"],
  ["隔音太差，非常失望", "bad"],
  ["空调很吵，隔音也差", "bad"],
  ["Noisy corridors, terribly noisy", "bad"],
].map(([text, label], i) => ({ id: `${i}`, text, label }));

const pipelineOf = (documents, options) => createPipeline(options).add(documents);
const labelled = (labels) => labels.map((label, i) => ({ id: `${i}`, text: `word${i} thing`, label }));
const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;

/** Texts of ten words. Each is one of its label's own with the chance `signal`, and otherwise common to all. */
function sample({ count, labels, signal, seed = 1, pick = (random) => Math.floor(random() * labels) }) {
  const random = seededRandom(seed);
  const word = (start, kinds) => start + String.fromCharCode(97 + random() * kinds, 97 + random() * kinds) + "x";
  return Array.from({ length: count }, (_, i) => {
    const label = pick(random);
    const own = "k" + [...`${label}`].map((digit) => "bcdfghjklm"[digit]).join("") + "z";
    const words = Array.from({ length: 10 }, () => random() < signal ? word(own, 2) : word("q", 20));
    return { id: `${i}`, text: words.join(" "), label };
  });
}

Deno.test("a classifier learns from the labelled documents, and names readable words", () => {
  const blanks = ["", "  ", null, undefined, []].map((label, i) => ({ id: `u${i}`, text: "很干净", label }));
  const pipeline = pipelineOf([...HOTELS, ...blanks]);
  const classifier = trainClassifier(pipeline, "label");
  assertEquals(classifier.labels, ["good", "bad"]);
  assertEquals(["隔音差", "隔音差勁", "NOISY", "很热情"].map((text) => classifier.predict(text).label), [
    "bad",
    "bad",
    "bad",
    "good",
  ]);
  assertEquals(classifier.predictAll(pipeline).get("u2").label, "good");
  assertEquals([...classifier.predictAll(pipeline, ["u2"])], [["u2", classifier.predictAll(pipeline).get("u2")]]);
  const words = classifier.strongestWords("bad").map(({ word }) => word);
  assert(
    words.includes("隔音") && words.includes("noisy") && !words.includes("音太") && !words.includes("干净"),
    `${words}`,
  );
  assertThrows(() => classifier.strongestWords("ugly"), TypeError, '"good", "bad"');
  for (const text of ["", "zebra", "！"]) assertEquals(classifier.predict(text), { label: "good", confidence: 0.5 });
});

Deno.test("labels keep their type, and a spreadsheet's ways to write one are merged", () => {
  const labelsOf = (labels) => trainClassifier(pipelineOf(labelled(labels)), "label").labels;
  assertEquals(labelsOf([0, 0, 1]), [0, 1]);
  assertEquals(labelsOf([false, true]), [false, true]);
  assertEquals(labelsOf([1, "1", "a ", "a", ["b"]]), [1, "a", "b"]);
});

Deno.test("what cannot be learnt is refused with its cause", () => {
  const refuses = (documents, message, property = "label") => {
    for (const call of [trainClassifier, crossValidate]) {
      assertThrows(() => call(pipelineOf(documents), property), Error, message);
    }
  };
  refuses(HOTELS, 'no document has a value for "mood"', "mood");
  refuses(HOTELS, "searched field", "text");
  refuses(labelled(["a", "a"]), 'only one label, "a"');
  refuses(labelled(["a", ["a", "b"]]), 'document "1" has a list');
  refuses(labelled([...Array(60).keys()]), "60 different values in 60 documents");
  refuses(labelled([...Array(2100).keys()].map((i) => i >> 1)), "limit of 1000");
  refuses(HOTELS.map((document) => ({ ...document, text: "！" })), "no words");
  assertThrows(() => trainClassifier(pipelineOf(HOTELS), "label", { folds: 2 }), TypeError, "unknown option");
  assertThrows(() => crossValidate(pipelineOf(HOTELS), "label", { folds: 1 }), RangeError, '"folds"');
  const same = HOTELS.map((document) => ({ ...document, text: "same" }));
  assertThrows(() => crossValidate(pipelineOf(same), "label"), RangeError, "same text");
});

Deno.test("the index, the text and a saved model give the same predictions", () => {
  const word = fc.constantFrom("干净", "隔音", "差", "軟體", "running", "runs", "the", "smb.conf", "not", "，");
  const text = fc.array(word, { maxLength: 8 }).map((words) => words.join(" "));
  holds(20, fc.array(fc.tuple(text, fc.nat(5)), { maxLength: 12 }), fc.constantFrom(1, 2.5), (rows, weight) => {
    const documents = [...HOTELS, ...rows.map(([text, label], i) => ({ id: `r${i}`, text, label }))];
    const pipeline = pipelineOf([{ id: "gone", text: "干净", label: "gone" }, ...documents], {
      store: false,
      fields: { text: weight },
    });
    pipeline.remove("gone");
    const classifier = trainClassifier(pipeline, "label");
    const loaded = loadClassifier(classifier.save());
    const all = classifier.predictAll(pipeline);
    assertEquals([all.size, classifier.labels.includes("gone")], [documents.length, false]);
    for (const { id, text } of documents) {
      assertEquals(loaded.predict(text), classifier.predict(text));
      assertAlmostEquals(all.get(id).confidence, classifier.predict(text).confidence, 1e-5);
    }
    assertEquals(loaded.strongestWords("bad"), classifier.strongestWords("bad"));
  });
});

Deno.test("accuracy nears the best that is possible, and confidence says how often it is right", () => {
  for (const [count, labels] of [[1500, 2], [1500, 5], [8000, 3]]) {
    const classifier = trainClassifier(pipelineOf(sample({ count, labels, signal: 0.15 })), "label");
    const tests = sample({ count: 2000, labels, signal: 0.15, seed: 2 });
    const found = tests.map(({ text, label }) => ({ ...classifier.predict(text), wanted: label }));
    const accuracyOf = (some) => mean(some.map(({ label, wanted }) => Number(label === wanted)));
    // A text with none of its label's words can only be guessed.
    assertAlmostEquals(accuracyOf(found), 1 - 0.85 ** 10 * (1 - 1 / labels), 0.03);
    assertAlmostEquals(mean(found.map(({ confidence }) => confidence)), accuracyOf(found), 0.04);
    assert(accuracyOf(found.filter(({ confidence }) => confidence >= 0.9)) > 0.95);
    assert(accuracyOf(found.filter(({ confidence }) => confidence < 0.6)) < 0.6);
  }
});

Deno.test("labels that mean nothing get low confidence, and copies do not flatter them", () => {
  const noise = sample({ count: 400, labels: 2, signal: 0 });
  const pipeline = pipelineOf([0, 1, 2].flatMap((copy) => noise.map((row) => ({ ...row, id: `${row.id}-${copy}` }))));
  assertAlmostEquals(crossValidate(pipeline, "label").accuracy, 0.5, 0.08);
  const classifier = trainClassifier(pipeline, "label");
  const unseen = sample({ count: 200, labels: 2, signal: 0, seed: 2 });
  assert(mean(unseen.map(({ text }) => classifier.predict(text).confidence)) < 0.6);
});

Deno.test("rare labels, single examples and hundreds of labels are learnt", () => {
  const skewed = sample({ count: 1000, signal: 0.4, pick: (random) => Number(random() < 0.03) });
  assert(crossValidate(pipelineOf(skewed), "label").labels[1].recall > 0.8);
  const singles = [..."abcdefghijklmnopqrst"].map((a) => ({ id: a, text: `zebra${a}x okapi${a}x`, label: a }));
  const classifier = trainClassifier(
    pipelineOf([...sample({ count: 7000, labels: 2, signal: 0.3 }), ...singles]),
    "label",
  );
  for (const { text, label } of singles) assertEquals(classifier.predict(text).label, label);
  assert(crossValidate(pipelineOf(sample({ count: 2000, labels: 201, signal: 0.5 })), "label").accuracy > 0.95);
});

Deno.test("cross-validation counts each kind of mistake", () => {
  const rows = [...Array(6).fill(["tea", "a"]), ...Array(4).fill(["coffee", "b"]), ["tea", "c"]];
  const pipeline = pipelineOf(rows.map(([text, label], i) => ({ id: `${i}`, text: `${text} ${i}`, label })));
  assertEquals(crossValidate(pipeline, "label", { folds: 20 }), {
    documents: 11,
    folds: 11,
    accuracy: 10 / 11,
    baseline: 6 / 11,
    labels: [
      { label: "a", documents: 6, precision: 6 / 7, recall: 1 },
      { label: "b", documents: 4, precision: 1, recall: 1 },
      { label: "c", documents: 1, precision: 0, recall: 0 },
    ],
    confusions: [{ label: "c", predicted: "a", documents: 1 }],
  });
  const noise = pipelineOf(sample({ count: 300, labels: 3, signal: 0 }));
  const [first, again, other] = [1, 1, 2].map((seed) => JSON.stringify(crossValidate(noise, "label", { seed })));
  assert(first === again && first !== other);
});

Deno.test("a classifier keeps the dictionary that it was trained with, whatever becomes of its pipeline", () => {
  const pipeline = createPipeline({ terms: { subWords: false } });
  pipeline.segmenter.dictionary.add("吵翻天花");
  pipeline.add([...HOTELS, { id: "new", text: "吵翻天花", label: "bad" }]);
  const classifier = trainClassifier(pipeline, "label");
  const bytes = classifier.save();
  pipeline.segmenter.dictionary.add("隔音太差");
  pipeline.remove("5");
  pipeline.add({ id: "x", text: "隔音太差", label: "good" });
  assertEquals(classifier.save(), bytes);
  for (const model of [classifier, loadClassifier(bytes)]) {
    assertEquals([model.predict("吵翻天花").label, model.predict("隔音太差").label], ["bad", "bad"]);
    assertEquals(model.predictAll(pipeline).get("x"), model.predict("隔音太差"));
  }
  assertThrows(() => classifier.predictAll(pipelineOf(HOTELS, { store: false })), TypeError, "stores none");
});

Deno.test("the mining options choose the examples, and clean new text as they did those", () => {
  const marked = HOTELS.map((row) => ({ ...row, text: `${row.text} [${row.label}stamp]`, isOld: row.id === "0" }));
  const filter = { isOld: false };
  assertEquals(crossValidate(pipelineOf(marked, { store: false }), "label", { filter }).documents, 6);
  const options = { filter, ignore: /\[.*?\]/, stopWords: ["noisy"], synonyms: [["失望", "郁闷"]] };
  const pipeline = pipelineOf(marked);
  const trained = trainClassifier(pipeline, "label", options);
  options.stopWords.length = 0;
  for (const classifier of [trained, loadClassifier(trained.save())]) {
    for (const text of ["badstamp", "[隔音]", "noisy"]) assertEquals(classifier.predict(text).confidence, 0.5);
    assertEquals(classifier.predict("郁闷"), classifier.predict("失望"));
    assertEquals(classifier.predictAll(pipeline).get("4"), classifier.predict(marked[4].text));
  }
  const nouns = loadClassifier(trainClassifier(pipeline, "label", { tags: ["n"] }).save());
  assertEquals(nouns.predict("非常").confidence, 0.5);
});

Deno.test("long Chinese texts that were cut without a dictionary are learnt by their pairs", () => {
  const random = seededRandom(1);
  const clause = (label) =>
    String.fromCharCode(...Array.from({ length: 50 }, () => 0x4e00 + 20 * label + random() * 30));
  const textOf = (label) => Array.from({ length: 60 }, () => clause(label)).join("，");
  const documents = Array.from({ length: 400 }, (_, i) => ({ id: `${i}`, text: textOf(i % 2), label: i % 2 }));
  const trained = english.trainClassifier(english.createPipeline().add(documents), "label");
  const classifier = english.loadClassifier(trained.save());
  assertEquals([0, 1].map((label) => classifier.predict(clause(label)).label), [0, 1]);
});

Deno.test("damaged and foreign files are refused", () => {
  const pipeline = pipelineOf(HOTELS);
  const bytes = trainClassifier(pipeline, "label").save();
  for (let at = 0; at < bytes.length; at += at < 24 ? 1 : 37) {
    assertThrows(() => loadClassifier(bytes.with(at, bytes[at] ^ 1)), ClassifierFormatError, "damaged");
    assertThrows(() => loadClassifier(bytes.subarray(0, at)), ClassifierFormatError);
  }
  assertThrows(() => loadClassifier(bytes.with(8, 2)), ClassifierFormatError, "newer format version 2");
  assertThrows(() => loadClassifier(pipeline.save()), ClassifierFormatError, "a Wenmai index");
  assertThrows(() => loadClassifier(new TextEncoder().encode("id,text")), ClassifierFormatError, "not a Wenmai");
  assertThrows(() => loadClassifier("model.bin"), TypeError, "Uint8Array");
  assertThrows(() => english.loadClassifier(bytes), Error, "max-probability");
  assertEquals(loadClassifier(Uint8Array.of(0, ...bytes).subarray(1)).save(), bytes);
  assertEquals(loadClassifier(bytes.buffer).labels, ["good", "bad"]);
});

Deno.test("a file of version 1 predicts as it did", () => {
  const classifier = loadClassifier(Deno.readFileSync(new URL("fixtures/classifier_1.model", import.meta.url)));
  assertEquals(classifier.predict("隔音差，睡不好").label, "bad");
  assertAlmostEquals(classifier.predict("隔音差，睡不好").confidence, 0.9096, 1e-4);
});
