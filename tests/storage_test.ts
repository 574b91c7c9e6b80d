import { assert, assertEquals, assertRejects, assertThrows } from "@std/assert";
import { createPipeline, IndexFormatError, loadPipeline, loadPipelineStream } from "../mod.ts";
import { seededRandom } from "../internal/random.ts";
import { fc, holds, ids, pipelineOf, randomTexts, reviews, VERBATIM } from "./support/helpers.ts";

const sample = () => createPipeline({ fields: { title: 2, text: 1 }, synonyms: [["苹果", "apple"]] }).add(reviews(40));
const everything = { document: true, snippet: true, explain: true };

Deno.test("a loaded index answers identically, and can be edited", async () => {
  const pipeline = sample().add({ id: "odd", text: "apple \ud800 \0", nested: { list: [1, null] } });
  pipeline.notes.owner = "tests";
  const bytes = pipeline.save();
  const before = bytes.slice();
  const pieces = Array.from(
    { length: Math.ceil(bytes.length / 999) },
    (_, i) => bytes.subarray(999 * i, 999 * (i + 1)),
  );
  for (
    const loaded of [
      loadPipeline(bytes),
      await loadPipelineStream(pieces),
      await loadPipelineStream(new Blob([...pipeline.saveChunks()]).stream()),
    ]
  ) {
    assertEquals(loaded.search("apple", everything), pipeline.search("apple", everything));
    assertEquals([loaded.notes, loaded.save()], [{ owner: "tests" }, bytes]);
    assertEquals(ids(loaded.add({ id: "new", text: "苹果和榴莲" }).search("榴莲")), ["new"]);
  }
  assertEquals(bytes, before);
  assertEquals(ids(loadPipeline(createPipeline().save()).add({ id: "a", text: "茶" }).search("茶")), ["a"]);
});

Deno.test("an index of several pages and sections keeps every posting", () => {
  const texts = randomTexts(5, 12_000, 60_000, 150);
  const loaded = loadPipeline(pipelineOf(texts.slice(0, 11_000), VERBATIM).save());
  loaded.add(texts.slice(11_000).map((text, i) => ({ id: 11_001 + i, text })));
  for (const word of ["w0", "w30", "w900", "w20000"]) {
    assertEquals(
      loaded.count(word),
      texts.filter((text) => ` ${text} `.includes(` ${word} `)).length,
    );
  }
  assertEquals(loaded.get(10_999).text, texts[10_998]);
});

Deno.test("a removed document leaves no trace in the saved bytes", () => {
  const secret = { id: "secret-id", text: "swordfish", owner: "secret-owner" };
  const pipeline = sample().add(secret);
  for (const each of [loadPipeline(pipeline.save()), pipeline]) {
    assert(each.remove("secret-id"));
    assertEquals(each.save(), sample().save());
  }
});

Deno.test("of 100 truncated and 100 bit-flipped indexes, all are refused as such", async () => {
  const bytes = sample().save();
  const random = seededRandom(1);
  for (let i = 0; i < 100; i++) {
    // The first 48 tries go through the heads one byte at a time.
    const at = i < 48 ? i : Math.floor(random() * bytes.length);
    const flipped = bytes.slice();
    flipped[at] ^= 1 << i % 8;
    assertThrows(() => loadPipeline(flipped), IndexFormatError, "damaged");
    assertThrows(() => loadPipeline(bytes.subarray(0, at)), IndexFormatError, "truncated");
  }
  await assertRejects(() => loadPipelineStream([bytes.subarray(0, -16)]), IndexFormatError, "truncated");
  await assertRejects(() => loadPipelineStream([bytes, bytes]), IndexFormatError, "follow its end");
});

Deno.test("no splice of other bytes gets past the loader", () => {
  const bytes = sample().save();
  holds(200, fc.nat(bytes.length - 1), fc.nat(40), fc.uint8Array({ maxLength: 40 }), (at, removed, inserted) => {
    const changed = new Uint8Array([...bytes.subarray(0, at), ...inserted, ...bytes.subarray(at + removed)]);
    fc.pre(changed.length !== bytes.length || changed.some((byte, i) => byte !== bytes[i]));
    assertThrows(() => loadPipeline(changed), IndexFormatError);
  });
});

Deno.test("a newer format and a foreign file are named as such", () => {
  assertThrows(() => loadPipeline(sample().save().with(8, 3)), IndexFormatError, "newer format version 3");
  assertThrows(
    () => loadPipeline(new TextEncoder().encode('{"documentCount": 3}')),
    IndexFormatError,
    "not a Wenmai index",
  );
});
