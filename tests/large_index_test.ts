// What only shows at some size: lazy reading, workers, and memory.
import { assert, assertEquals, assertRejects, assertThrows } from "@std/assert";
import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { BUFFER_SIZE } from "../engine/index/buffer.ts";
import { IndexWriter } from "../engine/index/writer.ts";
import { addWithWorkers } from "../engine/parallel/add.ts";
import { loadFromFile, openFromFile, saveToFile } from "../files.ts";
import { WORKER_MODULE } from "../internal/worker.ts";
import { inspectFile } from "../io/index_file.ts";
import { createPipeline, createRegistry, IndexFormatError, LIMITS, loadPipeline, whitespace } from "../mod.ts";
import { addInParallel } from "../parallel.ts";
import { commandTest, ids, jsonLines, randomTexts, reviews, ROOT, run, VERBATIM } from "./support/helpers.ts";
import { inProcessTest, replacing } from "./support/in_process.ts";

const shelved = (count) => randomTexts(5, count, 60_000, 150).map((text, id) => ({ id, text, shelf: id % 7 }));
const everything = { document: true, snippet: true, explain: true, filter: { shelf: [1, 2] } };

inProcessTest("an opened file answers as a loaded one, and reads a small part of itself", async ({ folder }) => {
  const pipeline = createPipeline(VERBATIM).add(shelved(12_000));
  pipeline.notes.owner = "tests";
  saveToFile(pipeline, `${folder}/i`);
  const { readSync } = fs;
  let bytesRead = 0;
  function counting(...parameters) {
    const size = readSync(...parameters);
    bytesRead += size;
    return size;
  }
  await replacing([[fs, "readSync", counting]], () => {
    using opened = openFromFile(`${folder}/i`);
    assertEquals(
      opened.search("w3 w900", { limit: 3, snippet: true }),
      pipeline.search("w3 w900", { limit: 3, snippet: true }),
    );
  });
  assert(bytesRead > 0 && bytesRead < Deno.statSync(`${folder}/i`).size / 5, `${bytesRead}`);

  const opened = openFromFile(`${folder}/i`);
  for (const each of [opened, pipeline]) each.add({ id: 5, text: "w3 new", shelf: 1 }).remove(6);
  // It goes on reading the file that it opened, though it has saved another in its place.
  saveToFile(opened, `${folder}/i`);
  for (const each of [opened, loadFromFile(`${folder}/i`)]) {
    assertEquals([each.search("w3 new", everything), each.notes], [
      pipeline.search("w3 new", everything),
      pipeline.notes,
    ]);
  }
  opened.close();
  assertThrows(() => opened.save(), TypeError, "closed");
});

inProcessTest(
  "damage to an opened file is an error when it is read, never a wrong answer",
  async ({ folder, refuses }) => {
    const path = `${folder}/i`;
    const sound = createPipeline({ ...VERBATIM, model: { name: "hybrid", options: { rank: 4 } } }).add(shelved(1500))
      .refit();
    const bytes = sound.save();
    const calls = [
      (pipeline) => pipeline.using({ model: "bm25" }).search("w1 w70"),
      (pipeline) => pipeline.search("w2 w500", everything),
      (pipeline) => pipeline.get(1234),
      (pipeline) => pipeline.notes,
    ];
    const expected = calls.map((call) => call(sound));
    const outcomes = { answered: 0, refused: 0 };
    for (let at = 20; at < bytes.length; at += Math.floor(bytes.length / 40)) {
      Deno.writeFileSync(path, bytes.with(at, bytes[at] ^ 4));
      calls.forEach((call, i) => {
        try {
          using opened = openFromFile(path);
          assertEquals(call(opened), expected[i]);
          outcomes.answered++;
        } catch (error) {
          if (!(error instanceof IndexFormatError)) throw error;
          outcomes.refused++;
        }
      });
      assertThrows(() => loadFromFile(path), IndexFormatError, "damaged");
      await refuses("info ~/i --verify", "damaged");
    }
    assert(outcomes.answered > 20 && outcomes.refused > 10, JSON.stringify(outcomes));

    Deno.writeFileSync(path, bytes);
    using opened = openFromFile(path);
    Deno.writeFileSync(path, createPipeline(VERBATIM).add(shelved(3000).reverse()).save());
    assertThrows(() => calls[0](opened), IndexFormatError, "damaged");
  },
);

inProcessTest("damage that is met while ranking is not blamed on the similarity", ({ folder }) => {
  const path = `${folder}/i`;
  const tied = Array.from({ length: 2000 }, (_, i) => ({ id: String(i).repeat(40), text: "tea" }));
  const bytes = createPipeline(VERBATIM).add(tied).save();
  Deno.writeFileSync(path, bytes);
  const sizes = inspectFile(path, false).bytes;
  const amongIds = sizes.terms + (sizes.ids >> 1);
  Deno.writeFileSync(path, bytes.with(amongIds, bytes[amongIds] ^ 4));
  using opened = openFromFile(path);
  assertThrows(() => opened.search("tea"), IndexFormatError, "damaged");
});

