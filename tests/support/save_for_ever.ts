// Adds a document and saves, again and again. Each finished save prints one byte.
import { loadFromFile, saveToFile } from "../../files.ts";

const [path] = Deno.args;
const pipeline = loadFromFile(path);
for (;;) {
  saveToFile(pipeline.add({ id: `n${pipeline.size}`, text: "more" }), path);
  Deno.stdout.writeSync(Uint8Array.of(46));
}
