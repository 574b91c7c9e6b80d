import { assert, assertEquals } from "@std/assert";
import { writeXlsx } from "./support/packages/write_xlsx.ts";
import { loadFromFile } from "../files.ts";
import { createProgram } from "../cli/program.ts";
import { describe } from "../core/plugin.ts";
import { jsonLines, reviews } from "./support/helpers.ts";
import { inProcessTest } from "./support/in_process.ts";

const AROUND = [..."去在到从往离"];
/** Reviews with two new words to discover, English to stem, and a near copy of the first. */
const ROWS = reviews(36).map(({ id, label, text }, i) => {
  const place = `${AROUND[i % 6]}${i % 5 === 0 ? "不之屋" : "雾隐舍"}${AROUND[(i + (i >> 2)) % 6]}`;
  const mood = i < 30 ? ["good", "bad", "bad"][i % 3] : null;
  const opinion = i % 3 ? "房间不干净" : "房间干净";
  return {
    id,
    label,
    mood,
    text: `${text}${opinion}。${place} ${i % 2 ? "Runs" : "running"}`,
    note: `${place}，${label}`,
  };
});
ROWS[0].text += " 雾隐舍，图书馆，博物馆，研究生命起源";
ROWS.push({ ...ROWS[0], id: "copy", text: `${ROWS[0].text} 好 runs` });
const TEXTS = [...ROWS, ROWS[1]].map(({ text }) => text);
const PLUGINS = `export default (registry) => registry
  .register("similarity", "fixed", () => ({ name: "fixed", score: () => 7 }))
  .register("tokenFilter", "short", () => ({ name: "short", filter: (all) => all.filter(({ text }) => text.length < 2) }))
  .register("segmenter", "mine", () => ({ ...registry.create("segmenter", "forward-max"), name: "mine", options: {} }));`;

async function writeInputs({ write, json }) {
  const sheet = [[{ value: "text" }], ...TEXTS.map((value) => [{ value }])];
  const ranked = ROWS.map(({ id }, i) => ({ id, score: 1 / (i + 1) }));
  const files = {
    "rows.jsonl": jsonLines(ROWS),
    "rows.md": jsonLines(ROWS),
    "same-ids.jsonl": jsonLines(ROWS.map((row) => ({ ...row, id: "x", key: row.id }))),
    "folder/rows.jsonl": jsonLines(ROWS),
    "folder/broken.jsonl": "{",
    "book.xlsx": await writeXlsx([sheet, sheet], { sheets: ["one", "two"], buffer: true }),
    "lines.txt": TEXTS.join("\n"),
    "page.md": TEXTS.map((text, i) => `## ${i}. part\n\n${text}\n\n`).join(""),
    "site/a.html": "<h1>绿茶</h1>",
    "site/b.html": "<h1>红茶</h1>",
    "dense.jsonl": jsonLines(ROWS.map((row, i) => ({ ...row, vector: [i, 1] }))),
    "vector.json": "[0, 1]",
    "list.jsonl": jsonLines(ROWS.map((row) => ({ ...row, key: `k${row.id}`, text: `${row.text.slice(3)}苹果不错` }))),
    // 苹果,房间
    "gbk.txt": Uint8Array.fromHex("c6bbb9fb2cb7bfbce4"),
    "stop.txt": "雾隐舍\n苹果\n不错\n价格\nruns\n",
    "words.txt": "雾隐舍\n不错 0\n",
    "synonyms.txt": "苹果,房间",
    "gold.txt": "图书 馆 开放 不 错\n博物 馆 开放 雾隐舍 苹 果\n研究 生命 起源 好\n不之屋\n".repeat(2),
    "other.json": JSON.stringify(ranked),
    "plugins.js": PLUGINS,
    "set/corpus.jsonl": jsonLines(ROWS),
    "set/queries.jsonl": jsonLines([{ id: "q", text: "雾隐舍 不错 苹果" }, { id: "half", text: "runn" }]),
    "set/qrels.tsv": "query-id\tcorpus-id\tscore\nq\tr7\t1\nq\tr21\t1\nq\tr12\t1\nhalf\tr0\t1\n",
  };
  for (const [path, content] of Object.entries(files)) write(path, content);
  await json("index ~/rows.jsonl -o ~/index");
  await json("index ~/rows.jsonl -o ~/plugged --plugin ~/plugins.js --similarity fixed");
  await json("index ~/dense.jsonl -o ~/dense --model embeddings");
  await json("label ~/rows.jsonl --label label --folds 0 --save ~/classifier");
  await json("train ~/gold.txt -o ~/model");
}

