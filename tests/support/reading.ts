import { readDocuments } from "../../io/read/documents.ts";

/** The documents of some files, and the notices that reading them gave. */
export async function readWithNotices(paths, flags = {}) {
  let notices = "";
  const listener = { notify: (notice) => notices += `${notice}\n` };
  const batches = await Array.fromAsync(readDocuments([paths].flat(), flags, listener));
  return { documents: batches.flatMap(({ documents }) => documents), notices };
}
