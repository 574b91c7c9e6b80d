import { assert, assertEquals, assertThrows } from "@std/assert";
import { writeFormat2 } from "../engine/store/format_2.ts";
import { saveConfiguration } from "../engine/configuration.ts";
import { partsOf } from "../engine/parts.ts";
import { Pipeline } from "../engine/pipeline.ts";
import { openFromFile } from "../files.ts";
import { createPipeline, IndexFormatError, loadPipeline, loadPipelineStream } from "../mod.ts";
import { ANALYSIS_VERSION } from "../text/analysis_version.ts";
import ANSWERS from "./fixtures/format_1/answers.data.json" with { type: "json" };
import { answersOf, QUERIES } from "./fixtures/format_1/answers.js";
import { assertClose, ids, ROOT } from "./support/helpers.ts";
import { inProcessTest } from "./support/in_process.ts";

const pathOf = (name) => `${ROOT}tests/fixtures/format_1/${name}.wenmai`;

const storesText = ({ configuration }) => configuration.fields.every(({ stored }) => stored);
const idsIn = (scored) => scored.map(([id]) => id);

/** A new pipeline with the same settings and documents. */
function builtAnew(pipeline) {
  const { analysis: _, tagger: _tagger, ...settings } = pipeline.configuration;
  const fields = Object.fromEntries(settings.fields.map(({ name, weight }) => [name, weight]));
  return createPipeline({ ...settings, fields }).add(pipeline.ids().map((id) => pipeline.get(id)));
}

/** Version 0.1.0 ranked otherwise, and counted every document that shared a term with the query. */
function assertFindsAsBefore(pipeline, expected) {
  QUERIES.forEach((query, i) => {
    const found = ids(pipeline.search(query, { limit: Infinity }));
    assertEquals(idsIn(expected.hits[i]).filter((id) => !found.includes(id)), [], query);
    assert(found.length >= expected.counts[i], query);
  });
  assertEquals(pipeline.count("run*", { syntax: true }), expected.counts.at(-1));
  assertEquals(answersOf(pipeline).similar.map(idsIn), expected.similar.map(idsIn));
}

for (const [name, expected] of Object.entries(ANSWERS)) {
  Deno.test(`an index of format 1 opens whole: ${name}`, async () => {
    const bytes = Deno.readFileSync(pathOf(name));
    using opened = openFromFile(pathOf(name));
    const loaded = loadPipeline(bytes);
    const answers = answersOf(loaded);
    assertEquals([answers.documents, answers.notes], [expected.documents, expected.notes]);
    if (storesText(loaded)) assertEquals(answers, { ...answersOf(builtAnew(loaded)), notes: expected.notes });
    // A new fit relates other documents to a query.
    const isFittedAgain = storesText(loaded) && "project" in loaded.model;
    if (!isFittedAgain) assertFindsAsBefore(loaded, expected);
    for (const pipeline of [opened, await loadPipelineStream([bytes]), loadPipeline(loaded.save())]) {
      assertEquals(answersOf(pipeline), answers);
    }
    assertEquals(loaded.add({ id: "new", text: "火龙果" }).search("火龙果")[0].id, "new");
  });
}

Deno.test("a saved fit stays where the terms do, and is made again with them", () => {
  const scoresOf = ({ similar }) => similar.flat().map(([, score]) => score);
  const bare = loadPipeline(Deno.readFileSync(pathOf("lsa_no_text")));
  assertClose(scoresOf(answersOf(bare)), scoresOf(ANSWERS.lsa_no_text), 2e-5);
  assertEquals(loadPipeline(Deno.readFileSync(pathOf("lsa"))).search("running")[0].id, "shoes");
});

Deno.test("old terms serve counts, prefixes and typos, in new documents too", () => {
  for (const name of ["no_text", "some_text"]) {
    const old = loadPipeline(Deno.readFileSync(pathOf(name))).add({ id: "new", text: "running smb.conf 图书馆" });
    const pipeline = loadPipeline(old.save());
    for (const [query, options] of [["smb.conf"], ["runn", { prefix: true, forgive: false }], ["runnign"]]) {
      assertEquals(ids(pipeline.search(query, options)).sort(), ["new", "shoes"], `${name}: ${query}`);
    }
    assertEquals([pipeline.count("图书馆"), pipeline.count("图书馆 running", { match: "all" })], [2, 1]);
  }
});

