// The commonest words as bars: occurrences, and over them documents, on one scale.
import type { Context } from "../context.ts";
import { whole } from "../language.ts";
import type { View } from "../view.ts";
import type { Drawing, Figure } from "./figure.ts";
import { LABELS } from "./labels.ts";
import { shortened, widest, widthOf } from "./measure.ts";
import { box, choice, fill, label, SMALL, smallLabel, target } from "./shapes.ts";
import { commonest, wordChoice } from "./words.ts";

const WORDS = 20;
const ROW = 24;
const BAR = 14;
const GAP = 8;
const KEY = 9;
const TO_THE_END = { "text-anchor": "end" };

export function wordCounts(context: Context): Figure {
  const { countsTitle } = LABELS[context.report.language];
  return { id: "word-counts", title: countsTitle, draw: (view, width) => draw(context, view, width) };
}

function draw(context: Context, view: View, width: number): Drawing | string {
  const { report } = context;
  const say = LABELS[report.language];
  const { counts, documents } = view.words;
  const words = commonest(counts, WORDS);
  if (words.length === 0) return say.noWords;

  const most = counts[words[0]];
  const nameWidth = Math.min(0.35 * width, widest(words.map((word) => report.words[word])));
  const left = nameWidth + 2 * GAP;
  const documentsEnd = width - GAP / 2;
  const numberWidth = widthOf(whole(most));
  const countsEnd = documentsEnd - Math.max(numberWidth, widthOf(say.documents, SMALL) + KEY + 4) - GAP;
  const scale = (countsEnd - numberWidth - GAP - left) / most;
  const rows = words.map((word, place) => {
    const top = ROW * (place + 1);
    const barTop = top + (ROW - BAR) / 2;
    const baseline = barTop + BAR - 2;
    const button = wordChoice(context, view, word);
    return choice(
      button,
      target(1, top, width - 2, ROW, button.isChosen),
      label(left - GAP, baseline, shortened(report.words[word], nameWidth), TO_THE_END),
      box(left, barTop, scale * counts[word], BAR, fill("pale")),
      box(left, barTop + 3, scale * documents[word], BAR - 6, fill("accent")),
      label(countsEnd, baseline, whole(counts[word]), TO_THE_END),
      label(documentsEnd, baseline, whole(documents[word]), TO_THE_END),
    );
  });
  return {
    notes: [say.countsNote(words.length)],
    height: ROW * (words.length + 1) + 2,
    shapes: [
      ...heading(countsEnd, say.occurrences, "pale"),
      ...heading(documentsEnd, say.documents, "accent"),
      ...rows,
    ],
  };
}

/** A column's heading is also the key to its bars. */
function heading(end: number, text: string, ink: "pale" | "accent"): SVGElement[] {
  return [box(end - widthOf(text, SMALL) - KEY - 4, 6, KEY, KEY, fill(ink)), smallLabel(end, 6 + KEY, text, "end")];
}
