// The engine's script: all that search.js loads beside the pieces.
import {
  BOOLEAN,
  checkOptions,
  checkValue,
  integerIn,
  LIMIT,
  listOf,
  OBJECT,
  oneOf,
  STRING,
} from "../../core/options.ts";
import { Highlighter } from "../../engine/search/highlights.ts";
import { bestSnippet } from "../../engine/search/snippet.ts";
import { Planner } from "../../engine/search/query/planner.ts";
import { type SiteManifest, TABLE_PIECE } from "../../engine/store/site_format.ts";
import { Synonyms } from "../../text/synonyms.ts";
import { findPages, type Found } from "./find_pages.ts";
import { Pieces } from "./pieces.ts";
import type { SiteHit, SiteOptions, SiteResults } from "./results.ts";
import { SiteIndex } from "./site_index.ts";

const RULES = {
  limit: LIMIT,
  offset: integerIn(0),
  prefix: BOOLEAN,
  match: oneOf("any", "all"),
  filter: OBJECT,
  facets: listOf(STRING),
};
/** Each word costs requests, so a pasted page is searched by its beginning. */
const LONGEST_QUERY = 200;
const LEAST_TEXT = 12;
const TEXT = { name: "text" };

export class Site {
  readonly #index: SiteIndex;
  readonly #planner: Planner;
  readonly #root: string;

  private constructor(index: SiteIndex, { fields }: SiteManifest, root: URL) {
    this.#index = index;
    this.#planner = new Planner(index.analyzer, new Synonyms(index.analyzer, []), fields);
    // A link that began with two slashes would name another host.
    this.#root = root.pathname.replace(/^\/+/, "/");
  }

  /** `folder` is where the manifest lies, one step below the site's root. */
  static async open(manifest: SiteManifest, folder: URL): Promise<Site> {
    const pieces = new Pieces(new URL(`${manifest.pieces}/`, folder));
    const index = new SiteIndex(manifest, pieces, await pieces.fetch(TABLE_PIECE));
    return new Site(index, manifest, new URL("..", folder));
  }

  async search(query: string, options: SiteOptions): Promise<SiteResults> {
    checkValue("search", "the query", query, STRING);
    checkOptions("search", options, RULES);
    const { prefix = true, match } = options;
    const index = this.#index;
    const planOf = () => this.#planner.plan(query.slice(0, LONGEST_QUERY), { prefix, match });
    const { sections, marks, ...rest } = await index.read((documents) =>
      findPages(planOf(), documents, index.pageOf, options)
    );
    const highlighter = new Highlighter(index.analyzer, marks);
    return { hits: await Promise.all(sections.map((found) => this.#hit(found, highlighter))), ...rest };
  }

  async #hit({ section, score, isCounted }: Found["sections"][number], highlighter: Highlighter): Promise<SiteHit> {
    const [path, title, heading, whole] = await this.#index.section(section);
    const shown = heading === "" ? await this.#textToShow(section, whole) : whole;
    const { text, start, end, highlights } = bestSnippet([TEXT.name], [shown], highlighter.find([shown], [TEXT]));
    const hit = { url: this.#root + path, title, heading, snippet: { text, start, end, highlights }, score };
    return isCounted ? hit : { ...hit, approximate: true };
  }

  /** A page that opens with hardly any text, such as a date, is shown with its first section. */
  async #textToShow(section: number, text: string): Promise<string> {
    const { pageOf } = this.#index;
    if (text.length >= LEAST_TEXT || pageOf[section + 1] !== pageOf[section]) return text;
    const [, , heading, next] = await this.#index.section(section + 1);
    return [text, heading, next].filter(Boolean).join("\n");
  }
}
