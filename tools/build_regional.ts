// Builds the list of words that Taiwan and the mainland use for the same thing.
import { fold } from "../text/fold.ts";
import { REGIONAL_WORDS } from "./opencc.ts";
import { writeData } from "./write_data.ts";

const groups = REGIONAL_WORDS
  .map((row) => [...new Set(row.map((word) => fold(word)))])
  .filter((row) => row.length > 1 && row.every((word) => /^\p{Ideographic}{2,}$/u.test(word)));
writeData("text/regional.data.ts", "OpenCC's Taiwan phrases", {
  REGIONAL: groups.map((group) => group.join("/")).join(" "),
});
