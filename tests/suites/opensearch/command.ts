import { assertEquals, assertStringIncludes } from "@std/assert";
import { commandTest, ids, run } from "../../support/helpers.ts";
import { ask, proxy, withIndex } from "../../support/opensearch.ts";

function remoteTest(name, body) {
  commandTest(name, (tools) => withIndex((url, index) => body({ ...tools, url, index })));
}

remoteTest("a flag may repeat a setting of an index, and not change it", async ({ url, json, failure, write }) => {
  write("a.csv", "id,name,body,remark\na,雾隐茶舍,Running,a much longer remark about something else\n");
  write("b.csv", "id,name,body,remark\nb,蓝桥书屋,Reading,a much longer remark about something else\n");
  write("words.txt", "雾隐茶舍\n");
  write("other.txt", "蓝桥书屋\n");
  const settings = [
    ["--segmenter", "reverse-max"],
    ["--dictionary", "words.txt"],
    ["--fields", "name=2,body"],
    ["--shards", "2", "--replicas", "0"],
  ];
  await json(["index", "a.csv", "-o", url, ...settings.flat(), "--terms", "stem=false,case=false"]);
  for (const flags of [...settings, ["--terms", "case=false"]]) {
    assertEquals(await json(["index", "b.csv", "-o", url, ...flags]), { documents: 2, stored: 1 });
  }
  assertEquals(ids(await json(["search", url, "Reading"])), ["b"]);
  const changes = [
    ["--segmenter", "forward-max"],
    ["--dictionary", "other.txt"],
    ["--terms", "stem=true"],
    ["--fields", "name,body"],
    ["--model", "boolean"],
    ["--no-store"],
    ["--shards", "3"],
    ["--replicas", "1"],
  ];
  for (const flags of changes) assertStringIncludes(await failure(["index", "b.csv", "-o", url, ...flags]), flags[0]);
});

remoteTest("input that gives no document makes no index", async ({ url, index, failure, write }) => {
  write("broken.jsonl", '{"text": \n');
  write("empty.csv", "");
  for (const input of ["broken.jsonl", "empty.csv", "missing.csv"]) await failure(["index", input, "-o", url]);
  assertEquals((await ask("GET", index)).status, 404);
});

remoteTest("a page is found by its file's name", async ({ url, json, write }) => {
  write("年度审计.txt", "各项数字都对得上。");
  await json(["index", "年度审计.txt", "-o", url, "--replicas", "0"]);
  assertEquals(ids(await json(["search", url, "审计"])), ["年度审计.txt"]);
});

remoteTest("the command can trust a private authority", async ({ index, folder, json, failure, write }) => {
  async function certify(name, ...more) {
    const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}.pem`;
    const { code, err } = await run("openssl", [...request.split(" "), ...more], { cwd: folder });
    assertEquals(code, 0, err);
  }
  await certify("authority");
  const extensions = ["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=CA:FALSE"];
  await certify("server", "-CA", "authority.pem", "-CAkey", "authority.key", ...extensions);
  const [cert, key] = ["pem", "key"].map((ending) => Deno.readTextFileSync(`${folder}/server.${ending}`));
  await using server = proxy(() => {}, { cert, key });

  const command = ["index", write("a.txt", "tea"), "-o", `${server.origin}/${index}`, "--replicas", "0"];
  assertStringIncludes(await failure(command), "NODE_EXTRA_CA_CERTS");
  assertEquals(await json(command, { env: { NODE_EXTRA_CA_CERTS: "authority.pem" } }), { documents: 1, stored: 1 });
});
