import { gunzipSync } from "node:zlib";
import { corpus, type Item, type Setup } from "./setup.ts";

export interface Workload {
  readonly name: string;
  readonly documents: readonly Item[];
  readonly query: string;
  readonly word: string;
}

const MANUALS = "/usr/share/man/zh_CN";

/** Small and large inputs in both languages, and Debian's Chinese manual pages where they are installed. */
export function workloads(setup: Setup): Workload[] {
  const chinese = { documents: corpus(setup, "reviews-zh"), query: "酒店的房间很干净", word: "早餐" };
  const english = { documents: corpus(setup, "reviews-en"), query: "a funny science fiction film", word: "film" };
  const sample = (documents: Item[]): Item[] =>
    documents.filter((_, i) => i % Math.floor(documents.length / 100) === 0).slice(0, 100);
  const all = [
    { ...chinese, name: "100 zh", documents: sample(chinese.documents) },
    { ...english, name: "100 en", documents: sample(english.documents) },
    { ...chinese, name: "62,773 zh" },
    { ...english, name: "25,000 en" },
  ];
  try {
    const documents = [...Deno.readDirSync(MANUALS)].flatMap(({ name: label }) =>
      [...Deno.readDirSync(`${MANUALS}/${label}`)].filter(({ isFile }) => isFile)
        .map(({ name }) => ({
          id: name,
          label,
          text: gunzipSync(Deno.readFileSync(`${MANUALS}/${label}/${name}`)).toString(),
        }))
    );
    return [...all, { name: `${documents.length} manuals`, documents, query: "怎样压缩文件", word: "目录" }];
  } catch {
    return all;
  }
}
