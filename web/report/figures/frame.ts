// What all figures share on the page: a title, a note, a button that saves, and a place for the picture.
import { element } from "../../element.ts";
import type { Context, Part } from "../context.ts";
import type { View } from "../view.ts";
import { button, note, refill, section } from "../widgets.ts";
import type { Drawing, Figure } from "./figure.ts";
import { addKeyboard } from "./keyboard.ts";
import { LABELS } from "./labels.ts";
import { saveSvg } from "./save.ts";
import { picture } from "./shapes.ts";

const LEAST_WIDTH = 240;
/** A narrower picture, as on a phone, is drawn again at this width when it is saved. */
const PAPER_WIDTH = 640;

export function framed({ report }: Context, figure: Figure): Part {
  const say = LABELS[report.language];
  const caption = note();
  const holder = element("div", { class: "picture" });
  const saver = button({ class: "tool", disabled: "" }, save, say.save);
  const card = element("div", { class: "card" }, holder);
  let view: View | undefined;
  let width = 0;

  function counted(): View {
    return view!.without(...figure.facets ?? []);
  }

  function drawAt(width: number): Drawing | string {
    return counted().rows.length === 0 ? say.noDocuments : figure.draw(counted(), width, view!.selection);
  }

  function roomNow(): number {
    return Math.max(LEAST_WIDTH, holder.clientWidth);
  }

  function show(): void {
    width = roomNow();
    const drawing = drawAt(width);
    const isEmpty = typeof drawing === "string";
    saver.disabled = isEmpty;
    caption.textContent = isEmpty ? "" : say.sentences(drawing.notes);
    refill(holder, [isEmpty ? element("p", { class: "empty" }, drawing) : interactive(drawing, width, figure.title)]);
  }

  function save(): void {
    const paperWidth = Math.max(PAPER_WIDTH, width);
    const drawing = drawAt(paperWidth);
    if (typeof drawing === "string") return;
    saveSvg({ title: figure.title, drawing, width: paperWidth, counted: counted(), chosen: view!.selection });
  }

  // Drawing changes the height, which an observer may not do while it is being told.
  new ResizeObserver(() =>
    requestAnimationFrame(() => {
      if (view !== undefined && roomNow() !== width) show();
    })
  ).observe(holder);

  return {
    element: section(report, { id: figure.id, title: figure.title, tools: [saver] }, caption, card),
    update(next) {
      if (next === view) return;
      view = next;
      show();
    },
  };
}

function interactive({ height, shapes }: Drawing, width: number, title: string): SVGElement {
  const made = picture(width, height, ...shapes);
  made.setAttribute("role", "group");
  made.setAttribute("aria-label", title);
  addKeyboard(made);
  return made;
}
