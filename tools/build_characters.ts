// Builds the table that folds traditional characters to simplified ones.
import { HONG_KONG_VARIANTS, STANDARD_CHARACTERS, TAIWAN_VARIANTS } from "./opencc.ts";
import { writeData } from "./write_data.ts";

// Each character maps to its first simplified form. Those outside the BMP stay, so that one unit maps to one.
const simplified = new Map(
  STANDARD_CHARACTERS.filter(([from, to]) => from.length === 1 && to.length === 1).map(([from, to]) => [from, to]),
);
// A regional variant goes where its standard form goes.
for (const [variant, form] of [...TAIWAN_VARIANTS, ...HONG_KONG_VARIANTS]) {
  if (!simplified.has(variant) && simplified.has(form)) simplified.set(variant, simplified.get(form)!);
}
// These are right in both scripts, yet usually written as the second in simplified text. Both sides fold alike.
for (const [from, to] of ["著着", "乾干", "藉借", "瞭了", "覆复", "祕秘", "妳你", "牠它", "姪侄", "拚拼"]) {
  simplified.set(from, to);
}

const pairs = [...simplified].map(([from, to]) => [from, simplified.get(to) ?? to]).filter(([from, to]) => from !== to);
writeData("text/traditional.data.ts", "OpenCC's character tables", {
  TRADITIONAL: pairs.map(([from]) => from).join(""),
  SIMPLIFIED: pairs.map(([, to]) => to).join(""),
});
