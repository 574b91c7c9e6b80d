// The text of a page as a reader sees it, divided at its headings.
import { type Element, type Part, within } from "./html.ts";

export interface Section {
  /** The anchor that the page gives the heading. */
  id?: string;
  readonly level: number;
  heading: string;
  text: string;
}

export interface Outline {
  /** That of the `title` element, or "". */
  readonly title: string;
  /** The text before the first heading. */
  readonly lead: string;
  readonly sections: readonly Section[];
}

const HEADING = /^h[1-6]$/;
const BLOCKS = new Set(
  `address article aside blockquote body br caption center dd details dialog div dl dt fieldset figcaption figure footer
  form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol optgroup option p pre section summary table td
  template text textarea th tr ul`.split(/\s+/),
);
/** Elements that can be part of a word. */
const INLINE = new Set(
  `a abbr acronym b bdi bdo big cite code data del dfn em font i ins kbd label mark nobr output q rb ruby s samp small
  span strike strong sub sup time tspan tt u var wbr`.split(/\s+/),
);
/** Put at any other element. Like a line that wraps, it parts English words but not Chinese ones. */
const SOFT_GAP = "\n";
const WRAP_IN_CHINESE = /(?<=\p{Ideographic})[ \t]*\n\s*(?=\p{Ideographic})/gu;

export function outlineOf(parts: readonly Part[]): Outline {
  const writer = new SectionWriter();
  const titleElement = parts.find((part) => part.kind === "start" && part.element.tag === "title");
  const inTitle = within(parts, (_, i) => parts[i] === titleElement);
  const inPre = within(parts, ({ tag }) => tag === "pre");
  const inLocalLink = within(parts, ({ attributes }) => attributes.href?.startsWith("#") ?? false);
  let title = "";
  parts.forEach((part, i) => {
    if (part.kind === "start") writer.start(part.element);
    else if (part.kind !== "text") writer.end(part.element);
    else if (inTitle[i]) title += part.text;
    else if (inPre[i]) writer.writeLines(part.text);
    else if (!(writer.isInHeading && inLocalLink[i] && isPermalinkSign(part.text))) writer.write(part.text);
  });
  const [lead, ...sections] = writer.finish();
  return { title: collapse(title), lead: lead.text, sections };
}

class SectionWriter {
  readonly #sections: Section[] = [{ level: 0, heading: "", text: "" }];
  #line = "";
  /** Whether the line is of preformatted text, whose indentation may carry meaning, as Python's does. */
  #isPreformatted = false;
  #heading?: Element;
  /** The id of a `section` or `a` that no text has followed yet. */
  #idAhead?: string;

  get isInHeading(): boolean {
    return this.#heading !== undefined;
  }

  start(element: Element): void {
    const { tag, attributes } = element;
    const id = attributes.id || (tag === "a" ? attributes.name : undefined);
    this.#separate(tag);
    // A heading that lacks its end tag must not swallow the paragraphs after it.
    if (BLOCKS.has(tag) && tag !== "br" && !this.#heading?.isClosed) this.#heading = undefined;

    if (HEADING.test(tag)) {
      this.#sections.push({ id: id ?? this.#idAhead, level: Number(tag[1]), heading: "", text: "" });
      this.#heading = element;
      this.#idAhead = undefined;
    } else if (this.#heading) this.#sections.at(-1)!.id ??= id;
    else if (tag === "section" || tag === "a") this.#idAhead = id;
    else if (tag === "img" && attributes.alt) this.write(` ${attributes.alt} `);
  }

  end(element: Element): void {
    this.#separate(element.tag);
    if (element === this.#heading) this.#heading = undefined;
  }

  write(text: string): void {
    this.#line += text;
    if (text.trim() !== "") this.#idAhead = undefined;
  }

  writeLines(text: string): void {
    text.split("\n").forEach((line, i) => {
      if (i > 0) this.#endLine();
      this.#isPreformatted = true;
      this.write(line);
    });
  }

  finish(): Section[] {
    this.#endLine();
    return this.#sections;
  }

  #separate(tag: string): void {
    if (BLOCKS.has(tag)) this.#endLine();
    else if (!INLINE.has(tag)) this.#line += SOFT_GAP;
  }

  #endLine(): void {
    const line = collapse(this.#line);
    const indentation = this.#isPreformatted ? /^[ \t]*/.exec(this.#line)![0] : "";
    this.#line = "";
    this.#isPreformatted = false;
    if (line === "") return;
    const section = this.#sections.at(-1)!;
    if (this.#heading) section.heading += section.heading === "" ? line : ` ${line}`;
    else section.text += section.text === "" ? line : `\n${indentation}${line}`;
  }
}

function collapse(text: string): string {
  const trimmed = text.trim();
  const unwrapped = trimmed.includes("\n") ? trimmed.replace(WRAP_IN_CHINESE, "") : trimmed;
  return unwrapped.replace(/\s+/g, " ");
}

/** Site generators put a link with such a sign into each heading. */
export function isPermalinkSign(text: string): boolean {
  return /^(?:[#¶§\u200b]|🔗)$/u.test(text.trim());
}
