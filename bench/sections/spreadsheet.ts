// Each mining command from a spreadsheet to a spreadsheet, from process start.
import { writeTable } from "../../files.ts";
import { readDocuments } from "../../read.ts";
import { header, row, seconds, type Setup, wenmai } from "../setup.ts";

const FORMATS = ["csv", "xlsx"];
const COMMANDS = [
  "words",
  "words --by label",
  "keywords",
  "keywords --by label",
  "topics",
  "clusters",
  "label --label sentiment",
  "duplicates",
  "cut --tags",
  "related",
  "concepts",
  "discover",
];

export async function run({ scratch, data }: Setup): Promise<void> {
  const documents = await Array.fromAsync(readDocuments(`${data}/documents/reviews-zh.jsonl.gz`));
  const rows = documents.map(({ id, label, sentiment, text }) => ({ id, label, sentiment, text }));
  for (const format of FORMATS) await writeTable(`${scratch}/reviews.${format}`, rows);
  header(`${rows.length} reviews in and a table out, s`, ...FORMATS);
  for (const command of COMMANDS) {
    const timeOf = (format: string): number => {
      return seconds(() =>
        wenmai(...command.split(" "), `${scratch}/reviews.${format}`, "-o", `${scratch}/out.${format}`)
      );
    };
    row(`\`${command}\``, ...FORMATS.map(timeOf));
  }
}
