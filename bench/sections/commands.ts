import { execute, fastest, header, ROOT, row, seconds, type Setup, wenmai, writeJsonLines } from "../setup.ts";
import { workloads } from "../workloads.ts";

export function run(setup: Setup): void {
  const { scratch, data } = setup;
  const news = `${scratch}/news.wenmai`;
  const indexing = seconds(() => wenmai("index", `${data}/documents/news-zh.jsonl.gz`, "-o", news));
  const empty = () => execute(Deno.execPath(), ["run", "-A", `${ROOT}bench/children/start_empty.ts`]);
  const [bare, help, search] = fastest(5, [
    empty,
    () => wenmai("--help"),
    () => wenmai("search", news, "北京暴雨造成了多少损失"),
  ]);
  header("From process start, s", "An empty script", "`--help`", "`index` of the news", "`search` of the news");
  row("", bare, help, indexing, search);

  const all = workloads(setup);
  const columns = all.map(({ documents, query, word }, i) => {
    const input = writeJsonLines(`${scratch}/${i}.jsonl`, documents);
    const index = `${scratch}/${i}.wenmai`;
    const to = (name: string) => ["-o", `${scratch}/${i}-${name}`];
    const commands = [
      ["segment", input],
      ["tag", input],
      ["index", input, "-o", index],
      ["info", index],
      ["search", index, query],
      ["suggest", index, word],
      ["similar", index, documents[0].id],
      ["compare", query, word, "--index", index],
      ["words", index],
      ["keywords", index, "--by", "label"],
      ["cut", index],
      ["duplicates", index],
      ["match", index, index],
      ["label", index, "--label", "label"],
      ["discover", index],
      ["related", index, word],
      ["topics", index],
      ["concepts", index],
      ["clusters", index],
      ["plot", index, ...to("plot.svg")],
      ["export", index, ...to("export")],
      ["report", index, ...to("report.html")],
    ];
    return new Map(commands.map((args) => [args[0], seconds(() => wenmai(...args))]));
  });
  header("Command, s", ...all.map(({ name }) => name));
  for (const name of columns[0].keys()) row(name, ...columns.map((times) => times.get(name)!));

  header("Minified browser bundle", "kB", "Gzipped, kB");
  for (const entry of ["mod", "segment", "english", "svd"]) {
    const path = `${scratch}/${entry}.js`;
    execute(Deno.execPath(), ["bundle", "--platform", "browser", "--minify", "-o", path, `${ROOT}${entry}.ts`]);
    execute("gzip", ["--keep", path]);
    row(`${entry}.ts`, Deno.statSync(path).size / 1000, Deno.statSync(`${path}.gz`).size / 1000);
  }
}
