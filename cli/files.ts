/**
 * Saved indexes as files, for Deno. Unlike the rest of the library, these need permission to read and write.
 *
 * @module
 */
export { loadFromFile, saveToFile } from "./index_file.ts";
