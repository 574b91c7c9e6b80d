import { assertEquals } from "@std/assert";
import * as local from "../../mod.ts";
import { createPipeline } from "../../opensearch/mod.ts";

export const SERVER = Deno.env.get("WENMAI_OPENSEARCH") ?? "http://127.0.0.1:9200";
export const relaxed = { sanitizeOps: false, sanitizeResources: false };

const JSON_TYPE = { "content-type": "application/json" };

/** The server's answer to a request of its administrator. A string body is sent as it is. */
export async function ask(method, path, content) {
  const body = typeof content === "object" ? JSON.stringify(content) : content;
  const response = await fetch(`${SERVER}/${path}`, { method, body, headers: JSON_TYPE });
  return await response.json();
}

/** Gives `body` the URL and name of an index to make. All indexes whose names begin so are deleted afterwards. */
export async function withIndex(body) {
  const name = `wenmai-test-${crypto.randomUUID()}`;
  try {
    await body(`${SERVER}/${name}`, name);
  } finally {
    await ask("DELETE", `${name}*`);
  }
}

export function indexTest(name, body) {
  Deno.test(name, relaxed, () => withIndex(body));
}

/** A test with the same documents in a remote pipeline of three shards and in a local one. */
export function twinTest(title, options, list, body) {
  indexTest(title, async (url, name) => {
    await using remote = await createPipeline({ url, shards: 3, replicas: 0, ...options });
    assertEquals(await remote.add(list), list.length);
    await body(remote, local.createPipeline(options).add(list), url, name);
  });
}

/** The hits without their scores, by id. */
export function unranked(hits) {
  return Object.fromEntries(hits.map((hit) => [hit.id, { ...hit, score: 0 }]));
}

/** Both pipelines give the same hits, in any order, and the same count. */
export async function assertFindsAlike(remote, twin, query, options, highlights) {
  const message = JSON.stringify([query, options]);
  const whole = { ...options, limit: Infinity, highlights };
  assertEquals(unranked(await remote.search(query, whole)), unranked(twin.search(query, whole)), message);
  assertEquals(await remote.count(query, options), twin.count(query, options), message);
}

/** A server on the loopback address that passes requests on, unless `intercept` answers them. */
export function proxy(intercept, tls) {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {}, ...tls }, async (request) => {
    const { pathname, search } = new URL(request.url);
    const body = await request.text() || undefined;
    const forward = (content = body) =>
      fetch(SERVER + pathname + search, { method: request.method, body: content, headers: JSON_TYPE });
    return await intercept({ pathname, body, request, forward }) ?? forward();
  });
  return Object.assign(server, { origin: `${tls ? "https" : "http"}://127.0.0.1:${server.addr.port}` });
}
