// Fits a layout to the map's frame.

/** The share of the points that stay as they lie. */
const BULK = 0.9;
/** The others end at most this much further out, as a share of the bulk's radius. */
const MARGIN = 0.35;

/** Draws far points in, lays the longer side flat as screens are, and scales both to run from 0 to at most 1. */
export function frame(places: Float32Array): void {
  const xs = centred(places.filter((_, at) => at % 2 === 0));
  const ys = centred(places.filter((_, at) => at % 2 === 1));
  drawIn(xs, ys);
  layFlat(xs, ys);
  const [left, right] = rangeOf(xs);
  const [top, bottom] = rangeOf(ys);
  const side = Math.max(right - left, bottom - top) || 1;
  for (let point = 0; point < xs.length; point++) {
    places[2 * point] = (xs[point] - left) / side;
    places[2 * point + 1] = (ys[point] - top) / side;
  }
}

function centred(values: Float32Array): Float32Array {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return values.map((value) => value - mean);
}

function drawIn(xs: Float32Array, ys: Float32Array): void {
  const radii = xs.map((x, point) => Math.hypot(x, ys[point]));
  const edge = radii.slice().sort()[Math.floor(BULK * radii.length)];
  radii.forEach((radius, point) => {
    if (radius <= edge) return;
    const beyond = radius - edge;
    const scale = (edge + beyond / (1 + beyond / (MARGIN * edge))) / radius;
    xs[point] *= scale;
    ys[point] *= scale;
  });
}

function layFlat(xs: Float32Array, ys: Float32Array): void {
  const covariance = xs.reduce((sum, x, point) => sum + x * ys[point], 0);
  const difference = xs.reduce((sum, x, point) => sum + x * x - ys[point] ** 2, 0);
  const angle = Math.atan2(2 * covariance, difference) / 2;
  xs.forEach((x, point) => {
    xs[point] = x * Math.cos(angle) + ys[point] * Math.sin(angle);
    ys[point] = ys[point] * Math.cos(angle) - x * Math.sin(angle);
  });
}

function rangeOf(values: Float32Array): [number, number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}
