import { assertEquals } from "@std/assert";
import iconv from "npm:iconv-lite@^0.6.3";
import { readDocuments } from "../cli/input/documents.ts";
import { commandTest } from "./support/helpers.js";

const read = async (paths, flags = {}) =>
  (await Array.fromAsync(readDocuments([paths].flat(), flags))).flatMap(({ documents }) => documents);

commandTest("Chinese that comes late decides the encoding", async ({ write }) => {
  const text = `${"plain text\n".repeat(150_000)}市立图书馆周末开放，欢迎各位读者前来借阅。`;
  assertEquals((await read(write("late.txt", iconv.encode(text, "gbk"))))[0].text === text, true);
});

commandTest("pages give their visible text, whole or by section", async ({ folder, write }) => {
  write(
    "site/guide.md",
    "---\ntitle: 手册\n---\n开头\n\n## Set up\n\n先**安**装[它](http://x.example)\n\n```sh\n# no heading\n```\n\n## Set up\n\n再来\n",
  );
  write(
    "site/page.HTML",
    '<title>A &amp; B</title><script>hidden()</script><nav>menu</nav><h1>One</h1><p>图书\n馆</p><p>b<i>c</i></p><h2 id="two">Two</h2>d',
  );
  write("site/.hidden/x.txt", "x");
  const shown = async (flags) =>
    (await read(`${folder}/site`, flags)).map(({ id, title, text }) => [id.split("/").at(-1), title, text]);
  assertEquals(await shown({}), [["guide.md", "手册", "开头\nSet up\n先安装它\n# no heading\nSet up\n再来"], [
    "page.HTML",
    "A & B",
    "One\n图书馆\nbc\nTwo\nd",
  ]]);
  assertEquals(await shown({ split: true }), [
    ["guide.md", "手册", "开头"],
    ["guide.md#set-up", "手册 › Set up", "先安装它\n# no heading"],
    ["guide.md#set-up-1", "手册 › Set up", "再来"],
    ["page.HTML#one", "A & B › One", "图书馆\nbc"],
    ["page.HTML#two", "A & B › Two", "d"],
  ]);
});