/** A line that runs each command. `IN` stands for its documents. */
const COMMANDS = {
  index: "IN -o ~/out/file",
  info: "~/index",
  search: "~/index 苹果 不错 NOT 价格",
  suggest: "~/index 不",
  site: "~/site --json",
  similar: "~/index r0",
  compare: "雾隐舍的苹果不错 研究生命起源的雾隐舍不错",
  evaluate: "~/set",
  segment: "~/lines.txt",
  tag: "~/lines.txt",
  train: "~/gold.txt -o ~/out/file",
  report: "IN -o ~/out/file",
  keywords: "IN",
  duplicates: "IN --json",
  clusters: "IN",
  related: "IN 苹果",
  topics: "IN",
  concepts: "IN",
  words: "IN",
  label: "IN --label mood --json",
  match: "IN ~/list.jsonl",
  cut: "IN",
  plot: "IN",
  discover: "IN --json",
  export: "IN -o ~/out",
  check: "~/plugins.js",
};

const BY_MODEL = { operands: "IN --classifier ~/classifier --json" };

/**
 * How to see the effect of each flag, or of one command's: its `value`, the `input` or `index` that it needs, flags to give
 * `beside` it, and flags for an `earlier` run. A flag that can have no effect here is `refused`.
 */
const FLAGS = {
  "--json": {},
  "--output": { value: "~/out/other.csv" },
  "--overwrite": { beside: "-o ~/out/taken.csv" },
  "--summary": { beside: "-o ~/out/table.csv" },
  "--plugin": { value: "~/plugins.js", beside: "--segmenter mine" },
  "search --plugin": { value: "~/plugins.js", beside: "--similarity fixed" },
  "similar --plugin": { value: "~/plugins.js", beside: "--similarity fixed" },
  "suggest --plugin": { value: "~/plugins.js", index: "~/plugged" },
  "evaluate --plugin": { value: "~/plugins.js", beside: "--similarities fixed" },
  "--dictionary": { value: "~/words.txt" },
  "--perceptron": { value: "~/model" },
  "--segmenter": { value: "forward-max:maxLength=1" },
  "discover --segmenter": { value: "whitespace" },
  "--terms": { value: "verbatim" },
  "--token-filter": { value: "short", beside: "--plugin ~/plugins.js" },
  "discover --token-filter": { value: "pinyin", refused: true },
  "--model": { value: "lsa:rank=3,weighting=boolean" },
  "--similarity": { value: "dice" },
  "--synonyms": { value: "~/synonyms.txt" },
  "--encoding": { value: "utf-16le" },
  "search --encoding": { value: "latin1", beside: "--synonyms ~/gbk.txt" },
  "compare --encoding": { value: "latin1", beside: "--dictionary ~/words.txt" },
  "--text": { value: "note" },
  "--title": { value: "note" },
  "--fields": { value: "note" },
  "--id": { value: "key", input: "~/same-ids.jsonl" },
  "--no-id": { input: "~/same-ids.jsonl" },
  "--by": { value: "label" },
  "--format": { value: "jsonl", input: "~/rows.md" },
  "site --exclude": { value: "b.html" },
  "--clean-urls": {},
  "--exclude": { value: "broken.*", input: "~/folder" },
  "--sheet": { value: "two", input: "~/book.xlsx" },
  "--split": { input: "~/page.md" },
  "--slugs": { value: "vitepress", input: "~/page.md", beside: "--split" },
  "related --slugs": { value: "vitepress", input: "~/page.md", beside: "--split", refused: true },
  "discover --slugs": { value: "vitepress", input: "~/page.md", beside: "--split", refused: true },
  "--lines": { input: "~/lines.txt" },
  "--passages": { value: "20" },
  "--overlap": { value: "8", beside: "--passages 20" },
  "--no-split": { input: "~/page.md", earlier: "--split" },
  "--no-lines": { input: "~/lines.txt", earlier: "--lines" },
  "--no-store": {},
  "--store": { earlier: "--no-store" },
  "--reset": { value: "model", earlier: "--model vsm" },
  "--verify": {},
  // The result is the same for any number, so what shows that it is heeded is that 0 is refused.
  "--workers": { value: "0", fails: true },
  "--shards": { value: "2", refused: true },
  "--replicas": { value: "2", refused: true },
  "--limit": { value: "1" },
  "--offset": { value: "1" },
  "--filter": { value: "label=酒店" },
  "--or": { value: "label=酒店", beside: "--filter id=r1" },
  "--document": {},
  "--highlights": { beside: "--json" },
  "--explain": {},
  "search --summary": { beside: "--json" },
  "--syntax": {},
  "--match": { value: "all" },
  "--prefix": { beside: "--no-forgive" },
  "search --prefix": { beside: "runn --no-forgive" },
  "--no-forgive": {},
  "search --no-forgive": { beside: "runn" },
  "--sort": { value: "label:desc" },
  "--distinct": { value: "label" },
  "suggest --filter": { value: "id=none" },
  "suggest --or": { value: "label=酒店", beside: "--filter id=none" },
  "--facet": { value: "label" },
  "--relevant": { value: "r1" },
  "--feedback": {},
  "--related": {},
  "--vector": { value: "~/vector.json", index: "~/dense" },
  "--fuse": { value: "~/other.json" },
  "--fuse-by": { value: "score", beside: "--fuse ~/other.json" },
  "--index": { value: "~/index" },
  "--segmenters": { value: "forward-max" },
  "--models": { value: "vsm" },
  "--similarities": { value: "dice" },
  "--delimiter": { value: "/" },
  "--compare": {},
  "--gold": {},
  "--epochs": { value: "1" },
  "--heading": { value: "Mine" },
  "--language": { value: "en" },
  "--topics": { value: "2" },
  "--max-text": { value: "0.0002" },
  "--clusters": { value: "2" },
  "--seed": { value: "5", beside: "-k 7" },
  "--of": { value: "r1" },
  "--threshold": { value: "0.3" },
  "--words": {},
  "--dimensions": { value: "1,2" },
  "--min-count": { value: "20" },
  "--stop-words": { value: "~/stop.txt" },
  "--min-length": { value: "4" },
  "--pos": { value: "n" },
  "--ignore": { value: "雾隐舍|不错|苹果" },
  "--phrases": {},
  "--no-phrases": {},
  "--word": { value: "苹果" },
  "--min-documents": { value: "20" },
  "--with": { value: "苹果" },
  "--within": { value: "document", beside: "--with 苹果" },
  "--context": { value: "苹果" },
  "--width": { value: "2", beside: "--context 苹果" },
  "words --slugs": { value: "vitepress", input: "~/page.md", beside: "--split --context 苹果" },
  "--similar": {},
  "--count": { value: "2" },
  "--drop": { beside: "-o ~/out/table.csv" },
  "label --label": { value: "label", instead: "--label mood" },
  "--folds": { value: "2" },
  "label --seed": { value: "5" },
  "--save": { value: "~/out/model" },
  "--classifier": { value: "~/classifier" },
  "--min-score": { value: "0.999" },
  "--list-text": { value: "note" },
  "--list-id": { value: "key" },
  "--no-list-id": {},
  "--list-sheet": { value: "two", fails: true },
  "--list-encoding": { value: "latin1" },
  "--tags": {},
  "cut --slugs": { value: "vitepress", input: "~/page.md", beside: "--split --json" },
  "related --or": { value: "mood=bad", beside: "--filter mood=good" },
  "discover --or": { value: "mood=bad", beside: "--filter mood=good" },
  "duplicates --or": { value: "id=copy", beside: "--filter id=r0" },
  "duplicates --stop-words": { value: "~/stop.txt", beside: "--threshold 0.5" },
  "topics --seed": { value: "0.5", fails: true },
  "label --sheet": { value: "two", input: "~/book.xlsx", ...BY_MODEL },
  "label --split": { input: "~/page.md", ...BY_MODEL },
  "label --slugs": { value: "vitepress", input: "~/page.md", beside: "--split", ...BY_MODEL },
  "label --lines": { input: "~/lines.txt", ...BY_MODEL },
  "match --plugin": { value: "~/plugins.js", beside: "--segmenter mine --min-length 2" },
  "match --limit": { value: "2" },
  "match --dictionary": { value: "~/words.txt", refused: true },
  "match --perceptron": { value: "~/model", refused: true },
  "match --segmenter": { value: "forward-max", refused: true },
  "match --terms": { value: "verbatim", refused: true },
  "match --token-filter": { value: "pinyin", refused: true },
  "plot --filter": { value: "mood=bad" },
  "plot --or": { value: "mood=good", beside: "--filter mood=bad" },
  "plot --min-length": { value: "2" },
  "--no-stop": {},
  "cut --terms": { value: "verbatim", refused: true },
  "cut --token-filter": { value: "pinyin", refused: true },
};

