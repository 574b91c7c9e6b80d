// The selection's documents in each period, and how shares move from one period to the next.
import { sum } from "../../../internal/sum.ts";
import type { Context } from "../context.ts";
import { whole } from "../language.ts";
import { nameOf } from "../names.ts";
import { EVERYTHING, type Selection } from "../selection.ts";
import type { View } from "../view.ts";
import { crossTable } from "./cross_table.ts";
import type { Drawing, Figure } from "./figure.ts";
import { LABELS } from "./labels.ts";
import { choice } from "./shapes.ts";
import { scaleEnd, Strips } from "./strips.ts";
import { commonest } from "./words.ts";

const TALL = 110;
const LOW = 34;
/** Of topics, and of groups. */
const MOST_STRIPS = 6;

export function changeOverTime(context: Context): Figure {
  return {
    id: "over-time",
    title: LABELS[context.report.language].timeTitle,
    facets: ["period"],
    draw: (view, width, chosen) => draw(context, view, width, chosen),
  };
}

function draw({ report, select }: Context, view: View, width: number, chosen: Selection): Drawing | string {
  const say = LABELS[report.language];
  const { periods } = report;
  const counts = view.countBy("period", periods.length);
  const totals = view.with(EVERYTHING).countBy("period", periods.length);
  const undated = view.rows.length - sum(counts);
  if (undated === view.rows.length) return say.noDates;

  const strips = new Strips(periods, width);
  strips.heading(view.isEverything ? say.documents : say.selected);
  strips.add({ title: "", values: [...counts], most: scaleEnd([...counts]), height: TALL, write: whole });
  strips.axis();
  if (view.isEverything) {
    if (report.separation.structure !== "none") addShares(strips, view, "topic", totals);
    addShares(strips, view, "group", totals);
  } else {
    const shares = percentages(counts, totals);
    strips.heading(say.shareOfPeriod);
    strips.add({ title: "", values: shares, most: scaleEnd(shares), height: TALL, write: asPercent });
    strips.axis();
  }

  const buttons = periods.map((name, period) => {
    const isChosen = chosen.period === period;
    const button = {
      key: `period ${period}`,
      tooltip: view.isEverything ? say.count(name, counts[period]) : say.part(name, counts[period], totals[period]),
      isChosen,
      choose: () => select({ period: isChosen ? undefined : period }),
    };
    return choice(button, strips.column(period, isChosen));
  });
  const empty = totals.filter((total) => total === 0).length;
  const notes = [
    say.timeNote(report.date ?? ""),
    ...empty > 0 ? [say.emptyPeriods(empty)] : [],
    ...undated > 0 ? [say.undated(undated)] : [],
  ];
  return { notes, height: strips.height, shapes: [...strips.shapes, ...buttons] };
}

/** A strip for each of the largest topics or groups, all on one scale. */
function addShares(strips: Strips, view: View, facet: "topic" | "group", totals: Int32Array): void {
  const { report } = view;
  const say = LABELS[report.language];
  const size = facet === "topic" ? report.topics.length : report.groups.length;
  const shown = commonest(view.countBy(facet, size), MOST_STRIPS);
  if (shown.length < 2) return;
  const table = crossTable(view.rows, [report.columns[facet], size], [report.columns.period, totals.length]);
  const shares = shown.map((value) => percentages(table[value], totals));
  const most = scaleEnd(shares.flat());
  strips.heading(say.sharesOf[facet] + (shown.length < size ? say.largestOf(shown.length, size) : ""));
  shown.forEach((value, place) =>
    strips.add({ title: nameOf(report, facet, value), values: shares[place], most, height: LOW, write: asPercent })
  );
  strips.axis();
}

function percentages(counts: Int32Array, totals: Int32Array): number[] {
  return Array.from(counts, (count, period) => 100 * count / (totals[period] || 1));
}

function asPercent(percentage: number): string {
  return `${Number(percentage.toPrecision(3))}%`;
}
