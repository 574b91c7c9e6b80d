/**
 * The `wenmai` command. It exits with 0 on success, and otherwise prints one line that names the cause.
 *
 * @module
 */
import process from "node:process";

// The rest is imported only once it is sure to run, since Node could not even parse it.
if (typeof Deno === "undefined") {
  console.error("wenmai: the command needs Deno 2.9 (https://deno.com); the library also works in Node");
  process.exitCode = 1;
} else if (import.meta.main) {
  const { runProgram } = await import("./program.ts");
  await runProgram(Deno.args);
}
