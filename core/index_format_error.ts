/** The bytes are not an index, are damaged, or come from a newer version. */
export class IndexFormatError extends Error {
  /** Always `"IndexFormatError"`. */
  override name = "IndexFormatError";

  /** `problem` says what is wrong with the bytes. */
  constructor(problem: string) {
    super(`Cannot load the index: ${problem}`);
  }
}
