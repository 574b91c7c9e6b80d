import { readDocuments } from "../../cli/input/documents.ts";

/** The documents of some files, and what reading them printed on standard error. */
export async function readWithNotices(paths, flags = {}) {
  let notices = "";
  Deno.stderr.writeSync = (bytes) => {
    notices += new TextDecoder().decode(bytes);
    return bytes.length;
  };
  try {
    const batches = await Array.fromAsync(readDocuments([paths].flat(), flags));
    return { documents: batches.flatMap(({ documents }) => documents), notices };
  } finally {
    delete Deno.stderr.writeSync;
  }
}
