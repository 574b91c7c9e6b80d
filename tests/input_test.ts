import { assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import { gzipSync } from "node:zlib";
import { iconv } from "./support/packages/iconv.ts";
import { writeXlsx } from "./support/packages/write_xlsx.ts";
import { commandTest, ids, jsonLines, run } from "./support/helpers.ts";
import { readWithNotices } from "./support/reading.ts";

const DOCUMENTS = [
  { id: "1", text: '這家飯店的房間很乾淨, 早餐也"非常"好吃。', 類別: "飯店" },
  { id: "2", text: "蘋果很新鮮；\n個頭也大，下次還會再買。" },
  { id: "3", text: "這本書的翻譯很流暢，值得一讀。", 類別: "書籍" },
];
const ROWS = [["ID", "類別", "評論內容"], ...DOCUMENTS.map(({ id, text, 類別 = "" }) => [id, 類別, text])];
const table = (rows, delimiter = ",", ending = "\n") =>
  rows.map((row) =>
    row.map((cell) => /[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell).join(delimiter) + ending
  ).join("");
const read = async (paths, flags) => (await readWithNotices(paths, flags)).documents;
const workbook = (rows) =>
  writeXlsx(
    rows.map((row) => row.map((value) => value === "" ? null : { value: /^\d$/.test(value) ? Number(value) : value })),
    { buffer: true },
  );

commandTest("a table gives the same documents however it was saved", async ({ write }) => {
  const csv = table(ROWS);
  const titled = [["評論匯出", "", ""], ["日期", "2025-01-01"], [""], ...ROWS.flatMap((row) => [row, ["", "", ""]])];
  const files = {
    "clean.csv": csv,
    "UPPER.CSV": csv,
    "bom.csv": `\ufeff${csv}`,
    "semicolons.csv": `sep=;\r\n${table(ROWS, ";", "\r\n")}`,
    "tabs.tsv": table(ROWS, "\t"),
    "titled.csv": table(titled),
    "pandas.csv": table([...ROWS.map(([id, ...rest], i) => [i > 0 ? `${id}.0` : id, ...rest]), ["合計", "3"]]),
    "array.jsonl": JSON.stringify(DOCUMENTS, null, 2),
    "packed.csv.gz": gzipSync(csv),
    ...Object.fromEntries(
      ["gbk", "big5", "utf-16le", "utf-16be"].map((name) => [`${name}.csv`, iconv.encode(csv, name, { addBOM: true })]),
    ),
    "book.xlsx": await workbook(titled),
    "lines.jsonl": `\ufeff${
      jsonLines(DOCUMENTS.map(({ id, text, 類別 = null }) => ({ _id: Number(id), Text: text, 類別 }))).replaceAll(
        "\n",
        "\r\n\r\n",
      )
    }`,
    "lines.json": jsonLines(DOCUMENTS),
    "wrapped.json": JSON.stringify({ count: 3, data: DOCUMENTS }, null, 2),
    "no-extension": jsonLines(DOCUMENTS),
  };
  for (const [name, content] of Object.entries(files)) assertEquals(await read(write(name, content)), DOCUMENTS, name);
});

commandTest("columns are chosen sensibly, or by flags", async ({ write }) => {
  const path = write("t.csv", "sku,price,note,text\nA-1,12.50,这条是比较长的一段评论文字,短\nA-2,007,这条也是,\n");
  assertEquals((await read(path, { id: "SKU", text: ["note"] }))[0], {
    id: "A-1",
    text: "这条是比较长的一段评论文字",
    price: "12.50",
    text_: "短",
  });
  assertEquals((await read(path))[1], { id: "2", sku: "A-2", price: "007", note: "这条也是" });
  assertEquals(await read(write("u.csv", "when,what\n2025-01-01 10:00:00,绿茶\n")), [{
    id: "1",
    text: "绿茶",
    when: "2025-01-01 10:00:00",
  }]);
  assertEquals(await read(write("one.csv", "text\nred, green\nblue\n")), [{ id: "1", text: "red, green" }, {
    id: "2",
    text: "blue",
  }]);
  assertEquals(ids(await read(write("long.jsonl", '{"id": 12345678901234567891, "text": "a"}'))), [
    "12345678901234567891",
  ]);
});

commandTest("what is ambiguous or broken is refused with the file, the line and the cause", async ({ write }) => {
  const cases = [
    ["repeat.csv", 'id,text\n1,"a\nb"\n1,c\n', 'repeat.csv, line 4: the id "1" is repeated'],
    ["blank.csv", "id,text\n1,a\n,b\n", "blank.csv, line 3: it has no id"],
    ["wide.csv", "id,text\n1,a\n2,b,c\n", "wide.csv, line 3: it has 3 cells"],
    ["quote.csv", 'id,text\n1,a\n2,"b\n3,c\n', "quotation mark"],
    ["twice.csv", "text,text\na,b\n", "two columns"],
    ["headless.csv", "1,房间很干净。\n2,早餐不错。\n", "headless.csv, line 1: this looks like data"],
    ["bare.csv", "很好喝的绿茶\n红茶不错\n咖啡一般\n", "bare.csv, line 1: this looks like data"],
    ["bad.jsonl", '{"id": 1, "text": "a"}\n{"id": 2,\n', "bad.jsonl, line 2: it is not JSON"],
    ["cut.jsonl.gz", gzipSync(jsonLines(DOCUMENTS)).subarray(0, 60), "cut.jsonl.gz: its gzip data is damaged"],
    ["fake.xlsx", "id,text", "not an xlsx workbook"],
    [
      "mixed.txt",
      new Uint8Array([...new TextEncoder().encode("图书馆\n".repeat(200_000)), 0xcd, 0xbc, 0xca, 0xff]),
      "mixed.txt, line 200001: it is not valid utf-8",
    ],
  ];
  for (const [name, content, message] of cases) await assertRejects(() => read(write(name, content)), Error, message);
  await assertRejects(
    () => read(write("g.txt", iconv.encode("图书馆", "gbk")), { encoding: "utf-8" }),
    Error,
    "not valid utf-8",
  );
  await assertRejects(() => read(write("c.csv", "id,text\n1,a\n"), { by: ["kind"] }), Error, 'no column "kind"');
});

commandTest("standard input and user dictionaries are read as files are", async ({ wenmai, json, write }) => {
  for (
    const [i, input] of [gzipSync(jsonLines(DOCUMENTS)), iconv.encode(table(ROWS), "big5"), await workbook(ROWS)]
      .entries()
  ) {
    await json(["index", "-o", `i${i}`], { input });
    assertEquals(ids(await json(["search", `i${i}`, "苹果"])), ["2"]);
  }
  const words = write("words.txt", iconv.encode("图书馆周末 100\r\n市立医院门诊部\r\n", "gbk"));
  assertStringIncludes(
    (await wenmai(["segment", "--dictionary", words], { input: "市立图书馆周末开放" })).out,
    " 图书馆周末 ",
  );
});

commandTest("a filter that would miss documents in silence is refused", async ({ json, failure, write }) => {
  await json([
    "index",
    write("t.csv", 'text,price,cost,day\ntea,12.50,"1,300",31/01/2025\ntea,9,5,01/02/2025\n'),
    "-o",
    "i",
  ]);
  assertEquals(ids(await json(["search", "i", "tea", "--filter", "price>10"])), ["1"]);
  for (const [test, cause] of [["cost>10", '"1,300"'], ["day>=2025-01-01", "2025"], ["prize=9", '"prize"']]) {
    assertStringIncludes(await failure(["search", "i", "tea", "--filter", test]), cause);
  }
});

commandTest("text is found under whichever usual name it has", async ({ write }) => {
  const texts = async (name, content) => (await read(write(name, content))).map(({ text }) => text);
  assertEquals(await texts("two.csv", "body,content\ngreen tea,\nblack tea,x\n"), ["green tea", "black tea"]);
  assertEquals(await texts("mixed.jsonl", jsonLines([{ text: "a" }, { content: "b" }, { Text: "c" }])), [
    "a",
    "b",
    "c",
  ]);
  assertEquals(await texts("years.csv", "name,2023,2024\ngreen tea,1,2\n"), ["green tea"]);
});

commandTest("in a folder, settings files and excluded ones are passed over", async ({ folder, write }) => {
  write("d/a.txt", "tea");
  write("d/tsconfig.json", '{"options": {"strict": true}}');
  write("d/old/b.jsonl", "{broken");
  await assertRejects(() => read(`${folder}/d`), Error, "--exclude");
  assertEquals(ids(await read(`${folder}/d`, { exclude: ["old"] })), [`${folder}/d/a.txt`]);
});

commandTest("a file that cannot be opened by its name is reported with the cause", async ({ folder, write }) => {
  write("d/a.txt", "tea");
  Deno.symlinkSync("gone.txt", `${folder}/d/link.txt`);
  // The name is 年度 in GBK. Some file systems refuse it.
  const { code } = await run("sh", ["-c", String.raw`echo tea > "$(printf 'd/\304\352\266\310.txt')"`], {
    cwd: folder,
  });
  const { notices } = await readWithNotices(`${folder}/d`);
  if (code === 0) assertStringIncludes(notices, "1 file whose name is not UTF-8");
  assertStringIncludes(notices, "1 file whose link leads nowhere");
});

commandTest("a JSON object is one document, or holds the documents", async ({ write }) => {
  const comments = [{ content: "nice" }];
  const items = [{ text: "a" }, { text: "b" }];
  const cases = [
    [{ title: "Post", content: "green tea", comments }, ["green tea"]],
    [{ title: "Post", body: "tea", comments, tags: [{ name: "drinks" }] }, ["tea"]],
    [{ name: "Pot", description: "a pot for green tea", reviews: comments }, ["a pot for green tea"]],
    [{ story: "tea", comments }, ["tea"], { text: ["story"] }],
    [{ title: "Export", description: "All that was posted", items }, ["a", "b"]],
    [{ code: 0, message: "success", reviews: items }, ["a", "b"]],
    [{ code: 0, message: "success", data: { total: 2, list: items } }, ["a", "b"]],
    [{ data: ["a", null, "b"] }, ["a", "b"]],
  ];
  for (const [value, texts, flags] of cases) {
    const documents = await read(write("a.json", JSON.stringify(value)), flags);
    assertEquals(documents.map(({ text }) => text), texts, JSON.stringify(value));
  }
});

commandTest("null items are counted, file by file", async ({ write }) => {
  const paths = [write("a.json", '["tea", null, null]'), write("b.jsonl", 'null\n"tea"\nnull\n')];
  const { documents, notices } = await readWithNotices(paths);
  assertEquals(documents.length, 2);
  for (const path of paths) assertStringIncludes(notices, `${path}: passed over 2 null items`);
});

commandTest("year-first dates take one form, and numbers stay as they were typed", async ({ write }) => {
  const dates = {
    "2025-10-5": "2025-10-05",
    "2025/1/31 9:05": "2025-01-31 09:05",
    "2025.1.31": "2025-01-31",
    "2025年1月31日": "2025-01-31",
    "2025年1月31日 星期五 9时5分30秒": "2025-01-31 09:05:30",
    "2025/1/31 下午 3:05:00": "2025-01-31 15:05:00",
    "2025-1-31 12:05 AM": "2025-01-31 00:05",
    "2025-01-31T09:05:30": "2025-01-31 09:05:30",
  };
  const others = ["2025-01-31T09:05:30.250Z", "2025-2-30", "31/1/2025", "2025-1-3-A", "1.10", "12.50", "007", "NaN"];
  const expected = [...Object.values(dates), ...others];
  const cells = [...Object.keys(dates), ...others];
  const csv = write("a.csv", table([["text", "value"], ...[...cells, "1.1", "-3"].map((cell) => ["tea", cell])]));
  assertEquals((await read(csv)).map(({ value }) => value), [...expected, 1.1, -3]);
  const [document] = await read(write("a.jsonl", jsonLines([{ text: cells[0], day: cells[0], log: { days: cells } }])));
  assertEquals(document, { id: "1", text: cells[0], day: expected[0], log: { days: expected } });
});
