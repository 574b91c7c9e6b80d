import { assertEquals } from "@std/assert";
import { loadFromFile, saveToFile } from "../files.ts";
import { createPipeline, cut } from "../mod.ts";
import { commandTest, ids, jsonLines } from "./support/helpers.ts";
import { inProcessTest } from "./support/in_process.ts";

const piped = (id, text) => jsonLines([{ id, text }]);

/** A test with the pages `~/d/a.txt` and `~/d/b.md`, and an index at `~/j`. */
function updateTest(name, body) {
  inProcessTest(name, (tools) => {
    const { folder, json, write } = tools;
    write("d/a.txt", "Running shoes\n绿茶");
    write("d/b.md", "# Tea\n\nblack\n\n## Milk\n\nwhite");
    const load = () => loadFromFile(`${folder}/j`);
    const found = (query) => ids(load().search(query)).map((id) => id.replace(`${folder}/`, "")).sort();
    const index = (line, input) => json(`index -o ~/j ${line}`, input);
    const refuses = async (line, cause, input) => {
      const before = Deno.readFileSync(`${folder}/j`);
      await tools.refuses(`index -o ~/j ${line}`, cause, input);
      assertEquals(Deno.readFileSync(`${folder}/j`), before);
    };
    return body({ ...tools, load, found, index, refuses });
  });
}

updateTest("giving no files removes nothing, even in a rebuild", async ({ index, found }) => {
  await index("~/d");
  assertEquals((await index("--terms stem=false")).documents, 2);
  assertEquals([found("runs"), found("running")], [[], ["d/a.txt"]]);
  assertEquals((await index("--terms stem=true", piped("p", "runs"))).documents, 3);
  assertEquals(found("runs"), ["d/a.txt", "p"]);
  assertEquals(await index("~/d"), { documents: 3, added: 0, updated: 0, removed: 0, read: 0, unchanged: 2 });
  await index("~/d/a.txt --terms stem=false");
  assertEquals([found("runs"), found("black")], [["p"], []]);
});

updateTest("a rebuild is refused where it would lose text", async ({ index, refuses, write, folder }) => {
  await index("~/d --no-store");
  await refuses("--terms stem=false", "has not stored the text of 2 documents");
  await index("", piped("p", "tea"));
  await refuses("~/d --store", "has not stored the text of 1 document");

  Deno.removeSync(`${folder}/j`);
  write("t.csv", "name,note\nAnn,green tea\n");
  await index("~/t.csv --text note");
  await refuses("--fields name,note", 'have no "note"');
  await refuses("--fields title", 'have no "title"');
  await refuses("--text name", "give the index's files again");
  await refuses("--reset text", "give the index's files again");
});

updateTest("an update never empties the index, or a folder's part of it", async ({ index, refuses, write, folder }) => {
  write("e/c.csv", "text\nmilk\n");
  await index("~/d ~/e");
  Deno.removeSync(`${folder}/e/c.csv`);
  await refuses("~/d ~/e", "e is now empty");
  await refuses("~/e/", "is now empty");
  assertEquals((await index("~/d")).removed, 1);
  assertEquals((await index("~/d ~/e")).documents, 2);
  await refuses("~/e", "there is no file to read");
  await refuses("~/d --exclude *", "is now empty");
  write("header.csv", "id,text\n");
  await refuses("~/header.csv", "never empties an index");
});

