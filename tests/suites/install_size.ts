// What the package takes on a user's disk. Part of `deno task test:install`.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { commandTest, run } from "../support/helpers.ts";

const MIB = 2 ** 20;
const PLOT_JOB = `
  import { plot } from "@wenmai/wenmai/plot";
  const space = { rank: 2, s: [2, 1], words: ["tea", "coffee"], u: [1, 0, 0, 1], ids: ["a"], v: [0.5, 0.5] };
  console.log(plot(space, [1, 2]));`;

function bytesIn(folder) {
  let bytes = 0;
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    const path = `${folder}/${name}`;
    bytes += isDirectory ? bytesIn(path) : Deno.lstatSync(path).size;
  }
  return bytes;
}

commandTest("the package installs in under 60 MB, and plots without ECharts installed", async ({ folder, write }) => {
  const packed = await run(Deno.execPath(), ["pack", "--allow-dirty", "--output", `${folder}/wenmai.tgz`]);
  assertEquals(packed.code, 0, packed.err);
  write("package.json", '{"type": "module"}');
  const installed = await run("npm", ["install", "./wenmai.tgz"], { cwd: folder });
  assertEquals(installed.code, 0, installed.err);

  const total = bytesIn(`${folder}/node_modules`);
  assert(total < 60e6, `${total} bytes are installed`);
  const own = bytesIn(`${folder}/node_modules/@wenmai`);
  assert(own < 20 * MIB, `the package itself has ${own} bytes, which is more than JSR takes`);

  write("plot.js", PLOT_JOB);
  const { out, err } = await run("node", ["plot.js"], { cwd: folder });
  assertStringIncludes(out, ">coffee</text>", err);
});
