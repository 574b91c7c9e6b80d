import { assert, assertEquals, assertThrows } from "@std/assert";
import { createPipeline, QuerySyntaxError } from "../mod.ts";
import { documents, queries } from "./support/boolean_queries.ts";
import { fc, holds, ids, pipelineOf } from "./support/helpers.ts";

const syntax = true;

Deno.test("under every model, a query matches exactly the documents that satisfy it", () => {
  holds(
    300,
    documents,
    queries,
    fc.constantFrom("bm25", "boolean", "vsm", "probabilistic", "lsa", "hybrid"),
    (list, { source, test }, model) => {
      const pipeline = createPipeline({ model }).add(list.map((document, id) => ({ id, ...document })));
      const expected = list.flatMap((document, id) => test(document) ? [String(id)] : []).sort();
      assertEquals(ids(pipeline.search(source, { syntax, limit: Infinity })).sort(), expected);
      assertEquals(pipeline.count(source, { syntax }), expected.length);
    },
  );
});

Deno.test("words side by side bind tightest, and OR loosest", () => {
  const pipeline = pipelineOf(["用 gzip 压缩", "压缩文件", "gzip 手册", "解压文件"]);
  const found = (query) => ids(pipeline.search(query, { syntax })).sort().join("");
  assertEquals(
    ["压缩 NOT gzip", "压缩 解压 NOT gzip", "手册 OR 压缩 NOT gzip", "（压缩 OR 手册） AND gzip", "gzip"].map(found),
    ["2", "24", "23", "13", "13"],
  );
  assert(ids(pipeline.search("压缩 NOT gzip")).includes("1"));
});

Deno.test("prefixes and typos go by the words as written", () => {
  const pipeline = pipelineOf(["running late", "run home", "organization chart", "图书馆"]);
  const found = (query) => ids(pipeline.search(query, { syntax })).sort().join("");
  assertEquals(["runn*", "run*", "ORGANIZ*", "organisation~", "runnign~1", "chat~0", "图书*", "图画馆~"].map(found), [
    "1",
    "12",
    "3",
    "3",
    "1",
    "",
    "4",
    "4",
  ]);
});

Deno.test("a syntax error points at its place", () => {
  const places = {
    "tea AND": 7,
    "tea (cup": 4,
    "tea) cup": 3,
    'tea "cup': 4,
    "tea colour:red": 4,
    "OR tea": 0,
    "tea *": 4,
    "tea~3": 0,
  };
  for (const [query, position] of Object.entries(places)) {
    assertEquals(
      assertThrows(() => createPipeline().search(query, { syntax }), QuerySyntaxError).position,
      position,
      query,
    );
  }
});

Deno.test("any input is answered or refused as a syntax error, and as prose it is always answered", () => {
  const pipeline = pipelineOf(["tea 茶"]);
  const piece = fc.constantFrom(
    "(",
    ")",
    '"',
    "“",
    " AND ",
    " OR ",
    " NOT ",
    "text:",
    ":",
    "*",
    "~",
    "tea",
    "茶",
    " ",
    "\ud800",
    "。",
  );
  holds(500, fc.array(piece, { maxLength: 10 }), (pieces) => {
    const query = pieces.join("");
    assert(pipeline.search(query).length <= 1);
    try {
      assert(pipeline.search(query, { syntax }).length <= 1);
    } catch (error) {
      assert(error instanceof QuerySyntaxError && error.position <= query.length, error.stack);
    }
  });
});

Deno.test("prefixes and typos reach into compounds", () => {
  const pipeline = pipelineOf(["smb.conf file", "用gzip压缩", "smb and gzip"]);
  const found = (query) => ids(pipeline.search(query, { syntax })).join("");
  assertEquals(["smb.c*", "smb.conf*", "smb.cnof~", "用gz*"].map(found), ["1", "1", "1", "2"]);
});
