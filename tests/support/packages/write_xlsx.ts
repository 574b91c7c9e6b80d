export { default as writeXlsx } from "npm:write-excel-file@^2.0.0/node";
