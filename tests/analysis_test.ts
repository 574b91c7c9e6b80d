// Saved terms depend on the analysis. If a test here fails, raise ANALYSIS_VERSION and add its line to DIGESTS.
import { assert, assertEquals } from "@std/assert";
import { createHash } from "node:crypto";
import { bundledDictionary, maxProbability } from "../mod.ts";
import { ANALYSIS_VERSION } from "../text/analysis_version.ts";
import { Analyzer } from "../text/analyzer.ts";
import { foldTable } from "../text/fold.ts";
import { STOP_WORDS } from "../text/stop_words.ts";
import { resolveTermOptions } from "../text/term_options.ts";
import { ROOT } from "./support/helpers.ts";

/** Never change a line: files that users have saved stand behind each. */
const DIGESTS = {
  1: "3088027e6ba99e16",
  2: "d622f7e58d69bfe2",
};

const STEMS =
  "run hop agree happy relate condition sense gener commun sky die news nation form luxuri argu tan cri ski";
const ENDINGS =
  `s es ed ing ly ies ied eed ingly edly ness ful fully ation ational izer ization ement ment ent ism iviti
  ive ous ousness able ible ance ence er ic ical icate alize aliti biliti ogi lessly 's s'`;
const TEXT =
  `市立圖書館週末開放，張三豐在北京研究生命起源。四百五十万 第十二 3.5亿 𠮷野家 〇々 ｇｒｅｐ ＡＢＣ１２３ café Łódź naïve
  ﬁnance Straße H₂O 5㎏ 第Ⅲ期 ⼯⼈ inter\u00adnational 数据\u200b库 smb.conf iPhone15 v2.7 3.12.4 12,450 3.75% 09:30 39.00
  2024-03-05 Wi-Fi e-mail U.S.A. Xi'an L’Oréal don't C++ C# .NET $emit Disney+ max_retry_count SocketTimeoutException
  维生素A IT部门 a@b.example https://a.example/x?y=1 これはDockerの設定です 서울은 Привет Ελλάδα 😀 👩‍💻 🇨🇳 — … ！`;
const TITLES =
  "2024年3月5日 138 0013 8000 I/O 100W ASP.NET --force xAxis\n茶具 Teaware\nBrewing › steep(leaves)\nKettles | The tea shop";

function digestOfAnalysis(analysis) {
  const hash = createHash("sha256");
  const words = STEMS.split(" ").flatMap((stem) => ENDINGS.split(/\s+/).map((ending) => stem + ending));
  for (const options of [{}, { subWords: false }, { punctuation: false, stem: false }, "verbatim"]) {
    const analyzer = new Analyzer({
      segmenter: maxProbability(),
      terms: resolveTermOptions(options),
      tokenFilters: [],
      analysis,
    });
    const occurrences = [
      ...analyzer.occurrences(`${TEXT} ${words.join(" ")}`),
      ...analysis > 1 ? analyzer.occurrences(TITLES, { name: "title" }) : [],
    ];
    const lines = occurrences.map(({ key, inSequence, isVariant }) =>
      `${key} ${inSequence}${isVariant ? " variant" : ""}`
    );
    hash.update(lines.sort().join("\n"));
  }
  hash.update(STOP_WORDS.toSorted().join(" "));
  hash.update(foldTable());
  hash.update(bundledDictionary().toJSON().base);
  hash.update(stemmerPackage());
  return hash.digest("hex").slice(0, 16);
}

function stemmerPackage() {
  return /"npm:(porter2@[^"]*)"/.exec(Deno.readTextFileSync(`${ROOT}text/word_forms.ts`))[1];
}

Deno.test("the stop words, folds, stems and cuts are those of each version of the analysis", () => {
  for (let version = 1; version <= ANALYSIS_VERSION; version++) {
    assertEquals(digestOfAnalysis(version), DIGESTS[version]);
  }
});

Deno.test("the stemmer is pinned to one version", () => {
  assert(/@\d+\.\d+\.\d+$/.test(stemmerPackage()));
});
