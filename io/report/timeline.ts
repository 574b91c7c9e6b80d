// The period of each document: by the date that the user names, or else by the first column that holds dates.
import type { Corpus } from "../../engine/corpus.ts";
import type { Pipeline } from "../../engine/pipeline.ts";
import { groupsOf, parseGrouping } from "../../mining/grouping.ts";
import { type Period, periodOf, PERIODS } from "../../mining/periods.ts";
import { NONE } from "../../web/report/data.ts";

export interface Timeline {
  readonly date?: string;
  readonly periods: string[];
  readonly period: Int32Array;
}

/** The finest period is chosen that gives no more than this many. */
const MOST_PERIODS = 60;
/** So many documents are looked at to find a column of dates. */
const GLANCE = 200;
const LEAST_SHARE_OF_DATES = 0.9;
const DAY = 86_400_000;
/** Steps of this length miss no period. */
const FEWEST_DAYS: Record<Period, number> = { day: 1, week: 7, month: 28, quarter: 90, year: 365 };

/** `named` is a date with its period, as in `date:month`. */
export function timelineOf(pipeline: Pipeline, corpus: Corpus, documents: readonly number[], named?: string): Timeline {
  // A date that was named must be one in every document, as in any other table by period.
  if (named !== undefined) groupsOf(corpus, documents, named);
  const { property: date, period: asked } = parseGrouping(named ?? findDateColumn(pipeline, corpus, documents) ?? "");
  const none = { periods: [], period: new Int32Array(documents.length).fill(NONE) };
  if (date === "") return none;
  const valuesOf = corpus.property(date);
  const values = documents.map((document) => valuesOf(document).join(", "));
  const days = [...new Set(values.flatMap((value) => firstDayOf(value) ?? []))].sort();
  if (days.length === 0) return none;
  const between = (period: Period, limit?: number): string[] => periodsBetween(days[0], days.at(-1)!, period, limit);
  const fits = (period: Period): boolean =>
    between(period, MOST_PERIODS + 1).length <= MOST_PERIODS &&
    values.every((value) => !firstDayOf(value) || periodOf(value, period));
  const period = asked ?? PERIODS.find(fits) ?? "year";
  const periods = between(period);
  if (periods.length < 2 && named === undefined) return none;
  const places = new Map(periods.map((name, place) => [name, place]));
  return { date, periods, period: Int32Array.from(values, (value) => places.get(periodOf(value, period)!) ?? NONE) };
}

function findDateColumn(pipeline: Pipeline, corpus: Corpus, documents: readonly number[]): string | undefined {
  const step = Math.ceil(documents.length / GLANCE);
  const glance = documents.filter((_, row) => row % step === 0);
  const names = new Set(glance.flatMap((document) => Object.keys(pipeline.get(corpus.idOf(document))!)));
  return [...names].filter((name) => name !== "id" && !pipeline.fields.includes(name)).find((name) => {
    const values = glance.flatMap(corpus.property(name));
    // A year alone may be any number, and a year and a month may be a price.
    const dates = values.filter((value) =>
      /^\d{4}(?:-|.*\D.*\D)/.test(String(value)) && periodOf(String(value), "month")
    );
    return 2 * values.length >= glance.length && dates.length >= LEAST_SHARE_OF_DATES * values.length;
  });
}

/** The first day of a date, which may be only a month or a year. */
function firstDayOf(value: string): string | undefined {
  const known = periodOf(value, "day") ?? periodOf(value, "month") ?? periodOf(value, "year");
  return known && `${known}-01-01`.slice(0, "2025-01-31".length);
}

function periodsBetween(first: string, last: string, period: Period, limit = Infinity): string[] {
  const periods = new Set<string>();
  const end = Date.parse(last);
  for (let time = Date.parse(first); time < end && periods.size < limit; time += FEWEST_DAYS[period] * DAY) {
    periods.add(periodOf(new Date(time).toISOString(), period)!);
  }
  return [...periods.add(periodOf(last, period)!)];
}
