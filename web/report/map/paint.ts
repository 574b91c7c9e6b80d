// Draws the dots pixel by pixel, which for tens of thousands is several times as fast as the canvas's own circles.
import type { Camera } from "./camera.ts";
import type { Layer } from "./dots.ts";

type Rgb = readonly [number, number, number];
type Pixels = Pick<ImageData, "data" | "width" | "height">;

export class Painter {
  readonly #canvas: HTMLCanvasElement;
  readonly #colours = new Map<string, Rgb>();
  #image = new ImageData(1, 1);

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  /** The background is left clear, so that the picture suits both the light page and the dark one. */
  paint(layers: readonly Layer[], camera: Camera): void {
    const image = this.#blank(camera);
    // The properties of an ImageData are slow to read.
    const pixels = { data: image.data, width: image.width, height: image.height };
    const across = image.width / camera.width;
    const down = image.height / camera.height;
    for (const { rows, radius, opacity, colourOf } of layers) {
      for (const row of rows) {
        if (!camera.sees(row)) continue;
        const colour = this.#rgbOf(colourOf(row));
        stamp(pixels, across * camera.xOf(row), down * camera.yOf(row), across * radius, colour, opacity);
      }
    }
    this.#canvas.getContext("2d")!.putImageData(image, 0, 0);
  }

  #blank(camera: Camera): ImageData {
    const width = Math.max(1, Math.round(camera.width * devicePixelRatio));
    const height = Math.max(1, Math.round(camera.height * devicePixelRatio));
    if (width !== this.#image.width || height !== this.#image.height) {
      this.#canvas.width = width;
      this.#canvas.height = height;
      this.#image = new ImageData(width, height);
    }
    this.#image.data.fill(0);
    return this.#image;
  }

  #rgbOf(hex: string): Rgb {
    const known = this.#colours.get(hex);
    if (known !== undefined) return known;
    const bits = parseInt(hex.slice(1), 16);
    const colour: Rgb = [bits >> 16, (bits >> 8) & 255, bits & 255];
    this.#colours.set(hex, colour);
    return colour;
  }
}

/** Lays a disc with a smooth edge over what is there. */
function stamp(pixels: Pixels, x: number, y: number, radius: number, colour: Rgb, opacity: number): void {
  const { data, width, height } = pixels;
  const left = Math.max(0, Math.floor(x - radius));
  const right = Math.min(width, Math.ceil(x + radius));
  const bottom = Math.min(height, Math.ceil(y + radius));
  for (let line = Math.max(0, Math.floor(y - radius)); line < bottom; line++) {
    const dy = line + 0.5 - y;
    for (let column = left; column < right; column++) {
      const dx = column + 0.5 - x;
      const cover = radius + 0.5 - Math.sqrt(dx * dx + dy * dy);
      if (cover <= 0) continue;
      const at = 4 * (line * width + column);
      const own = opacity * Math.min(1, cover);
      const alpha = 255 * own + (1 - own) * data[at + 3];
      const share = 255 * own / alpha;
      data[at] += share * (colour[0] - data[at]);
      data[at + 1] += share * (colour[1] - data[at + 1]);
      data[at + 2] += share * (colour[2] - data[at + 2]);
      data[at + 3] = alpha;
    }
  }
}
