// A card for each group, with the words that set it apart from the others.
import type { Contrast } from "../../../mining/contrast.ts";
import { element } from "../../element.ts";
import type { Context, Part } from "../context.ts";
import { groupKeywordsOf } from "../keywords.ts";
import { LABELS } from "../labels.ts";
import { percent } from "../language.ts";
import { pager } from "../panel/pager.ts";
import type { View } from "../view.ts";
import { bar, button, note, refill, section } from "../widgets.ts";

const WORDS = 8;
const PAGE_SIZE = 12;

export function groups(context: Context): Part {
  const { report } = context;
  const say = LABELS[report.language];
  const cards = element("div", { class: "cards" });
  const pages = element("div", {});
  let compared: View | undefined;
  let page = 0;

  function update(view: View): void {
    // A chosen word would be in every document, and so would leave the cards nothing to compare.
    const wider = view.without("group", "words");
    if (wider !== compared) page = 0;
    compared = wider;
    const sizes = wider.countBy("group", report.groups.length);
    const present = [...sizes.keys()].filter((group) => sizes[group] > 0).sort((a, b) => sizes[b] - sizes[a]);
    const marks = wider.derived(groupKeywordsOf).map((own) => own.slice(0, WORDS));
    const shown = present.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
    const scale = shown.flatMap((group) => marks[group]).reduce(
      (most, { count, size }) => Math.max(most, count / size),
      0,
    );
    const made = shown.map((group) => card(context, view, { group, size: sizes[group], marks: marks[group], scale }));
    const steps = pager(report, { page, count: present.length, pageSize: PAGE_SIZE }, say.groupRange, (target) => {
      page = target;
      update(view);
    });
    refill(cards, made.length > 0 ? made : [note(say.noDocuments)]);
    refill(pages, steps);
  }

  return {
    element: section(
      report,
      { id: "groups", title: say.groupKeywords(report.by!) },
      note(say.groupKeywordsNote),
      cards,
      pages,
    ),
    update,
  };
}

interface Card {
  readonly group: number;
  readonly size: number;
  readonly marks: readonly Contrast[];
  /** The share that fills a track. */
  readonly scale: number;
}

function card({ report, select }: Context, { selection }: View, { group, size, marks, scale }: Card): HTMLElement {
  const say = LABELS[report.language];
  const isChosen = selection.group === group;
  const title = button(
    { class: "title", "data-key": `group ${group}`, "aria-pressed": String(isChosen) },
    () => select({ group: isChosen ? undefined : group, words: [] }),
    element("b", {}, report.groups[group]),
    element("small", {}, say.documents(size)),
  );
  const lines = marks.map(({ word, count, elsewhere, rest }) => {
    const isPressed = isChosen && selection.words.includes(word);
    return button(
      { class: "bar", "data-key": `group ${group} ${word}`, "aria-pressed": String(isPressed) },
      () => select({ group, words: isPressed ? [] : [word] }),
      element("span", {}, report.words[word]),
      element("span", { class: "track" }, bar(count / size / scale), bar(elsewhere / rest / scale, "others")),
      element("small", {}, percent(count / size)),
    );
  });
  return element("div", { class: "card" }, title, ...lines.length > 0 ? lines : [note(say.noGroupKeywords)]);
}
