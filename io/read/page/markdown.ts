// Markdown to HTML, with the few marks that site generators add to it.
import markdownIt, { type StateBlock, type StateCore, type Token } from "npm:markdown-it@^15.0.0";

/** `{#id}` at the end of a heading, perhaps with more attributes. */
const HEADING_ID = /\\?\{:? ?#([^\s{}]+)(?: [^{}]*)?\}$/;
/** `::: tip Title`, `:::tip[Title]` or the closing `:::`, and the start of a footnote. Each may have text to keep. */
const MARKED_LINES = [/^:{3,}\s*[\w-]*(?:\[(.*)\]$|(.*?)(?:\{[^{}]*\})?$)/, /^\[\^[^\]]+\]:(.*)/];
/** In HTML, all that follows one of these is code or a title, up to its end tag. */
const SWALLOWING = ["script", "style", "title", "textarea", "iframe", "xmp", "noembed", "noframes", "plaintext"];
const NEED_NO_END = new Set(["br", "hr", "wbr", "p", "li"]);

const withHtml = createParser(true);
const withoutHtml = createParser(false);

export function renderMarkdown(source: string): string {
  return withHtml.render(source);
}

function createParser(html: boolean): ReturnType<typeof markdownIt> {
  const parser = markdownIt({ html });
  parser.block.ruler.before("reference", "marked_line", markedLine, { alt: ["paragraph", "blockquote", "list"] });
  parser.core.ruler.after("block", "heading_ids", takeHeadingIds);
  parser.core.ruler.after("inline", "mentioned_tags", keepMentionedTags);
  return parser;
}

/** Drops the mark of a line, and keeps its text. A container's lines need no pairing, so a stray one does no harm. */
function markedLine(state: StateBlock, line: number, _end: number, isProbe: boolean): boolean {
  const text = state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]).trimEnd();
  const match = MARKED_LINES.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!match) return false;
  if (isProbe) return true;
  state.push("paragraph_open", "p", 1);
  const inline = state.push("inline", "", 0);
  inline.content = (match[1] ?? match[2]).trim();
  inline.children = [];
  state.push("paragraph_close", "p", -1);
  state.line = line + 1;
  return true;
}

function takeHeadingIds({ tokens }: StateCore): void {
  tokens.forEach((token, i) => {
    if (token.type !== "heading_open") return;
    const inline = tokens[i + 1];
    const match = HEADING_ID.exec(inline.content);
    if (!match) return;
    token.attrSet("id", match[1]);
    inline.content = inline.content.slice(0, match.index).trimEnd();
  });
}

/** Prose mentions tags, as in "use a <script> tag" or "List<String>". Those are text, and hide nothing after them. */
function keepMentionedTags({ tokens }: StateCore): void {
  for (const token of tokens) {
    if (token.type === "html_block" && swallowsWhatFollows(token.content)) {
      token.content = withoutHtml.render(token.content);
    }
    const tags = token.children?.filter(({ type }) => type === "html_inline") ?? [];
    const closed = new Set(tags.filter(({ content }) => content.startsWith("</")).map(nameOfTag));
    for (const tag of tags) {
      if (isMention(tag, closed)) tag.type = "text";
    }
  }
}

function swallowsWhatFollows(html: string): boolean {
  const count = (pattern: string): number => html.match(new RegExp(pattern, "gi"))?.length ?? 0;
  if (html.lastIndexOf("<!--") > html.lastIndexOf("-->") && html.trimStart().startsWith("<!--")) return true;
  return SWALLOWING.some((name) => count(`<${name}(?:\\s[^<>]*)?(?<!/)>`) > count(`</${name}\\s*>`));
}

function isMention(tag: Token, closed: ReadonlySet<string>): boolean {
  const name = nameOfTag(tag);
  if (name === "iframe") return !closed.has(name);
  if (SWALLOWING.includes(name)) return true;
  const isBareStart = /^<[\w-]+>$/.test(tag.content);
  return isBareStart && !closed.has(name) && !NEED_NO_END.has(name);
}

function nameOfTag({ content }: Token): string {
  return /^<\/?([\w-]*)/.exec(content)![1].toLowerCase();
}
