import { assert, assertEquals } from "@std/assert";
import { Highlighter } from "../engine/search/highlights.ts";
import { createPipeline } from "../mod.ts";
import { Analyzer } from "../text/analyzer.ts";
import { needleOf } from "../text/needles.ts";
import { finderOf } from "../text/term_finder.ts";
import { stemOf } from "../text/word_forms.ts";
import { fc, holds, ids } from "./support/helpers.ts";

const PIECES = [
  ..."压缩 文件 壓縮 目录 的 书 卡拉OK 𠮷 ひらがな 한글 running Runs dying die skies happy hoping hope THE not".split(
    " ",
  ),
  ..."Wi-Fi wifi setKeepAlive keep_alive XMLParser café cafe straße ＵＳＢ usb3.0 09 9 12,450 39.00 3.12.4".split(" "),
  ..."2024-03-05 2024年3月5日 I/O io .NET --force C++ don't l'été a@b.com https://x.org/run ① ㎏ kg \u200b 😀".split(
    " ",
  ),
];
const joint = fc.constantFrom("", " ", " ", "\n", "。", "，", "-", ".", "/", "\t");
const textOf = (maxLength) =>
  fc.array(fc.tuple(fc.constantFrom(...PIECES), joint), { minLength: 1, maxLength }).map((all) => all.flat().join(""));

Deno.test("a scan for some terms finds what the whole analysis does", () => {
  const settings = [{}, { segmenter: "forward-max" }, { segmenter: "whitespace" }, { terms: { case: false } }];
  const analyzers = settings.map((options) => new Analyzer(createPipeline(options).configuration));
  let scans = 0;
  holds(3000, fc.constantFrom(...analyzers), textOf(3), textOf(25), fc.boolean(), (analyzer, query, text, isFaint) => {
    const terms = analyzer.occurrences(query);
    const keys = new Set(terms.map(({ key }) => key));
    const faint = new Set(isFaint ? [...keys].filter((_, i) => i % 2 === 1) : []);
    const finder = finderOf(analyzer, keys, faint);
    if (finder !== analyzer) scans++;
    const find = (source) => new Highlighter(source, { keys, faint }).find([text], [{ name: "text" }]);
    assertEquals(find(finder), find(analyzer));
  });
  assert(scans > 500);
});

Deno.test("a word begins with the needle of its stem", () => {
  const roots = "d l t sk hop us a sens poss gent id ear ug fl cr rel gener agre bio".split(" ");
  const endings = "y ies ying ing ed eed ly ibility ability ational ization iveness iviti ency ator logy e s".split(
    " ",
  );
  for (const word of roots.flatMap((root) => endings.flatMap((ending) => [root + ending, `${root}${ending}s`]))) {
    assert(word.startsWith(needleOf(stemOf(word, { stem: true }))), word);
  }
});

Deno.test("snippets and feedback follow an edit of a long document", () => {
  const long = (words) => `${words} ${"of the ".repeat(600)}`;
  const others = [{ id: "b", text: "oolong" }, { id: "c", text: "espresso" }];
  const pipeline = createPipeline().add([{ id: "a", text: long("drink oolong") }, ...others]);
  const marked = ({ snippet: { text, highlights } }) => highlights.map(({ start, end }) => text.slice(start, end));
  const search = () => pipeline.search("drink", { snippet: true, feedback: true });
  assertEquals(ids(search()), ["a", "b"]);
  assertEquals(marked(search()[0]), ["drink", "oolong"]);
  pipeline.add({ id: "a", text: long("drink espresso") });
  assertEquals(ids(search()), ["a", "c"]);
  assertEquals(marked(search()[0]), ["drink", "espresso"]);
});

Deno.test("feedback gives the same hits from the text as from the postings", () => {
  const texts = fc.sample(textOf(12), { seed: 1, numRuns: 400 });
  const documents = texts.map((text, i) => ({ id: `${i}`, title: texts[(7 * i) % 400], text }));
  const pipeline = createPipeline({ fields: { title: 2, text: 1 } }).add(documents);
  const search = (query, documents) => pipeline.search(query, { feedback: { documents } });
  const fromText = ["hope", "文件", "wifi"].map((query) => search(query, 3));
  // So many documents are worth a forward index, which serves from then on.
  search("running 目录", 200);
  assertEquals(["hope", "文件", "wifi"].map((query) => search(query, 3)), fromText);
});
