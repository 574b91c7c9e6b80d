import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { ids, jsonLines } from "./support/helpers.ts";
import { inProcessTest } from "./support/in_process.ts";

const SECTIONS = [
  { id: "a", title: "Teleport", text: "teleport moves a dialog", page: "one", date: "2024-01-05", level: 1 },
  { id: "b", title: "Targets", text: "a teleport needs a target", page: "one", date: "2025-03-01", level: 2 },
  { id: "c", title: "对话框", text: "a dialog for 支付宝", page: "two", date: "2025-03-01", level: 1 },
  { id: "d", title: "宝藏", text: "a telescope and a dialog", page: "three", date: "2023-07-09", level: 2 },
];

function searchTest(name, body) {
  inProcessTest(name, async (tools) => {
    await tools.json("index -o ~/i", jsonLines(SECTIONS));
    const found = async (line) => ids(await tools.json(`search ~/i ${line}`));
    const shown = async (line) => (await tools.wenmai(`search ~/i ${line}`)).out;
    await body({ ...tools, found, shown });
  });
}

searchTest("the count and the facets follow the flags of the search", async ({ json, found, shown }) => {
  assertMatch(await shown("teleport dialog -n 1"), /\n\n4 documents match\.\n$/);
  assertMatch(await shown("teleport dialog --match all"), /\n\n1 document matches\.\n$/);
  assertMatch(await shown("tele --prefix"), /\n\n3 documents match\.\n$/);
  assertMatch(await shown("tele --prefix --distinct page"), /\n\n2 documents match, counting one for each page\.\n$/);
  assertMatch(await shown("dialog --filter level=1"), /\n\n2 documents match\.\n$/);
  assertEquals(await found("teleport dialog --match all"), ["a"]);
  const facetsOf = async (line) => (await json(`search ~/i ${line} --facet page`)).facets.page;
  assertEquals(await facetsOf("teleport dialog --match all"), [{ value: "one", count: 1 }]);
  assertEquals(await facetsOf("telep --prefix"), [{ value: "one", count: 2 }]);
});

searchTest("approximate hits are marked, and guesses are told", async ({ wenmai, found, shown }) => {
  assertMatch(
    await shown("支付宝"),
    /^1\. c {2}对话框 {2}[\d.]+\n.*\n2\. d .*\(approximate\)\n.*\n\n1 document matches/,
  );
  assertMatch(await shown("teleprot"), /^Showing results for teleport in place of "teleprot"\.\n1\. a /);
  assertMatch(await shown("teleprot"), /No document matches exactly\.\n$/);
  assertEquals(await shown("teleprot --no-forgive"), "No hits.\n");
  assertEquals(await found("teleprot"), ["a", "b"]);
  assertStringIncludes((await wenmai("search ~/i teleprot --json")).err, "Showing results for teleport");
  assertEquals((await wenmai(["search", "~/i", ""])).out, "No hits.\n");
});

searchTest("a summary gives a script the count and the guesses", async ({ json, refuses }) => {
  const page = await json("search ~/i dialog -n 1 --summary");
  assertEquals([page.hits.length, page.count, page.corrections], [1, 3, []]);
  const guessed = await json("search ~/i teleprot --summary --facet page");
  assertEquals([guessed.count, guessed.corrections[0].tried, guessed.facets], [0, ["teleport"], { page: [] }]);
  await refuses("search ~/i dialog --summary", "without --json");
});

searchTest("matches that are not shown are not called missing", async ({ wenmai, shown }) => {
  assertEquals(await shown("dialog -n 0"), "3 documents match.\n");
  assertEquals(await shown("dialog --offset 10"), "No hits after the first 10.\n\n3 documents match.\n");
  assertEquals(await shown("--facet page -n 0"), "4 documents match.\n\npage: one (2), three (1), two (1)\n");
  assertMatch((await wenmai(["search", "~/i", "", "--facet", "page"])).out, /^1\. a {2}Teleport\n/);
});

searchTest("verbatim terms are not forgiven", async ({ json, found }) => {
  await json("index -o ~/i --terms verbatim", "");
  assertEquals(await found("teleprot"), []);
});

searchTest("hits can be sorted, grouped and listed with no words", async ({ json, refuses, found, shown }) => {
  assertEquals(await found("dialog --sort date"), ["d", "a", "c"]);
  assertEquals(await found("--sort date:desc --sort level:asc"), ["c", "b", "a", "d"]);
  assertEquals(await found("--sort date:desc --sort level:desc --distinct page"), ["b", "c", "d"]);
  assertMatch(await shown("--filter level=2"), /^1\. b {2}Targets\n.*\n2\. d {2}宝藏\n.*\n\n2 documents match/);
  assertEquals(ids(await json("similar ~/i d --distinct page")).sort(), ["a", "c"]);
  await refuses("search ~/i dialog --sort dat:desc", '--sort: no document has "dat"');
  await refuses("search ~/i dialog --sort date:down", ":asc or :desc");
  await refuses("search ~/i dialog --sort date --sort date:desc", "twice");
  await refuses("search ~/i dialog --sort title", "searched field");
  await refuses("search ~/i dialog --distinct pgae", '--distinct: no document has "pgae"');
  await refuses("similar ~/i a --distinct pgae", '--distinct: no document has "pgae"');
  await json("index -o ~/i", jsonLines([{ id: "e", text: "sales", 2024: 5 }]));
  await refuses("search ~/i --sort date --sort 2024", "can only come first");
});

searchTest("an explanation names its bonuses", async ({ shown }) => {
  assertMatch(await shown("teleport --explain -n 1"), /\[title\] \d/);
  assertMatch(await shown("teleport dialog --explain -n 1"), /\[all words\] \d/);
});

searchTest("a fused hit that does not match is approximate", async ({ json, write }) => {
  write("other.json", JSON.stringify([{ id: "d", score: 3 }, { id: "a", score: 2 }, { id: "unknown", score: 1 }]));
  const hits = await json("search ~/i teleport dialog --match all --fuse ~/other.json");
  assertEquals(hits.map(({ id, approximate }) => [id, approximate]), [["a", undefined], ["d", true], [
    "unknown",
    true,
  ]]);
});

searchTest("suggest completes a query", async ({ wenmai, json }) => {
  assertEquals((await wenmai("suggest ~/i tele")).out, "teleport\ntelescope\n");
  assertEquals(await json("suggest ~/i target tele"), ["target teleport"]);
  assertEquals(await json("suggest ~/i tele --filter page=three"), ["telescope"]);
  assert((await wenmai("suggest ~/i zzz")).out === "");
});
