// Opposites have the same neighbours, as synonyms do. These are the ones that can be told by their spelling.
import { textOf } from "../../text/term.ts";
import type { Study } from "../study/study.ts";

/** Two words that differ only in one such pair are opposites: 高 and 低, 优点 and 缺点, 上午 and 下午. */
const CHARACTERS =
  `好坏 好差 好烂 优劣 优缺 大小 多少 高低 高矮 长短 远近 快慢 早晚 新旧 冷热 厚薄 轻重 软硬 松紧 深浅 宽窄
  粗细 胖瘦 强弱 真假 对错 难易 明暗 亮暗 干湿 咸淡 浓淡 甜酸 香臭 贵贱 男女 父母 爸妈 上下 左右 前后 内外 里外 东西 南北 进出 出入
  开关 买卖 来去 增减 加减 升降 涨降 涨跌 胜负 胜败 输赢 正负 正反 初底 初末 首末 有无 爱恨`;

const WORDS =
  `贵/便宜 干净/脏 安静/吵 安静/嘈杂 满意/失望 喜欢/讨厌 简单/复杂 容易/难 成功/失败 开始/结束 打开/关闭 打开/关上
  开启/关闭 热情/冷淡 热情/冷漠 宽敞/狭小 增加/减少 上升/下降 上涨/下跌 提高/降低 增长/下降 支持/反对 爸爸/妈妈 好评/差评
  good/bad better/worse best/worst great/terrible love/hate like/dislike big/small large/small high/low higher/lower
  highest/lowest long/short longer/shorter old/new old/young older/younger fast/slow hot/cold easy/hard easier/harder
  easy/difficult cheap/expensive clean/dirty quiet/noisy strong/weak strength/weakness rich/poor happy/sad right/wrong
  true/false positive/negative first/last early/late earlier/later begin/end start/end open/close buy/sell win/lose
  increase/decrease increase/reduce rise/fall success/failure maximum/minimum upper/lower top/bottom left/right
  north/south east/west inside/outside input/output man/woman men/women boy/girl male/female father/mother husband/wife
  son/daughter brother/sister actor/actress black/white day/night presence/absence`;

const DENYING_PREFIXES = "不 没 没有 无 非 未 un in im il ir dis non".split(" ");

const CHARACTER_PAIRS = new Set(CHARACTERS.split(/\s+/));

/** Gives whether two words of a study are known to be opposites. */
export function findOpposites(study: Study): (a: number, b: number) => boolean {
  const termOf = (word: string): string => textOf(study.corpus.analyzer.keyOfWord(word));
  const listed = new Set(WORDS.split(/\s+/).map((pair) => pair.split("/").map(termOf).join("/")));
  const isOpposite = (word: string, other: string): boolean => {
    return listed.has(`${word}/${other}`) || isSpeltAsOpposite(word, other);
  };
  return (a, b) => {
    const [first, second] = [a, b].map((word) => study.reading.vocabulary.textOf(study.termOf(word)));
    return isOpposite(first, second) || isOpposite(second, first);
  };
}

function isSpeltAsOpposite(word: string, other: string): boolean {
  if (DENYING_PREFIXES.some((prefix) => word === prefix + other)) return true;
  if (word.length !== other.length) return false;
  const differences = word.split("").flatMap((character, at) => character === other[at] ? [] : [character + other[at]]);
  if (differences.length !== 1) return false;
  // 不 in the place of another character denies the rest: 不符 and 相符.
  return CHARACTER_PAIRS.has(differences[0]) || differences[0].startsWith("不");
}