/** What a user can observe of an index: its documents and how it ranks. Its notes differ with any flag. */
function observed(path) {
  const pipeline = loadFromFile(path);
  const { segmenter, model, similarity, terms, synonyms } = pipeline.configuration;
  return [[segmenter, model, similarity].map(describe), terms, synonyms, pipeline.ids().map((id) => pipeline.get(id))];
}

function filesIn(folder, read) {
  const entries = [...Deno.readDirSync(folder)].sort((a, b) => a.name.localeCompare(b.name));
  return entries.map(({ name, isFile }) => [name, isFile && read(`${folder}/${name}`)]);
}

inProcessTest("every flag of every command has its effect", async (tools) => {
  const { folder, wenmai, refuses } = tools;
  await writeInputs(tools);
  const outcomes = new Map();
  async function outcomeOf(line, earlier) {
    const key = `${earlier} ${line}`;
    if (outcomes.has(key)) return outcomes.get(key);
    Deno.mkdirSync(`${folder}/out`);
    if (line.includes("taken.csv")) tools.write("out/taken.csv", "mine");
    if (earlier) await wenmai(earlier);
    const { out, error } = await wenmai(line);
    const isIndex = line.startsWith("index") && !line.includes("--plugin");
    const files = filesIn(`${folder}/out`, isIndex ? observed : Deno.readTextFileSync);
    Deno.removeSync(`${folder}/out`, { recursive: true });
    outcomes.set(key, { error, seen: JSON.stringify([out, error, files]) });
    return outcomes.get(key);
  }

  const faults = [];
  for (const command of createProgram().commands) {
    const name = command.name();
    assert(name in COMMANDS, `${name} is not in COMMANDS`);
    for (const { long, required, mandatory, parseArg } of command.options) {
      const use = FLAGS[`${name} ${long}`] ?? FLAGS[long];
      assert(use, `${name} ${long} is not in FLAGS`);
      const operands = (use.operands ?? COMMANDS[name]).replace("IN", use.input ?? "~/rows.jsonl");
      const start = `${name} ${operands.replace("~/index", use.index ?? "~/index")}`;
      const without = `${long === "--json" ? start.replace(long, "") : start} ${use.beside ?? ""}`;
      const flag = `${long} ${use.value ?? ""}`;
      const line = `${without.replace(mandatory ? /-o \S+/ : use.instead ?? "", "")} ${flag}`;
      const isRepeatable = parseArg?.length === 1 && Array.isArray(parseArg(use.value));
      if (required && !isRepeatable) await refuses(`${line} ${flag}`, `${long} can be given only once`);
      if (use.refused) {
        await refuses(line, `${long} has no effect`);
        continue;
      }
      const earlier = use.earlier && `${start} ${use.earlier}`;
      const before = await outcomeOf(without, earlier);
      const after = await outcomeOf(line, earlier);
      // Text in another encoding may well be unreadable.
      if (after.error && !use.fails && long !== "--encoding") faults.push(`${line}: ${after.error}`);
      if (after.seen === before.seen) faults.push(`${line}: no effect`);
    }
  }
  assertEquals(faults, []);
});