/** Documents that fill three batches, most of it with padding that costs nothing to cut. Some ids come twice. */
function threeBatches() {
  const padding = " ".repeat(BUFFER_SIZE / 100);
  return reviews(260).map((review, i) => ({ ...review, id: `r${i % 250}`, text: review.text + padding }));
}

Deno.test("any number of workers gives the same bytes, and the same answers as add", async () => {
  const create = () => {
    const pipeline = createPipeline({ store: false });
    pipeline.segmenter.dictionary.add("个头香甜");
    return pipeline.add({ id: "r1", text: "replaced" });
  };
  const documents = threeBatches();
  const saved = [];
  for (const workers of [1, 2, 3]) saved.push((await addInParallel(create(), documents, { workers })).save());
  assertEquals([saved[1], saved[2]], [saved[0], saved[0]]);
  const [parallel, plain] = [loadPipeline(saved[1]), create().add(documents)];
  assertEquals([parallel.ids(), parallel.search("苹果 不错", { document: true })], [
    plain.ids(),
    plain.search("苹果 不错", { document: true }),
  ]);
});

Deno.test("many small parallel adds share a buffer, and leave no segment each", async () => {
  const documents = shelved(50);
  const pipeline = createPipeline(VERBATIM);
  const refuse = () => assert(false, "a segment was attached");
  await replacing([[IndexWriter.prototype, "attach", refuse]], async () => {
    for (const document of documents) await addInParallel(pipeline, [document]);
  });
  assertEquals(pipeline.save(), createPipeline(VERBATIM).add(documents).save());
});

Deno.test("a worker that is slow to start misses no message", async () => {
  const script = `import * as worker from ${JSON.stringify(WORKER_MODULE)};
    export const startWorker = () => setTimeout(worker.startWorker, 50);`;
  const module = `data:text/javascript,${encodeURIComponent(script)}`;
  const pipeline = createPipeline(VERBATIM);
  await addWithWorkers(pipeline, threeBatches(), { count: 2, module, plugins: [], registry: createRegistry });
  assertEquals(pipeline.size, 250);
});

Deno.test("edits and merges across several slabs rank as a fresh build does", () => {
  const create = () => createPipeline({ ...VERBATIM, store: false, fields: { title: 1.5, text: 1 } });
  const texts = randomTexts(8, 75_000, 3000, 6);
  const living = new Map(texts.map((text, id) => [id, { id, text, title: id % 9 ? "" : texts[id >> 1] }]));
  let edited = create().add(living.values());
  const queries = [...randomTexts(9, 20, 3000, 5), "w0 w1"];
  const removals = [
    [5],
    [40_000, 74_999],
    [...Array(32_768).keys()],
    [...Array(20_000).keys()].map((i) => 33_000 + 2 * i),
  ];
  for (const [round, removed] of removals.entries()) {
    for (const id of removed) assertEquals(edited.remove(id), living.delete(id));
    living.set(`new${round}`, { id: `new${round}`, text: "w0 w0 w2999" });
    edited.add(living.get(`new${round}`));
    const fresh = create().add(living.values());
    const reloaded = loadPipeline(edited.save());
    for (const pipeline of [edited, reloaded]) {
      assertEquals(queries.map((query) => pipeline.search(query)), queries.map((query) => fresh.search(query)));
      assertEquals(
        pipeline.count("w7"),
        [...living.values()].filter(({ title, text }) => / w7 /.test(` ${title} ${text} `)).length,
      );
    }
    if (round % 2 === 0) edited = reloaded;
  }
});

inProcessTest("info gives an index's settings, sizes and sources", async ({ folder, wenmai, json, write }) => {
  write("r.jsonl", jsonLines(reviews(20)));
  write("words.txt", "雾隐茶舍\n");
  await json("index ~/r.jsonl -o ~/i --terms stem=false --dictionary ~/words.txt --model vsm --no-store");
  const { documents, bytes, segmenter, sources } = await json("info ~/i");
  assertEquals([documents, bytes.total, segmenter.options, sources], [20, Deno.statSync(`${folder}/i`).size, {
    addedWords: 1,
  }, [{ path: `${folder}/r.jsonl`, documents: 20 }]]);
  const { out } = await wenmai("info ~/i");
  assert(/Model +vsm[^]*stem=false[^]*not stored[^]*r\.jsonl \(20 documents\)/.test(out), out);
});

