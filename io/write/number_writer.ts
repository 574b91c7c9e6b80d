import { withRoom } from "../../internal/with_room.ts";

/** Seven decimals, which is about what single precision has. */
const SCALE = 10_000_000;
/** A larger number has too many digits for the arithmetic below. */
const LARGEST_QUICK = 1e8;
const MOST_BYTES = 32;
const ZERO = 0x30;
const encoder = new TextEncoder();

/** Writes millions of numbers straight to bytes, which is several times as quick as making a string of each. */
export class NumberWriter {
  #bytes: Uint8Array = new Uint8Array(2 ** 16);
  #size = 0;

  text(text: string): void {
    this.#bytes = withRoom(this.#bytes, this.#size + 3 * text.length);
    this.#size += encoder.encodeInto(text, this.#bytes.subarray(this.#size)).written;
  }

  /** Writes a number, and then `end`, which is one ASCII character. */
  number(value: number, end: string): void {
    if (!(Math.abs(value) < LARGEST_QUICK)) return this.text(`${value}${end}`);
    this.#bytes = withRoom(this.#bytes, this.#size + MOST_BYTES);
    const scaled = Math.round(Math.abs(value) * SCALE);
    const whole = Math.floor(scaled / SCALE);
    if (value < 0 && scaled > 0) this.#put("-");
    this.#putWhole(whole);
    this.#putFraction(scaled - whole * SCALE);
    this.#put(end);
  }

  /** What has been written since the last call. */
  take(): Uint8Array {
    const taken = this.#bytes.slice(0, this.#size);
    this.#size = 0;
    return taken;
  }

  #put(character: string): void {
    this.#bytes[this.#size] = character.charCodeAt(0);
    this.#size++;
  }

  // In these two, `| 0` drops a fraction. Unlike `Math.floor`, it lets the compiler divide in integers.
  #putWhole(whole: number): void {
    if (whole >= 10) this.#putWhole((whole / 10) | 0);
    this.#bytes[this.#size] = ZERO + whole % 10;
    this.#size++;
  }

  #putFraction(fraction: number): void {
    if (fraction > 0) this.#put(".");
    for (let rest = fraction | 0; rest > 0; rest = (10 * rest) % SCALE) {
      const digit = (10 * rest / SCALE) | 0;
      this.#bytes[this.#size] = ZERO + digit;
      this.#size++;
    }
  }
}
