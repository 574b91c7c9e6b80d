// Mining and vectors under Node, whose version 20 lacks some of what Deno has. Part of `deno task test:install`.
import { assertEquals } from "@std/assert";
import { commandTest, run } from "../support/helpers.ts";

const JOB = `
  import { clusterDocuments, createPipeline, duplicates, embeddings, keywords } from "@wenmai/wenmai";
  import { writeTable } from "@wenmai/wenmai/files";
  import { readRows } from "@wenmai/wenmai/read";
  await writeTable("in.xlsx", [{ id: "007", text: "绿茶" }]);
  await writeTable("out.csv", (await readRows("in.xlsx")).withColumns({ mark: () => "=1" }));
  const texts = ["绿茶的水温不宜太高，绿茶要用八十度的水冲泡", "地铁五号线今天通车，地铁从火车站开往大学城"];
  const documents = Array.from({ length: 20 }, (_, id) => ({ id, text: texts[id % 2], vector: [id % 2, 1 - id % 2, id / 100] }));
  const plain = createPipeline().add(documents);
  const dense = createPipeline({ model: embeddings() }).add(documents);
  console.log(JSON.stringify({
    keyword: keywords(plain, { id: 0 })[0].word,
    duplicates: duplicates(plain).length,
    clusters: [plain, dense].map((each) => clusterDocuments(each, { count: 2 }).map(({ ids }) => ids.length)),
    nearest: dense.search("", { vector: [1, 0, 0.07] })[0].id,
  }));`;

commandTest("keywords, duplicates, clusters, tables and a vector search under Node", async ({ folder, write }) => {
  const packed = await run(Deno.execPath(), ["pack", "--allow-dirty", "--output", `${folder}/wenmai.tgz`]);
  assertEquals(packed.code, 0, packed.err);
  write("package.json", '{"type": "module"}');
  const installed = await run("npm", ["install", "./wenmai.tgz"], { cwd: folder });
  assertEquals(installed.code, 0, installed.err);

  write("job.js", JOB);
  const { code, out, err } = await run("node", ["job.js"], { cwd: folder });
  assertEquals(code, 0, err);
  const clusters = [[10, 10], [10, 10]];
  assertEquals(JSON.parse(out), { keyword: "绿茶", duplicates: 2, clusters, nearest: "7" });
  assertEquals(Deno.readTextFileSync(`${folder}/out.csv`).trim(), "id,text,mark\n007,绿茶,'=1");
});
