import { assert, assertEquals, assertRejects } from "@std/assert";
import { GithubSlugger } from "../internal/packages/github_slugger.ts";
import { readDocuments } from "../io/read/documents.ts";
import { holdsPages, openRows } from "../io/read/formats.ts";
import { anchorsOf } from "../io/read/page/anchors.ts";
import { readSynonyms } from "../io/read/synonyms.ts";
import { createPipeline } from "../mod.ts";
import { commandTest, fc, ids } from "./support/helpers.ts";

/** The documents of a file, with the folder taken off their ids. */
async function read(path, flags = {}) {
  const batches = await Array.fromAsync(readDocuments([path], flags, { notify() {} }));
  return batches.flatMap(({ documents }) => documents).map((each) => ({ ...each, id: each.id.split("/").at(-1) }));
}

async function assertTexts(write, name, cases) {
  for (const [source, text] of cases) assertEquals((await read(write(name, source)))[0].text, text, source);
}

commandTest("pages give their visible text, whole or by section", async ({ folder, write }) => {
  write(
    "site/guide.md",
    "---\ntitle: 手册\n---\n开头\n\n## Set up\n\n先**安**装[它](http://x.example)\n\n```sh\n# no heading\n```\n\n## Set up\n\n再来\n",
  );
  write(
    "site/page.HTML",
    '<title>A &amp; B</title><script>hidden()</script><nav>menu</nav><h1>One</h1><p>图书\n馆</p><p>b<i>c</i></p><h2 id="two">Two<a href="#two">¶</a></h2>d',
  );
  write("site/.hidden/x.txt", "x");
  const shown = async (flags) => (await read(`${folder}/site`, flags)).map(({ id, title, text }) => [id, title, text]);
  assertEquals(await shown({}), [
    ["guide.md", "手册", "开头\nSet up\n先安装它\n# no heading\nSet up\n再来"],
    ["page.HTML", "A & B", "One\n图书馆\nbc\nTwo\nd"],
  ]);
  assertEquals(await shown({ split: true }), [
    ["guide.md", "手册", "开头"],
    ["guide.md#set-up", "手册 › Set up", "先安装它\n# no heading"],
    ["guide.md#set-up-1", "手册 › Set up", "再来"],
    ["page.HTML#one", "A & B › One", "图书馆\nbc"],
    ["page.HTML#two", "A & B › Two", "d"],
  ]);
});

commandTest("nothing in Markdown hides the text after it", async ({ write }) => {
  const mentions = ["script", "style", "title", "textarea", "iframe", "nav", "template", "svg", "h2", "rt", "String"];
  await assertTexts(write, "a.md", [
    ...mentions.map((tag) => [`Use a <${tag}> tag.\n\ngreen tea`, `Use a <${tag}> tag.\ngreen tea`]),
    ["<script> tags run code.\n\ngreen *tea*", "<script> tags run code.\ngreen tea"],
    ["<style> is CSS.\n\ntea\n\n`<style></style>`", "<style> is CSS.\ntea\n<style></style>"],
    ["<!-- unfinished\n\ntea", "<!-- unfinished\ntea"],
    ['See <iframe src="a"> here.\n\ntea', 'See <iframe src="a"> here.\ntea'],
    ["<script setup>\nhidden()\n</script>\n\n<!-- note -->\n<kbd>Ctrl</kbd> tea<br>milk", "Ctrl tea\nmilk"],
    ["<aside>one</aside>\n\n<main>two</main>\n\n<Tabs><template v-slot:a>three</template></Tabs>", "one\ntwo\nthree"],
    ["::: tip\n茶\n:::\n:::warning 小心 {open}\n烫\n:::\n\n:::note[Read me]\n- a\n  :::", "茶\n小心\n烫\nRead me\na"],
    ["```\n::: tip\n## a {#b}\n```", "::: tip\n## a {#b}"],
    ["茶[^1] ![茶园](a.png)\n\n[^1]: 龙井", "茶[^1] 茶园\n龙井"],
    ["---\n\nJust prose.\n\n---\n\ntea", "Just prose.\ntea"],
  ]);
});

