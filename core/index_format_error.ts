/**
 * The bytes are not an index, are damaged, or come from a newer version.
 *
 * ```ts
 * import { IndexFormatError, loadPipeline } from "@wenmai/wenmai";
 *
 * try {
 *   loadPipeline(new Uint8Array(100));
 * } catch (error) {
 *   if (error instanceof IndexFormatError) console.log(error.message);
 * }
 * ```
 */
export class IndexFormatError extends Error {
  /** Always `"IndexFormatError"`. */
  override name = "IndexFormatError";

  /** `problem` says what is wrong with the bytes. */
  constructor(problem: string) {
    super(`Cannot load the index: ${problem}`);
  }
}
