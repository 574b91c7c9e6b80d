// Compiles the AssemblyScript kernels into the module that ships. With --check, it fails if that module is stale.
import asc from "npm:assemblyscript@0.28.20/asc";
import { fileURLToPath } from "node:url";
import { toBase64 } from "../internal/base64.ts";
import { writeData } from "./write_data.ts";

const FOLDER = new URL("../internal/kernels/assembly/", import.meta.url);
/** What this file exports is for the other files alone. */
const SHARED = "lanes.ts";
const FLAGS = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert", "--use", "abort="];

/** Every call within the kernels is inlined. The sources do not say so, since Deno cannot format or lint `@inline`. */
function readInlined(name: string): string | null {
  if (!name.endsWith(".ts")) return null;
  return Deno.readTextFileSync(new URL(name, FOLDER)).replace(/^(export )?function /gm, "@inline $&");
}

async function compile(): Promise<string> {
  const sources = [...Deno.readDirSync(FOLDER)].map(({ name }) => name).filter((name) => name !== SHARED).sort();
  let binary = "";
  const { error, stderr } = await asc.main(
    [...sources, "--baseDir", fileURLToPath(FOLDER), "-o", "kernels.wasm", ...FLAGS],
    {
      readFile: readInlined,
      writeFile(_name: string, contents: Uint8Array | string): void {
        binary = toBase64(contents as Uint8Array);
      },
    },
  );
  if (error) throw new Error(`The kernels do not compile:\n${stderr}`, { cause: error });
  return binary;
}

const binary = await compile();
if (!Deno.args.includes("--check")) {
  writeData("internal/kernels/kernels.data.ts", "internal/kernels/assembly", { KERNELS: binary });
} else if ((await import("../internal/kernels/kernels.data.ts")).KERNELS !== binary) {
  throw new Error("internal/kernels/kernels.data.ts does not match its source: run `deno task build:kernels`");
}
