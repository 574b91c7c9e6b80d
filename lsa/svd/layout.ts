/** Columns in a panel: the vectors that the kernels work on together. A panel is stored in rows. */
export const WIDTH = 16;
/** The numbers in a square block of that width. */
export const BLOCK = WIDTH * WIDTH;

const CACHE_LINE = 64;

/** Hands out places in the kernels' memory, each at the start of a line of the processor's cache. */
export class Layout {
  /** The bytes taken so far. */
  end = 0;

  /** The address of `bytes` more. */
  take(bytes: number): number {
    const start = this.end;
    this.end += CACHE_LINE * Math.ceil(bytes / CACHE_LINE);
    return start;
  }
}
