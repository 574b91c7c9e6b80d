import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import fs from "node:fs";
import { loadFromFile, saveToFile } from "../files.ts";
import { claimIndex } from "../io/index_file.ts";
import { COMMAND, commandTest, ids, jsonLines, pipelineOf, reviews, ROOT, run } from "./support/helpers.ts";
import { inProcessTest, replacing } from "./support/in_process.ts";

const names = (folder) => Array.from(Deno.readDirSync(folder), ({ name }) => name).sort();

commandTest("indexing again re-reads only what changed", async ({ folder, json, write }) => {
  write("docs/a.txt", "绿茶");
  write("docs/b.md", "红茶");
  write("docs/c.csv", "sku,note\nx,白茶\ny,黑茶\n");
  const index = (...flags) => json(["index", "docs", "-o", "i", ...flags]);
  const found = async () => ids(await json(["search", "i", "茶"])).sort();
  assertEquals(await index("--id", "sku", "--text", "note"), {
    documents: 4,
    added: 4,
    updated: 0,
    removed: 0,
    read: 3,
    unchanged: 0,
  });
  assertEquals(await index(), { documents: 4, added: 0, updated: 0, removed: 0, read: 0, unchanged: 3 });
  await json(["index", "-o", "i"], { input: '{"id": "piped", "text": "奶茶"}\n' });
  Deno.removeSync(`${folder}/docs/b.md`);
  write("docs/c.csv", "sku,note\nx,咖啡\ny,黑茶\nz,花茶\n");
  assertEquals(await index(), { documents: 5, added: 1, updated: 1, removed: 1, read: 1, unchanged: 1 });
  assertEquals(await found(), ["docs/a.txt", "piped", "y", "z"]);
});

commandTest("-o never overwrites a file that is not ours", async ({ folder, failure, write }) => {
  write("r.jsonl", jsonLines(reviews(20)));
  write("out/documents.csv", "mine");
  for (const command of ["index", "report", "plot", "discover", "train"]) {
    assertStringIncludes(await failure([command, "r.jsonl", "-o", "r.jsonl"]), "it exists and is not");
  }
  assertStringIncludes(await failure(["export", "r.jsonl", "-o", "out"]), "it exists and is not");
  assertEquals([Deno.readTextFileSync(`${folder}/r.jsonl`), names(`${folder}/out`)], [jsonLines(reviews(20)), [
    "documents.csv",
  ]]);
});

commandTest("a second writer is refused, and readers are not", async ({ folder, json, failure, write }) => {
  write("r.jsonl", jsonLines(reviews(20)));
  await json(["index", "r.jsonl", "-o", "i"]);
  {
    using _first = claimIndex(`${folder}/i`);
    assertStringIncludes(await failure(["index", "r.jsonl", "-o", "i"]), "another process is writing");
    assertThrows(() => saveToFile(pipelineOf([]), `${folder}/i`), Error, "another process is writing");
    assert((await json(["search", "i", "不错"])).length > 0);
  }
  assertEquals(names(folder), ["i", "r.jsonl"]);
});

commandTest("bad input or a full disk leaves the old index", async ({ folder, json, failure, write }) => {
  write("r.jsonl", jsonLines(reviews(20)));
  await json(["index", "r.jsonl", "-o", "i"]);
  Deno.chmodSync(`${folder}/i`, 0o640);
  const before = Deno.readFileSync(`${folder}/i`);
  write("r.jsonl", `${jsonLines(reviews(3000))}{broken`);
  assertStringIncludes(await failure(["index", "r.jsonl", "-o", "i"]), "line 3001");
  write("r.jsonl", jsonLines(reviews(3000)));
  // A limit on file size fails a write halfway, as a full disk does.
  const limited = await run("bash", [
    "-c",
    'trap "" XFSZ; ulimit -f 60; "$@"',
    "-",
    Deno.execPath(),
    ...COMMAND,
    "index",
    "r.jsonl",
    "-o",
    "i",
  ], { cwd: folder });
  assertStringIncludes(limited.err, "nothing was changed");
  assertEquals([limited.code, Deno.readFileSync(`${folder}/i`), names(folder)], [1, before, ["i", "r.jsonl"]]);
  assertEquals([(await json(["index", "r.jsonl", "-o", "i"])).documents, Deno.statSync(`${folder}/i`).mode & 0o777], [
    3000,
    0o640,
  ]);
});

