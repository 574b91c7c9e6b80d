// The parts of ECharts that the report draws with, as a script for its page.
// Each is named by its file, since the bundler would keep all that "echarts/charts" and its like export.
import { install as line } from "npm:echarts@6.1.0/lib/chart/line/install.js";
import { install as scatter } from "npm:echarts@6.1.0/lib/chart/scatter/install.js";
import { install as zoom } from "npm:echarts@6.1.0/lib/component/dataZoom/installDataZoomInside.js";
import { install as grid } from "npm:echarts@6.1.0/lib/component/grid/install.js";
import { install as tooltip } from "npm:echarts@6.1.0/lib/component/tooltip/install.js";
import { getInstanceByDom, init, use } from "npm:echarts@6.1.0/core";
import { installLabelLayout } from "npm:echarts@6.1.0/lib/label/installLabelLayout.js";
import { install as canvas } from "npm:echarts@6.1.0/lib/renderer/installCanvasRenderer.js";

use([line, scatter, zoom, grid, tooltip, installLabelLayout, canvas]);
Object.assign(globalThis, { echarts: { init, getInstanceByDom } });
