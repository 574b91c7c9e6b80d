// The parts of ECharts that `plot` draws with, as a module that needs no page. See page.ts for why files are named.
import { install as scatter } from "npm:echarts@6.1.0/lib/chart/scatter/install.js";
import { install as grid } from "npm:echarts@6.1.0/lib/component/grid/install.js";
import { install as legend } from "npm:echarts@6.1.0/lib/component/legend/installLegendPlain.js";
import { init, use } from "npm:echarts@6.1.0/core";
import { install as svg } from "npm:echarts@6.1.0/lib/renderer/installSVGRenderer.js";

use([scatter, grid, legend, svg]);

export { init };
