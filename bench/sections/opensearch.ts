import { createPipeline as createLocal, evaluate, type Hit } from "../../mod.ts";
import { createPipeline, RejectedDocumentsError } from "../../opensearch/mod.ts";
import { child, corpus, header, type Item, retrievalSet, ROOT, row, type Setup } from "../setup.ts";

const url = (node: number, path = ""): string => `http://127.0.0.1:${9281 + node}/${path}`;

function isUp(path: string): Promise<boolean> {
  return fetch(url(0, path)).then((response) => response.text().then(() => response.ok), () => false);
}

async function waitFor(path: string): Promise<void> {
  for (let tries = 0; tries <= 120; tries++) {
    if (await isUp(path)) return;
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
  throw new Error("OpenSearch did not come up");
}

function startNode(opensearch: string, scratch: string, node: number): Deno.ChildProcess {
  const settings = [
    `node.name=node${node}`,
    `transport.port=${9381 + node}`,
    "discovery.seed_hosts=127.0.0.1:9381",
    "cluster.initial_cluster_manager_nodes=node0",
    ...node > 0 ? ["node.roles=data"] : [],
  ];
  const args = [opensearch, `${scratch}/node${node}`, `${9281 + node}`, ...settings];
  return new Deno.Command(`${ROOT}.ci/opensearch`, { args, stdout: "null", stderr: "null" }).spawn();
}

export async function run(setup: Setup): Promise<void> {
  const { opensearch, scratch } = setup;
  if (opensearch === undefined) return console.log("Skipped: it needs --opensearch.");
  Deno.chmodSync(scratch, 0o755);
  await using _first = startNode(opensearch, scratch, 0);
  await waitFor("_cluster/health");
  await compareRankings(setup);
  const { stored, rate, held, peak } = child("remote", setup.data, url(0, "news"));
  await waitFor("news/_flush");
  const { store } = (await (await fetch(url(0, "news/_stats/store"))).json())._all.primaries;
  header("Loading the news", "Documents/s", "Client's live memory, MB", "Its peak, MB", "Bytes on disk for each");
  row(stored, rate, held, peak, store.size_in_bytes / stored);
  await (await fetch(url(0, "news"), { method: "DELETE" })).text();
  await using second = startNode(opensearch, scratch, 1);
  await waitFor("_cluster/health?wait_for_nodes=2");
  await loadWhileKilling(setup, second);
}

async function compareRankings(setup: Setup): Promise<void> {
  header("Three shards", "nDCG@10", "Local", "Boolean queries with the same set", "Search, ms");
  for (const name of ["stard-cited", "scifact"]) {
    const { documents, queries, judgments } = retrievalSet(setup, name);
    const local = createLocal().add(documents);
    await using remote = await createPipeline({ url: url(0, name), shards: 3, replicas: 0 });
    await remote.add(documents);
    const answers = new Map<string, Hit[]>();
    const start = performance.now();
    for (const { text } of queries) answers.set(text, await remote.search(text));
    const latency = (performance.now() - start) / queries.length;
    let same = 0;
    for (const { text } of queries.slice(0, 200)) {
      const [a, b, c = a, d = b] = text.match(/[a-z]{4,}|\p{Ideographic}{2}/gu) ?? ["cell", "gene"];
      const options = { syntax: true, limit: Infinity };
      const query = `(${a} OR ${b ?? a}* OR "${c} ${d ?? a}") NOT title:${c}`;
      const ids = (hits: Hit[]): string => hits.map(({ id }) => id).sort().join();
      same += Number(ids(await remote.search(query, options)) === ids(local.search(query, options)));
    }
    const scores = [{ search: (text: string) => answers.get(text)! }, local].map((ranker) =>
      evaluate(ranker, queries, judgments).ndcg.mean.toFixed(4)
    );
    row(name, ...scores, `${same} of 200`, latency);
  }
}

async function loadWhileKilling(setup: Setup, victim: Deno.ChildProcess): Promise<void> {
  const reviews = corpus(setup, "reviews-zh");
  await using remote = await createPipeline({ url: url(0, "reviews"), nodes: [url(1)], shards: 2, replicas: 1 });
  await waitFor("_cluster/health/reviews?wait_for_status=green");
  function* documents(): Generator<Item> {
    for (const [i, review] of reviews.entries()) {
      if (i === 25_000) victim.kill("SIGKILL");
      yield review;
    }
  }
  const reported = await remote.add(documents()).then(() => [], (error) => {
    if (error instanceof RejectedDocumentsError) return error.rejected.map(({ id }) => id);
    throw error;
  });
  const stored = (await remote.search("NOT qzqzqz", { syntax: true, limit: Infinity })).map(({ id }) => id);
  const known = new Set([...stored, ...reported]);
  header("Two nodes, one killed in the load", "Stored", "Reported", "Neither");
  row(
    `${reviews.length} documents`,
    `${stored.length}`,
    `${reported.length}`,
    `${reviews.filter(({ id }) => !known.has(id)).length}`,
  );
}
