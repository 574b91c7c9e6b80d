import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { parse } from "../internal/packages/csv_parse.ts";
import { ROOT } from "./support/helpers.ts";
import { inProcessTest } from "./support/in_process.ts";

const SAMPLE = Deno.readTextFileSync(`${ROOT}examples/hotels.csv`);
/** With a name for the text that has to be guessed, and a last row that has none. */
const INPUT = `${SAMPLE.replace("评论内容", "说法").split("\n").slice(0, 241).join("\n")}\n09999,2025-03-31,湖滨店,,\n`;
const ROWS = parse(INPUT, { columns: true });
const holding = (word, rows = ROWS) => rows.filter((row) => row.说法.includes(word));
const ownCells = (rows) => rows.map((row) => Object.entries(row).slice(0, 5));

/** `table` runs a command with `-o`, and gives the rows that it wrote. */
function miningTest(name, body) {
  inProcessTest(name, async (tools) => {
    tools.write("in.csv", INPUT);
    async function table(line, input) {
      const { error } = await tools.wenmai(`${line} -o ~/table.csv`, input);
      assertEquals(error, undefined, line);
      return parse(Deno.readFileSync(`${tools.folder}/table.csv`), { bom: true, columns: true });
    }
    await body({ ...tools, table });
  });
}

miningTest("results pile up beside the user's rows, from one command to the next", async ({ wenmai, table }) => {
  const steps = ["cut --tags", "keywords", "topics -k 2", "clusters -k 3", "label --label 评价", "duplicates"];
  let input = "~/in.csv";
  for (const [at, step] of steps.entries()) {
    const output = `~/${at}.${at % 2 ? "csv" : "xlsx"}`;
    const { err, error } = await wenmai(`${step} ${input} -o ${output}`);
    assertEquals(error, undefined);
    assertStringIncludes(err, 'taking "说法" as the text');
    input = output;
  }
  const rows = await table(`clusters ${input} -k 3`);
  assertEquals(ownCells(rows), ownCells(ROWS));
  const added = "cut_text keywords topic topic_name mix_1 mix_2 cluster cluster_name 评价_filled confidence " +
    "duplicate_of similarity cluster_2 cluster_name_2";
  assertEquals(Object.keys(rows[0]).slice(5), added.split(" "));
  assertEquals(Object.values(rows.at(-1)).slice(5).join(""), "");
  for (const row of rows.slice(0, -1)) {
    assertEquals(row.cut_text.replace(/\/\w+ ?/g, ""), row.说法);
    assertEquals(row.cluster_2, row.cluster);
    assert(Math.abs(Number(row.mix_1) + Number(row.mix_2) - 1) < 0.002);
  }
});

miningTest("rows that fail the filter stay, with blank results, also from a pipe or an index", async (tools) => {
  const { table, json, refuses } = tools;
  await json("index ~/in.csv -o ~/index");
  for (const command of ["keywords", "topics", "clusters", "cut", "label --label 评价"]) {
    const rows = await table(`${command} --format csv --filter 门店=车站店`, INPUT);
    assertEquals(ownCells(rows), ownCells(ROWS));
    assertEquals(rows.map((row) => Object.values(row)[5] !== ""), ROWS.map((row) => row.门店 === "车站店"), command);
  }
  const saved = await table("keywords ~/index");
  assertEquals(saved.map(({ id, text, 门店 }) => [id, text, 门店]), ROWS.map((row) => [row.编号, row.说法, row.门店]));
  await refuses("words ~/in.csv --filter 门店=无", "no document passes");
  await refuses("words ~/in.csv --pos noun", 'no word has the tag "noun"');
  assertEquals((await table("cut", SAMPLE)).length, 600);
});

miningTest("words are counted as a search of the texts counts them", async ({ table }) => {
  const all = await table("words ~/in.csv");
  assertEquals(Number(all.find(({ word }) => word === "早餐").documents), holding("早餐").length);
  const grouped = await table("words ~/in.csv --word 早餐 --by 门店,日期:month");
  assertEquals(grouped.length, 9);
  for (const row of grouped) {
    const group = ROWS.filter(({ 门店, 日期 }) => 门店 === row.门店 && 日期.startsWith(row["日期:month"]));
    assertEquals([Number(row.group_size), Number(row.documents)], [group.length, holding("早餐", group).length]);
  }
  assertEquals(await table("words ~/in.csv --word 早餐 --by 门店 --by 日期:month"), grouped);
  const lines = await table("words ~/in.csv --context 毛巾");
  assertEquals(lines.map(({ document }) => document), holding("毛巾").map(({ 编号 }) => 编号));
  for (const command of ["topics -k 4", "clusters -k 4"]) {
    const shares = (await table(`${command} ~/in.csv --by 门店`)).filter((row) => row.门店 === "车站店");
    assert(Math.abs(shares.reduce((sum, { share }) => sum + Number(share), 0) - 1) < 0.01, command);
  }
});

miningTest("lists of words are read however they were saved", async ({ json, write, wenmai }) => {
  const words = async (flags) => (await json(`words ~/in.csv -n 999 ${flags}`)).map(({ word }) => word);
  const lists = {
    gbk: Uint8Array.fromHex("d4e7b2cd0d0a"),
    big5: Uint8Array.fromHex("a6adc05c0a"),
    utf16: Uint8Array.fromHex("fffee9651099"),
    utf8: "\ufeff# mine\n早餐\n",
  };
  assert((await words("")).includes("早餐"));
  for (const [name, content] of Object.entries(lists)) {
    write(name, content);
    const found = await words(`--stop-words ~/${name}`);
    assertEquals([found.includes("早餐"), found.includes("的"), found.includes("前台")], [false, false, true], name);
  }
  const kept = await words("--ignore 酒店回复.* --ignore 早餐");
  assertEquals(["光临", "早餐", "前台"].map((word) => kept.includes(word)), [false, false, true]);

  const [[head, other]] = await json("related ~/in.csv");
  for (const name of ["groups.csv", "groups.xlsx"]) {
    await wenmai(`related ~/in.csv -o ~/${name}`);
    const merged = await words(`--synonyms ~/${name}`);
    assertEquals([merged.includes(head), merged.includes(other)], [true, false], name);
  }
});

