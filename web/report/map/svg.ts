// The map as a file: every dot and name that is in sight, on white as for a paper.
import { colourOf } from "../colours.ts";
import type { Report } from "../data.ts";
import { sampleNote } from "../language.ts";
import type { Camera } from "./camera.ts";
import type { Layer } from "./dots.ts";
import type { Tag } from "./name_tags.ts";

const INK = "#22262b";
/** XML cannot hold these. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

export function svgOf(report: Report, layers: readonly Layer[], tags: readonly Tag[], camera: Camera): string {
  const width = Math.round(camera.width);
  const caption = sampleNote(report);
  const height = Math.round(camera.height) + (caption === "" ? 0 : 24);
  const font = { "font-family": "sans-serif", "font-size": 12, fill: INK };
  const svg = shape("svg", { width, height, viewBox: `0 0 ${width} ${height}`, ...font });
  svg.append(shape("rect", { width, height, fill: "#fff" }));
  svg.append(...layers.map((layer) => dotsOf(layer, camera)));
  svg.append(...tags.flatMap((tag) => nameOf(tag, report.clusters[tag.cluster].label)));
  if (caption !== "") svg.append(shape("text", { x: 8, y: height - 8 }, caption));
  return new XMLSerializer().serializeToString(svg);
}

function dotsOf(layer: Layer, camera: Camera): SVGElement {
  const group = shape("g", { "fill-opacity": layer.opacity });
  const r = layer.radius.toFixed(1);
  for (const row of layer.rows.filter((row) => camera.sees(row))) {
    const { x, y } = camera.pointOf(row);
    group.append(shape("circle", { cx: x.toFixed(1), cy: y.toFixed(1), r, fill: layer.colourOf(row) }));
  }
  return group;
}

function nameOf({ cluster, x, y, width, height }: Tag, label: string): SVGElement[] {
  const box = { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height, rx: 5 };
  return [
    shape("rect", { ...box, fill: "#fff", "fill-opacity": 0.85, stroke: colourOf(cluster) }),
    shape("text", { x: Math.round(x), y: Math.round(y) + 4, "text-anchor": "middle" }, label),
  ];
}

function shape(tag: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) made.setAttribute(name, String(attributes[name]));
  made.textContent = text.replace(UNWRITABLE, " ");
  return made;
}
