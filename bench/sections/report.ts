// How long the report of the Chinese reviews takes to write, to open, and to answer its reader in Chromium.
import { openPage } from "../../tests/support/browser.ts";
import { corpus, header, row, seconds, type Setup, wenmai, writeJsonLines } from "../setup.ts";

type Page = Awaited<ReturnType<typeof openPage>>["page"];

/** What a reader does from the selection `from`: types a query, or clicks an element once it is on the screen. */
interface Step {
  readonly from?: string;
  readonly query?: string;
  readonly click?: string;
}

const QUERIES = [
  "早餐",
  "房間",
  "的",
  "好",
  "不",
  "手机 电池",
  '"服务态度"',
  '"很好"',
  "酒店 NOT 早餐",
  "这家酒店的房间很干净但是隔音不太好早餐也一般",
];
const CLICKS: Step[] = [
  { click: "#clusters .bar" },
  { click: "#clusters .word" },
  { click: "#topics .bar" },
  { click: "#groups .title" },
  { click: "#groups .bar" },
  { click: "#keywords .chip" },
  { click: "#list .entry" },
  { click: "#duplicates .copies" },
  { click: "#duplicates [data-key=open]" },
  { from: "q=不错", click: "#breakdown .bar" },
  { from: "q=好", click: "#list [data-key=next]" },
  { from: "q=好", click: "#list [data-key=last]" },
  { from: "q=的", click: "#list [data-key=last]" },
  { from: "group=0", click: "#list [data-key=last]" },
];
const OPENINGS = 3;

/** In the page: takes a step, if given, and gives the time until the panel and all else on the screen are painted. */
async function untilPainted({ query, click }: Step): Promise<number> {
  const isOnScreen = (part: Element): boolean => {
    const { top, bottom } = part.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  };
  const isBusy = (): boolean =>
    !document.querySelector("#count b") || [...document.querySelectorAll("[aria-busy]")].some(isOnScreen);
  const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
  // With no step, the time is that since the page began to load.
  const start = query === undefined && click === undefined ? 0 : performance.now();
  if (click !== undefined) document.querySelector<HTMLElement>(click)!.click();
  if (query !== undefined) {
    const input = document.querySelector<HTMLInputElement>("#toolbar input")!;
    input.value = query;
    input.dispatchEvent(new Event("input"));
  }
  while (isBusy()) await nextTask();
  await new Promise(requestAnimationFrame);
  await nextTask();
  return performance.now() - start;
}

async function timeOf(page: Page, step: Step): Promise<number> {
  await page.evaluate((hash: string) => {
    location.hash = hash;
    scrollTo(0, 0);
  }, step.from ?? "");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.waitForFunction(() => !document.querySelector("[aria-busy]"));
  if (step.click !== undefined) await page.locator(step.click).first().scrollIntoViewIfNeeded();
  return page.evaluate(untilPainted, step);
}

function median(times: readonly number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];
}

/** Times a report that is written already. */
async function timeReading(path: string): Promise<void> {
  await using opened = await openPage("about:blank", { width: 1360, height: 900 });
  const { page } = opened;
  const openings = [];
  for (let round = 0; round < OPENINGS; round++) {
    await page.goto("about:blank");
    await page.goto(`file://${path}`);
    openings.push(await page.evaluate(untilPainted, {}));
  }
  row(`Until usable, median of ${OPENINGS}, s`, median(openings) / 1000);
  for (const [name, steps] of [["searches", QUERIES.map((query): Step => ({ query }))], ["clicks", CLICKS]] as const) {
    const times = [];
    for (const step of steps) times.push(await timeOf(page, step));
    const worst = Math.max(...times);
    const slowest = Object.values(steps[times.indexOf(worst)]).join(", ");
    row(`Median of ${steps.length} ${name}, ms`, median(times));
    row(`The worst of them (\`${slowest}\`), ms`, worst);
  }
}

export async function run(setup: Setup): Promise<void> {
  const reviews = corpus(setup, "reviews-zh");
  const input = writeJsonLines(`${setup.scratch}/reviews.jsonl`, reviews);
  const path = `${setup.scratch}/report.html`;
  header(`The report on ${reviews.length} reviews`, "Result");
  row("Writing, s", seconds(() => wenmai("report", input, "--by", "label", "-o", path)));
  row("Size, MB", Deno.statSync(path).size / 1e6);
  await timeReading(path);
}