miningTest("label keeps the given labels, and a saved model fills in the same", async ({ table, write }) => {
  const rows = await table("label ~/in.csv --label 评价 --save ~/model");
  for (const row of rows.slice(0, -1)) {
    if (row.评价 === "") assert(["好评", "差评"].includes(row.评价_filled) && row.confidence >= 0.5);
    else assertEquals([row.评价_filled, row.confidence], [row.评价, ""]);
  }
  assertEquals(await table("label ~/in.csv --classifier ~/model"), rows);
  write("new.csv", "id,text\nx,隔音太差，半夜被吵醒。很失望。\ny,早餐很丰富，很满意。\n");
  const labelsOf = (rows) => rows.slice(-2).map((row) => row.评价_filled);
  assertEquals(labelsOf(await table("label ~/new.csv --classifier ~/model")), ["差评", "好评"]);
  assertEquals(labelsOf(await table("label ~/in.csv ~/new.csv --label 评价")), ["差评", "好评"]);
});

miningTest("label refuses one file for both the model and the table", async ({ wenmai, folder }) => {
  const { error } = await wenmai("label ~/in.csv --label 评价 --save ~/both.csv -o ~/./both.csv");
  assertStringIncludes(String(error), "--save and -o both name");
  assertEquals(Array.from(Deno.readDirSync(folder), ({ name }) => name), ["in.csv"]);
});

miningTest("duplicates names the row that is kept, and can write only those", async ({ table, write }) => {
  write("d.csv", "text,n\n房间很干净,1\n早餐太少,2\n房间很干净！,3\n,4\n,5\n");
  const rows = await table("duplicates ~/d.csv");
  assertEquals(rows.map(({ id, duplicate_of }) => `${id}>${duplicate_of}`), ["1>", "2>", "3>1", "4>", "5>"]);
  const kept = await table("duplicates ~/d.csv --drop");
  assertEquals([kept.map(({ n }) => n), Object.keys(kept[0])], [["1", "2", "4", "5"], ["text", "n"]]);
});

miningTest("match reads the same column of both lists, and leaves a row without a match blank", async (tools) => {
  tools.write("a.csv", "name,city\n青山茶业公司,杭州\nzzz,苏州\n");
  tools.write(
    "b.csv",
    "id,name,address\nk1,海港灯具厂,青山茶业公司对面的一条很长很长的路\nk2,青山茶叶有限公司,西湖路\n",
  );
  const rows = await tools.table("match ~/a.csv ~/b.csv --text name");
  assertEquals(rows.map(({ match_id, match_text }) => [match_id, match_text]), [["k2", "青山茶叶有限公司"], ["", ""]]);
  await tools.refuses("match ~/a.csv ~/b.csv -o ~/b.csv --overwrite", "it is an input");
});

miningTest("an output replaces the last one, but no input and no edited file", async ({ table, refuses, write }) => {
  await table("words ~/in.csv");
  await table("keywords ~/in.csv");
  await refuses("clusters ~/table.csv -o ~/table.csv", "it is an input");
  write("stop.csv", "早餐");
  await refuses("words ~/in.csv --stop-words ~/stop.csv -o ~/stop.csv --overwrite", "it is an input");
  write("table.csv", "edited");
  await refuses("words ~/in.csv -o ~/table.csv", "--overwrite");
  await table("words ~/in.csv --overwrite");
});

miningTest("export has the user's columns, on the rows of the matrix", async ({ folder, json }) => {
  await json("export ~/in.csv -o ~/out --filter 门店=老街店");
  const rows = parse(Deno.readFileSync(`${folder}/out/documents.csv`), { bom: true, columns: true });
  assertEquals(rows.map((row) => Object.entries(row).slice(5)), ownCells(ROWS.filter((row) => row.门店 === "老街店")));
  assertEquals(Object.keys(rows[0]).slice(0, 5), ["row", "id", "cluster", "label", "text"]);
});

miningTest(
  "nothing is dropped in silence: not a denial, a language, or rows without a group",
  async ({ wenmai, write }) => {
    write("t.csv", "text,kind\n房间不干净，我没有早餐,a\n很好,\n");
    assertEquals((await wenmai("cut ~/t.csv --no-stop --min-length 2")).out.split("\n")[0], "房间 不 干净 没有 早餐");
    assertStringIncludes((await wenmai("words ~/t.csv --by kind")).err, "1 of the 2 documents have no value");
    write("e.csv", "text\nThe room was clean and AT&T had a signal\n");
    assertStringIncludes(String((await wenmai("words ~/e.csv --pos n")).error), "mostly English");
  },
);

miningTest("cut leaves out a stop word that is cut in pieces", async ({ wenmai, write }) => {
  write("t.csv", "text\n前台服务热情，客房服务周到\n");
  write("stop.txt", "前台服务\n");
  assertEquals((await wenmai("cut ~/t.csv --stop-words ~/stop.txt")).out.includes("前台"), false);
  assertStringIncludes((await wenmai("cut ~/t.csv --stop-words ~/stop.txt")).out, "热情 客房");
});
