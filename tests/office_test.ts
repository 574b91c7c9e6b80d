import { assert, assertEquals, assertRejects } from "@std/assert";
import { Buffer } from "node:buffer";
import { strToU8, unzipSync, zipSync } from "../internal/packages/fflate.ts";
import { readDocuments } from "../io/read/documents.ts";
import { hyphenMender } from "../io/read/pdf/hyphens.ts";
import { commandTest } from "./support/helpers.ts";

const fixture = (name) => `${import.meta.dirname}/fixtures/office/${name}`;
const SENTENCE = /图书馆在.*。/.exec(Deno.readTextFileSync(fixture("guide.fodt")))[0];

async function read(path, flags = {}, notices = []) {
  const batches = await Array.fromAsync(readDocuments([path], flags, { notify: (notice) => notices.push(notice) }));
  return batches.flatMap(({ documents }) => documents).map((each) => ({ ...each, id: each.id.split("/").at(-1) }));
}

const shown = (documents) => documents.map(({ id, title, text }) => [id, title, text]);

/** A fixture with one part rewritten. */
function edited(name, part, edit) {
  const parts = unzipSync(Deno.readFileSync(fixture(name)));
  parts[part] = strToU8(edit(new TextDecoder().decode(parts[part])));
  return Buffer.from(zipSync(parts));
}