Deno.test("a damaged index of format 1 is refused", () => {
  const bytes = Deno.readFileSync(pathOf("lsa"));
  for (let at = 16; at < bytes.length; at += 499) {
    assertThrows(() => loadPipeline(bytes.with(at, bytes[at] ^ 1)), IndexFormatError, "damaged");
    assertThrows(() => loadPipeline(bytes.subarray(0, at)), IndexFormatError, "truncated");
  }
});

inProcessTest("the command's list of sources in format 1 still serves", async ({ wenmai, json, write }) => {
  write("i", Deno.readFileSync(pathOf("sources")));
  const advisesSaving = async () => (await wenmai("info ~/i")).out.includes("converted each time");
  assert(await advisesSaving());
  const sources = [{ path: "docs/a.txt", documents: 1 }, { path: "docs/b.csv", documents: 2 }];
  const before = await json("info ~/i");
  assertEquals([before.format, before.sources, before.reading], [1, sources, { id: "sku", text: ["note"] }]);
  await json("index -o ~/i", "");
  assertEquals([(await json("info ~/i")).format, await advisesSaving()], [2, false]);
  await json("index -o ~/i", '{"id": "piped", "text": "奶茶"}\n');
  const after = await json("info ~/i --verify");
  assertEquals([after.format, after.documents, after.sources], [2, 4, sources]);
});

inProcessTest("the command says how to convert an old index, and that way works", async (tools) => {
  const { folder, wenmai, json, write } = tools;
  for (const name of ["text", "no_text", "lsa", "perceptron", "user_words"]) {
    write(name, Deno.readFileSync(pathOf(name)));
    const before = await wenmai(`search ~/${name} 雾隐茶舍 running --json`);
    assert(before.err.includes(`run: wenmai index -o ${folder}/${name} < /dev/null`), before.err);
    await json(`index -o ~/${name}`, "");
    assertEquals(await wenmai(`search ~/${name} 雾隐茶舍 running --json`), { out: before.out, err: "" }, name);
    using converted = openFromFile(`${folder}/${name}`);
    assertEquals(answersOf(converted).documents, ANSWERS[name].documents);
    assertEquals(converted.notes.owner, ANSWERS[name].notes.owner);
  }
});

inProcessTest("an old index without text gets today's terms once it is given all its files", async (tools) => {
  const { folder, wenmai, json, write } = tools;
  write("a.txt", "useTemplateRef");
  await json("index ~/a.txt --no-store -o ~/i");
  const today = loadPipeline(Deno.readFileSync(`${folder}/i`));
  const old = new Pipeline({ ...today.configuration, analysis: 1 });
  old.add({ id: `${folder}/a.txt`, text: "useTemplateRef" });
  old.notes = today.notes;
  const found = async () => (await json("search ~/i template --no-forgive")).length;

  write("i", old.save());
  assertEquals(await found(), 0);
  await json("index ~/a.txt -o ~/i");
  assertEquals([await found(), (await json("info ~/i")).analysis], [1, ANALYSIS_VERSION]);

  write("i", old.add({ id: "piped", text: "奶茶" }).save());
  assert((await wenmai("index ~/a.txt -o ~/i")).err.includes("keeps the terms of an earlier Wenmai"));
  assertEquals([ids(await json("search ~/i 奶茶")), (await json("info ~/i")).analysis], [["piped"], 1]);
});

/** A file whose terms are not stemmed though its configuration says so, as if another analysis had made them. */
function savedByAnalysis(analysis, store) {
  const unstemmed = createPipeline({ terms: { stem: false }, store }).add({ id: "a", text: "running tea" });
  const configuration = saveConfiguration(createPipeline({ store }).configuration);
  const segment = partsOf(unstemmed).collection.write();
  return Uint8Array.from(
    [...writeFormat2({ analysis, configuration, segment, notes: {} })].flatMap((chunk) => [...chunk]),
  );
}

Deno.test("terms of an older analysis are made again from the text, or else carried over", () => {
  assertEquals(ids(loadPipeline(savedByAnalysis(ANALYSIS_VERSION, true)).search("runs")), []);
  assertEquals(ids(loadPipeline(savedByAnalysis(ANALYSIS_VERSION - 1, true)).search("runs")), ["a"]);
  const bare = loadPipeline(savedByAnalysis(ANALYSIS_VERSION - 1, false));
  assertEquals(ids(bare.search("tea")), ["a"]);
  assert(loadPipeline(bare.save()).configuration.analysis < ANALYSIS_VERSION);
  assertThrows(() => loadPipeline(savedByAnalysis(ANALYSIS_VERSION + 1, true)), IndexFormatError, "upgrade");
});
