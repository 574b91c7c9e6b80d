// Made-up corpora, each with a trap that a report could fall into. Their reports are built once, when first asked for.
import { seededRandom } from "../../../internal/random.ts";
import { bundledDictionary, createPipeline } from "../../../mod.ts";
import { SUBJECTS } from "../../support/helpers.ts";
import { buildReport, once } from "../../support/report.ts";

const COMMON = "不错 一般 价格 快递 客服 包装 满意 朋友 推荐 质量 速度 购物 喜欢 下次 便宜 态度".split(" ");
const PLACES = {
  rail: "train station ticket platform carriage conductor luggage timetable tunnel",
  road: "car engine tyre garage petrol motorway driver brake bonnet",
  gym: "strain restraint cardio scarf carpet trainee muscle stretch oscar",
};

/** Gives a function that picks some of the words that it is given, at random. */
function picker(seed) {
  const random = seededRandom(seed);
  return (words, count) => Array.from({ length: count }, () => words[Math.floor(random() * words.length)]);
}

/** Reviews of four subjects over six months. Each subject's first reviews are strays, with two of its words. */
export function shopReviews() {
  const pick = picker(3);
  const labels = ["酒店", "手机", "书籍", "水果"];
  const reviews = Array.from({ length: 360 }, (_, i) => {
    const label = labels[i % labels.length];
    const own = SUBJECTS[label].split(" ").slice(0, 7);
    const words = i < 40 ? [...pick(own, 2), ...pick(COMMON, 6)] : [...pick(own, 6), ...pick(COMMON, 2)];
    // The name of one group is a word of the others too.
    if (label === "手机" ? i % 7 > 0 : i % 10 === 0) words.push("手机");
    return { id: `r${i}`, label, date: `2024-0${1 + i % 6}-15`, text: `${words.join("，")}。` };
  });
  const others = [
    { id: "long", label: "酒店", text: `${"房间很安静，前台很热情。".repeat(250)}最后还送了榴莲。` },
    { id: "traditional", label: "酒店", text: "這家飯店的房間很乾淨，服務態度很好。" },
    { id: "in order", label: "酒店", text: "服务态度很好，就在雾隐茶舍旁边。" },
    { id: "out of order", label: "酒店", text: "态度不好，服务也慢，茶舍外面全是雾。" },
    { id: "potato", label: "水果", text: "买苹果送的马铃薯发芽了。" },
    { id: "no label", text: "早餐有土豆。" },
  ];
  return [...reviews, ...others];
}

/** Reviews by `label`, with a word of the user's and a pair of synonyms. */
export const shop = once(() => {
  const segmenter = { name: "max-probability", options: { dictionary: bundledDictionary().add("雾隐茶舍") } };
  const pipeline = createPipeline({ segmenter, synonyms: [["土豆", "马铃薯"]] }).add(shopReviews());
  return buildReport(pipeline, { by: ["label"], clusters: 4, topics: 4 });
});

/** Posts with titles. A third of them have `train` and `car` only inside longer words, and all have them in their ids. */
export function englishPosts() {
  const pick = picker(5);
  return Array.from({ length: 150 }, (_, i) => {
    const [forum, words] = Object.entries(PLACES)[i % 3];
    const text = `The ${pick(words.split(" "), 6).join(" and the ")}.`;
    return { id: `train/car-${i}`, forum, title: `Notes on the ${pick(words.split(" "), 1)}`, text };
  });
}

export const posts = once(() => {
  return buildReport(createPipeline().add(englishPosts()), { by: ["forum"], clusters: 3, topics: 3 });
});

/** 45 texts with one to three copies each, among as many that have none. */
export const copies = once(() => {
  const pick = picker(9);
  const words = Object.values(SUBJECTS).join(" ").split(" ");
  const texts = Array.from({ length: 90 }, () => pick(words, 12).join("，"));
  const repeated = texts.slice(0, 45).flatMap((text, i) => Array(1 + i % 3).fill(`${text}！`));
  const documents = [...texts, ...repeated].map((text, i) => ({ id: `d${i}`, text }));
  return buildReport(createPipeline().add(documents), { language: "en", clusters: 3, topics: 2 });
});
