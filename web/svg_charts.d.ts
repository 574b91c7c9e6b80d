// What `plot` uses of the bundle in svg_charts.data.js. ECharts' own types would make it a dependency.
interface SvgChart {
  setOption(option: object): void;
  convertToPixel(finder: { gridIndex: number }, value: number[]): number[];
  renderToSVGString(): string;
  dispose(): void;
}

export function init(
  element: null,
  theme: null,
  options: { renderer: "svg"; ssr: true; width: number; height: number },
): SvgChart;
