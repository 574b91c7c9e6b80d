const PRIME = 0x9e3779b1;

/** One step. It is one-to-one in both arguments, so damage within a single word always changes the result. */
function mix(state: number, word: number): number {
  const product = Math.imul(state ^ word, PRIME);
  return product << 13 | product >>> 19;
}

/** A 32-bit checksum that reads about as fast as memory. It finds damage, and is no defence against forgery. */
export function checksum(bytes: Uint8Array, seed: number): number {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const words = new Int32Array(aligned.buffer, aligned.byteOffset, 4 * Math.floor(aligned.length / 16));
  // Four independent lanes keep the multiplier busy.
  let a = seed;
  let b = 1;
  let c = 2;
  let d = 3;
  for (let i = 0; i < words.length; i += 4) {
    a = mix(a, words[i]);
    b = mix(b, words[i + 1]);
    c = mix(c, words[i + 2]);
    d = mix(d, words[i + 3]);
  }
  let sum = mix(mix(mix(mix(bytes.length, a), b), c), d);
  for (let i = words.byteLength; i < bytes.length; i++) sum = mix(sum, bytes[i]);
  return sum;
}
