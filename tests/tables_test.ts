import { assert, assertEquals, assertMatch, assertRejects, assertStringIncludes } from "@std/assert";
import { strToU8, zipSync } from "../internal/packages/fflate.ts";
import { commandTest, fc } from "./support/helpers.ts";
import { readWithNotices } from "./support/reading.ts";

const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at + 1)}\n`).join("");

async function textsOf(path, flags) {
  const { documents } = await readWithNotices(path, flags);
  return documents.map(({ text }) => text);
}

commandTest("the first row is the header, whatever it or a later cell says", async ({ write }) => {
  const cases = [
    ["id,kind,notes\n1,post,tea\n2,comment,coffee\n3,post,milk", ["tea", "coffee", "milk"]],
    [",type,text\n0,post,tea\n1,comment,milk", ["tea", "milk"]],
    [",,text\nx,title,tea\nx,body,milk", ["tea", "milk"]],
    ["name,text,\nAnn,tea,\nBob,milk,comment\nCy,water,", ["tea", "milk", "water"]],
    ["text,label\ngood\nbad,no\nfair,text", ["good", "bad", "fair"]],
    ["feedback\ngood, clean\nnoisy\ncheap, but far", ["good, clean", "noisy", "cheap, but far"]],
    ["text\ngood,clean\ncheap,far", ["good,clean", "cheap,far"]],
    ["日期,您对本次服务的建议,评分\n2025-01-01,多开窗口,5", ["多开窗口"]],
    ["date,What did you like most?,score\n2025-01-01,the tea,5", ["the tea"]],
    ["日期,货品,订单创建时间\n2025-01-01,绿茶,2025年1月1日 10:00", ["绿茶"]],
    ["姓名,如有建议，请写下。\n甲,窗口太少，要排队。", ["窗口太少，要排队。"]],
    ["word,count\nsum,5\ntea,3", ["sum", "tea"]],
  ];
  for (const [content, texts] of cases) assertEquals(await textsOf(write("a.csv", content)), texts, content);
});

commandTest("notes around a table are passed over and counted", async ({ write }) => {
  const notes = lines(13, (n) => ["账单明细", "账号,甲", "本单仅供参考,不作凭证,请核对", "----"][n % 4]);
  for (const pad of ["", "\t"]) {
    const rows = lines(5, (n) => `2025-01-0${n} 10:00${pad},"甲店"${pad},第${"一二三四五"[n - 1]}种茶${pad}`);
    const path = write(
      "a.csv",
      `${notes}时间,店铺,货品\n${rows}----\n以上记录由系统生成并且仅供本人核对使用不得转交他人\n`,
    );
    const { documents, notices } = await readWithNotices(path);
    assertEquals(documents.length, 5);
    assertEquals(documents[4], { id: "5", text: "第五种茶", 时间: "2025-01-05 10:00", 店铺: "甲店" });
    assertStringIncludes(notices, "13 lines above the header, which is line 14");
    assertStringIncludes(notices, "2 lines of notes or subtotals, from line 20");
  }
});

commandTest("closing notes with commas are no rows, even below a short table", async ({ write }) => {
  const rows = lines(2, (n) => `${n}0\t,2025-01-0${n} ,甲店 ,绿茶 ,12.50 ,\n`.trimEnd());
  const notes = "----\n共2笔记录\n已收入:0笔,0.00元\n待收入:0笔,0.00元\n已支出:2笔,25.00元\n";
  const path = write("a.csv", `交易记录明细查询\n----\n单号 ,时间 ,店铺 ,内容 ,金额 ,\n${rows}${notes}`);
  const { documents, notices } = await readWithNotices(path);
  assertEquals(documents.map(({ text }) => text), ["绿茶", "绿茶"]);
  assertStringIncludes(notices, "5 lines of notes or subtotals, from line 6");
});

commandTest("a data frame's header may name its columns by numbers", async ({ write }) => {
  const path = write("a.csv", ",0,1\n0,green tea,3\n1,black tea,4\n");
  await assertRejects(() => textsOf(path), Error, "line 1: this looks like data");
  assertEquals(await textsOf(path, { text: ["0"] }), ["green tea", "black tea"]);
  assertEquals(await textsOf(write("b.csv", ",text,1\n0,tea,\n1,milk,4\n")), ["tea", "milk"]);
});

commandTest("a lone line of JSON is unwrapped only if it is a reply", async ({ write }) => {
  const cases = [
    [{ data: [{ text: "tea" }, { text: "milk" }] }, ["tea", "milk"]],
    [{ message: "ok", items: [{ text: "tea ".repeat(30_000) }] }, ["tea ".repeat(30_000)]],
    [{ reviews: [{ text: "tea" }] }, ["tea"]],
    [{ id: 7, name: "order", items: [{ text: "tea" }] }, ["order"]],
    [{ name: "tea", sizes: [{ text: "small" }] }, ["tea"]],
  ];
  for (const [value, texts] of cases) assertEquals(await textsOf(write("reply", JSON.stringify(value))), texts);
});

commandTest("a stray quotation mark swallows no row", async ({ write }) => {
  for (const last of ['a 15" screen', 'a screen of 15"', "a screen"]) {
    const texts = ['"Best hotel ever', "bad room", last];
    const saved = (delimiter) => `id${delimiter}text\n${lines(3, (n) => n + delimiter + texts[n - 1])}`;
    assertEquals(await textsOf(write("a.tsv", saved("\t"))), texts);
    await assertRejects(() => textsOf(write("a.csv", saved(","))), Error, "line 2: a quotation mark");
  }
  assertEquals(await textsOf(write("b.tsv", 'id\ttext\n1\t"a ""b""\nc"\n2\t"d" e\n')), ['a "b"\nc', '"d" e']);
  assertEquals(await textsOf(write("b.csv", 'id,text\n1,"good\ncheap, but far"\n')), ["good\ncheap, but far"]);
});

commandTest("a table whose shape can be read in two ways is refused", async ({ write }) => {
  const cases = [
    ["feedback\ngood, clean\ncheap, but far", "line 1: this may be a title"],
    ["反馈\n好,干净\n便宜,太远", "line 1: this may be a title"],
    ["name,text\nAnn,good, clean\nBob,cheap, far\nCy,fine", "line 2: it has 3 cells"],
    ["id,text\n1,a,b,c,d\n2,e,f,g,h", "line 2: it has 5 cells"],
    ["2025-01-01,tea\n2025-01-02,milk", "line 1: this looks like data"],
  ];
  for (const [content, message] of cases) await assertRejects(() => textsOf(write("a.csv", content)), Error, message);
});

commandTest("a row costs no more than its cells, however wide the header", async ({ write }) => {
  const header = Array.from({ length: 50_000 }, (_, at) => `c${at}`);
  const texts = await textsOf(write("a.csv", `text,${header}\n${lines(20_000, () => "tea,x")}`));
  assertEquals(texts.length, 20_000);
});

const CELLS = ["text", "comment", "id", "评论", "title", "green tea", "好喝", "7", "2025-01-31", "很好，再来。"];
const AWKWARD = ['"Best', '15"', 'a "b" c', '"', "a, b", "a;b", "a\tb", "a\nb", "a|b"];
const NOTES = ["Report", "text", "评论", "Exported by the shop", "----", "注意：仅供参考"];

const tables = fc.record({
  rows: fc.array(fc.array(fc.constantFrom("", ...CELLS, ...CELLS, ...AWKWARD), { minLength: 4, maxLength: 4 }), {
    minLength: 1,
    maxLength: 12,
  }),
  width: fc.integer({ min: 1, max: 5 }),
  notes: fc.oneof(fc.constant([]), fc.array(fc.constantFrom(...NOTES), { maxLength: 80, size: "max" })),
  delimiter: fc.constantFrom(",", ";", "\t", "|"),
  ending: fc.constantFrom("\n", "\r\n", "\r"),
  quoting: fc.constantFrom("needed", "all", "none"),
  index: fc.constantFrom("none", "named", "unnamed"),
  gaps: fc.constantFrom("none", "above the header", "everywhere"),
  isPadded: fc.boolean(),
  hasTotals: fc.boolean(),
});

/** A table as a program would save it, with a mark such as `<b>` in each row's text. */
function save({ rows, width, notes, delimiter, ending, quoting, index, gaps, isPadded, hasTotals }) {
  const isRaw = quoting === "none";
  const marks = rows.map((_, at) => `<${String.fromCharCode(97 + at)}>`);
  const usable = (cell) => isRaw ? cell.replaceAll(delimiter, " ").replaceAll("\n", " ") : cell;
  const texts = rows.map(([first], at) => usable(at % 2 ? `${first} ${marks[at]}` : `${marks[at]} ${first}`).trim());
  const indexed = (cells, number) => index === "none" ? cells : [number, ...cells];
  const header = indexed(["text", "kind", "shop", "note", "tag"].slice(0, width), index === "named" ? "no" : "");
  const body = rows.map((cells, at) => indexed([texts[at], ...cells.slice(0, width - 1).map(usable)], `${at}`));
  const padded = (cells) => isPadded ? header.map((_, at) => cells[at] ?? "") : cells;
  // A title cannot be told from the header of one column.
  const titles = header.length > 1 ? notes.map((note) => padded([note])) : [];
  const totals = hasTotals && header.length > 1 ? [padded(["Total", "12"])] : [];
  const needsQuotes = (cell) => quoting === "all" || (!isRaw && (/["\n]/.test(cell) || cell.includes(delimiter)));
  const quoted = (cell) => needsQuotes(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const gap = gaps === "above the header" ? [padded([])] : [];
  const content = [...titles, ...gap, header, ...body, ...totals]
    .map((cells) => cells.map(quoted).join(delimiter) + ending)
    .join(gaps === "everywhere" ? ending : "");
  return { content, texts, passedOver: titles.length + totals.length, columns: header.length };
}

commandTest("every row becomes a document, is counted in a notice, or stops the reading", async ({ write }) => {
  let refusals = 0;
  const runs = 600;
  const property = fc.asyncProperty(tables, async (table) => {
    const { content, texts, passedOver, columns } = save(table);
    // With no quoting, two stray marks can make one sound cell, which no reader can tell from one that was meant.
    fc.pre(table.quoting !== "none" || (columns > 1 && table.delimiter === "\t") || !/"[\r\n,;|]/.test(content));
    let result;
    try {
      result = await readWithNotices(write("a.csv", content));
    } catch (error) {
      assertMatch(
        error.message,
        /line \d+: (?:a quotation mark|this may be a title)/,
        JSON.stringify(content) + error.message,
      );
      assert(table.quoting === "none" || !error.message.includes("quotation mark opens"), content);
      refusals++;
      return;
    }
    assertEquals(result.documents.map(({ text }) => text), texts, JSON.stringify(content));
    const counts = Array.from(result.notices.matchAll(/passed over (\d+)/g), ([, count]) => Number(count));
    assertEquals(counts.reduce((sum, count) => sum + count, 0), passedOver, content);
  });
  await fc.assert(property, { seed: 20270102, numRuns: runs });
  assert(refusals < runs / 6, `${refusals} tables were refused`);
});

/** A workbook. A cell is text, a number, or a number and its format: a pattern or a built-in format's number. */
function workbook(sheets, { date1904 = "false" } = {}) {
  const formats = [0];
  function cellXml(cell, reference) {
    if (typeof cell === "string") return `<c r="${reference}" t="inlineStr"><is><t>${cell}</t></is></c>`;
    const [value, format = 0] = [cell].flat();
    return `<c r="${reference}" s="${formats.push(format) - 1}"><v>${value}</v></c>`;
  }
  function sheetXml({ rows = [], merges = [] }) {
    const cellsXml = (cells, row) => cells.map((cell, at) => cellXml(cell, "ABCDEF"[at] + row)).join("");
    const data = rows.map((cells, at) => `<row r="${at + 1}">${cellsXml(cells, at + 1)}</row>`).join("");
    const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join("");
    return `<worksheet><sheetData>${data}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
  }
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  const kindOf = ({ rows }) => rows ? "worksheet" : "chartsheet";
  const partOf = (sheet, at) => `${kindOf(sheet)}s/sheet${at}.xml`;
  const tabs = sheets.map(({ name, state = "visible" }, at) =>
    `<sheet name="${name}" sheetId="${at + 1}" state="${state}" r:id="s${at}"/>`
  );
  const links = [
    ...sheets.map((sheet, at) => link(`s${at}`, kindOf(sheet), partOf(sheet, at))),
    link("t", "styles", "styles.xml"),
  ];
  const parts = Object.fromEntries(sheets.map((sheet, at) => [`xl/${partOf(sheet, at)}`, sheetXml(sheet)]));
  const isOwn = (format) => typeof format === "string";
  const patterns = formats.map((format, at) =>
    isOwn(format) ? `<numFmt numFmtId="${200 + at}" formatCode="${format}"/>` : ""
  );
  const styles = formats.map((format, at) => `<xf numFmtId="${isOwn(format) ? 200 + at : format}"/>`);
  Object.assign(parts, {
    "[Content_Types].xml": "<Types/>",
    "_rels/.rels": `<Relationships>${link("w", "officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    "xl/workbook.xml": `<workbook><workbookPr date1904="${date1904}"/><sheets>${tabs.join("")}</sheets></workbook>`,
    "xl/styles.xml": `<styleSheet><numFmts>${patterns.join("")}</numFmts><cellXfs>${
      styles.join("")
    }</cellXfs></styleSheet>`,
  });
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

commandTest("a workbook's cells are read as a spreadsheet shows them", async ({ write }) => {
  async function shown(cells, options) {
    const rows = [["text", "value"], ...cells.map((cell) => ["tea", cell])];
    const path = write("a.xlsx", workbook([{ name: "A", rows }], options));
    // The encoding of text files has no bearing on a workbook.
    const { documents } = await readWithNotices(path, { encoding: "utf-8" });
    return documents.map(({ value }) => value);
  }
  const cases = [
    [[0.0833333333333333, 20], "02:00"],
    [[0.0833333333333333, "hh:mm:ss"], "02:00:00"],
    [[0.5, 32], "12:00"],
    [[1.5, "[h]:mm"], "36:00"],
    [[100.5, "[h]:mm"], "2412:00"],
    [[45688, 14], "2025-01-31"],
    [[45688, 31], "2025-01-31"],
    [[45688.0833333333, 22], "2025-01-31 02:00"],
    [[123, "00000"], "00123"],
    [[4005550123, "000\\-000\\-0000"], "400-555-0123"],
    [[12.5, "0.00_ "], "12.50"],
    [[12.345, "0.0"], 12.345],
    [[1300, "#,##0.00"], 1300],
    [0.1 + 0.2, 0.3],
    [12345678901234567891n, "12345678901234567891"],
  ];
  assertEquals(await shown(cases.map(([cell]) => cell)), cases.map(([, value]) => value));
  for (const date1904 of ["1", "true"]) {
    assertEquals(await shown([[44226, 14], [1.5, "[h]:mm"]], { date1904 }), ["2025-01-31", "36:00"]);
  }
});

commandTest("charts and hidden sheets need no --sheet, and a merged cell belongs to each row", async ({ write }) => {
  const rows = [["Sales"], ["kind", "text"], ["tea", "green"], ["", "black"], ["", "water"]];
  const sheets = [
    { name: "Chart" },
    { name: "Data", rows, merges: ["A1:B1", "A3:A4"] },
    { name: "Lists", state: "hidden", rows: [["text"], ["milk"]] },
  ];
  const path = write("a.xlsx", workbook(sheets));
  const { documents, notices } = await readWithNotices(path);
  assertEquals(documents.map(({ kind }) => kind), ["tea", "tea", undefined]);
  assertStringIncludes(notices, 'hidden "Lists"');
  assertEquals(await textsOf(path, { sheet: "Lists" }), ["milk"]);
  const two = write("b.xlsx", workbook([...sheets, { name: "More", rows }]));
  await assertRejects(() => textsOf(two), Error, "give --sheet");
});
