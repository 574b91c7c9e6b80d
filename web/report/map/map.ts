import type { Context, Part } from "../context.ts";
import { verdict } from "../sections/themes.ts";
import { section } from "../widgets.ts";

export function documentMap({ report }: Context): Part {
  return { element: section(report, { id: "map", title: "Map" }, verdict(report)), update() {} };
}
