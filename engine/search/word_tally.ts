import { withRoom } from "../../internal/with_room.ts";

/** Different words by number, each with an amount. */
export interface WordAmounts {
  readonly words: Int32Array;
  readonly amounts: Float64Array;
}

/** Sums amounts by word. */
export class WordTally {
  #sums = new Float64Array(0);
  /** By word: 1 if it is among those met. */
  #isMet = new Uint8Array(0);
  #met: number[] = [];

  add(word: number, amount: number): void {
    if (word >= this.#sums.length) {
      this.#sums = withRoom(this.#sums, word + 1);
      this.#isMet = withRoom(this.#isMet, this.#sums.length);
    }
    if (this.#isMet[word] === 0) this.#met.push(word);
    this.#isMet[word] = 1;
    this.#sums[word] += amount;
  }

  /** The sums so far, after which it starts again. */
  take(): WordAmounts {
    const words = new Int32Array(this.#met);
    const amounts = new Float64Array(words.length);
    for (let i = 0; i < words.length; i++) {
      amounts[i] = this.#sums[words[i]];
      this.#sums[words[i]] = 0;
      this.#isMet[words[i]] = 0;
    }
    this.#met = [];
    return { words, amounts };
  }
}
