/**
 * Saved indexes and tables as files, in Deno and Node. These need permission to read and write.
 *
 * ```ts ignore
 * import { createPipeline } from "@wenmai/wenmai";
 * import { loadFromFile, saveToFile } from "@wenmai/wenmai/files";
 *
 * saveToFile(createPipeline().add({ id: "a", text: "市立图书馆周末开放" }), "library.wenmai");
 * loadFromFile("library.wenmai").search("图书馆");
 * ```
 *
 * @module
 */
export { loadFromFile, openFromFile, saveToFile } from "./io/index_file.ts";
export type { Cell, ShownValue, Table } from "./io/write/table.ts";
export { type WriteOptions, writeTable } from "./io/write/table_file.ts";
