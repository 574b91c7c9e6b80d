// A workbook of one sheet. The libraries that write one build an object for each cell, which takes three times as long
// and more memory than a large table leaves.
import { show } from "../../../core/options.ts";
import type { Table } from "../table.ts";
import { zipChunks } from "./archive.ts";
import { sheetXml } from "./sheet.ts";
import { Styles } from "./styles.ts";
import { DECLARATION, SPREADSHEET } from "./xml.ts";

const MOST_ROWS = 1_048_576;
const MOST_COLUMNS = 16_384;
const MOST_CHARACTERS = 32_767;

const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

const CONTENT_TYPES = `<Types xmlns="${PACKAGE}/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/>
</Types>`;

const WORKBOOK = `<workbook xmlns="${SPREADSHEET}" xmlns:r="${RELATIONS}">
<bookViews><workbookView/></bookViews>
<sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets>
</workbook>`;

/** The bytes of a workbook. It throws at once if a sheet cannot hold the table. */
export function xlsxChunks(table: Table): Iterable<Uint8Array> {
  checkSize(table);
  const styles = new Styles();
  return zipChunks({
    "[Content_Types].xml": [DECLARATION, CONTENT_TYPES],
    "_rels/.rels": relations({ officeDocument: "xl/workbook.xml" }),
    "xl/workbook.xml": [DECLARATION, WORKBOOK],
    "xl/_rels/workbook.xml.rels": relations({ worksheet: "worksheets/sheet1.xml", styles: "styles.xml" }),
    "xl/worksheets/sheet1.xml": sheetXml(table, styles),
    // It comes after the sheet, which finds the formats.
    "xl/styles.xml": styles.xml(),
  });
}

function relations(targets: Record<string, string>): string[] {
  const links = Object.entries(targets).map(([type, target], at) => {
    return `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  });
  return [DECLARATION, `<Relationships xmlns="${PACKAGE}/relationships">`, ...links, "</Relationships>"];
}

function checkSize({ columns, rows }: Table): void {
  if (rows.length >= MOST_ROWS) throw tooLarge(`${rows.length} rows, and a sheet holds ${MOST_ROWS - 1}`);
  if (columns.length > MOST_COLUMNS) throw tooLarge(`${columns.length} columns, and a sheet holds ${MOST_COLUMNS}`);
  [columns, ...rows].forEach((cells, row) => {
    const column = cells.findIndex((cell) => typeof cell === "string" && cell.length > MOST_CHARACTERS);
    if (column < 0) return;
    throw tooLarge(
      `more than the ${MOST_CHARACTERS} characters of a cell in row ${row + 1} of ${show(columns[column])}`,
    );
  });
}

function tooLarge(what: string): RangeError {
  return new RangeError(`the table has ${what}; write it as .csv`);
}
