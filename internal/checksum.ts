const PRIME = 0x9e3779b1;

/** One step. It is one-to-one in both arguments, so damage within a single word always changes the result. */
function mix(state: number, word: number): number {
  const product = Math.imul(state ^ word, PRIME);
  // A rotation by 13 bits brings the well-mixed high ones down.
  return (product << 13) | (product >>> 19);
}

/** A 32-bit checksum that reads about as fast as memory. It finds damage, and is no defence against forgery. */
export function checksum(bytes: Uint8Array, seed: number): number {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const words = new Int32Array(aligned.buffer, aligned.byteOffset, 4 * Math.floor(aligned.length / 16));
  // Four independent lanes keep the multiplier busy.
  let first = seed;
  let second = 1;
  let third = 2;
  let fourth = 3;
  for (let i = 0; i < words.length; i += 4) {
    first = mix(first, words[i]);
    second = mix(second, words[i + 1]);
    third = mix(third, words[i + 2]);
    fourth = mix(fourth, words[i + 3]);
  }
  let sum = mix(bytes.length, first);
  sum = mix(sum, second);
  sum = mix(sum, third);
  sum = mix(sum, fourth);
  for (let i = words.byteLength; i < bytes.length; i++) sum = mix(sum, bytes[i]);
  return sum;
}
