// The common words that occur together, as a network.
import { isReadable } from "../../../mining/labels.ts";
import type { Context } from "../context.ts";
import type { View } from "../view.ts";
import type { Drawing, Figure } from "./figure.ts";
import { LABELS } from "./labels.ts";
import { LINKS_OF_A_WORD, linksAmong } from "./links.ts";
import { shortened, widthOf } from "./measure.ts";
import { type Box, layOut } from "./network_layout.ts";
import { box, choice, fill, label, shape, stroke, target } from "./shapes.ts";
import { commonest, wordChoice } from "./words.ts";

const WIDE_WORDS = 50;
const NARROW_WORDS = 30;
const NARROW_WIDTH = 560;
const LONGEST_LABEL = 150;
const HEIGHT = 22;
const PADDING = 8;
const THICKEST = 5;

export function wordNetwork(context: Context): Figure {
  const { networkTitle } = LABELS[context.report.language];
  return { id: "word-network", title: networkTitle, draw: (view, width) => draw(context, view, width) };
}

function draw(context: Context, view: View, width: number): Drawing | string {
  const { report } = context;
  const say = LABELS[report.language];
  const candidates = widespread(view, width < NARROW_WIDTH ? NARROW_WORDS : WIDE_WORDS);
  const links = linksAmong(view, candidates);
  if (links.length === 0) return say.noLinks;

  const words = candidates.filter((word) => links.some(({ ends }) => ends.includes(word)));
  const names = words.map((word) => shortened(report.words[word], LONGEST_LABEL));
  const sizes = names.map((name) => ({ width: widthOf(name) + 2 * PADDING, height: HEIGHT }));
  const pairs = links.map(({ ends }) => ends.map((word) => words.indexOf(word)));
  const boxes = layOut(sizes, pairs, roomFor(words.length, width));
  const lines = links.map(({ ends, together, lift, weight }, place) => {
    const [from, to] = pairs[place].map((end) => boxes[end]);
    const thickness = 1 + (THICKEST - 1) * Math.sqrt(weight / links[0].weight);
    const tooltip = say.link(report.words[ends[0]], report.words[ends[1]], together, lift.toFixed(1));
    const attributes = { x1: from.x, y1: from.y, x2: to.x, y2: to.y, ...stroke("pale"), "stroke-width": thickness };
    return shape("line", attributes, shape("title", {}, tooltip));
  });
  const buttons = words.map((word, place) => {
    const button = wordChoice(context, view, word);
    return choice(button, ...node(boxes[place], names[place], button.isChosen));
  });
  const unlinked = candidates.length - words.length;
  return {
    notes: [say.networkNote(candidates.length, LINKS_OF_A_WORD), ...unlinked === 0 ? [] : [say.unlinked(unlinked)]],
    height: Math.ceil(Math.max(...boxes.map(({ y }) => y)) + HEIGHT),
    shapes: [...lines, ...buttons],
  };
}

/** The words in most documents. Like `cooccurrences`, it passes over numbers and addresses. */
function widespread({ words, report }: View, limit: number): number[] {
  return commonest(words.documents, 4 * limit).filter((word) => isReadable(report.words[word])).slice(0, limit);
}

function roomFor(words: number, width: number): { width: number; height: number } {
  return { width, height: 80 + words * (width < NARROW_WIDTH ? 15 : 9) };
}

function node({ x, y, width, height }: Box, name: string, isChosen: boolean): SVGElement[] {
  const left = x - width / 2;
  const top = y - height / 2;
  return [
    box(left, top, width, height, { ...fill("chosen"), rx: 4 }),
    target(left, top, width, height, isChosen),
    label(x, y + 4.5, name, { "text-anchor": "middle" }),
  ];
}
