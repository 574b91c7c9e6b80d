import { DECLARATION, escaped, SPREADSHEET } from "./xml.ts";

export const HEADER_STYLE = 1;
/** After the plain style and the header's. */
const FIRST_STYLE = 2;
/** Lower numbers stand for built-in formats. */
const FIRST_FORMAT = 164;

const FONT = '<sz val="11"/><name val="Calibri"/>';
/** Excel expects these two fills, used or not. */
const FILLS = ["none", "gray125"].map((type) => `<fill><patternFill patternType="${type}"/></fill>`);

/** The number formats of a workbook, each with a style of its own. */
export class Styles {
  readonly #places = new Map<string, number>();

  /** The number of the style that has a format. */
  of(format: string): number {
    if (!this.#places.has(format)) this.#places.set(format, this.#places.size);
    return FIRST_STYLE + this.#places.get(format)!;
  }

  *xml(): Generator<string> {
    const formats = [...this.#places.keys()];
    const codes = formats.map((format, at) =>
      `<numFmt numFmtId="${FIRST_FORMAT + at}" formatCode="${escaped(format)}"/>`
    );
    yield `${DECLARATION}<styleSheet xmlns="${SPREADSHEET}">`;
    if (codes.length > 0) yield list("numFmts", codes);
    yield list("fonts", [`<font>${FONT}</font>`, `<font><b/>${FONT}</font>`]);
    yield list("fills", FILLS);
    yield list("borders", ["<border><left/><right/><top/><bottom/><diagonal/></border>"]);
    yield list("cellStyleXfs", ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>']);
    yield list("cellXfs", [style(0, 0), style(0, 1), ...formats.map((_, at) => style(FIRST_FORMAT + at, 0))]);
    yield list("cellStyles", ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']);
    yield "</styleSheet>";
  }
}

function list(name: string, items: readonly string[]): string {
  return `<${name} count="${items.length}">${items.join("")}</${name}>`;
}

function style(format: number, font: number): string {
  const parts = `numFmtId="${format}" fontId="${font}" fillId="0" borderId="0" xfId="0"`;
  return `<xf ${parts} applyNumberFormat="1" applyFont="1"/>`;
}
