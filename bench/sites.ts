// The evaluation data as built sites.
import { dirname, relative } from "node:path";
import { splitFrontMatter } from "../io/read/page/front_matter.ts";
import { renderMarkdown } from "../io/read/page/markdown.ts";
import { listFiles } from "../io/read/walk.ts";
import { SITE } from "./questions.ts";
import { corpus, type Setup } from "./setup.ts";

export const NEWS_PAGES = 20_000;
/** The articles have no headlines, so each takes the start of its text, after the date. */
const HEADLINE = /^(?:.*?正文：)?\s*(.{0,24})/su;

/** Writes the Vue documentation as HTML, and returns its folder. Its headings state their ids. */
export async function writeVueSite({ data, scratch }: Setup): Promise<string> {
  const source = `${data}/${SITE}`;
  const folder = `${scratch}/vue`;
  for (const { path } of listFiles([source], {}, { notify() {} })) {
    const { properties, body } = await splitFrontMatter(Deno.readTextFileSync(path), () => {});
    const name = relative(source, path).replace(/\.md$/, ".html");
    writePage(`${folder}/${name}`, String(properties.title ?? ""), renderMarkdown(body));
  }
  return folder;
}

/** Writes a page for each news article, and returns their folder. */
export function writeNewsSite(setup: Setup): string {
  const folder = `${setup.scratch}/news`;
  corpus(setup, "news-zh").slice(0, NEWS_PAGES).forEach(({ text }, i) => {
    const headline = HEADLINE.exec(text)![1];
    const paragraphs = text.split("\n").map((line) => `<p>${escaped(line)}</p>`);
    const content = [`<h1>${escaped(headline)}</h1>`, ...paragraphs].join("\n");
    writePage(`${folder}/${Math.floor(i / 1000)}/${i}.html`, headline, content);
  });
  return folder;
}

function writePage(path: string, title: string, content: string): void {
  const head = `<head><meta charset="utf-8"><title>${escaped(title)}</title></head>`;
  Deno.mkdirSync(dirname(path), { recursive: true });
  Deno.writeTextFileSync(path, `<!doctype html><html lang="zh-CN">${head}<body><main>${content}</main></body></html>`);
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
