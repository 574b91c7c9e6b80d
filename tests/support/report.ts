// Builds reports inside the test's own process, and opens them in one Chromium that all the tests share.
import { assertEquals } from "@std/assert";
import { Buffer } from "node:buffer";
import { gather } from "../../io/report/gather.ts";
import { renderPage } from "../../io/report/page.ts";
import { launch, visit } from "./browser.ts";

const DESKTOP = { viewport: { width: 1360, height: 900 } };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const files = [];
let browser;

Deno.test.afterAll(async () => {
  await browser?.close();
  for (const file of files) Deno.removeSync(file);
});

/** Puts off some work until a test asks for it, and does it once for all of them. */
export function once(make) {
  let made;
  return () => made ??= make();
}

/** Writes a pipeline's report, with the options of `gather`. `report` is the data that the page holds. */
export function buildReport(pipeline, options = {}) {
  const report = gather(pipeline, { heading: "Sample", ...options });
  const path = Deno.makeTempFileSync({ suffix: ".html" });
  files.push(path);
  Deno.writeFileSync(path, Buffer.concat(renderPage(report)));
  return { pipeline, report, path };
}

/** Waits until every section shows the selection, those off the screen too. */
export async function settled(page) {
  await page.waitForFunction(() => document.querySelector("#count b") && !document.querySelector("[aria-busy]"));
}

/**
 * Opens what `buildReport` gave, for `await using`. `hash` is a selection, such as `q=tea&cluster=0`. When the page is
 * closed, the test fails if it had an error or asked for anything but its own file.
 */
export async function openReport({ path }, { phone = false, dark = false, hash = "" } = {}) {
  browser ??= await launch();
  const context = await browser.newContext({ ...phone ? PHONE : DESKTOP, colorScheme: dark ? "dark" : "light" });
  const { page, problems, requests } = await visit(await context.newPage(), `file://${path}${hash && `#${hash}`}`);
  await page.waitForSelector("#opening", { state: "detached" });
  assertEquals(problems, []);
  async function close() {
    await context.close();
    assertEquals(problems, []);
    assertEquals(requests.filter((url) => !url.startsWith(`file://${path}`)), []);
  }
  return { page, problems, requests, [Symbol.asyncDispose]: close };
}

/** The name and the text of the file that a click on `selector` saves. */
export async function saved(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator(selector).click()]);
  return { name: download.suggestedFilename(), text: Deno.readTextFileSync(await download.path()) };
}
