// The map as shapes for a file: every dot and name that is in sight.
import { colourOf } from "../colours.ts";
import type { Report } from "../data.ts";
import { box, label, shape } from "../figures/shapes.ts";
import type { Camera } from "./camera.ts";
import type { Layer } from "./dots.ts";
import type { Tag } from "./name_tags.ts";

const NAME_SIZE = 12;

export function shapesOf(report: Report, layers: readonly Layer[], tags: readonly Tag[], camera: Camera): SVGElement[] {
  return [
    ...layers.map((layer) => dotsOf(layer, camera)),
    ...tags.flatMap((tag) => nameOf(tag, report.clusters[tag.cluster].label)),
  ];
}

function dotsOf(layer: Layer, camera: Camera): SVGElement {
  const group = shape("g", { "fill-opacity": layer.opacity });
  for (const row of layer.rows.filter((row) => camera.sees(row))) {
    const { x, y } = camera.pointOf(row);
    group.append(shape("circle", { cx: x, cy: y, r: layer.radius, fill: layer.colourOf(row) }));
  }
  return group;
}

function nameOf({ cluster, x, y, width, height }: Tag, name: string): SVGElement[] {
  const look = { rx: 5, fill: "#fff", "fill-opacity": 0.85, stroke: colourOf(cluster) };
  return [
    box(x - width / 2, y - height / 2, width, height, look),
    label(x, y + NAME_SIZE / 3, name, { "text-anchor": "middle", "font-size": NAME_SIZE }),
  ];
}
