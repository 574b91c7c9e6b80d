// The main job from outside the checkout. Needs Node, npm and git: `deno task test:install`.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { Buffer } from "node:buffer";
import { gzipSync } from "node:zlib";
import { writeXlsx } from "../support/packages/write_xlsx.ts";
import { commandTest, ids, ROOT, run } from "../support/helpers.ts";
import "./install_mining.ts";
import "./install_size.ts";

const deno = Deno.execPath();
const mainJob = (from, english) => `
  import { createPipeline, cut, loadPipeline } from "${from}";
  import * as english from "${english}";
  const documents = Array.from({ length: 300 }, (_, id) => ({ id, text: id === 7 ? "市立图书馆 libraries" : "地铁 通车 w" + id }));
  const pipelines = [createPipeline(), createPipeline({ model: "hybrid" }), english.createPipeline()].map((each) => each.add(documents));
  console.log(cut("市立图书馆").join("/"), ...pipelines.map((each) => loadPipeline(each.save()).search("圖書館 library 地铁")[0].id));`;
const EXPECTED = "市立/图书馆 7 7 7\n";

const FILES_JOB = `
  import fs from "node:fs";
  import { createPipeline } from "@wenmai/wenmai";
  import { loadFromFile, openFromFile, saveToFile } from "@wenmai/wenmai/files";
  import { addInParallel } from "@wenmai/wenmai/parallel";
  const documents = Array.from({ length: 70 }, (_, id) => ({ id, text: (id === 7 ? "图书馆" : "地铁").padEnd(50_000).repeat(4) }));
  const pipeline = await addInParallel(createPipeline(), documents, { workers: 2 });
  fs.writeFileSync(".i.4194303-0123abcd.wenmai-draft", "left by a process that was killed");
  saveToFile(pipeline, "i");
  const opened = openFromFile("i");
  const found = [opened, loadFromFile("i")].map((each) => each.search("图书馆")[0].id);
  opened.close();
  fs.renameSync("i", ".i." + process.ppid + "-0123abcd.wenmai-draft");
  try {
    saveToFile(pipeline, "i");
  } catch (error) {
    const isAlone = fs.readdirSync(".").filter((name) => name.endsWith("draft")).length === 1;
    console.log(pipeline.size, ...found, isAlone && error.message.includes("another process"));
  }`;

const READ_JOB = `
  import { createPipeline, passages } from "@wenmai/wenmai";
  import { readDocuments } from "@wenmai/wenmai/read";
  const pipeline = createPipeline();
  for await (const document of readDocuments(["in", "-"], { exclude: "*.bad.json" })) pipeline.add(passages(document));
  console.log(pipeline.ids().map((id) => [id, ...pipeline.get(id).headings, pipeline.get(id).text].join(" ")).join("|"));`;
const GBK = "cdbccae9b9ddd4dad6dcc4a9d5d5b3a3bfaab7c5a3acb6c1d5dfbfc9d2d4d2bbb4cebde8b3f6caaeb1becdbccae9a1a3";
const READ_FILES = {
  "a.md": "---\ntags: [x]\n---\n# 茶\n\n绿茶",
  "b.html": "<h1>壶</h1><p>水垢",
  "c.csv": Buffer.concat([Buffer.from("id,text\nc,"), Buffer.from(GBK, "hex")]),
  "d.jsonl.gz": gzipSync('{"id":12345678901234567890,"text":"long"}'),
  "e.xlsx": await writeXlsx([[{ value: "text" }], [{ value: "表格" }]], { buffer: true }),
  "f.bad.json": "{",
};
const READ_RESULT =
  "in/a.md#1 茶 绿茶|in/b.html#1 壶 水垢|c#1 图书馆在周末照常开放，读者可以一次借出十本图书。|12345678901234567890#1 long|in/e.xlsx#1#1 表格|piped#1 管道\n";

const OFFICE_JOB = `
  import { readDocuments } from "@wenmai/wenmai/read";
  const files = ["guide.docx", "talk.pptx", "guide.pdf"].map((name) => "${ROOT}tests/fixtures/office/" + name);
  for await (const { text } of readDocuments(files)) console.log(/照常开放|延长开放/.exec(text)[0]);`;

