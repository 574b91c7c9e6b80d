/**
 * The `wenmai` command. It exits with 0 on success, and otherwise prints one line that names the cause.
 *
 * @module
 */
import { createProgram } from "./program.ts";
import { describeError, report } from "./terminal.ts";

if (import.meta.main) {
  try {
    await createProgram().parseAsync(Deno.args, { from: "user" });
  } catch (error) {
    report(`wenmai: ${describeError(error)}`);
    Deno.exit(1);
  }
}
