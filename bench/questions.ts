// What visitors ask of a documentation site, and how often an engine has the right page.
import { relative } from "node:path";
import { seededRandom } from "../internal/random.ts";
import { readDocuments } from "../io/read/documents.ts";
import type { Document } from "../mod.ts";
import { header, row, type Setup } from "./setup.ts";

/** A query, and the endings of its right pages. */
type Question = [query: string, pages: string[]];
/** The Markdown files of the pages that an engine finds, best first. */
export type Engine = (query: string) => string[] | Promise<string[]>;

export const SITE = "sites/vue-zh";

export async function sectionsOfSite({ data }: Setup): Promise<Document[]> {
  const folder = `${data}/${SITE}`;
  const batches = await Array.fromAsync(readDocuments([folder], { split: true }, { notify() {} }));
  const sections = batches.flatMap(({ documents }) => documents);
  return sections.map((section) => ({ ...section, page: `/${relative(folder, String(section.page))}` }));
}

export async function compareRankings(
  { data }: Setup,
  sections: Document[],
  engines: Record<string, Engine>,
): Promise<void> {
  const lines = Deno.readTextFileSync(`${data}/${SITE}-queries.tsv`).trim().split("\n").slice(1);
  const asked = lines.map((line) => line.split("\t")).map(([query, , pages]): Question => [query, pages.split(" ")]);
  const made = questionsFromHeadings(sections);
  header(SITE, `${asked.length} queries: first`, "In the top three", `${made.length} headings: first`);
  for (const [name, engine] of Object.entries(engines)) {
    row(
      name,
      await countRight(engine, asked, 1),
      await countRight(engine, asked, 3),
      await countRight(engine, made, 1),
    );
  }
}

async function countRight(engine: Engine, questions: Question[], depth: number): Promise<string> {
  let right = 0;
  for (const [query, pages] of questions) {
    const best = (await engine(query)).slice(0, depth);
    if (best.some((found) => pages.some((page) => isPage(found, page)))) right++;
  }
  return String(right);
}

/** An ending that begins with a slash is a whole path. */
function isPage(file: string, ending: string): boolean {
  return ending.startsWith("/") ? file === `${ending}.md` : file.endsWith(`${ending}.md`);
}

/** Each heading that only one page has: whole, cut to three quarters, and with two Latin letters swapped. */
function questionsFromHeadings(sections: Document[]): Question[] {
  const headed = sections.filter(({ title }) => title).map(({ title, page }) => ({
    heading: title.split(" › ").at(-1) as string,
    page: page.replace(/\.md$/, "") as string,
  }));
  const random = seededRandom(1);
  const questions: Question[] = [];
  for (const [heading, holders] of Map.groupBy(headed, ({ heading }) => heading)) {
    const [{ page }] = holders;
    if (heading.length < 4 || holders.some((other) => other.page !== page)) continue;
    questions.push([heading, [page]]);
    const short = heading.slice(0, Math.ceil(0.75 * heading.length));
    const isShared = headed.some((other) => other.page !== page && other.heading.startsWith(short));
    if (!isShared) questions.push([short, [page]]);
    const places = Array.from(heading.matchAll(/([a-z])(?!\1)(?=[a-z])/g), ({ index }) => index);
    if (places.length === 0) continue;
    const at = places[Math.floor(random() * places.length)];
    questions.push([heading.slice(0, at) + heading[at + 1] + heading[at] + heading.slice(at + 2), [page]]);
  }
  return questions;
}
