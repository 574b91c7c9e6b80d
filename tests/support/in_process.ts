// Runs the command inside the test's own process, which is many times quicker than starting one.
import { assert, assertEquals } from "@std/assert";
import { dirname, join } from "node:path";
import { createProgram } from "../../cli/program.ts";

/** Runs `work` while some methods are replaced. Each replacement is `[object, name, method]`. */
export async function replacing(replacements, work) {
  const originals = replacements.map(([object, name]) => object[name]);
  for (const [object, name, method] of replacements) object[name] = method;
  try {
    return await work();
  } finally {
    replacements.forEach(([object, name], i) => object[name] = originals[i]);
  }
}

/** What the command prints, and the error that stops it, if one does. Only one may run at a time. */
async function runInProcess(args, input = "") {
  const printed = { out: "", err: "" };
  let unread = new TextEncoder().encode(input);
  const writer = (stream) => (bytes) => {
    printed[stream] += new TextDecoder().decode(bytes);
    return bytes.length;
  };
  function read(into) {
    const part = unread.subarray(0, into.length);
    into.set(part);
    unread = unread.subarray(part.length);
    return Promise.resolve(part.length || null);
  }
  const program = createProgram();
  for (const command of [program, ...program.commands]) command.exitOverride();
  const streams = [
    [Deno.stdin, "read", read],
    [Deno.stdout, "writeSync", writer("out")],
    [Deno.stderr, "writeSync", writer("err")],
    ...[Deno.stdin, Deno.stdout, Deno.stderr].map((stream) => [stream, "isTerminal", () => false]),
  ];
  try {
    await replacing(streams, () => program.parseAsync(args, { from: "user" }));
    return printed;
  } catch (error) {
    return { ...printed, error: error.message };
  }
}

/**
 * A test that has a folder of its own, and the command to run. A command line is a list, or a string that is split at
 * spaces. In it, `~/` stands for that folder, since all tests share one working directory.
 */
export function inProcessTest(name, body) {
  Deno.test(name, async () => {
    const folder = Deno.realPathSync(Deno.makeTempDirSync());
    const argsOf = (line) => typeof line === "string" ? line.split(" ").filter(Boolean) : line;
    const wenmai = (line, input) => runInProcess(argsOf(line).map((arg) => arg.replace(/^~\//, `${folder}/`)), input);
    async function json(line, input) {
      const { out, error } = await wenmai([...argsOf(line), "--json"], input);
      assertEquals(error, undefined, `${line}: ${error}`);
      return JSON.parse(out);
    }
    async function refuses(line, cause, input) {
      const { error } = await wenmai(line, input);
      assert(error?.includes(cause), `${line}: expected "${cause}", and got: ${error}`);
    }
    function write(path, content) {
      Deno.mkdirSync(dirname(join(folder, path)), { recursive: true });
      Deno.writeFileSync(join(folder, path), typeof content === "string" ? new TextEncoder().encode(content) : content);
    }
    try {
      await body({ folder, wenmai, json, refuses, write });
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  });
}