inProcessTest("a flag that would have no effect is refused", async (tools) => {
  await writeInputs(tools);
  const cases = {
    "keywords ~/rows.jsonl --summary": "--summary has no effect without --output",
    "topics ~/rows.jsonl --by label --summary -o ~/t.csv": "--summary has no effect with --by",
    "topics ~/rows.jsonl -k 2 -n 3": "--limit has no effect with --count",
    "words ~/rows.jsonl --overwrite": "--overwrite has no effect without --output",
    "words ~/rows.jsonl --with 苹果 --by label": "--by has no effect with --with",
    "words ~/rows.jsonl --width 3": "--width has no effect without --context",
    "duplicates ~/rows.jsonl --drop": "--drop has no effect without --output",
    "related ~/rows.jsonl --similar": "--similar has no effect without a word",
    "label ~/rows.jsonl": "needs --label",
    "label ~/rows.jsonl --classifier ~/classifier --pos n": "--pos has no effect with --classifier",
    "keywords ~/rows.jsonl --by label --of r1": "--by has no effect with --of",
    "keywords ~/rows.jsonl --by label --model vsm": "--model has no effect with --by",
    "keywords ~/rows.jsonl --id label --no-id": "--no-id cannot be given with --id",
    "keywords ~/rows.jsonl --terms stem=false,stem=true": "sets stem twice",
    "keywords ~/rows.jsonl --text=": "--text needs a value",
    "keywords ~/rows.jsonl --title note --fields text": "--title has no effect with --fields",
    "keywords ~/rows.jsonl --sheet one": "--sheet has no effect",
    "keywords ~/rows.jsonl --split": "--split has no effect",
    "keywords ~/rows.jsonl --exclude *.jsonl": "--exclude has no effect",
    "keywords ~/page.md --lines": "--lines has no effect",
    "keywords ~/page.md --no-id": "--no-id has no effect",
    "keywords ~/page.md --fields body": "would leave these pages unsearched",
    "keywords ~/page.md --slugs vitepress": "--slugs has no effect without --split",
    "keywords ~/book.xlsx --sheet one --encoding gbk": "--encoding has no effect",
    "keywords ~/rows.jsonl ~/index": "is a saved index",
    "keywords --sheet one": "--sheet has no effect",
    "keywords ~/index --text note": "--text has no effect on a saved index",
    "related ~/index 苹果 --no-id": "--no-id has no effect on a saved index",
    "related ~/rows.jsonl ~/lines.txt": "is a file",
    "duplicates ~/index --terms verbatim": "--terms cannot be changed on a saved index",
    "duplicates ~/index --token-filter pinyin": "--token-filter cannot be changed on a saved index",
    "index ~/lines.txt -o ~/new --reset token-filter --token-filter pinyin": "--reset token-filter has no effect",
    "duplicates ~/index --model vsm": "--model",
    "clusters ~/rows.jsonl --by label --words": "--by has no effect with --words",
    "clusters ~/index --model vsm": "--model has no effect",
    "topics ~/index --similarity dice": "--similarity",
    "index ~/lines.txt -o ~/new --lines --no-lines": "--no-lines cannot be given with --lines",
    "index ~/lines.txt -o ~/new --reset model --model vsm": "--reset model has no effect",
    "index ~/lines.txt -o ~/new --reset modle": "The settings are",
    "search ~/index 茶 --fuse-by score": "--fuse-by has no effect without --fuse",
    "search ~/index": "needs a query",
    "search ~/index --sort label --prefix": "--prefix has no effect without a query",
    "search ~/index --filter label=酒店 --no-forgive": "--no-forgive has no effect without a query",
    "search ~/index 茶 --sort label --fuse ~/other.json": "--sort cannot be given with --fuse",
    "search ~/index 茶 --distinct label --fuse ~/other.json": "--distinct cannot be given with --fuse",
    "search ~/index 茶 --highlights": "--highlights has no effect without --json",
    "search ~/index 茶 --encoding gbk": "--encoding has no effect without --synonyms",
    "similar ~/index r0 --synonyms ~/synonyms.txt": "--synonyms",
    "compare ~/rows.jsonl ~/lines.txt": "compare takes texts",
    "compare 绿茶 ~/lines.txt": "compare takes texts",
    "compare ~/folder ~/set": "compare takes texts",
    "evaluate ~/set --perceptron ~/model --segmenters forward-max": "--perceptron has no effect",
    "segment --explain --gold": "--explain has no effect with --gold",
    "segment --explain --compare": "--explain has no effect with --compare",
    "segment --compare --segmenter forward-max": "--segmenter has no effect with --compare",
    "segment --json -d /": "--delimiter has no effect with --json",
  };
  for (const [line, cause] of Object.entries(cases)) await tools.refuses(line, cause);
  assertEquals((await tools.json(["compare", "茶".repeat(5000), "茶"])).score > 0, true);
  assertEquals((await tools.json("segment ~/gold.txt --gold --compare")).length > 1, true);
});
