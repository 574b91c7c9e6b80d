// Standard input, which Deno and Node each give in their own way.
import process from "node:process";

const CHUNK = 2 ** 16;

export function isInputTerminal(): boolean {
  return typeof Deno === "undefined" ? process.stdin.isTTY === true : Deno.stdin.isTerminal();
}

export async function* inputChunks(): AsyncGenerator<Uint8Array> {
  if (typeof Deno === "undefined") return yield* process.stdin;
  for (;;) {
    const chunk = new Uint8Array(CHUNK);
    const size = await Deno.stdin.read(chunk);
    if (size === null) return;
    yield chunk.subarray(0, size);
  }
}
