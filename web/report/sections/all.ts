import type { Context, Part } from "../context.ts";
import { figuresOf } from "../figures/all.ts";
import { documentMap } from "../map/map.ts";
import { duplicates } from "./duplicates.ts";
import { groups } from "./groups.ts";
import { themes } from "./themes.ts";

/** The sections that a report has something for, in order. */
export function sectionsOf(context: Context): Part[] {
  const { report } = context;
  return [
    documentMap(context),
    ...report.clusters.length > 0 ? [themes(context, "cluster")] : [],
    ...report.by === undefined ? [] : [groups(context)],
    ...report.topics.length > 0 ? [themes(context, "topic")] : [],
    ...figuresOf(context),
    duplicates(context),
  ];
}
