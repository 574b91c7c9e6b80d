// Compiles the AssemblyScript kernels into the module that ships. With --check, it fails if that module is stale.
import asc from "npm:assemblyscript@0.28.20/asc";
import { fileURLToPath } from "node:url";
import { toBase64 } from "../internal/base64.ts";
import { writeData } from "./write_data.ts";

const folder = new URL("../internal/kernels/assembly/", import.meta.url);
const sources = [...Deno.readDirSync(folder)].map(({ name }) => name).sort();
let binary = "";
const { error, stderr } = await asc.main(
  [...sources, "--baseDir", fileURLToPath(folder), "-o", "kernels.wasm", "-O3", "--enable", "simd", "--runtime", "stub"]
    .concat("--noAssert", "--use", "abort="),
  { writeFile: (_name: string, contents: Uint8Array | string) => void (binary = toBase64(contents as Uint8Array)) },
);
if (error) throw new Error(`The kernels do not compile:\n${stderr}`);

if (!Deno.args.includes("--check")) {
  writeData("internal/kernels/kernels.data.ts", "internal/kernels/assembly", { KERNELS: binary });
} else if ((await import("../internal/kernels/kernels.data.ts")).KERNELS !== binary) {
  throw new Error("internal/kernels/kernels.data.ts does not match its source: run `deno task build:kernels`");
}