updateTest("the segmenter and the dictionary each hold", async ({ index, load, refuses, write, folder }) => {
  write("u.txt", "雾隐茶舍");
  write("v.txt", "蓝桥书屋");
  const state = () => {
    const { segmenter } = load();
    return [segmenter.name, ...["雾隐茶舍", "蓝桥书屋"].filter((word) => cut(word, segmenter).length === 1)];
  };
  for (const order of [(steps) => steps, (steps) => steps.toReversed()]) {
    for (const step of order(["--segmenter reverse-max:maxLength=6", "--dictionary ~/u.txt"])) {
      await index(`~/d ${step}`);
    }
    assertEquals([state(), load().segmenter.options.maxLength], [["reverse-max", "雾隐茶舍"], 6]);
    Deno.removeSync(`${folder}/j`);
  }
  await index("~/d --segmenter forward-max --dictionary ~/u.txt");
  await index("~/d --dictionary ~/v.txt");
  assertEquals(state(), ["forward-max", "蓝桥书屋"]);
  await refuses("~/d --segmenter whitespace", "--reset dictionary");
  await index("~/d --reset segmenter");
  assertEquals(state(), ["max-probability", "蓝桥书屋"]);
  await index("~/d --segmenter forward-max --reset dictionary");
  assertEquals(state(), ["forward-max"]);
});

updateTest("a perceptron outlasts a new dictionary", async ({ index, json, load, write }) => {
  write("u.txt", "雾隐茶舍");
  await json("train -o ~/model", "图书 馆 开放\n博物 馆 开放\n".repeat(5));
  await index("~/d --perceptron ~/model");
  await index("~/d --dictionary ~/u.txt");
  assertEquals(["图书馆开放", "雾隐茶舍"].map((text) => cut(text, load().segmenter)), [
    ["图书", "馆", "开放"],
    ["雾隐茶舍"],
  ]);
});

updateTest("each step of the terms holds", async ({ index, load }) => {
  const off = () => Object.entries(load().configuration.terms).filter(([, on]) => !on).map(([step]) => step);
  await index("~/d --terms stem=false");
  await index("~/d --terms case=false");
  assertEquals(off(), ["case", "stem"]);
  await index("~/d --terms stem=true");
  assertEquals(off(), ["case"]);
  await index("~/d --reset terms --terms width=false");
  assertEquals(off(), ["width"]);
});

updateTest("the model, a chosen similarity and synonyms each hold", async ({ index, load, found, write }) => {
  write("s.txt", "shoes,boots");
  const state = () => [load().model.name, load().similarity.name, found("boots").length];
  await index("~/d --synonyms ~/s.txt");
  await index("--model vsm");
  assertEquals(state(), ["vsm", "cosine", 1]);
  await index("--similarity cosine");
  await index("~/d --model bm25 --terms case=false");
  assertEquals(state(), ["bm25", "cosine", 1]);
  await index("--reset similarity,synonyms");
  assertEquals(state(), ["bm25", "inner-product", 0]);
});

updateTest("a switch holds until it is undone", async ({ index, load, found }) => {
  const size = async (flags) => (await index(`~/d ${flags}`)).documents;
  assertEquals([await size("--lines"), await size("--split"), await size("")], [3, 4, 4]);
  assertEquals([await size("--no-lines"), await size("--no-split"), await size("")], [3, 2, 2]);
  assertEquals([await size("--exclude *.md"), await size(""), await size("--reset exclude")], [1, 1, 2]);
  const hasText = () => load().get(load().search("shoes")[0].id).text !== undefined;
  await size("--no-store");
  await size("--terms case=false");
  assertEquals(hasText(), false);
  await size("--store");
  assertEquals([hasText(), found("black")], [true, ["d/b.md"]]);
});

updateTest("the style of slugs is remembered", async ({ index, found, write }) => {
  await index("~/d --split --slugs vitepress");
  write("d/b.md", "# Tea\n\n## 1. Milk\n\nwhite");
  await index("~/d");
  assertEquals(found("white"), ["d/b.md#_1-milk"]);
  await index("~/d --slugs github");
  assertEquals(found("white"), ["d/b.md#1-milk"]);
});

updateTest("a piped document stays when a table grows into its id", async ({ index, found, refuses, write }) => {
  write("t.csv", "text\ntea\n");
  await index("~/t.csv");
  await index("", piped("2", "coffee"));
  await index("~/t.csv --terms stem=false");
  assertEquals([found("tea"), found("coffee")], [["1"], ["2"]]);
  write("t.csv", "text\ntea\nmilk\n");
  assertEquals((await index("~/t.csv")).documents, 3);
  assertEquals([found("milk"), found("coffee")], [["t.csv#2"], ["2"]]);
  write("t.csv", "id,text\n1,tea\n2,milk\n");
  await refuses("~/t.csv", 'the id "2" belongs to a document that came from no file');
});