commandTest("killed 50 times while saving, it always leaves a whole index", async ({ folder }) => {
  const path = `${folder}/i`;
  saveToFile(pipelineOf(["tea ".repeat(500_000)], { segmenter: "whitespace" }), path);
  let size = 1;
  let interrupted = 0;
  for (let kill = 0; interrupted < 50; kill++) {
    assert(kill < 200, "the kills do not land inside saves");
    const child = new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", `${ROOT}tests/support/save_for_ever.ts`, path],
      stdout: "piped",
    }).spawn();
    const reader = child.stdout.getReader();
    let acknowledged = (await reader.read()).value.length;
    await new Promise((resolve) => setTimeout(resolve, kill % 25));
    child.kill("SIGKILL");
    for (let next; !(next = await reader.read()).done;) acknowledged += next.value.length;
    await child.status;
    if (names(folder).length > 1) interrupted++;
    const now = loadFromFile(path).size;
    assert(now === size + acknowledged || now === size + acknowledged + 1);
    size = now;
  }
});

commandTest("rows without ids never replace those of an earlier pipe", async ({ json, write }) => {
  const sizes = [];
  for (const input of ['{"text": "a"}\n{"text": "b"}\n', '{"text": "c"}\n', "a note", "another note", ""]) {
    sizes.push((await json(["index", "-o", "i"], { input })).documents);
  }
  sizes.push((await json(["index", write("t.csv", "text\nd\n"), "-o", "i"])).documents);
  assertEquals(sizes, [2, 3, 4, 5, 5, 6]);
});

inProcessTest("a folder that cannot be synced is no failed save", async ({ folder }) => {
  const { fsyncSync } = fs;
  let refusals = 0;
  function refuseFolders(file) {
    if (!fs.fstatSync(file).isDirectory()) return fsyncSync(file);
    refusals++;
    throw new Error("Invalid argument");
  }
  const save = () => saveToFile(pipelineOf(["tea"]), `${folder}/i`);
  await replacing([[fs, "fsyncSync", refuseFolders]], save);
  assertEquals([loadFromFile(`${folder}/i`).size, refusals], [1, 1]);
});

const contentsOf = (folder) => names(folder).map((name) => [name, Deno.readTextFileSync(`${folder}/${name}`)]);

inProcessTest("wherever the disk fills up, an export leaves all the old files", async ({ folder, wenmai, write }) => {
  write("old.jsonl", jsonLines(reviews(20)));
  write("new.jsonl", jsonLines(reviews(30)));
  await wenmai("export ~/old.jsonl -o ~/out");
  const before = contentsOf(`${folder}/out`);
  const { writeSync } = Deno.FsFile.prototype;
  let room = 0;
  for (;; room++) {
    let writes = 0;
    const writeWhileThereIsRoom = function (bytes) {
      if (writes++ >= room) throw new Error("No space left on device");
      return writeSync.call(this, bytes);
    };
    const full = [[Deno.FsFile.prototype, "writeSync", writeWhileThereIsRoom]];
    const { error } = await replacing(full, () => wenmai("export ~/new.jsonl -o ~/out"));
    if (error === undefined) break;
    assertStringIncludes(error, "No space left on device; nothing was changed");
    assertEquals(contentsOf(`${folder}/out`), before);
  }
  assert(room > 4);
  assert(contentsOf(`${folder}/out`).every(([name, text], i) => name === before[i][0] && text !== before[i][1]));
});

inProcessTest("an export replaces only files that are as it wrote them", async ({ folder, json, refuses, write }) => {
  write("r.jsonl", jsonLines(reviews(20)));
  write("mine/vectors.csv", "id,d1,d2\na,1,2\n");
  await refuses("export ~/r.jsonl -o ~/mine", "vectors.csv: it exists and is not");
  assertEquals(names(`${folder}/mine`), ["vectors.csv"]);

  await json("export ~/r.jsonl -o ~/out");
  const documents = Deno.readTextFileSync(`${folder}/out/documents.csv`);
  for (const edited of [documents.replaceAll("\n", ",note\n"), documents.replace("r19", "r91")]) {
    write("out/documents.csv", edited);
    const before = contentsOf(`${folder}/out`);
    await refuses("export ~/r.jsonl -o ~/out -k 2", "documents.csv: it exists and is not");
    assertEquals(contentsOf(`${folder}/out`), before);
  }
  Deno.removeSync(`${folder}/out/documents.csv`);
  assertEquals((await json("export ~/r.jsonl -o ~/out -k 2")).clusters, 2);
});
