// What a reader does in a report, and sees there.
import { parse } from "../../../internal/packages/csv_parse.ts";
import { saved } from "../../support/report.ts";

export const BOX = "#toolbar input";

export function numberIn(text) {
  return Number(text.replace(/\D/g, ""));
}

/** The number of documents that are selected. */
export async function countOn(page) {
  return numberIn(await page.textContent("#count b"));
}

export async function search(page, query) {
  await page.fill(BOX, query);
  return countOn(page);
}

export function textsOf(page, selector) {
  return page.locator(selector).allTextContents();
}

/** The ids on the list's present page. */
export function listed(page) {
  return page.$$eval("#list .entry", (entries) => entries.map(({ dataset }) => dataset.id));
}

/** Calls `read` on each page of the list in `area`, to its end, and joins what it gives. */
export async function throughPages(page, area, read) {
  const all = await read(page);
  const next = page.locator(`${area} [data-key=next]:enabled`);
  while (await next.count() > 0) {
    await next.click();
    all.push(...await read(page));
  }
  return all;
}

/** The name and the number of each bar. */
export async function barsOf(page, selector) {
  const cells = await page.$$eval(selector, (bars) => {
    return bars.map((bar) => [bar.firstChild.textContent, bar.querySelector("small").textContent]);
  });
  return Object.fromEntries(cells.map(([name, count]) => [name, numberIn(count)]));
}

/** The rows of the file that a button saves. */
export async function savedRows(page, selector = "#save") {
  return parse((await saved(page, selector)).text, { bom: true, columns: true });
}

export function idsOf(documents) {
  return documents.map(({ id }) => id);
}

export function scrollsSideways(page) {
  return page.evaluate(() => {
    const areas = [document.documentElement, ...document.querySelectorAll(".scroller")];
    return areas.some((area) => area.scrollWidth > area.clientWidth);
  });
}
