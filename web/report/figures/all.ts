import type { Context, Part } from "../context.ts";
import { wordCloud } from "./cloud.ts";
import { framed } from "./frame.ts";
import { wordNetwork } from "./network.ts";
import { changeOverTime } from "./time.ts";
import { topicsByGroup } from "./topics_by_group.ts";
import { wordCounts } from "./word_counts.ts";

/** The figures that a report has something for, in order. */
export function figuresOf(context: Context): Part[] {
  const { groups, topics, periods, separation } = context.report;
  const hasTopics = topics.length > 0 && separation.structure !== "none";
  const figures = [
    wordCounts,
    wordCloud,
    wordNetwork,
    ...groups.length > 0 && hasTopics ? [topicsByGroup] : [],
    ...periods.length > 0 ? [changeOverTime] : [],
  ];
  return figures.map((figure) => framed(context, figure(context)));
}
