// The names of a chart's series and categories, which it copies from its workbook.
import { visitXml } from "./xml.ts";

const TEXT_HOLDERS = new Set(["tx", "strCache", "strLit", "multiLvlStrCache", "strDim"]);

/** Each once, though every series repeats the categories. */
export function labelsOfChart(xml: string): string[] {
  const labels = new Set<string>();
  let label: string | undefined;
  visitXml(xml, {
    start(tag, _, parents) {
      if ((tag === "v" || tag === "pt") && parents.some((parent) => TEXT_HOLDERS.has(parent))) label = "";
    },
    text(text) {
      if (label !== undefined) label += text;
    },
    end() {
      if (label) labels.add(label);
      label = undefined;
    },
  });
  return [...labels];
}
