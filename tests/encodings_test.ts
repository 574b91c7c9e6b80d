import { assert, assertEquals, assertRejects } from "@std/assert";
import { Buffer } from "node:buffer";
import { iconv } from "./support/packages/iconv.ts";
import { joined, textOf } from "../io/read/source.ts";

const SIMPLIFIED = "市立图书馆周末开放，欢迎各位读者前来借阅。";
const TRADITIONAL = "這家飯店的房間很乾淨，早餐也非常好吃，下次還會再來。";
const KOREAN = "서울은 대한민국의 수도이며 가장 큰 도시입니다.";

function read(bytes, hints = {}, size = 1 << 16) {
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  return joined(textOf("a.txt", chunks(), hints));
}

Deno.test("Unicode and Chinese encodings are detected, wherever the chunks end", async () => {
  const cases = [
    ...["绿茶", "茶", "😀", "é", "25°", "ação", "", "a", "\x1b[1mbold\x07"].map((text) => [text, "utf-8"]),
    [`id\n${SIMPLIFIED}`, "gbk"],
    [TRADITIONAL, "big5"],
    ["green tea 上海\nblack tea 北京\n", "utf-16le"],
    ["green tea 上海\nblack tea 北京\n", "utf-16be"],
  ];
  for (const size of [1, 3, 1000]) {
    for (const [text, encoding] of cases) assertEquals(await read(iconv.encode(text, encoding), {}, size), text);
    for (const encoding of ["utf-8", "utf-16le", "utf-16be"]) {
      assertEquals(await read(iconv.encode("绿茶", encoding, { addBOM: true }), {}, size), "绿茶");
    }
  }
});

Deno.test("Chinese that comes late decides the encoding", async () => {
  const text = "plain text\n".repeat(150_000) + SIMPLIFIED;
  for (const encoding of ["gbk", "utf-8"]) assert(await read(iconv.encode(text, encoding)) === text);
});

Deno.test("a declared encoding is obeyed", async () => {
  const pages = [
    [`<meta charset="euc-kr">${KOREAN}`, "euc-kr"],
    [`<!--${" ".repeat(2000)}--><meta http-equiv="Content-Type" content="text/html; charset=gbk"><p>学习`, "gbk"],
    ['<?xml version="1.0" encoding="iso-8859-1"?><p>café', "latin1"],
    ['<meta charset="iso-8859-1"><p>café, saved again', "utf-8"],
  ];
  for (const [page, encoding] of pages) assertEquals(await read(iconv.encode(page, encoding), { isHtml: true }), page);
  assertEquals(await read(iconv.encode("绿茶", "utf-16be", { addBOM: true }), { encoding: "utf-16" }), "绿茶");
  assertEquals(await read(iconv.encode("café", "cp1252"), { encoding: "windows-1252" }), "café");
  await assertRejects(() => read(Buffer.from("a"), { encoding: "gkb" }), Error, 'no encoding "gkb"');
});

Deno.test("other encodings are not guessed", async () => {
  const cases = [[KOREAN, "euc-kr"], ["新しいカメラを買いました。", "euc-jp"], ["Müller’s café", "cp1252"], [
    "café",
    "cp1252",
  ]];
  for (const [text, encoding] of cases) {
    const { message } = await assertRejects(() => read(iconv.encode(text, encoding)), Error, "--encoding");
    assert(message.includes("windows-1252"));
  }
});

Deno.test("two characters of GBK are read rightly, or refused", async () => {
  for (const word of ["学习", "系统", "目录", "联通", "绿茶", "毛衣", "中国", "你好"]) {
    const result = await read(iconv.encode(word, "gbk")).catch((error) => error.message);
    assert(result === word || result.includes("--encoding"), `${word}: ${result}`);
  }
});

Deno.test("a character cut short is an error with its line", async () => {
  for (const before of [0, 2, 5000]) {
    for (const after of ["", "\n绿茶\n"]) {
      const lines = `\ufffd${SIMPLIFIED}\n`.repeat(before);
      const bytes = Buffer.concat([Buffer.from(`tea\n${lines}红茶`).subarray(0, -1), Buffer.from(after)]);
      await assertRejects(() => read(bytes), Error, `line ${before + 2}: it is not valid utf-8`);
    }
  }
});

Deno.test("a table of Chinese names is detected at any length, and a Korean or Japanese one is refused", async () => {
  const table = (cells, rows) =>
    Array.from({ length: rows }, (_, at) => `${at},${cells[at % cells.length]},9.90\n`).join("");
  for (const rows of [8, 500]) {
    const simplified = table(["龙井绿茶,杭州", "不锈钢螺丝,深圳", "打印纸,北京", "办公用品,上海"], rows);
    assertEquals(await read(iconv.encode(simplified, "gbk")), simplified);
    const traditional = table(["烏龍茶,台北市", "早餐,高雄市", "訂單,服務態度"], rows);
    assertEquals(await read(iconv.encode(traditional, "big5")), traditional);
    const foreign = [
      [["사과,서울", "배송,고객", "주문,전화"], "euc-kr"],
      [["カメラ,東京都", "新しい商品,大阪府"], "euc-jp"],
      [["カメラ,東京都", "新しい商品,大阪府"], "shift_jis"],
      [["Müller,Köln", "Jürgen,später"], "cp1252"],
    ];
    for (const [cells, encoding] of foreign) {
      await assertRejects(() => read(iconv.encode(table(cells, rows), encoding)), Error, "--encoding");
    }
  }
});

Deno.test("a stray zero does not make UTF-8 into UTF-16", async () => {
  for (const text of ["id\ttext\n1\tgreen\0 tea\n", "id\ttext\n1\t绿茶\0\n"]) {
    assertEquals(await read(Buffer.from(text)), text);
  }
});
