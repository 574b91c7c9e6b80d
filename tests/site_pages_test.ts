import { assertEquals, assertRejects } from "@std/assert";
import { dirname, join } from "node:path";
import { readPage } from "../io/site/read_page.ts";
import { readSite } from "../io/site/read_site.ts";

/** The pages of a site that has these files, and the notices without the folder's name. */
async function read(files, options = {}) {
  const folder = Deno.makeTempDirSync();
  try {
    for (const [name, content] of Object.entries(files)) {
      Deno.mkdirSync(dirname(join(folder, name)), { recursive: true });
      Deno.writeFileSync(join(folder, name), typeof content === "string" ? new TextEncoder().encode(content) : content);
    }
    const notices = [];
    const notify = (notice) => notices.push(notice.replace(join(folder, "/"), ""));
    const pages = await Array.fromAsync(readSite(folder, options, { notify }));
    return { pages, urls: pages.map(({ url }) => url), notices };
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

function sectionsOf(html) {
  return readPage(html, "").sections.map(({ anchor, heading, text }) => [anchor, heading, text]);
}

Deno.test("a site's files become addresses, in order", async () => {
  const names = [
    "index.html",
    "b/index.html",
    "b/myindex.html",
    "b/wenmai/x.htm",
    "a #1?%.html",
    "中.html",
    "c:d@e.html",
  ];
  const others = ["wenmai/x.html", "style.css", "notes.md"];
  const files = Object.fromEntries([...names, ...others].map((name) => [name, "<p>text"]));
  const { urls, notices } = await read(files);
  assertEquals(urls, [
    "a%20%231%3F%25.html",
    "b/",
    "b/myindex.html",
    "b/wenmai/x.htm",
    "c%3Ad@e.html",
    "",
    "%E4%B8%AD.html",
  ]);
  assertEquals(notices, []);
  const clean = await read(files, { cleanUrls: true, exclude: ["a *", "b/wenmai/", "c*"] });
  assertEquals(clean.urls, ["b/", "b/myindex", "", "%E4%B8%AD"]);
});

Deno.test("pages that are not for visitors are left out and counted", async () => {
  const { urls, notices } = await read({
    "404.html": "<p>Not found",
    "en/404.html": "<h1>Page Not Found</h1>",
    "posts/404.html": "<h1>Tea</h1>",
    "a.html": `<meta name="ROBOTS" content="nofollow, NoIndex"><p>a`,
    "b.html": `<meta name="robots" content="none"><p>b`,
    "c.html": `<meta http-equiv="Refresh" content="0; url=/new"><p>Moved`,
    "d.html": `<body data-wenmai-ignore><p>d`,
    "e.html": `<div id="app"></div>`,
    "kept1.html": `<meta name="robots" content="index, max-image-preview:none"><p>text`,
    "kept2.html": `<meta http-equiv="refresh" content="5"><p>text`,
    "kept3.html": `<noscript><meta http-equiv="refresh" content="0; url=/plain"></noscript><p>text`,
  });
  assertEquals(urls, ["kept1.html", "kept2.html", "kept3.html", "posts/404.html"]);
  assertEquals(notices, [
    "Left out 2 pages that a host shows for a wrong address, such as 404.html",
    "Left out 2 pages marked noindex, such as a.html",
    "Left out 1 page with a redirect, such as c.html",
    "Left out 1 page marked data-wenmai-ignore, such as d.html",
    "Left out 1 page with no text, such as e.html",
  ]);
});

Deno.test("a page is read in its own encoding, and a damaged one is named", async () => {
  const page = (head, bytes) => Uint8Array.from([...new TextEncoder().encode(head), ...bytes]);
  const { pages } = await read({
    "a.html": page(`<meta charset="gbk"><p>`, [0xd1, 0xa7, 0xcf, 0xb0]),
    "b.html": `\ufeff<meta charset="gbk"><p>学习`,
  });
  assertEquals(pages.map(({ sections }) => sections[0].text), ["学习", "学习"]);
  await assertRejects(() => read({ "bad.html": page(`<meta charset="utf-8">`, [0xff, 0x20]) }), Error, "bad.html");
});

Deno.test("the title is the content's first h1, or else the title element", () => {
  const title = (html) => readPage(html, "%E4%B8%AD.html").title;
  assertEquals(
    title("<title>Tab</title><header><h1>Site</h1></header><main><h1>Page</h1><h1>Next</h1></main>"),
    "Page",
  );
  assertEquals(title("<title>Tab</title><main><h2>Part</h2></main>"), "Tab");
  assertEquals(title("<p>text"), "/中.html");
});

Deno.test("a section links only to an id that leads to it, or to an earlier one", () => {
  const html = `<div id="taken"></div><main>lead<h1 id="top">Title</h1>intro<h2>Bare</h2>a<h2 id="安装">安装</h2>b
    <h3>Under</h3>c<h2 id="taken">Again</h2>d<section id="s"><h2>Held</h2>e</section>
    <h2><a id="in" aria-hidden="true" href="#in">link</a>Inner</h2>f<h2 data-wenmai-ignore id="no">No</h2>g</main>`;
  assertEquals(sectionsOf(html), [
    ["", "", "lead\nintro"],
    ["", "Bare", "a"],
    ["安装", "安装", "b"],
    ["安装", "Under", "c"],
    ["安装", "Again", "d"],
    ["s", "Held", "e"],
    ["in", "Inner", "f\ng"],
  ]);
});

Deno.test("a site's chrome stays out of the text, and what only resembles it stays in", () => {
  const cases = [
    [`<div class="language-js x"><button>Copy</button><span class="lang">js</span><pre>let a</pre></div>`, "let a"],
    [`<pre class="language-js"><span>js</span></pre>`, "js"],
    [`<table><tr><td class="gutter"><pre>1\n2</pre></td><td>3</td></tr></table>`, "3"],
    [`<div class="no-gutter">2 words</div>`, "2 words"],
    [`a<p hidden>b</p>c<p aria-hidden="true">d</p><p aria-hidden="false">e</p>`, "a\nc\ne"],
    [`<p hidden="until-found">a</p><p role="tabpanel" hidden>b</p>`, "a\nb"],
    [`<dl><dt>open()<a href="#open">¶</a></dt></dl><a href="#note">1</a>`, "open()\n1"],
    [`<nav>Contents</nav>a<div data-wenmai-ignore><p>b</p></div><footer>c</footer>`, "a\nc"],
  ];
  for (const [html, text] of cases) assertEquals(sectionsOf(`<main>${html}</main>`), [["", "", text]], html);
  assertEquals(sectionsOf(`<h2 id="q"><button>Why?</button></h2>`)[1], ["q", "Why?", ""]);
  const home = `<a class="sr-only" href="#c">Skip</a><header>Site</header><div id="c">Hello</div><footer>©</footer>`;
  assertEquals(sectionsOf(home), [["", "", "Hello"]]);
});

Deno.test("marks anywhere in a page give its filters", () => {
  const html = `<html lang="zh-CN"><meta data-wenmai-filter="time: 09:30"><meta data-wenmai-filter="by" content="李">
    <nav><a data-wenmai-filter="tag"> 入门 <b>指南</b></a></nav><main data-wenmai-filter="tag:a, b">text
    <i hidden data-wenmai-filter="tag">a, b</i><i data-wenmai-filter="empty"></i>
    <i data-wenmai-filter="constructor:x"></i></main>`;
  assertEquals(readPage(html, "").filters, {
    lang: ["zh-CN"],
    time: ["09:30"],
    by: ["李"],
    tag: ["入门 指南", "a, b"],
    constructor: ["x"],
  });
});

Deno.test("without an h1, a first heading that the title element repeats names the page", () => {
  const page = readPage(`<title>Path | Node.js</title><h2 id="p">Path</h2>intro<h3 id="j">join</h3>a`, "");
  assertEquals(page.title, "Path");
  assertEquals(page.sections.map(({ heading, text }) => [heading, text]), [["", "intro"], ["join", "a"]]);
  for (const title of ["Path names | Node.js", "Path-finding"]) {
    assertEquals(readPage(`<title>${title}</title><h2>Path</h2>`, "").title, title);
  }
});

Deno.test("a pattern with a leading slash leaves out only what is at the root", async () => {
  const files = { "index.html": "a", "post/index.html": "b", "post/tags/x.html": "c", "tags/x.html": "d" };
  assertEquals((await read(files, { exclude: ["/index.html", "./tags"] })).urls, ["post/", "post/tags/x.html"]);
  assertEquals((await read(files, { exclude: ["tags"] })).urls, ["", "post/"]);
});

Deno.test("a post is found on its own page, and not where it is previewed", async () => {
  const card = (href, heading = "绿茶") => `<article><h1><a href="${href}">${heading}</a></h1>水温</article>`;
  const lists = {
    "list/encoded.html": card("/blog/%E7%BB%BF%20%E8%8C%B6%25/"),
    "list/relative.html": card("../绿 茶%25/index.html#more"),
    "list/around.html": `<article><a href="/绿 茶%25"><h2>绿茶</h2></a>水温</article>`,
    "list/over.html":
      `<article><h2>绿茶</h2>水温<a aria-label="to 绿茶" href="https://example.com/绿 茶%25/"></a></article>`,
  };
  const kept = {
    "绿 茶%/index.html": card("/blog/绿 茶%25/"),
    "elsewhere.html": card("https://example.com/tea/"),
    "reply.html": card("/绿 茶%25/", "再谈绿茶"),
    "mention.html": `<article><h1>绿茶</h1>水温<a href="/绿 茶%25/"></a></article>`,
    "broken.html": card("http://[%"),
  };
  const listed = Object.entries(lists).map(([name, html]) => [name, `<title>归档</title><p>2024</p>${html}`]);
  const { pages, notices } = await read({ ...kept, ...Object.fromEntries(listed) });
  assertEquals(pages.length, 9);
  for (const { url, title, sections } of pages) {
    const texts = sections.map(({ text }) => text);
    if (url in lists) assertEquals([title, ...texts], ["归档", "2024"], url);
    else assertEquals(texts, ["水温"], url);
  }
  assertEquals(notices, ["Left out the previews of other pages on 4 pages, such as list/around.html"]);
});
