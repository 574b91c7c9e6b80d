import { assert, assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import { parse } from "../internal/packages/csv_parse.ts";
import { fc } from "./support/helpers.ts";
import { strFromU8, unzipSync } from "../internal/packages/fflate.ts";
import { writeXlsx } from "./support/packages/write_xlsx.ts";
import { writeTable } from "../files.ts";
import { NumberWriter } from "../io/write/number_writer.ts";
import { readRows } from "../read.ts";
import { inProcessTest } from "./support/in_process.ts";

const QUIET = { onNotice() {} };
const csvAt = (path) => parse(Deno.readFileSync(path), { bom: true });

/** The cells of a workbook, straight from its XML: text as strings, and all else as numbers. */
function cellsAt(path) {
  const parts = unzipSync(Deno.readFileSync(path));
  const sheet = strFromU8(parts["xl/worksheets/sheet1.xml"]);
  assert(!/<f[ >]/.test(sheet), "it has a formula");
  const cells = sheet.matchAll(/<c r="(\w+)"[^>]*>(?:<is><t[^>]*>([^<]*)|<v>([^<]*))/g);
  return Object.fromEntries(Array.from(cells, ([, at, text, number]) => [at, text ?? Number(number)]));
}

async function copy(input, output, columns = { mark: (id) => `#${id}` }) {
  await writeTable(output, (await readRows(input, QUIET)).withColumns(columns));
}

inProcessTest("text never becomes a formula, and what only looks like one stays", async ({ folder }) => {
  const formulas = ["=1+1", "+A1", "-1+1", "@SUM(A1)", " =1", "\t=1", "＝1", "-2+3+cmd|' /C calc'!A0", "+86-138-0013"];
  const harmless = ["-5", "-1,300.50", "-5%", "+86 138 0013 8000", "+1 (555) 010-0199", "007", "-", "a=b"];
  const table = { columns: ["=name"], rows: [...formulas, ...harmless].map((text) => [text]) };
  await writeTable(`${folder}/t.csv`, table);
  assertEquals([...Deno.readFileSync(`${folder}/t.csv`).subarray(0, 3)], [0xef, 0xbb, 0xbf]);
  assertEquals(csvAt(`${folder}/t.csv`).flat(), ["'=name", ...formulas.map((text) => `'${text}`), ...harmless]);
  await writeTable(`${folder}/t.xlsx`, table);
  assertEquals(Object.values(cellsAt(`${folder}/t.xlsx`)), ["=name", ...formulas, ...harmless]);
});

inProcessTest("any text comes back from a workbook as it went in", async ({ folder }) => {
  const piece = fc.constantFrom(..."a 茶😀,\"'=<&\n\r\t\0\x07\x1b\uffff", "_x000D_", "_x005F_", "_x");
  const texts = fc.sample(fc.array(piece).map((pieces) => pieces.join("")), { numRuns: 300, seed: 1 });
  await writeTable(`${folder}/t.xlsx`, texts.map((note) => ({ text: "茶", note })));
  const { rows } = (await readRows(`${folder}/t.xlsx`)).withColumns({});
  assertEquals(rows.map(([, note]) => note ?? ""), texts);
});

inProcessTest("a copy has every row and column as it was typed", async ({ folder, write }) => {
  const rows = [
    ["code", "Mark", "card", "price", "day", "说法"],
    ["007", "x", "110101199003071234", "12.50", "2025/1/5", "  房间很干净，\n早餐也好 "],
    ["12", "", "12", "-5", "", ""],
    ["", "", "", "", "", ""],
    ["13", "y", "", "9.9", "2025-01-31", '他说"隔音差"'],
  ];
  write("in.csv", rows.map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`)).join("\r\n"));
  const expected = rows.map((cells, at) => [...cells, ["mark_2", "#1", "#2", "", "#3"][at]]);
  await copy(`${folder}/in.csv`, `${folder}/out.csv`);
  assertEquals(csvAt(`${folder}/out.csv`), expected);

  await copy(`${folder}/in.csv`, `${folder}/out.xlsx`);
  const { A2, A3, C2, D2, D3, E2 } = cellsAt(`${folder}/out.xlsx`);
  assertEquals([A2, A3, C2, D2, D3, E2], ["007", "12", "110101199003071234", 12.5, -5, "2025/1/5"]);
  await copy(`${folder}/out.xlsx`, `${folder}/back.csv`, {});
  assertEquals(csvAt(`${folder}/back.csv`), expected);
});

inProcessTest("a workbook's dates, times and numbers keep their types", async ({ folder, write }) => {
  const cells = [
    { value: "绿茶" },
    { value: new Date("2025-01-31"), format: "dd/mm/yyyy" },
    { value: 0.15, format: "0%" },
    { value: "42" },
    { value: 7, format: "000" },
    { value: 0.25, format: "hh:mm" },
  ];
  const header = ["text", "day", "share", "code", "padded", "time"].map((value) => ({ value }));
  write("in.xlsx", await writeXlsx([header, cells], { buffer: true }));
  await copy(`${folder}/in.xlsx`, `${folder}/out.xlsx`, {});
  assertEquals(Object.values(cellsAt(`${folder}/out.xlsx`)).slice(6), ["绿茶", 45688, 0.15, "42", 7, 0.25]);
  await copy(`${folder}/out.xlsx`, `${folder}/out.csv`, {});
  assertEquals(csvAt(`${folder}/out.csv`)[1], ["绿茶", "2025-01-31", "0.15", "42", "007", "06:00"]);
});

inProcessTest("each cell of a column keeps its own format", async ({ folder }) => {
  const day = { text: "2025-01-31", value: new Date("2025-01-31"), format: "yyyy-mm-dd" };
  const cells = [day, 45688, { text: "007", value: 7, format: "000" }, 7, "#N/A"];
  await writeTable(`${folder}/t.xlsx`, { columns: ["text", "mixed"], rows: cells.map((cell) => ["茶", cell]) });
  await copy(`${folder}/t.xlsx`, `${folder}/t.csv`, {});
  assertEquals(csvAt(`${folder}/t.csv`).map(([, cell]) => cell), ["mixed", "2025-01-31", "45688", "007", "7", "#N/A"]);
});

inProcessTest("several files of different shapes become one table", async ({ folder, write }) => {
  write("a.jsonl", '{"id":"a","text":"绿茶","tags":["x"],"big":123456789012345678}\n{"id":"b","text":null,"ok":true}');
  write("b.tsv", "text\tid\n红茶\tc\n");
  await copy([`${folder}/a.jsonl`, `${folder}/b.tsv`], `${folder}/out.csv`);
  assertEquals(csvAt(`${folder}/out.csv`), [
    ["id", "text", "tags", "big", "ok", "file", "mark"],
    ["a", "绿茶", '["x"]', "123456789012345678", "", `${folder}/a.jsonl`, "#a"],
    ["b", "", "", "", "true", `${folder}/a.jsonl`, "#b"],
    ["c", "红茶", "", "", "", `${folder}/b.tsv`, "#c"],
  ]);
});

inProcessTest("only a table that is as it was written is replaced, and never an input", async ({ folder, write }) => {
  const path = `${folder}/t.csv`;
  await writeTable(path, [{ text: "one" }]);
  await writeTable(`${folder}/other.csv`, [{ text: "other" }]);
  await writeTable(path, [{ text: "two" }]);
  Deno.writeTextFileSync(path, "mine\n", { append: true });
  await assertRejects(() => writeTable(path, [{ text: "three" }]), Error, "it exists");
  assertEquals(csvAt(path).flat(), ["text", "two", "mine"]);
  await writeTable(path, [{ text: "three" }], { overwrite: true });

  Deno.symlinkSync(path, `${folder}/link.csv`);
  const table = (await readRows(path)).withColumns({});
  await assertRejects(() => writeTable(`${folder}/link.csv`, table, { overwrite: true }), Error, "it is an input");
  await assertRejects(() => writeTable(`${folder}/t.xls`, table), Error, "must end in");
  write("empty.csv", "");
  await writeTable(`${folder}/empty.csv`, table);
});

inProcessTest("what a sheet cannot hold is refused, and leaves no file", async ({ folder }) => {
  const long = [{ text: "茶" }, { text: "茶".repeat(32_768) }];
  const { message } = await assertRejects(() => writeTable(`${folder}/t.xlsx`, long));
  assertStringIncludes(message, 'row 3 of "text"');
  const tall = { columns: ["a"], rows: new Array(2 ** 20).fill([1]) };
  await assertRejects(() => writeTable(`${folder}/t.xlsx`, tall), Error, "write it as .csv");
  assertEquals([...Deno.readDirSync(folder)], []);
});

Deno.test("numbers are written to seven decimals", () => {
  const anySize = fc.oneof(fc.integer(), fc.integer().map((whole) => whole / 1e6), fc.double({ noNaN: true }));
  const writer = new NumberWriter();
  fc.assert(
    fc.property(anySize, (value) => {
      writer.number(value, "\n");
      const written = Number(new TextDecoder().decode(writer.take()));
      assert(written === value || Math.abs(written - value) < 0.7e-7, `${value} became ${written}`);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

inProcessTest("a program's own input is not replaced, though Wenmai wrote it", async ({ folder }) => {
  const path = `${folder}/mine.csv`;
  await writeTable(path, [{ text: "绿茶" }]);
  await readRows(path, QUIET);
  await assertRejects(() => writeTable(path, [{ word: "茶" }]), TypeError, "it is an input");
  await writeTable(path, [{ word: "茶" }], { overwrite: true });
});
