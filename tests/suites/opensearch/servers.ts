// Servers as they are met at work: behind proxies, busy, and with roles.
import { assert, assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import { createPipeline, openPipeline, OpenSearchError, RejectedDocumentsError } from "../../../opensearch/mod.ts";
import { ids } from "../../support/helpers.ts";
import { ask, indexTest, proxy } from "../../support/opensearch.ts";

/** Documents of about 60 kB, so that a hundred make several batches. */
function bulky(count) {
  return Array.from({ length: count }, (_, id) => ({ id, text: "tea", padding: "x".repeat(60_000) }));
}

indexTest("a batch is split until a proxy takes it", async (_, name) => {
  let refusals = 0;
  await using server = proxy(({ body = "" }) => {
    if (body.length <= 1_000_000) return;
    refusals++;
    return new Response("<h1>413 Request Entity Too Large</h1>", { status: 413 });
  });
  await using remote = await createPipeline({ url: `${server.origin}/${name}`, replicas: 0 });
  assertEquals([await remote.add(bulky(200)), await remote.count("tea")], [200, 200]);
  assert(refusals <= 3, `the limit was not remembered: ${refusals} refusals`);

  const huge = { id: "huge", text: "tea", padding: "x".repeat(1_100_000) };
  const error = await assertRejects(() => remote.add([...bulky(3), huge]), RejectedDocumentsError, "413");
  assertEquals([ids(error.rejected), error.stored], [["huge"], 3]);
});

indexTest("every request is sent again after a 429", async (_, name) => {
  const tries = new Map();
  await using server = proxy(({ pathname, request }) => {
    const key = `${request.method} ${pathname}`;
    tries.set(key, (tries.get(key) ?? 0) + 1);
    const refusals = pathname.endsWith("_refresh") ? 3 : 1;
    if (tries.get(key) <= refusals) return new Response("", { status: 429 });
  });
  await using remote = await createPipeline({ url: `${server.origin}/${name}`, replicas: 0 });
  await ask("PUT", `${name}/_settings`, { refresh_interval: -1 });
  await remote.add({ id: "a", text: "tea" });
  assertEquals(ids(await remote.search("tea")), ["a"]);
  tries.clear();
  assert(await remote.remove("a"));
});

indexTest("a load during which the index is deleted fails", async (_, name) => {
  await using server = proxy(async ({ pathname }) => {
    if (pathname.endsWith("_bulk")) await ask("DELETE", name);
  });
  await using remote = await createPipeline({ url: `${server.origin}/${name}`, replicas: 0 });
  await assertRejects(() => remote.add({ id: "a", text: "tea" }), OpenSearchError, "has been deleted");
});

// The security plugin's stock action groups, and the action behind each request.
const READ = ["indices:data/read", "indices:admin/mappings/fields/get", "indices:admin/resolve/index"];
const CRUD = [...READ, "indices:data/write", "indices:admin/mapping/put"];
const ACTIONS = [
  [/\/_search$/, "indices:data/read/search"],
  [/\/_mapping\/field\//, "indices:admin/mappings/fields/get"],
  [/\/_mapping$/, "indices:admin/mappings/get"],
  [/\/_bulk$/, "indices:data/write/bulk"],
  [/\/_refresh$/, "indices:admin/refresh"],
  [/./, "indices:admin/other"],
];

function serverFor(allowed) {
  return proxy(({ pathname }) => {
    const [, action] = ACTIONS.find(([pattern]) => pattern.test(pathname));
    if (allowed.some((start) => action.startsWith(start))) return;
    const error = { type: "security_exception", reason: `no permissions for [${action}]` };
    return Response.json({ error }, { status: 403 });
  });
}

indexTest("the stock groups read and crud are enough", async (url, name) => {
  await (await createPipeline({ url, shards: 3, replicas: 0 })).close();
  await ask("PUT", `${name}/_settings`, { refresh_interval: -1 });
  await using forWriter = serverFor(CRUD);
  await using writer = await createPipeline({ url: `${forWriter.origin}/${name}` });
  // The last batch has one document, and so reaches only one of the shards.
  await writer.add([...bulky(10), { id: 0, text: "tea" }]);
  assertEquals([await writer.count("tea"), await writer.remove(1)], [10, true]);

  await using forReader = serverFor(READ);
  await using reader = await openPipeline({ url: `${forReader.origin}/${name}` });
  assertEquals([await reader.count("tea"), await reader.get(0)], [9, { id: "0", text: "tea" }]);
  const error = await assertRejects(() => reader.add({ id: "a", text: "tea" }), RejectedDocumentsError);
  assertStringIncludes(error.message, "indices:data/write/bulk");
});
