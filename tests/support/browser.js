import { chromium } from "npm:playwright-core@^1.50.0";

/** Opens a page in the Chromium that is on the path, or that `CHROMIUM` names. `problems` gathers its errors. */
export async function openPage(url, viewport = { width: 1280, height: 900 }) {
  const candidates = Deno.env.get("PATH").split(":").flatMap((
    folder,
  ) => [`${folder}/chromium`, `${folder}/chromium-browser`]);
  const executablePath = Deno.env.get("CHROMIUM") ?? candidates.find((path) => {
    try {
      return Deno.statSync(path).isFile;
    } catch {
      return false;
    }
  });
  const browser = await chromium.launch({ executablePath }), page = await browser.newPage({ viewport });
  page.setDefaultTimeout(15_000);
  const problems = [], requests = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on(
    "console",
    (message) =>
      message.type() === "error" && !message.location().url.endsWith("favicon.ico") && problems.push(message.text()),
  );
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url);
  return { page, problems, requests, [Symbol.asyncDispose]: () => browser.close() };
}
