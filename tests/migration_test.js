import { assert, assertEquals, assertThrows } from "@std/assert";
import { writeFormat2 } from "../engine/store/format_2.ts";
import { saveConfiguration } from "../engine/configuration.ts";
import { partsOf } from "../engine/parts.ts";
import { openFromFile } from "../files.ts";
import { createPipeline, IndexFormatError, loadPipeline, loadPipelineStream } from "../mod.ts";
import { ANALYSIS_VERSION } from "../text/analysis_version.ts";
import ANSWERS from "./fixtures/format_1/answers.data.json" with { type: "json" };
import { answersOf } from "./fixtures/format_1/answers.js";
import { assertClose, ids, ROOT } from "./support/helpers.js";
import { inProcessTest } from "./support/in_process.js";

const pathOf = (name) => `${ROOT}tests/fixtures/format_1/${name}.wenmai`;

/** A latent space sums in single precision, where the order of the terms shows in the last digit. */
function assertSameAnswers({ hits, similar, ...held }, expected) {
  assertEquals(held, { documents: expected.documents, notes: expected.notes, counts: expected.counts });
  const [found, wanted] = [[...hits, ...similar], [...expected.hits, ...expected.similar]];
  assertEquals(found.map((list) => list.map(([id]) => id)), wanted.map((list) => list.map(([id]) => id)));
  assertClose(found.flat().map(([, score]) => score), wanted.flat().map(([, score]) => score), 2e-5);
}

for (const [name, expected] of Object.entries(ANSWERS)) {
  Deno.test(`an index of format 1 opens whole: ${name}`, async () => {
    const bytes = Deno.readFileSync(pathOf(name));
    using opened = openFromFile(pathOf(name));
    const loaded = loadPipeline(bytes);
    for (const pipeline of [loaded, opened, await loadPipelineStream([bytes]), loadPipeline(loaded.save())]) {
      assertSameAnswers(answersOf(pipeline), expected);
    }
    assertEquals(loaded.add({ id: "new", text: "火龙果" }).search("火龙果")[0].id, "new");
  });
}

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
  assert(partsOf(loadPipeline(bare.save())).collection.analysis < ANALYSIS_VERSION);
  assertThrows(() => loadPipeline(savedByAnalysis(ANALYSIS_VERSION + 1, true)), IndexFormatError, "upgrade");
});