/** A PDF whose pages have these lines, in a Chinese font that is not embedded. */
function pdfOf(pages) {
  const hex = (line) => Buffer.from(line, "utf16le").swap16().toString("hex");
  const font = `<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font
    /Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>
    /FontDescriptor<</Type/FontDescriptor/FontName/STSong-Light/Flags 6>>>>]>>`;
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, i) => `${3 + 2 * i} 0 R`).join(" ")}]>>`,
    ...pages.flatMap((lines, i) => {
      const content = `BT /F 12 Tf 16 TL 50 700 Td ${lines.map((line) => `<${hex(line)}> Tj T*`).join(" ")} ET`;
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F ${font}>>>>/Contents ${4 + 2 * i} 0 R>>`,
        `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, i) => `${i + 1} 0 obj\n${object}\nendobj\n`).join("");
  return `%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF`;
}

Deno.test("a docx gives its sections with notes, boxes and tables, and without deleted text", async () => {
  const sections = await read(fixture("guide.docx"), { split: true });
  assertEquals(shown(sections), [
    ["guide.docx#借阅", "借阅", SENTENCE],
    ["guide.docx#费用", "借阅 › 费用", "复印收费\n学生半价\n每年调整\n请备零钱\n黑白\n两角"],
  ]);
  assert(sections.every(({ page }) => page.endsWith("guide.docx")));
});

commandTest("a field gives its result and not its code, whatever the file is called", async ({ write }) => {
  const mark = (type) => `<w:fldChar w:fldCharType="${type}"/>`;
  const field = (code, result) => `${mark("begin")}${code}${mark("separate")}<w:t>${result}</w:t>${mark("end")}`;
  const run = field(`<w:instrText>IF</w:instrText>${field("", "inner")}`, "A &amp; B");
  const body = `<w:body><w:p><w:r>${run}</w:r></w:p></w:body>`;
  const bytes = edited("guide.docx", "word/document.xml", (xml) => xml.replace(/<w:body>.*<\/w:body>/s, body));
  assertEquals((await read(write("a.doc", bytes)))[0].text, "A & B");
});

/** A docx with this body, whose links name their kinds as strict files do. */
function docxOf(body, parts = {}) {
  const type = "http://purl.oclc.org/ooxml/officeDocument/relationships";
  const link = (kind, target) => `<Relationship Id="${kind}" Type="${type}/${kind}" Target="${target}"/>`;
  const files = {
    "_rels/.rels": link("officeDocument", "word/document.xml"),
    "word/_rels/document.xml.rels": Object.keys(parts).map((kind) => link(kind, `${kind}.xml`)).join(""),
    "word/document.xml": `<w:body>${body}</w:body>`,
  };
  for (const [kind, xml] of Object.entries(parts)) files[`word/${kind}.xml`] = xml;
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]))));
}

const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;

commandTest("a docx gives its text once and in order, however Word wraps it", async ({ write }) => {
  const either = (choice, fallback) =>
    `<mc:AlternateContent><mc:Choice>${choice}</mc:Choice><mc:Fallback>${fallback}</mc:Fallback></mc:AlternateContent>`;
  const box = `<w:txbxContent><w:p>${run("框")}</w:p></w:txbxContent>`;
  const table = (cell) => `<w:tbl><w:tr><w:tc>${cell}</w:tc></w:tr></w:tbl>`;
  const paragraphs = [
    `<w:sdt><w:sdtContent>${run("甲")}</w:sdtContent></w:sdt><w:hyperlink>${run("乙")}</w:hyperlink>`,
    `<w:smartTag>${run("丙")}</w:smartTag>${either(box, box)}`,
    run("好") + either(`<w16se:symEx w16se:char="1F60A"/>`, "<w:t>😊</w:t>"),
    `<w:pict><v:shape><v:textpath string="喜报"/></v:shape></w:pict>`,
    "<m:f><m:num><m:t>1</m:t></m:num><m:den><m:t>2</m:t></m:den></m:f>",
  ];
  const nested = table(`${table(`<w:p>${run("内")}</w:p>`)}<w:p>${run("外")}</w:p>`);
  const body = paragraphs.map((xml) => `<w:p>${xml}</w:p>`).join("") + nested;
  assertEquals((await read(write("a.docx", docxOf(body))))[0].text, "甲乙\n丙\n框\n好😊\n喜报\n1/2\n内\n外");
});

commandTest("a chart gives each label once, under a heading whose style has a Chinese name", async ({ write }) => {
  const cache = (kind, value) => `<c:${kind}Cache><c:pt><c:v>${value}</c:v></c:pt></c:${kind}Cache>`;
  const series = (name) =>
    `<c:ser><c:tx>${cache("str", name)}</c:tx><c:cat>${cache("str", "华东")}</c:cat>${cache("num", 4.3)}</c:ser>`;
  const chart = `<c:chart><c:tx><a:p><a:t>预算</a:t></a:p></c:tx>${series("R&amp;D")}${series("销售")}</c:chart>`;
  const styles = `<w:style w:styleId="2"><w:name w:val="标题 1"/></w:style>`;
  const body = `<w:p><w:pPr><w:pStyle w:val="2"/></w:pPr>${run("费用")}</w:p><w:p><c:chart r:id="chart"/></w:p>`;
  const [{ title, text }] = await read(write("a.docx", docxOf(body, { chart, styles })), { split: true });
  assertEquals([title, text], ["费用", "预算\nR&D\n华东\n销售"]);
});

commandTest("a pptx gives its slides in the order shown, with their notes", async ({ write }) => {
  const notices = [];
  assertEquals(shown(await read(fixture("talk.pptx"), { split: true }, notices)), [
    ["talk.pptx#slide=1", "年度报告", "读者增加\n先感谢志愿者"],
    ["talk.pptx#slide=3", "年度报告 › 计划", "延长开放"],
  ]);
  assert(notices[0].includes("no text on slide 2;"));
  const reverse = (list) => list.match(/<[^>]+>/g).reverse().join("");
  const bytes = edited("talk.pptx", "ppt/presentation.xml", (xml) => xml.replace(/(?:<p:sldId [^>]+>)+/, reverse));
  assertEquals(shown(await read(write("a.pptx", bytes), { split: true }))[0], ["a.pptx#slide=1", "计划", "延长开放"]);
});

Deno.test("a PDF's sentence is whole across lines, pages and footers", async () => {
  const [{ text }] = await read(fixture("guide.pdf"));
  assert(text.split("\n").includes(SENTENCE), text);
  const pages = await read(fixture("guide.pdf"), { split: true });
  assertEquals(pages.slice(0, 2).map(({ id }) => id), ["guide.pdf#page=1", "guide.pdf#page=2"]);
  assert(pages.every(({ text }) => !text.includes(SENTENCE)));
});

commandTest("a font need not be embedded, and pages without text are named", async ({ write }) => {
  const notices = [];
  const path = write("a.pdf", pdfOf([["通知", "图书馆在周末照常开", "放。"], [], [], ["欢迎"], []]));
  assertEquals((await read(path, {}, notices))[0].text, "通知\n图书馆在周末照常开放。\n欢迎");
  assert(notices[0].includes("pages 2-3, 5 "), notices[0]);
});

Deno.test("a hyphen at a line's end stays only where it belongs to the word", () => {
  const mend = hyphenMender(["read-only data, a base and a database", "user and space"]);
  const kept = ["read-only", "well-known", "UTF-8", "anti-American", "e-mail", "user-space"];
  for (const word of [...kept, "infor-mation", "data-base"]) {
    const [head, tail] = word.split("-");
    assertEquals(mend(`the ${head}-`, tail) + tail, `the ${kept.includes(word) ? word : head + tail}`);
  }
});

commandTest("a file that cannot be read is named with its cause", async ({ write }) => {
  const old = Buffer.from("d0cf11e0a1b11ae1", "hex");
  function claiming(size) {
    const bytes = edited("guide.docx", "word/document.xml", (xml) => xml + " ".repeat(1 << 20));
    bytes.writeUInt32LE(size, bytes.lastIndexOf("word/document.xml") - 22);
    return bytes;
  }
  function workbookClaiming(size) {
    const bytes = Buffer.from(zipSync({ "xl/workbook.xml": new Uint8Array(1 << 20) }));
    bytes.writeUInt32LE(size, bytes.lastIndexOf("xl/workbook.xml") - 22);
    return bytes;
  }
  const cases = [
    ["scan.pdf", pdfOf([[]]), "it has no text"],
    ["locked.pdf", Deno.readFileSync(fixture("encrypted.pdf")), "it is encrypted"],
    ["cut.pdf", Deno.readFileSync(fixture("guide.pdf")).slice(0, 900), "it is damaged"],
    ["cut.docx", Deno.readFileSync(fixture("guide.docx")).slice(0, 3000), "it is damaged"],
    ["empty.pptx", "", "it is damaged"],
    ["old.wps", old, "it is in an old binary format"],
    ["locked.docx", Buffer.concat([old, Buffer.from("EncryptedPackage", "utf16le")]), "it is encrypted"],
    ["large.docx", claiming(2 ** 30), "it unpacks to more than the limit of 256 MB"],
    ["lying.docx", claiming(100), "it is damaged: word/document.xml is larger"],
    ["large.xlsx", workbookClaiming(2 ** 31), "it unpacks to more than the limit of 1024 MB"],
    ["lying.xlsx", workbookClaiming(100), "it is damaged: xl/workbook.xml is larger"],
  ];
  for (const [name, content, cause] of cases) {
    await assertRejects(() => read(write(name, content)), Error, `${name}: ${cause}`);
  }
});

commandTest("in a folder, old files are named and lock files are not read", async ({ folder, write }) => {
  write("a.pdf", pdfOf([["通知"]]));
  for (const name of ["~$a.docx", "b.doc", "c.PPT"]) write(name, "x");
  const notices = [];
  assertEquals(shown(await read(folder, {}, notices)), [["a.pdf", undefined, "通知"]]);
  assert(/old binary.*b\.doc.*c\.PPT/.test(notices.join()));
});
