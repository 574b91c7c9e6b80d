// The parts of a segment, each against the plain values that went in.
import { assert, assertEquals } from "@std/assert";
import { ByteWriter, MemoryBytes, PADDING } from "../engine/index/bytes.ts";
import { FieldList, ListCursor, writeLists } from "../engine/index/field_list.ts";
import { KeyTree, KeyTreeWriter } from "../engine/index/key_tree.ts";
import { chooseMerge } from "../engine/index/merge_policy.ts";
import { StringColumn, writeStrings } from "../engine/index/string_column.ts";
import { Budget, Cache } from "../internal/cache.ts";
import { fc, holds } from "./support/helpers.ts";

const anyUnit = fc.oneof(fc.nat(3), fc.integer({ min: 0x61, max: 0x64 }), fc.nat(0xffff)).map(String.fromCharCode);

/** In chunks of a few bytes, so that every read crosses some. */
function sourceOf(out, chunks = []) {
  out.bytes(new Uint8Array(PADDING));
  const bytes = out.take();
  for (let at = 0; at < bytes.length; at += 61) chunks.push(bytes.subarray(at, at + 61));
  return new MemoryBytes(chunks);
}

Deno.test("postings come back as they were written, whatever their gaps and counts", () => {
  const count = fc.oneof({ arbitrary: fc.integer({ min: 1, max: 3 }), weight: 9 }, fc.integer({ min: 1, max: 5e7 }));
  const shapes = fc.constantFrom(1, 40, 5000, 16e6).chain((documents) => {
    const postings = fc.uniqueArray(fc.tuple(fc.nat(documents - 1), count), {
      minLength: 1,
      maxLength: Math.min(documents, 200),
      size: "max",
      selector: ([document]) => document,
    });
    return fc.tuple(fc.constant({ documents }), fc.array(fc.tuple(fc.nat(2), postings), { maxLength: 3 }));
  });
  holds(200, shapes, ([shape, lists]) => {
    const out = new ByteWriter();
    lists.forEach(([lane, postings], slab) => {
      const byLane = [0, 1, 2].map(() => new FieldList());
      postings.sort((a, b) => a[0] - b[0]);
      byLane[lane].documents = Int32Array.from(postings, ([document]) => document);
      byLane[lane].counts = Int32Array.from(postings, ([, count]) => count);
      byLane[lane].size = postings.length;
      writeLists(out, byLane, slab, shape.documents);
    });
    const source = sourceOf(out);
    const found = [];
    for (const cursor = new ListCursor(source.read(0, source.length), source.length - PADDING, 3); cursor.next();) {
      const { size, documents, counts } = cursor.decode(new FieldList(), shape.documents, 0);
      found[cursor.slab] = [cursor.lane, Array.from({ length: size }, (_, i) => [documents[i], counts[i]])];
    }
    assertEquals(found, lists);
  });
});

Deno.test("a tree of keys agrees with a sorted list", () => {
  const key = fc.string({ unit: anyUnit, minLength: 1, maxLength: 12 });
  holds(30, fc.uniqueArray(key, { maxLength: 1500, size: "max" }), fc.array(key), (keys, others) => {
    const entries = keys.sort().map((key, i) => ({ key, offset: 2 ** 33 + 3 * i, length: 3 }));
    const writer = new KeyTreeWriter();
    for (const { key, offset, length } of entries) writer.add(key, offset, length);
    const out = new ByteWriter();
    const root = writer.finish(out);
    const tree = new KeyTree(sourceOf(out), root, new Budget(5000));
    const walked = [];
    for (let cursor = tree.from(""); cursor; cursor = cursor.next() && cursor) {
      walked.push({ key: cursor.key, offset: cursor.offset, length: cursor.length });
    }
    assertEquals(walked, entries);
    for (const asked of [...keys.filter((_, i) => i % 31 === 0), ...others]) {
      assertEquals(tree.floor(asked), entries.findLast(({ key }) => key <= asked));
      assertEquals(tree.find(asked)?.offset, entries.find(({ key }) => key === asked)?.offset);
      assertEquals(tree.from(asked)?.key, keys.find((key) => key >= asked));
    }
  });
});

function columnOf(strings) {
  const out = new ByteWriter();
  const writing = writeStrings(out, strings);
  const chunks = [];
  for (let step = writing.next();; step = writing.next()) {
    if (step.done) return new StringColumn(sourceOf(out, chunks), step.value, new Budget(50_000));
    chunks.push(step.value);
  }
}

Deno.test("a column gives back any strings, and a merge keeps the living ones", () => {
  const text = fc.tuple(fc.string({ unit: anyUnit }), fc.constantFrom(1, 1, 1, 300)).map(([text, times]) =>
    text.repeat(times)
  );
  holds(25, fc.array(text, { maxLength: 600, size: "max" }), fc.nat(600), (strings, dead) => {
    const column = columnOf(strings);
    assertEquals(strings.map((_, i) => column.get(i)), strings);
    const alive = Uint8Array.from(strings, (_, i) => i !== dead);
    assertEquals([...columnOf(column.living(alive, false))], strings.filter((_, i) => i !== dead));
    assertEquals([...columnOf(column.living(alive, true))], strings.map((text, i) => i === dead ? "" : text));
  });
});

Deno.test("text with every unit, or with the most uneven counts, fits the code", () => {
  const everyUnit = Array.from({ length: 0x10000 }, (_, unit) => String.fromCharCode(unit)).join("");
  const counts = [1, 1];
  while (counts.length < 29) counts.push(counts.at(-1) + counts.at(-2));
  const uneven = counts.map((count, unit) => String.fromCharCode(unit).repeat(count)).join("");
  for (const text of [everyUnit, uneven, everyUnit + uneven]) assert(columnOf([text]).get(0) === text);
});

Deno.test("caches stay within their shared budget, and keep what is used", () => {
  const budget = new Budget(100_000);
  const caches = [new Cache(budget), new Cache(budget)];
  caches[0].keep("hot", 1, 1000);
  for (let key = 0; key < 1000; key++) {
    caches[key % 2].keep(key, key, 1000);
    assertEquals(caches[0].get("hot"), 1);
  }
  const kept = Array.from({ length: 1000 }, (_, key) => caches[key % 2].get(key)).filter((key) => key !== undefined);
  assert(kept.length > 50 && kept.length < 100 && kept.includes(999), `${kept.length}`);
});

Deno.test("replacing one document between searches does not merge all its earlier places each time", () => {
  const edits = 4000;
  const segments = [];
  let merged = 0;
  for (let edit = 0; edit < edits; edit++) {
    for (const segment of segments) segment.livingSize = 0;
    segments.push({ slots: 1, size: 100, livingSize: 100 });
    for (let run = chooseMerge(segments, "to search"); run; run = chooseMerge(segments, "to search")) {
      const slots = segments.splice(run.start).reduce((sum, { slots }) => sum + slots, 0);
      segments.push({ slots, size: 100, livingSize: 100 });
      merged += slots;
    }
  }
  assert(merged < 20 * edits && segments.length < 20, `${merged} ${segments.length}`);
});
