import { createPipeline } from "../../mod.ts";
import { child, corpus, header, mean, row, seconds, type Setup } from "../setup.ts";

export function run(setup: Setup): void {
  const [ours, theirs] = ["wenmai", "minisearch"].map((engine) => child("raw", setup.data, engine));
  header("The news, from raw text", "Build, s", "Peak MB", "Questions/s, first ones", "Later ones");
  row("Wenmai", ...Object.values(ours));
  row("MiniSearch with jieba", ...Object.values(theirs));
  row("Ratio", theirs.build / ours.build, theirs.peak / ours.peak, ours.first / theirs.first, ours.next / theirs.next);

  const news = corpus(setup, "news-zh");
  const pipeline = createPipeline().add(news.slice(0, 60_000));
  const times = news.slice(60_000, 60_200).map(({ text }, i) =>
    1000 *
    seconds(() => {
      if (i % 2) pipeline.remove(i);
      else pipeline.add({ id: i, text });
      pipeline.search(text.slice(60, 75));
    })
  ).sort((a, b) => a - b);
  header("One edit and one 15-character search, ms", "Mean", "95th percentile", "Worst");
  row("60,000 articles", mean(times), times[189], times[199]);
}
