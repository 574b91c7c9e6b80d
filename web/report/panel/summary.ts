// What the selection is like: its groups and its keywords.
import { element } from "../../element.ts";
import type { Context } from "../context.ts";
import type { Report } from "../data.ts";
import { keywordsOf } from "../keywords.ts";
import { LABELS } from "../labels.ts";
import { percent, whole } from "../language.ts";
import type { View } from "../view.ts";
import { bar, button, note } from "../widgets.ts";

const FIRST_GROUPS = 5;
const MORE_GROUPS = 100;
const WORDS = 12;

export function breakdown(context: Context, view: View): HTMLElement[] {
  const { report, select } = context;
  if (report.by === undefined || view.selection.group !== undefined) return [];
  const say = LABELS[report.language];
  const counts = view.countBy("group", report.groups.length);
  const groups = [...counts.keys()].filter((group) => counts[group] > 0).sort((a, b) => counts[b] - counts[a]);
  const ungrouped = view.rows.length - counts.reduce((sum, count) => sum + count, 0);
  const largest = Math.max(counts[groups[0]] ?? 0, ungrouped);
  const cells = (name: string, count: number) => [
    element("span", {}, name),
    element("span", { class: "track" }, bar(count / largest)),
    element("small", {}, whole(count)),
    element("small", {}, percent(count / view.rows.length)),
  ];
  const lineOf = (group: number) =>
    button({ class: "bar" }, () => select({ group }), ...cells(report.groups[group], counts[group]));
  const lines = element("div", { id: "breakdown" }, ...someLines(report, groups, FIRST_GROUPS, lineOf));
  if (ungrouped > 0) lines.append(element("div", { class: "bar" }, ...cells(say.noGroup, ungrouped)));
  return [element("h3", {}, say.byGroup(report.by)), lines];
}

/** The lines of the first groups, and a link that puts more in its own place. */
function someLines(
  report: Report,
  groups: number[],
  limit: number,
  lineOf: (group: number) => HTMLElement,
): HTMLElement[] {
  // One last group takes no more room than the offer to show it.
  if (groups.length <= limit + 1) return groups.map(lineOf);
  const rest = groups.slice(limit);
  const more = button({ class: "link" }, () => {
    const lines = someLines(report, rest, MORE_GROUPS, lineOf);
    more.replaceWith(...lines);
    lines[0].focus({ preventScroll: true });
  }, LABELS[report.language].showMore(rest.length));
  return [...groups.slice(0, limit).map(lineOf), more];
}

export function keywords({ report, selectWord }: Context, view: View): HTMLElement[] {
  const say = LABELS[report.language];
  const { documents } = view.words;
  const found = view.isEverything ? commonest(documents) : view.derived(keywordsOf).map(({ word }) => word);
  const chips = found.filter((word) => !view.selection.words.includes(word)).slice(0, WORDS).map((word) => {
    return button(
      { class: "chip" },
      () => selectWord(word),
      element("span", {}, report.words[word]),
      element("small", {}, whole(documents[word])),
    );
  });
  return [
    element("h3", { title: say.asWords }, view.isEverything ? say.commonWords : say.keywords),
    chips.length > 0 ? element("div", { class: "chips", id: "keywords" }, ...chips) : note(say.noKeywords),
  ];
}

function commonest(documents: Int32Array): number[] {
  return [...documents.subarray(0, WORDS).keys()];
}

/** What an empty selection offers. */
export function advice({ report, select }: Context, { found }: View): HTMLElement[] {
  const say = LABELS[report.language];
  const corrections = found?.rows.length === 0 ? found.corrections() : [];
  const offers = corrections.flatMap(({ start, end, tried }) =>
    tried.map((word) => {
      const query = found!.query.slice(0, start) + word + found!.query.slice(end);
      return button({ class: "chip" }, () => select({ query }), word);
    })
  );
  if (offers.length === 0) return [note(say.nothing)];
  return [note(say.nothing), element("h3", {}, say.didYouMean), element("div", { class: "chips" }, ...offers)];
}