commandTest("HTML keeps its content, and loses only the furniture around it", async ({ write }) => {
  const around = (html) => `<header>site</header><nav>menu</nav>${html}<aside>ads</aside><footer>legal</footer>`;
  const inner = "<header>a</header><aside>b</aside><div hidden role=tabpanel>c</div><nav>d</nav><footer>e</footer>";
  await assertTexts(write, "a.html", [
    ["<body><nav><a>home</a><p>green tea</body>", "home\ngreen tea"],
    ["<nav>menu<main>tea</main>", "tea"],
    ['<head><script src="a.js"/><style/><title/></head><p>green tea</p>', "green tea"],
    ["<p>数<label>据</label>库 数<x-y>据</x-y>库 图书\n<b>馆</b>", "数据库 数据库 图书馆"],
    ["<button>Yes</button><button>No</button><table><td>甲<td>乙</table>", "Yes No\n甲\n乙"],
    ["<ruby>漢<rt>kan</rt>字<rt>ji</ruby><svg><title>icon</title><text>label</text></svg>", "漢字\nlabel"],
    [around(`<div>cookies</div><main>${inner}</main>`), "a\nb\nc\nd\ne"],
    [around('<div role="main">tea</div>'), "tea"],
    [around(`<p>intro</p><article>${inner}</article><article>f</article>`), "intro\na\nb\nc\nd\ne\nf"],
    [around("<main> </main><p>tea</p>"), "site\ntea\nads\nlegal"],
    ["<h1>Unclosed<p>tea</p>", "tea"],
    ['<p>tea<a href="cut', "tea"],
  ]);
  assertEquals((await read(write("b.html", "<h1>Hello<br>world")))[0].title, "Hello world");
});

commandTest("a heading's own id wins, and a flag chooses the slugs", async ({ write }) => {
  const path = write("a.md", "# Guide\n## install\n## 安装 {#install}\n::: tip\n先下载\n:::\n## 2. Set up & run\n");
  const sections = await read(path, { split: true });
  assertEquals(ids(sections), ["a.md#guide", "a.md#install-1", "a.md#install", "a.md#2-set-up--run"]);
  assertEquals(sections[2], { id: "a.md#install", title: "Guide › 安装", text: "先下载", page: path });
  assertEquals((await read(path, { split: true, slugs: "vitepress" }))[3].id, "a.md#_2-set-up-run");
});

Deno.test("repeated headings are numbered as on GitHub, with a few look-ups each", async () => {
  const headings = fc.sample(fc.constantFrom("a", "A", "a-1", "a 1", "a-1-1", "茶"), { seed: 1, numRuns: 300 });
  const slugger = new GithubSlugger();
  const sections = headings.map((heading) => ({ heading }));
  assertEquals(await anchorsOf(sections), headings.map((heading) => slugger.slug(heading)));

  const { has } = Map.prototype;
  let lookUps = 0;
  Map.prototype.has = function (key) {
    lookUps++;
    return has.call(this, key);
  };
  const anchors = await anchorsOf(Array(3000).fill({ heading: "a" })).finally(() => Map.prototype.has = has);
  assertEquals(anchors.at(-1), "a-2999");
  assert(lookUps >= 3000 && lookUps < 10_000, `${lookUps}`);
});

