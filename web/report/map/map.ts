// The map's section: the verdict on the structure, the map, and its tools.
import { element } from "../../element.ts";
import type { Context, Part } from "../context.ts";
import type { Report } from "../data.ts";
import { verdict } from "../sections/themes.ts";
import { button, note, section } from "../widgets.ts";
import { placedRows } from "./dots.ts";
import { LABELS } from "./labels.ts";
import { Stage } from "./stage.ts";

export function documentMap(context: Context): Part {
  const { report } = context;
  const say = LABELS[report.language];
  const placed = placedRows(report);
  const missing = report.ids.length - placed.length;
  const unplaced = missing === 0 ? "" : say.unplaced(missing);
  if (placed.length === 0) {
    return { element: section(report, { id: "map", title: say.title }, verdict(report), note(unplaced)), update() {} };
  }
  const stage = new Stage(context, placed);
  const about = [stage.names.isEmpty ? say.aboutGrey : say.about, unplaced].join(" ").trim();
  const save = () => stage.save(say.title, [about]);
  const tools = [button({ class: "tool" }, save, say.save)];
  const hints = (["mouse", "touch", "keys"] as const).map((kind) => element("small", { class: kind }, say[kind]));
  const foot = element("div", { class: "foot" }, element("p", {}, ...hints), ...controlsOf(report, stage));
  const card = element("div", { class: "card" }, stage.element, foot);
  return {
    element: section(report, { id: "map", title: say.title, tools }, verdict(report), card, note(about)),
    update: (view, selection) => stage.show(view, selection),
  };
}

function controlsOf(report: Report, stage: Stage): HTMLElement[] {
  const say = LABELS[report.language];
  const toggle = () => names.setAttribute("aria-pressed", String(stage.toggleNames()));
  const names: HTMLElement = button({ class: "tool", "aria-pressed": "true" }, toggle, say.names);
  return [
    ...stage.names.isEmpty ? [] : [names],
    button({ class: "tool", "aria-label": say.zoomIn }, () => stage.zoomBy(2), "+"),
    button({ class: "tool", "aria-label": say.zoomOut }, () => stage.zoomBy(0.5), "−"),
    button({ class: "tool" }, () => stage.zoomBy(0), say.reset),
  ];
}
