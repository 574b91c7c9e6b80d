// The commonest words as a cloud. It has no edge to fall off: it grows until all are in, and is then shrunk to fit.
import CloudLayout, { type PlacedSprite, type StrategyFactory } from "npm:d3-cloud@2.0.1";
import { seededRandom } from "../../../internal/random.ts";
import type { Context } from "../context.ts";
import type { View } from "../view.ts";
import type { Drawing, Figure } from "./figure.ts";
import { LABELS } from "./labels.ts";
import { shortened } from "./measure.ts";
import { choice, fill, FONTS, label, shape, target } from "./shapes.ts";
import { commonest, wordChoice } from "./words.ts";

const WIDE = { words: 80, largest: 60, shape: 2.4 };
const NARROW = { words: 50, largest: 40, shape: 1 };
const NARROW_WIDTH = 560;
const SMALLEST = 12;
/** Where many words are equally common, they are not all made huge. This bounds the mean size. */
const MEAN_SIZE = 26;
/** As a share of a word's size. Chinese words that stand closer read as one, and another computer's fonts need room. */
const PADDING = 0.16;
const MARGIN = 6;
/** The distance between the places that are tried for a word. */
const STEP = 7;
/** They take turns, only to tell neighbours apart. */
const INKS = ["accent", "text", "muted"] as const;

const layout = new CloudLayout().overflow(true).strategy(evenSpiral);

export function wordCloud(context: Context): Figure {
  const { cloudTitle } = LABELS[context.report.language];
  return { id: "word-cloud", title: cloudTitle, draw: (view, width) => draw(context, view, width) };
}

function draw(context: Context, view: View, width: number): Drawing | string {
  const { report } = context;
  const say = LABELS[report.language];
  const style = width < NARROW_WIDTH ? NARROW : WIDE;
  const words = commonest(view.words.counts, style.words);
  const sizes = sizesOf(words.map((word) => view.words.counts[word]), style.largest);
  layout.clear().size([100 * style.shape, 100]).random(seededRandom(1));
  const placed = words.map((word, rank) => place(shortened(report.words[word], width, sizes[rank]), sizes[rank]));
  const bounds = layout.bounds();
  if (bounds === null) return say.noWords;

  const buttons = placed.flatMap((sprite, rank) => {
    if (sprite === null) return [];
    const { x, y, x0, y0, x1, y1, text, size } = sprite;
    const button = wordChoice(context, view, words[rank]);
    const attributes = { ...fill(INKS[rank % INKS.length]), "font-size": size, "text-anchor": "middle" };
    return choice(button, target(x + x0, y + y0, x1 - x0, y1 - y0, button.isChosen), label(x, y, text, attributes));
  });
  const [from, to] = bounds;
  const scale = Math.min(1, (width - 2 * MARGIN) / (to.x - from.x));
  const transform = `translate(${(width - scale * (from.x + to.x)) / 2} ${MARGIN - scale * from.y}) scale(${scale})`;
  const missing = words.filter((_, rank) => placed[rank] === null).map((word) => report.words[word]);
  return {
    notes: [say.cloudNote(words.length), ...missing.length === 0 ? [] : [say.notDrawn(missing)]],
    height: Math.ceil(scale * (to.y - from.y)) + 2 * MARGIN,
    shapes: [shape("g", { transform }, ...buttons)],
  };
}

/** A character's area follows the count, down to the smallest size that can be read. */
function sizesOf(counts: readonly number[], largest: number): number[] {
  const roots = counts.map(Math.sqrt);
  const mean = roots.reduce((sum, root) => sum + root, 0) / roots.length;
  const scale = Math.min(largest / roots[0], MEAN_SIZE / mean);
  return roots.map((root) => Math.max(SMALLEST, Math.round(scale * root)));
}

function place(text: string, size: number): PlacedSprite | null {
  const sprite = layout.getSprite(text, { font: FONTS, size, padding: 1 + PADDING * size });
  return sprite && layout.place(sprite, { x: 0, y: 0 });
}

/** The built-in spirals try most of their places in the middle, which is full, or try too many. */
function evenSpiral(...[start, { aspectRatio, random }]: Parameters<StrategyFactory>): ReturnType<StrategyFactory> {
  const turn = 2 * Math.PI * random();
  let angle = 1;
  return () => {
    const radius = STEP * angle / (2 * Math.PI);
    angle += Math.min(1, STEP / radius);
    return {
      x: Math.round(start.x + aspectRatio * radius * Math.cos(turn + angle)),
      y: Math.round(start.y + radius * Math.sin(turn + angle)),
    };
  };
}