const PLUGIN = `import { isMainThread } from "node:worker_threads";
  import process from "node:process";
  export default (registry) => registry.register("segmenter", "mine", (options) => ({
    name: "mine",
    options,
    segment(text, emit) {
      if (!isMainThread && options.fails === "throw") throw new Error("out of tea");
      if (!isMainThread && options.fails === "exit") process.exit(3);
      emit(0, isMainThread || text.length < 1000 ? 1 : 2);
    },
  }));`;

commandTest("a plugin goes to the workers if they can make it, and else stays on this thread", async ({ write }) => {
  const module = pathToFileURL(write("plugin.js", PLUGIN)).href;
  const mainOnly = pathToFileURL(write("main_only.js", `${PLUGIN}\nif (!isMainThread) throw new Error("no");`)).href;
  const registry = createRegistry();
  (await import(module)).default(registry);
  const create = (options) => createPipeline({ segmenter: { name: "mine", options }, terms: "verbatim", registry });
  const cutBy = async (plugins) => {
    const pipeline = await addInParallel(create({}), threeBatches(), { workers: 2, plugins });
    return [pipeline.size, pipeline.count("苹") > 0 ? "main" : "worker"];
  };
  assertEquals([await cutBy([module]), await cutBy([]), await cutBy([mainOnly])], [[250, "worker"], [250, "main"], [
    250,
    "main",
  ]]);
  const borrowing = createPipeline({
    segmenter: { ...whitespace(), segment: (_, emit) => emit(0, 1) },
    terms: "verbatim",
  });
  assert((await addInParallel(borrowing, threeBatches(), { workers: 2 })).count("苹") > 0);

  for (const [fails, cause] of [["throw", "out of tea"], ["exit", "A worker failed"]]) {
    const pipeline = create({ fails }).add({ id: "r1", text: "茶" });
    await assertRejects(() => addInParallel(pipeline, threeBatches(), { workers: 2, plugins: [module] }), Error, cause);
    assertEquals([pipeline.ids(), ids(pipeline.search("茶"))], [["r1"], ["r1"]]);
  }
});

commandTest(
  "a document that a worker refuses is named with its file, and the index stays",
  async ({ folder, json, failure, write }) => {
    await json(["index", write("a.jsonl", jsonLines(reviews(5))), "-o", "i"]);
    const before = Deno.readFileSync(`${folder}/i`);
    write(
      "a.jsonl",
      jsonLines(threeBatches().slice(0, 250).with(120, { id: "big", text: "a".repeat(LIMITS.termLength + 1) })),
    );
    const message = await failure(["index", "a.jsonl", "-o", "i", "--workers", "2"]);
    assert(/a\.jsonl: .*over the limit.*"big"/.test(message), message);
    assertEquals(Deno.readFileSync(`${folder}/i`), before);
  },
);

Deno.test("replacing one large document again and again takes no more memory", async () => {
  const program = `
    import { createPipeline } from ${JSON.stringify(`${ROOT}english.ts`)};
    const pipeline = createPipeline();
    const held = () => (gc(), gc(), Deno.memoryUsage().heapUsed + Deno.memoryUsage().external);
    const replace = (times) => {
      for (let i = 0; i < times; i++) pipeline.add({ id: 1, text: "tea", note: String(i).padEnd(400_000, "abcdefgh") });
      return held();
    };
    const early = replace(30);
    console.log(Math.round((replace(300) - early) / 1e6), pipeline.size);`;
  const { out, err } = await run(Deno.execPath(), ["run", "--v8-flags=--expose-gc", "-"], { input: program });
  const [megabytes, size] = out.split(" ").map(Number);
  assert(megabytes < 10 && size === 1, out + err);
});

commandTest("with no permission for workers, indexing stays on one thread", async ({ folder, write }) => {
  write("a.jsonl", jsonLines(threeBatches().slice(0, 250)));
  const deno = ["run", "--no-prompt", "--allow-read=.", "--allow-write=.", `${ROOT}cli/main.ts`];
  const { out, err } = await run(Deno.execPath(), [...deno, "index", "a.jsonl", "-o", "i", "--workers", "2"], {
    cwd: folder,
  });
  assertEquals(out, "i: 250 documents\n", err);
});

inProcessTest(
  "an empty pipe is no file read, and a damaged index has a remedy",
  async ({ folder, json, refuses, write }) => {
    write("r.jsonl", jsonLines(shelved(300)));
    await json("index ~/r.jsonl -o ~/i");
    assertEquals((await json("index -o ~/i")).read, 0);
    const bytes = Deno.readFileSync(`${folder}/i`);
    write("r.jsonl", jsonLines(shelved(301)));
    for (const damaged of [bytes.subarray(0, 5000), bytes.with(5000, bytes[5000] ^ 1)]) {
      write("i", damaged);
      await refuses("index ~/r.jsonl -o ~/i", "To build it anew");
    }
  },
);
