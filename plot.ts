/**
 * Draws a latent space as SVG. It loads a chart library, so it is not part of the main export.
 *
 * @module
 */
import { integerIn } from "./core/options.ts";
import type { LatentSpace } from "./mining/latent_space.ts";
import { init } from "./web/svg_charts.data.js";

const WIDTH = 960;
const HEIGHT = 720;
const FONTS = "'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', 'Noto Sans SC', sans-serif";

const FONT_SIZE = 14;
const MARGIN = 70;
const LABEL_GAP = 9;

interface Point {
  name: string;
  value: [number, number];
  label?: { position?: string; show?: boolean };
}

/** Up to `limit` names, from the furthest out. A few on one spot share a label; of many, only one on each spot is drawn. */
function pointsOf(
  names: readonly string[],
  vectors: Float32Array,
  { s, rank }: LatentSpace,
  [x, y]: readonly number[],
  limit: number,
): Point[] {
  const all = names.map((name, i): Point => ({
    name,
    value: [vectors[i * rank + x] * s[x], vectors[i * rank + y] * s[y]],
  }));
  all.sort((a, b) => Math.hypot(...b.value) - Math.hypot(...a.value));
  const isCrowded = all.length > limit;
  const points: Point[] = [];
  const near = (isCrowded ? 0.06 : 0.01) * Math.hypot(...all[0]?.value ?? [0]);
  for (const point of all) {
    if (points.length === limit) break;
    // XML allows no control characters.
    const name = [...point.name.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")].slice(-24).join("");
    const twin = points.find(({ value }) => Math.hypot(value[0] - point.value[0], value[1] - point.value[1]) <= near);
    if (twin === undefined) points.push({ name, value: point.value });
    else if (!isCrowded && !twin.name.endsWith("…")) twin.name += twin.name.length < 24 ? `, ${name}` : " …";
  }
  return points;
}

/** Puts each label on the first side of its point where it covers nothing, or leaves it out. */
function placeLabels(points: readonly Point[], toPixels: (value: number[]) => number[]): void {
  const centres = points.map(({ value }) => toPixels(value));
  const taken = centres.map(([x, y]) => [x, y, 4, 4]);
  points.forEach((point, i) => {
    const [x, y] = centres[i];
    const halfHeight = FONT_SIZE / 2;
    const halfWidth = [...point.name].reduce((sum, character) => sum + (character > "\u2e7f" ? 0.5 : 0.28), 0) *
      FONT_SIZE;
    const across = halfWidth + LABEL_GAP;
    const down = halfHeight + LABEL_GAP;
    const sides = Object.entries({
      right: [x + across, y],
      left: [x - across, y],
      top: [x, y - down],
      bottom: [x, y + down],
    });
    const free = sides.find(([, [cx, cy]]) =>
      taken.every(([tx, ty, w, h]) => Math.abs(cx - tx) > halfWidth + w || Math.abs(cy - ty) > halfHeight + h)
    );
    point.label = free ? { position: free[0] } : { show: false };
    if (free) taken.push([...free[1], halfWidth, halfHeight]);
  });
}

/**
 * Words in red and documents in blue, at their rows of U Σ and V Σ. `dimensions` count from 1.
 *
 * ```ts
 * import { createPipeline, latentSpace } from "@wenmai/wenmai";
 * import { plot } from "@wenmai/wenmai/plot";
 *
 * const texts = ["绿茶，红茶", "绿茶，茶叶", "地铁，公交", "地铁，车站"];
 * const pipeline = createPipeline().add(texts.map((text, id) => ({ id, text })));
 * plot(latentSpace(pipeline), [1, 2]); // "<svg …"
 * ```
 */
export function plot(space: LatentSpace, dimensions: readonly number[], limit = 30): string {
  if (dimensions.length !== 2 || !dimensions.every(integerIn(1, space.rank).accepts)) {
    throw new RangeError(
      `Cannot plot dimensions ${dimensions.join(",")}: give two from 1 to ${space.rank}, the rank of this corpus`,
    );
  }
  const axes = dimensions.map((dimension) => dimension - 1);
  const words = pointsOf(space.words, space.u, space, axes, limit);
  const documents = pointsOf(space.ids, space.v, space, axes, limit);
  const chart = init(null, null, { renderer: "svg", ssr: true, width: WIDTH, height: HEIGHT });
  const draw = (): void =>
    chart.setOption({
      animation: false,
      backgroundColor: "#fff",
      textStyle: { fontFamily: FONTS },
      legend: { top: 12, itemWidth: 10, itemHeight: 10 },
      grid: { left: MARGIN, right: MARGIN, top: 50, bottom: 60 },
      xAxis: axisOf(dimensions[0]),
      yAxis: axisOf(dimensions[1]),
      series: [seriesOf("Words", "#c62828", "circle", words), seriesOf("Documents", "#1565c0", "rect", documents)],
    });
  // The first drawing fixes the scales, which the labels' places depend on.
  draw();
  placeLabels([...words, ...documents], (value) => chart.convertToPixel({ gridIndex: 0 }, value));
  draw();
  const svg = chart.renderToSVGString();
  chart.dispose();
  return `${svg.replace(">", `><!-- Drawn by Wenmai -->`)}\n`;
}

function seriesOf(name: string, color: string, symbol: string, data: Point[]): object {
  const label = { show: true, color, fontSize: FONT_SIZE, formatter: (point: Point) => point.name };
  return { type: "scatter", name, data, color, symbol, symbolSize: 8, label };
}

function axisOf(dimension: number): object {
  return {
    name: `Dimension ${dimension}`,
    nameLocation: "middle",
    nameGap: 36,
    scale: true,
    axisLine: { onZero: false },
  };
}