commandTest("front matter is metadata, however it is written", async ({ write }) => {
  const yaml = "作者: 李\ntitle: Green tea\ntags: [饮品, hot]\ndate: 2025-01-31\n";
  const sources = [
    `---\n${yaml}---\nbody`,
    `\ufeff--- \n# a comment\n${yaml}---  \nbody`,
    `---\n${yaml.replace("Green tea", ">-\n  Green\n  tea")}...\nbody`,
    `---\n${yaml}---\nbody`.replaceAll("\n", "\r"),
    `\n---\n${yaml}empty:\n---\nbody`.replaceAll("\n", "\r\n"),
    '+++\n"作者" = "李"\ntitle = "Green tea"\ntags = ["饮品", "hot"]\ndate = 2025-01-31\n+++\nbody',
  ];
  const metadata = { 作者: "李", tags: ["饮品", "hot"], date: "2025-01-31", _names: ["饮品", "hot"] };
  for (const source of sources) {
    assertEquals(await read(write("a.md", source)), [{ id: "a.md", title: "Green tea", text: "body", ...metadata }]);
  }
  const odd = write("b.md", "---\nid: 7\nid_: 8\ntext: x\nv: 1.10\nn: .nan\naliases: 别名\n---\n# A\n## B\nc");
  assertEquals((await read(odd, { split: true }))[1], {
    ...{ id: "b.md#b", title: "A › B", text: "c", _names: ["别名"], page: odd },
    ...{ id__: 7, id_: 8, text_: "x", v: "1.10", n: ".nan", aliases: "别名" },
  });
  const [{ at }] = await read(write("c.md", "+++\nat = 2025-01-31T00:30:00+08:00\n+++\n"));
  assertEquals(at, "2025-01-31T00:30:00+08:00");
});

commandTest("front matter that cannot be parsed is kept as text, with a notice", async ({ write }) => {
  const path = write("a.md", "---\ntitle: Tea: a guide\n---\nbody");
  const notices = [];
  const { rows } = await openRows(path, "a.md", {}, () => {}, (notice) => notices.push(notice));
  assertEquals((await Array.fromAsync(rows))[0][0].values.text, "title: Tea: a guide\nbody");
  assert(notices[0].includes("line 2"), notices[0]);
});

commandTest("a file's name is kept for search, and is no title", async ({ write }) => {
  for (const name of ["年度审计.txt", "年度审计.md", "年度审计.html"]) {
    assertEquals(await read(write(name, "账目")), [{ id: name, text: "账目", _names: ["年度审计"] }]);
  }
  assertEquals((await read(write("审计.md", "## 背景\n账目")))[0]._names, ["审计"]);
  assertEquals((await read(write("index.md", "# 审计\n账目")))[0]._names, undefined);
  assertEquals(["a.md.gz", "README", "a.csv", "-"].map((path) => holdsPages(path, {})), [true, true, false, false]);
  assertEquals(holdsPages("a.txt", { lines: true }), false);
});

commandTest("synonym lists are read in Solr's form too", async ({ write }) => {
  const list =
    '  # food\r\n土豆,洋芋 => 马铃薯\ntelly, tv => television # UK\nsea biscuit=>hardtack\n番茄 西红柿\t\n"C#","1\\,000"';
  const synonyms = await readSynonyms(write("s.txt", list), undefined, { notify() {} });
  assertEquals(synonyms.slice(2), [["sea biscuit", "hardtack"], ["番茄", "西红柿"], ["C#", "1,000"]]);
  const pipeline = createPipeline({ synonyms }).add([{ id: "a", text: "马铃薯" }, { id: "b", text: "television" }]);
  assertEquals(["洋芋", "tv"].map((query) => ids(pipeline.search(query))), [["a"], ["b"]]);
  await assertRejects(() => readSynonyms(write("t.txt", "a,b\n土豆=洋芋")), Error, "line 2");
});

commandTest("code keeps its indentation, and prose does not", async ({ write }) => {
  await assertTexts(write, "code.md", [[
    "Run:\n\n```py\nif a:\n    b()\nc()\n```\n\n  Done",
    "Run:\nif a:\n    b()\nc()\nDone",
  ]]);
  await assertTexts(write, "code.html", [["<pre>a:\n<b>  b</b>: 1\n</pre>\n  <p>  Done", "a:\n  b: 1\nDone"]]);
});
