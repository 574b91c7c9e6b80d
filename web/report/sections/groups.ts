// A card for each group, with the words that set it apart from the others.
import type { Contrast } from "../../../mining/contrast.ts";
import { element } from "../../element.ts";
import type { Context, Part } from "../context.ts";
import { groupKeywordsOf } from "../keywords.ts";
import { LABELS } from "../labels.ts";
import { percent } from "../language.ts";
import type { View } from "../view.ts";
import { bar, button, note, refill, section } from "../widgets.ts";

const WORDS = 8;
const FIRST_CARDS = 12;

export function groups(context: Context): Part {
  const { report } = context;
  const say = LABELS[report.language];
  const cards = element("div", { class: "cards" });
  let limit = FIRST_CARDS;

  function update(view: View): void {
    // A chosen word would be in every document, and so would leave the cards nothing to compare.
    const wider = view.without("group", "words");
    const sizes = wider.countBy("group", report.groups.length);
    const present = [...sizes.keys()].filter((group) => sizes[group] > 0);
    const marks = wider.derived(groupKeywordsOf).map((own) => own.slice(0, WORDS));
    const shown = present.slice(0, limit);
    const scale = shown.flatMap((group) => marks[group]).reduce(
      (most, { count, size }) => Math.max(most, count / size),
      0,
    );
    const more = button({ class: "link" }, () => {
      limit = Infinity;
      update(view);
    }, say.showAll(present.length));
    const made = shown.map((group) => card(context, view, { group, size: sizes[group], marks: marks[group], scale }));
    refill(cards, shown.length < present.length ? [...made, more] : made);
  }

  return {
    element: section(
      report,
      { id: "groups", title: say.groupKeywords(report.by!) },
      note(say.groupKeywordsNote),
      cards,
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