updateTest("a row whose text is blanked loses its words", async ({ index, found, write }) => {
  for (const flags of ["--store", "--no-store"]) {
    write("t.csv", "id,text\n1,tea\n2,milk\n");
    await index(`~/t.csv ${flags}`);
    write("t.csv", "id,text\n1,tea\n2,\n");
    await index("~/t.csv");
    assertEquals([found("tea"), found("milk")], [["1"], []]);
  }
});

updateTest("fields hold, whether a pipe or a program chose them", async ({ index, found, folder, refuses }) => {
  const row = (id, body) => jsonLines([{ id, name: "Ann", body }]);
  await index("--fields name,body", row("a", "tea"));
  await index("", row("b", "tea"));
  assertEquals(found("tea"), ["a", "b"]);
  await refuses("--text body", "--reset fields", row("c", "tea"));
  saveToFile(createPipeline({ fields: ["name", "body"] }), `${folder}/j`);
  await index("", row("c", "tea"));
  assertEquals(found("tea"), ["c"]);
});

updateTest("an index gains the names of pages where that loses nothing", async ({ index, found, folder, write }) => {
  write("d/年度审计.txt", "数字");
  await index("", piped("p", "coffee"));
  await index("~/d");
  assertEquals([found("审计"), found("coffee")], [["d/年度审计.txt"], ["p"]]);
  await index("~/d --fields title=3,text");
  assertEquals(found("审计"), ["d/年度审计.txt"]);

  Deno.removeSync(`${folder}/j`);
  await index("--no-store", piped("p", "coffee"));
  await index("~/d");
  assertEquals([found("数字"), found("coffee")], [["d/年度审计.txt"], ["p"]]);
});

updateTest("the sources that version 0.1 listed are understood", async ({ index, found, folder, load }) => {
  const [kept, gone] = [`${folder}/d/a.txt`, `${folder}/d/gone.txt`];
  const old = createPipeline().add([`${kept}#1`, `${gone}#1`, "p"].map((id) => ({ id, text: "shoes" })));
  const files = [kept, gone].map((path) => ({ path, stamp: "5 1 1", ids: [`${path}#1`] }));
  old.notes = { mine: 1, sources: { reading: { lines: true }, isSingle: false, files } };
  saveToFile(old, `${folder}/j`);
  assertEquals((await index("--terms stem=false")).documents, 3);
  assertEquals((await index("~/d")).removed, 1);
  assertEquals([found("shoes"), found("绿茶"), load().notes.mine], [["d/a.txt#1", "p"], ["d/a.txt#2"], 1]);
});

commandTest("a file is the same however it is spelt, and from any folder", async ({ folder, json, write }) => {
  write("site/d/a.txt", "tea");
  write("site/d/drafts/b.txt", "tea");
  const inSite = { cwd: `${folder}/site` };
  await json(["index", "d", "-o", "j", "--exclude", "d/drafts"], inSite);
  const same = { documents: 1, added: 0, updated: 0, removed: 0, read: 0, unchanged: 1 };
  for (const input of ["./d/", `${folder}/site/d`]) assertEquals(await json(["index", input, "-o", "j"], inSite), same);
  Deno.renameSync(`${folder}/site`, `${folder}/moved`);
  assertEquals(await json(["index", "moved/d", "-o", "moved/j"]), same);
  write("moved/d/a.txt", "green tea");
  write("moved/d/new/c.txt", "tea");
  await json(["index", "moved/d", "-o", "moved/j"]);
  assertEquals(loadFromFile(`${folder}/moved/j`).ids(), ["d/a.txt", "d/new/c.txt"]);
});
