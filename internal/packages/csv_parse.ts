export { type Options, parse as streamParser } from "npm:csv-parse@^7.0.0";
export { parse } from "npm:csv-parse@^7.0.0/sync";
