import { type Labels, whole } from "../language.ts";

const EN = {
  title: "Map",
  about: "Each dot is a document, placed near those like it. Clusters only give the colours.",
  aboutGrey: "Each dot is a document, placed near those like it.",
  mouse: "Click a dot to read it. Drag to move; Ctrl + wheel or a double click zooms.",
  touch: "Tap a dot to read. Pinch to zoom.",
  keys: "Arrow keys go from dot to dot, further with Shift. Enter opens one. +, − and 0 zoom.",
  unplaced: (count: number) =>
    `${whole(count)} ${
      count === 1 ? "document has" : "documents have"
    } too little in common with the rest to be placed.`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  reset: "Reset",
  names: "Names",
  save: "Save as SVG",
};

const ZH: typeof EN = {
  title: "文档地图",
  about: "每个点是一篇文档，内容相近的彼此靠近。聚类只决定颜色，不影响位置。",
  aboutGrey: "每个点是一篇文档，内容相近的彼此靠近。",
  mouse: "点击圆点阅读，拖动平移，Ctrl + 滚轮或双击缩放。",
  touch: "轻点圆点阅读，双指平移和缩放。",
  keys: "方向键在圆点间移动，按住 Shift 移得更远；回车键打开；+、− 和 0 缩放。",
  unplaced: (count) => `另有 ${whole(count)} 篇与其他文档的共同点太少，未能画出。`,
  zoomIn: "放大",
  zoomOut: "缩小",
  reset: "复位",
  names: "聚类名称",
  save: "存为 SVG",
};

export const LABELS: Labels<typeof EN> = { en: EN, zh: ZH };