const OTHERS_JOB = `
  import { openPipeline } from "@wenmai/wenmai/opensearch";
  import { plot } from "@wenmai/wenmai/plot";
  console.log(typeof openPipeline, typeof plot);`;

const PINYIN_JOB = `
  import { createPipeline } from "@wenmai/wenmai";
  import { pinyin } from "@wenmai/wenmai/pinyin";
  console.log(createPipeline({ tokenFilters: [pinyin()] }).add({ id: "a", title: "插槽" }).search("chacao")[0].id);`;

async function succeed(program, args, options) {
  const { code, out, err } = await run(program, args, options);
  assertEquals(code, 0, err);
  return out;
}

commandTest("the tarball, installed with npm, under Node", async ({ folder, write }) => {
  await succeed(deno, ["pack", "--allow-dirty", "--output", `${folder}/wenmai.tgz`]);
  write("package.json", '{"type": "module"}');
  write("main.js", mainJob("@wenmai/wenmai", "@wenmai/wenmai/english"));
  await succeed("npm", ["install", "./wenmai.tgz"], { cwd: folder });
  assertEquals(await succeed("node", ["main.js"], { cwd: folder }), EXPECTED);

  write("files.js", FILES_JOB);
  assertEquals(await succeed("node", ["files.js"], { cwd: folder }), "70 7 7 true\n");
  write("read.js", READ_JOB);
  for (const [name, content] of Object.entries(READ_FILES)) write(`in/${name}`, content);
  assertEquals(await succeed("node", ["read.js"], { cwd: folder, input: '{"id":"piped","text":"管道"}' }), READ_RESULT);
  write("office.js", OFFICE_JOB);
  assertEquals(await succeed("node", ["office.js"], { cwd: folder }), "照常开放\n延长开放\n照常开放\n");
  write("others.js", OTHERS_JOB);
  assertEquals(await succeed("node", ["others.js"], { cwd: folder }), "function function\n");
  write("pinyin.js", PINYIN_JOB);
  assertEquals(await succeed("node", ["pinyin.js"], { cwd: folder }), "a\n");
  write("command.js", 'import "@wenmai/wenmai/cli";');
  const { code, err } = await run("node", ["command.js"], { cwd: folder });
  assertEquals([code, err.trim().split("\n").length, err.includes("needs Deno")], [1, 1, true], err);
});

commandTest("a clone, installed with deno install -g", async ({ folder }) => {
  const cwd = folder;
  const wenmai = `${folder}/root/bin/wenmai`;
  await succeed("git", ["clone", "--quiet", `file://${ROOT}`, "clone"], { cwd });
  await succeed(deno, ["install", "-g", "-A", "--root", `${folder}/root`, "-n", "wenmai", "cli/main.ts"], {
    cwd: `${folder}/clone`,
  });
  await succeed(wenmai, ["index", "clone/examples/sample.jsonl", "-o", "i"], { cwd });
  assertEquals(ids(JSON.parse(await succeed(wenmai, ["search", "i", "乌龙", "--json"], { cwd }))), ["black-tea"]);
  assertStringIncludes(await succeed(wenmai, ["report", "i", "-o", "page.html"], { cwd }), "9 documents");
});

commandTest("the package over HTTP, with no permission but to import it", async ({ folder, write }) => {
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const path = new URL(url).pathname.split("/").slice(2).join("/");
    return new Response(Deno.readFileSync(ROOT + path), {
      headers: { "content-type": path.endsWith(".json") ? "application/json" : "application/typescript" },
    });
  });
  const host = `127.0.0.1:${server.addr.port}`;
  const base = `http://${host}/${crypto.randomUUID()}`;
  write("main.js", mainJob(`${base}/mod.ts`, `${base}/english.ts`));
  assertEquals(
    await succeed(deno, ["run", "--no-prompt", `--allow-import=${host}`, "main.js"], { cwd: folder }),
    EXPECTED,
  );
});
