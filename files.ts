/**
 * Saved indexes and tables as files, in Deno and Node. Unlike the rest of the library, these need permission to read and write.
 *
 * @module
 */
export { loadFromFile, openFromFile, saveToFile } from "./io/index_file.ts";
export type { Cell, ShownValue, Table } from "./io/write/table.ts";
export { type WriteOptions, writeTable } from "./io/write/table_file.ts";
