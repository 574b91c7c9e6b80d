// A heat map with a row for each topic and a column for each group.
import { sum } from "../../../internal/sum.ts";
import type { Context } from "../context.ts";
import { whole } from "../language.ts";
import type { Selection } from "../selection.ts";
import type { View } from "../view.ts";
import { crossTable } from "./cross_table.ts";
import type { Drawing, Figure } from "./figure.ts";
import { LABELS } from "./labels.ts";
import { shortened, widest } from "./measure.ts";
import { box, choice, fill, label, shape, SMALL, smallLabel, target } from "./shapes.ts";
import { commonest } from "./words.ts";

const NARROW_WIDTH = 560;
const CELL_HEIGHT = 24;
const LEAST_CELL_WIDTH = 26;
const MOST_CELL_WIDTH = 150;
const NAME_HEIGHT = 20;
const LONGEST_HEADING = 130;
const GAP = 8;
/** Text can still be read on the strongest colour. */
const MOST_OPACITY = 0.62;

/** Where the cells lie. */
interface Grid {
  readonly left: number;
  readonly cellWidth: number;
}

export function topicsByGroup(context: Context): Figure {
  const { language, by } = context.report;
  return {
    id: "topics-by-group",
    title: LABELS[language].topicsTitle(by ?? ""),
    facets: ["group", "topic"],
    draw: (view, width, chosen) => draw(context, view, width, chosen),
  };
}

function draw({ report, select }: Context, view: View, width: number, chosen: Selection): Drawing | string {
  const say = LABELS[report.language];
  const { topics, groups, columns } = report;
  const sizes = view.countBy("group", groups.length);
  // On a phone a topic's name stands above its cells, so that they have the whole width.
  const isNarrow = width < NARROW_WIDTH;
  const left = isNarrow ? 1 : Math.min(0.3 * width, widest(topics.map((topic) => topic.label))) + GAP;
  const shown = groupsThatFit(sizes, Math.floor((width - left - 1) / LEAST_CELL_WIDTH), chosen.group);
  if (shown.length === 0) return say.noGroups;

  const grid = { left, cellWidth: Math.min(MOST_CELL_WIDTH, (width - left - 1) / shown.length) };
  const table = crossTable(view.rows, [columns.topic, topics.length], [columns.group, groups.length]);
  const most = Math.max(...table.flatMap((counts) => shown.map((group) => counts[group] / sizes[group])));
  const head = headings(grid, shown.map((group) => groups[group]), shown.map((group) => sizes[group]));
  const rowHeight = CELL_HEIGHT + (isNarrow ? NAME_HEIGHT : 0);
  const rows = topics.flatMap(({ label: name }, topic) => {
    const top = head.height + rowHeight * (topic + 1) - CELL_HEIGHT;
    const title = isNarrow
      ? label(left, top - 4, shortened(name, width - left))
      : label(left - GAP, top + 16, shortened(name, left - GAP), { "text-anchor": "end" });
    const cells = shown.map((group, column) => {
      const count = table[topic][group];
      const isChosen = isMarked(chosen, group, topic);
      const isBoth = chosen.group === group && chosen.topic === topic;
      const button = {
        key: `cell ${group} ${topic}`,
        tooltip: say.part(`${groups[group]} / ${name}`, count, sizes[group]),
        isChosen,
        choose: () => select(isBoth ? { group: undefined, topic: undefined } : { group, topic }),
      };
      const x = left + column * grid.cellWidth;
      return choice(button, ...cell(x, top, grid.cellWidth, count / sizes[group], most, isChosen));
    });
    return [title, ...cells];
  });

  const present = sizes.filter((size) => size > 0).length;
  const withoutTopic = shown.reduce((total, group) => total + sizes[group], 0) -
    table.reduce((total, counts) => total + shown.reduce((own, group) => own + counts[group], 0), 0);
  const withoutGroup = view.rows.length - sum(sizes);
  const notes = [
    say.topicsNote,
    ...shown.length < present ? [say.someGroups(shown.length, present)] : [],
    ...withoutTopic > 0 ? [say.withoutTopic(withoutTopic)] : [],
    ...withoutGroup > 0 ? [say.withoutGroup(withoutGroup)] : [],
  ];
  return { notes, height: head.height + rowHeight * topics.length + 2, shapes: [...head.shapes, ...rows] };
}

/** The largest groups and the chosen one, in the report's order. */
function groupsThatFit(sizes: Int32Array, limit: number, chosen?: number): number[] {
  const shown = commonest(sizes, limit);
  if (chosen !== undefined && sizes[chosen] > 0 && !shown.includes(chosen)) shown[shown.length - 1] = chosen;
  return shown.sort((a, b) => a - b);
}

function isMarked(chosen: Selection, group: number, topic: number): boolean {
  if (chosen.group === undefined && chosen.topic === undefined) return false;
  return (chosen.group ?? group) === group && (chosen.topic ?? topic) === topic;
}

/** Each group's name and size. They stand on end if the columns are too narrow for them. */
function headings(
  { left, cellWidth }: Grid,
  names: readonly string[],
  sizes: readonly number[],
): { height: number; shapes: SVGElement[] } {
  const middleOf = (column: number) => left + (column + 0.5) * cellWidth;
  const counts = sizes.map((size) => `n=${whole(size)}`);
  const room = cellWidth - 4;
  if (Math.min(LONGEST_HEADING, widest(names)) <= room && widest(counts, SMALL) <= room) {
    const shapes = names.flatMap((name, column) => [
      label(middleOf(column), 14, shortened(name, room), { "text-anchor": "middle" }),
      smallLabel(middleOf(column), 30, counts[column], "middle"),
    ]);
    return { height: 38, shapes };
  }
  const countRoom = widest(counts, SMALL) + GAP;
  const nameRoom = Math.min(LONGEST_HEADING, widest(names));
  const height = Math.ceil(countRoom + nameRoom + GAP);
  const shapes = names.map((name, column) => {
    const transform = `translate(${middleOf(column) + 4} ${height - GAP + 2}) rotate(-90)`;
    return shape("g", { transform }, smallLabel(0, 0, counts[column]), label(countRoom, 0, shortened(name, nameRoom)));
  });
  return { height, shapes };
}

function cell(x: number, y: number, width: number, share: number, most: number, isChosen: boolean): SVGElement[] {
  const opacity = share === 0 ? 0 : 0.03 + (MOST_OPACITY - 0.03) * share / most;
  const number = share > 0 && share < 0.005 ? "<1%" : `${Math.round(100 * share)}%`;
  const text = { ...fill(share < 0.005 ? "muted" : "text"), "font-size": SMALL, "text-anchor": "middle" };
  return [
    box(x + 0.5, y + 0.5, width - 1, CELL_HEIGHT - 1, { ...fill("accent"), "fill-opacity": opacity }),
    target(x + 0.5, y + 0.5, width - 1, CELL_HEIGHT - 1, isChosen),
    label(x + width / 2, y + 16, number, text),
  ];
}
