import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
};

/**
 * Serves a folder as a plain static host does, under the path `base`. With `cleanUrls`, `x.html` is served as `x`.
 * `served` gathers the content of each file that is sent.
 */
export function hostFolder(folder: string, { base = "/", cleanUrls = false } = {}) {
  const served: Uint8Array[] = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const path = decodeURIComponent(new URL(request.url).pathname);
    const file = path.startsWith(base) && fileFor(join(folder, path.slice(base.length - 1)), cleanUrls);
    if (!file) return new Response("Not found", { status: 404 });
    const bytes = Deno.readFileSync(file);
    served.push(bytes);
    return new Response(bytes, { headers: { "content-type": TYPES[extname(file)] ?? "application/octet-stream" } });
  });
  return { origin: `http://127.0.0.1:${server.addr.port}`, served, [Symbol.asyncDispose]: () => server.shutdown() };
}

function fileFor(path: string, cleanUrls: boolean) {
  if (path.endsWith("/")) return [`${path}index.html`].find(isFile);
  return (cleanUrls ? [path, `${path}.html`] : [path]).find(isFile);
}

function isFile(path: string) {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    return false;
  }
}
