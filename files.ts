/**
 * Saved indexes as files, in Deno and Node. Unlike the rest of the library, these need permission to read and write.
 *
 * @module
 */
export { loadFromFile, openFromFile, saveToFile } from "./io/index_file.ts";
