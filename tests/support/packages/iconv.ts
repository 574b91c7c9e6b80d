export { default as iconv } from "npm:iconv-lite@^0.6.3";
