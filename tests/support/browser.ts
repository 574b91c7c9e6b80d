import { chromium, type Page } from "npm:playwright-core@^1.50.0";

export type { Page };

function isFile(path: string) {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    return false;
  }
}

/** Starts the Chromium that is on the path, or that `CHROMIUM` names. */
export function launch() {
  const folders = Deno.env.get("PATH")!.split(":");
  const candidates = folders.flatMap((folder) => [`${folder}/chromium`, `${folder}/chromium-browser`]);
  return chromium.launch({ executablePath: Deno.env.get("CHROMIUM") ?? candidates.find(isFile) });
}

/** Takes a page to an address. From then on, `problems` gathers its errors and `requests` what it asks for. */
export async function visit(page: Page, url: string) {
  const problems: string[] = [];
  const requests: string[] = [];
  page.setDefaultTimeout(15_000);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error" && !message.location().url.endsWith("favicon.ico")) problems.push(message.text());
  });
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url);
  return { page, problems, requests };
}

/** Opens a page in a browser of its own. */
export async function openPage(url: string, viewport = { width: 1280, height: 900 }) {
  const browser = await launch();
  const opened = await visit(await browser.newPage({ viewport }), url);
  return { ...opened, [Symbol.asyncDispose]: () => browser.close() };
}
