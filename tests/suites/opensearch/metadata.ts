import { assertEquals, assertRejects } from "@std/assert";
import { OpenSearchError } from "../../../opensearch/mod.ts";
import { fc } from "../../support/helpers.ts";
import * as nestedFilters from "../../support/filters.ts";
import { twinTest } from "../../support/opensearch.ts";

const bound = fc.constantFrom(
  ...[-1.5, 0, 1.1, 3, 12.5, "1.10", "12.50", "-0.50", "3", "", "茶", "a b"],
  ...["2025-01-30", "2025-01-31", "2025-01-31 10:00", "2025-01-31T10:00:30.000Z"],
);
const value = fc.oneof({ arbitrary: bound, weight: 5 }, fc.constantFrom(true, false, null));
const values = fc.oneof(value, fc.array(value, { maxLength: 3 }));
const nested = fc.record({ page: values }, { requiredKeys: [] });
const metadata = fc.record({ a: values, loc: fc.oneof(nested, fc.array(nested, { maxLength: 2 })) });
const range = fc.dictionary(fc.constantFrom("gt", "gte", "lt", "lte"), bound, { minKeys: 1, maxKeys: 2 });
const filters = fc.dictionary(fc.constantFrom("a", "loc.page", "loc"), fc.oneof(values, range), { maxKeys: 2 });
const mixed = fc.sample(metadata, { seed: 1, numRuns: 120 }).map((rest, id) => ({ id, text: "tea", ...rest }));

/** Facets in an order that does not depend on how ties between 3 and "3" fall. */
function sorted(facets) {
  return Object.values(facets).map((counts) => counts.map((count) => JSON.stringify(count)).sort());
}

twinTest("any filter passes the same documents as it does locally", {}, mixed, async (remote, twin) => {
  const properties = ["id", "a", "loc.page"];
  for (const filter of fc.sample(filters, { seed: 1, numRuns: 200 })) {
    const found = await remote.facets("", properties, { filter });
    assertEquals(sorted(found), sorted(twin.facets("", properties, { filter })), JSON.stringify(filter));
  }
  await assertRejects(() => remote.search("tea", { filter: { tenant: undefined } }), TypeError, '"tenant"');
});

twinTest("not, or and prefix pass what their definitions say", {}, nestedFilters.documents, async (remote) => {
  const { documents, filters, nest } = nestedFilters;
  for (const { filter, passes } of fc.sample(filters, { seed: 2, numRuns: 300 })) {
    const hits = await remote.search("tea", { filter, limit: 1000 });
    const expected = documents.filter(passes).map(({ id }) => id);
    assertEquals(hits.map(({ id }) => id).sort(), expected.sort(), JSON.stringify(filter));
  }
  assertEquals(await remote.count("tea", { filter: nest(16, { id: "1" }) }), 1);
});

const long = Array.from({ length: 130 }, (_, id) => ({ id, text: "tea", note: "长".repeat(3000) + id % 110 }));
twinTest("long lists and long values work, or are refused by name", {}, long, async (remote, twin) => {
  const many = Array.from({ length: 70_000 }, (_, i) => String(70_000 - i));
  assertEquals(await remote.count("tea", { filter: { id: many } }), 129);
  assertEquals(await remote.facets("", ["note"]), twin.facets("", ["note"]));
  assertEquals(await remote.count("", { filter: { note: long[3].note } }), 2);
  await assertRejects(() => remote.count("", { filter: { note: { gt: long[3].note } } }), RangeError, "2000");
  assertEquals(await remote.count("", { filter: { note: { prefix: "长".repeat(1999) } } }), 130);
  assertEquals(await remote.count("", { filter: { note: { prefix: "长".repeat(1998) + "短" } } }), 0);
  await assertRejects(() => remote.count("", { filter: { note: { prefix: long[3].note } } }), RangeError, "a prefix");
  const days = Array.from({ length: 2000 }, (_, i) => new Date(i * 864e5).toISOString().slice(0, 10));
  await assertRejects(() => remote.count("", { filter: { note: days } }), OpenSearchError, "max_clause_count");
});

twinTest("a load in which no document has a searched field stores nothing", {}, [], async (remote) => {
  async function* stream() {
    for (let id = 0;; id++) yield { id, pageContent: "绿茶" };
  }
  await assertRejects(() => remote.add({ id: "a", pageContent: "绿茶" }), TypeError, '"title", "text"');
  await assertRejects(() => remote.add(stream()), TypeError, '"pageContent"');
  assertEquals(await remote.count(""), 0);
  assertEquals(await remote.add([{ id: "empty" }, { id: "a", text: "绿茶" }]), 2);
});
