// Plain text, Markdown and HTML: files that are documents themselves.
import { basename } from "node:path";
import type { Input, Row } from "./row.ts";
import { joined, linesOf } from "./source.ts";

interface Section {
  anchor?: string;
  heading: string;
  text: string;
}

const HIDDEN = new Set(["script", "style", "template", "noscript", "nav", "svg", "rt", "rp"]);
const INLINE = new Set(
  "a abbr b bdi big cite code del em font i ins kbd mark q ruby s samp small span strong sub sup time tt u var wbr"
    .split(" "),
);
const FRONT_MATTER = /^---\r?\n((?:[\w-]+:.*\r?\n)(?:.*\r?\n)*?)---[ \t]*\r?\n/;

export async function* readPlainText({ name, text, flags }: Input): AsyncGenerator<Row[]> {
  if (!flags.lines) {
    return yield [{ line: undefined, values: { id: name, text: (await joined(text)).replace(/\r\n?/g, "\n") } }];
  }
  let line = 0;
  for await (const lines of linesOf(text)) {
    yield lines.map((text) => ({ line: ++line, values: { text } })).filter(({ values }) => values.text.trim() !== "");
  }
}

export async function* readMarkdown(input: Input): AsyncGenerator<Row[]> {
  const { default: markdown } = await import("npm:markdown-it@^15.0.0");
  const source = await joined(input.text), [frontMatter = "", settings = ""] = FRONT_MATTER.exec(source) ?? [];
  const title = /^title:\s*["']?(.*?)["']?\s*$/m.exec(settings)?.[1];
  yield await rowsOfPage(input, markdown({ html: true }).render(source.slice(frontMatter.length)), title);
}

export async function* readHtml(input: Input): AsyncGenerator<Row[]> {
  yield await rowsOfPage(input, await joined(input.text));
}

async function rowsOfPage({ name, flags }: Input, html: string, knownTitle?: string): Promise<Row[]> {
  const page = await sectionsOf(html), { sections } = page;
  const title = knownTitle || tidy(page.title) || tidy(sections[1]?.heading ?? "") || basename(name);
  const row = (id: string, title: string, text: string) => ({
    line: undefined,
    values: { id, title, text: tidy(text) },
  });
  if (!flags.split) {
    const parts = sections.map(({ heading, text }, i) =>
      i === 1 && tidy(heading) === title ? text : `${heading}\n${text}`
    );
    return [row(name, title, parts.join("\n"))];
  }
  const used = new Set<string>();
  return sections.flatMap(({ anchor, heading, text }, i) => {
    if (i === 0) return tidy(text) === "" && sections.length > 1 ? [] : row(name, title, text);
    // Where a heading has no id, this is the one that GitHub and most site generators give it.
    const slug = anchor ?? tidy(heading).toLowerCase().replace(/[^\p{L}\p{N}\p{M}_\- ]/gu, "").replaceAll(" ", "-");
    let unique = slug;
    for (let n = 1; used.has(unique); n++) unique = `${slug}-${n}`;
    used.add(unique);
    return row(`${name}#${unique}`, tidy(heading) === title ? title : `${title} › ${tidy(heading)}`, text);
  });
}

/** What a reader sees of a page, divided at its headings. The first section is what comes before any. */
async function sectionsOf(html: string): Promise<{ title: string; sections: Section[] }> {
  const { Parser } = await import("npm:htmlparser2@^12.0.0");
  const sections: Section[] = [{ heading: "", text: "" }];
  let title = "",
    hidden = 0,
    preformatted = 0,
    place: "title" | "heading" | "text" = "text",
    enclosingId: string | undefined;
  new Parser({
    onopentag(tag, { id, name }) {
      if (HIDDEN.has(tag)) hidden++;
      if (hidden > 0) return;
      if (tag === "pre") preformatted++;
      if (tag === "title") place = "title";
      else if (/^h[1-6]$/.test(tag)) {
        place = "heading", sections.push({ anchor: id ?? enclosingId, heading: "", text: "" });
      } else if (place === "heading") sections.at(-1)!.anchor ??= id ?? name;
      else if (!INLINE.has(tag)) sections.at(-1)!.text += "\n";
      enclosingId = tag === "section" || tag === "a" ? id ?? name : undefined;
    },
    onclosetag(tag) {
      if (HIDDEN.has(tag)) hidden--;
      else if (hidden > 0) return;
      else if (tag === "title" || /^h[1-6]$/.test(tag)) place = "text";
      else if (!INLINE.has(tag)) sections.at(-1)!.text += "\n", preformatted -= Number(tag === "pre");
    },
    ontext(text) {
      if (hidden > 0) return;
      // A line that wraps inside Chinese text is no gap between words.
      if (preformatted === 0) text = text.replace(/\s+/g, (gap, at) => isWrapped(text, gap, at) ? "" : " ");
      if (text.trim() !== "") enclosingId = undefined;
      if (place === "title") title += text;
      else sections.at(-1)![place] += text;
    },
  }).end(html);
  return { title, sections };
}

function isWrapped(text: string, gap: string, at: number): boolean {
  return gap.includes("\n") && /^\p{Ideographic}{2}$/u.test(`${text[at - 1]}${text[at + gap.length]}`);
}

function tidy(text: string): string {
  return text.split("\n").map((line) => line.trim()).filter(Boolean).join("\n");
}
