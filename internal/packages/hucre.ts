export {
  type ColumnDef,
  readXlsx,
  type Sheet,
  type Workbook,
  writeXlsxStream,
  XLSX_MAX_ROWS_PER_SHEET,
} from "npm:hucre@^1.0.0/xlsx";
