export { strFromU8, strToU8, unzipSync, zipSync } from "npm:fflate@^0.8.3";
