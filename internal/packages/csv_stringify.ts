// The build that also runs in a page. It is pinned, since the report's script holds it.
export { stringify } from "npm:csv-stringify@6.6.0/browser/esm/sync";
