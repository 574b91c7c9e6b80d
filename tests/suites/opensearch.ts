// Needs a running OpenSearch: `deno task test:opensearch`, with WENMAI_OPENSEARCH set if it is not on port 9200.
import { assert, assertAlmostEquals, assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import { inspect } from "node:util";
import * as local from "../../mod.ts";
import { createPipeline, openPipeline, OpenSearchError, RejectedDocumentsError } from "../../opensearch/mod.ts";
import { documents, queries } from "../support/boolean_queries.ts";
import { commandTest, fc, ids, reviews, ROOT } from "../support/helpers.ts";
import { proxy, relaxed, SERVER, twinTest, withIndex } from "../support/opensearch.ts";
import "./opensearch/command.ts";
import "./opensearch/layouts.ts";
import "./opensearch/metadata.ts";
import "./opensearch/search.ts";
import "./opensearch/servers.ts";

const shop = reviews(200).map((review, i) => ({
  ...review,
  title: i % 3 ? review.label : undefined,
  price: i / 4 - 10,
  tags: i % 5 ? [`t${i % 2}`, i % 3] : null,
}));

// With other terms than verbatim ones, BM25 has bonuses and lengths by field, which the server can only come near.
for (const [model, terms] of [[local.bm25({ k1: 1.5, b: 0.5 }), "verbatim"], ["boolean", {}]]) {
  twinTest(
    `${model.name ?? model} scores as the local engine does`,
    { model, terms, fields: { title: 2, text: 1 }, synonyms: [["apple", "苹果"]] },
    shop,
    async (remote, twin) => {
      for (const query of ["苹果 新鲜 苹果", "酒店的房间不错", "apple", "没有的词"]) {
        const options = { limit: Infinity };
        const scores = new Map(twin.search(query, options).map(({ id, score }) => [id, score]));
        const hits = await remote.search(query, options);
        assertEquals(ids(hits).sort(), [...scores.keys()].sort());
        // Lucene keeps a document's length in one byte.
        for (const { id, score } of hits) assertAlmostEquals(score, scores.get(id), 0.02 * score);
      }
    },
  );
}

const mixed = fc.sample(documents, { seed: 1, numRuns: 20 }).flat().map((document, id) => ({ id, ...document }));
twinTest("Boolean queries match exactly the documents that satisfy them", {}, mixed, async (remote) => {
  for (const { source, test } of fc.sample(queries, { seed: 1, numRuns: 150 })) {
    assertEquals(
      ids(await remote.search(source, { syntax: true, limit: 1000 })).sort(),
      mixed.filter(test).map(({ id }) => String(id)).sort(),
      source,
    );
  }
});

/** The server keeps a score in 32 bits. */
function rounded(hits) {
  return hits.map((hit) => ({ ...hit, score: hit.score.toFixed(4) }));
}

twinTest("filters, facets, paging, snippets and edits", { model: "boolean" }, shop, async (remote, twin) => {
  const filters = [
    { label: ["水果", "酒店"] },
    { price: { gt: -5, lte: 2.25 } },
    { price: { gte: 0 }, tags: 1 },
    { tags: null },
    { id: { lt: "r2" } },
    { price: "1" },
  ];
  for (const filter of filters) {
    const options = { filter, offset: 2, limit: 7, snippet: 10, highlights: true, document: true };
    assertEquals(rounded(await remote.search("不错 苹果", options)), rounded(twin.search("不错 苹果", options)));
    assertEquals(
      await remote.facets("不错", ["label", "tags", "price"], { filter }),
      twin.facets("不错", ["label", "tags", "price"], { filter }),
    );
  }
  assertEquals([await remote.remove("r0"), await remote.remove("r0"), await remote.get("r0")], [
    true,
    false,
    undefined,
  ]);
  await remote.add([{ id: "r1", text: "芒果" }, { id: "r1", text: "榴莲" }]);
  assertEquals([await remote.get("r1"), await remote.count("")], [{ id: "r1", text: "榴莲" }, 199]);
});

const odd = ["a:b", "*", '"', "x y", "(", "_id", "长".repeat(300), "\ud800", "%0020"].map((text, i) => ({
  id: `a/../${i}?`,
  text: `${text}|pad`,
  "a.b": text.toWellFormed(),
}));
const bars = {
  name: "bars",
  segment: (text, emit) =>
    [...text.matchAll(/[^|]+/g)].forEach(({ 0: token, index }) => emit(index, index + token.length)),
};
twinTest(
  "any segmenter works, and text is never read as syntax",
  { segmenter: bars, terms: "verbatim" },
  odd,
  async (remote) => {
    for (const { id, text, ...filter } of odd) {
      assertEquals(ids(await remote.search(text.slice(0, -4))), [id]);
      assertEquals(ids(await remote.search("pad", { filter })), [id]);
    }
    assertEquals([await remote.search("*:*"), await remote.search("长".repeat(299)), await remote.remove(odd[0].id)], [
      [],
      [],
      true,
    ]);
  },
);

twinTest(
  "what differs or cannot be done faithfully is refused by name",
  { terms: { stem: false } },
  shop.slice(0, 3),
  async (remote, _, url) => {
    const segmenter = local.maxProbability({ dictionary: local.bundledDictionary().add("云原生") });
    const refusals = [
      [{}, "terms"],
      [{ segmenter }, "segmenter"],
      [{ model: "lsa" }, '"lsa"'],
      [{ similarity: "cosine" }, '"cosine"'],
      [{ model: local.bm25({ idf: "robertson" }) }, '"robertson"'],
      [{ fields: { text: 0.5 } }, "0.5"],
    ];
    for (const [options, name] of refusals) {
      await assertRejects(
        () => createPipeline({ url, ...options }),
        TypeError,
        name,
      );
    }
    await assertRejects(() => remote.search("茶", { feedback: true }), TypeError, '"feedback"');
    await assertRejects(() => openPipeline({ url: `${url}-none` }), OpenSearchError, "no such index");
    await assertRejects(() => openPipeline({ url: `${SERVER}/*` }), TypeError, "index name");
    await using opened = await openPipeline({ url });
    assertEquals(await opened.count(""), 3);
    await withIndex(async (foreign) => {
      await (await fetch(foreign, { method: "PUT" })).text();
      await assertRejects(() => createPipeline({ url: foreign }), TypeError, "not a Wenmai index");
    });
  },
);

Deno.test(
  "a load retries what may be retried, and reports every rejected document",
  relaxed,
  () =>
    withIndex(async (_, name) => {
      let bulks = 0;
      await using server = proxy(async ({ pathname, body, forward }) => {
        if (!pathname.endsWith("_bulk") || ++bulks > 2) return;
        if (bulks === 1) return Response.json({ error: { type: "busy", reason: "later" } }, { status: 429 });
        // The first document is turned away for now, and the second for good.
        const { items } = await (await forward(body.split("\n").slice(4).join("\n"))).json();
        return Response.json({
          items: [
            ...[429, 400].map((status) => ({ index: { status, error: { type: "refused", reason: "no" } } })),
            ...items,
          ],
        });
      });
      await using remote = await createPipeline({ url: `${server.origin}/${name}`, replicas: 0 });
      const error = await assertRejects(
        () => remote.add([...shop.slice(0, 5), { id: "bad", text: {} }, { id: "x".repeat(600) }]),
        RejectedDocumentsError,
      );
      assertEquals([error.rejected.map(({ id }) => id.slice(0, 3)).sort(), error.stored], [["bad", "r1", "xxx"], 4]);
      assertEquals(ids(await remote.search("NOT 榴莲", { syntax: true })), ["r0", "r2", "r3", "r4"]);
    }),
);

Deno.test("a load reads its source no faster than the server takes it", relaxed, () =>
  withIndex(async (_, name) => {
    let read = 0;
    let sent = 0;
    let mostAhead = 0;
    await using server = proxy(async ({ pathname, body }) => {
      if (!pathname.endsWith("_bulk")) return;
      await new Promise((resolve) => setTimeout(resolve, 200));
      mostAhead = Math.max(mostAhead, read - sent);
      sent += body.split("\n").length >> 1;
    });
    function* source() {
      while (read < 400) yield { id: read++, text: "tea", padding: { text: "x".repeat(50_000) } };
    }
    await using remote = await createPipeline({ url: `${server.origin}/${name}`, replicas: 0 });
    assertEquals(await remote.add(source()), 400);
    assert(mostAhead < 100, `${mostAhead} documents were read ahead`);
  }));

commandTest(
  "the command takes a URL, and credentials are sent but never printed",
  ({ wenmai, json, failure }) =>
    withIndex(async (_, name) => {
      await using server = proxy(({ request }) =>
        request.headers.get("authorization") === `Basic ${btoa("admin:s3cret")}`
          ? undefined
          : new Response("", { status: 401 })
      );
      const url = `${server.origin}/${name}`;
      const env = { OPENSEARCH_USERNAME: "admin", OPENSEARCH_PASSWORD: "s3cret" };
      const { out } = await wenmai([
        "index",
        `${ROOT}examples/sample.jsonl`,
        "-o",
        url.replace("//", "//admin:s3cret@"),
        "--replicas",
        "0",
      ]);
      assertEquals(out, `${url}: 9 documents (9 stored now)\n`);
      assertEquals(ids(await json(["search", url, "图书馆 NOT 地铁", "--syntax"], { env })), ["library"]);
      const wrong = url.replace("//", "//admin:wr0ng@");
      const message = await failure(["search", wrong, "茶"]);
      assertStringIncludes(message, "credentials");
      const logged = inspect(await assertRejects(() => openPipeline({ url: wrong }), OpenSearchError), {
        depth: 10,
        showHidden: true,
      });
      assert(
        ![message, logged, await failure(["topics", wrong])].some((text) =>
          text.includes("wr0ng") || text.includes(btoa("admin:wr0ng"))
        ),
      );
    }),
);
