// jieba's list holds many phrases beside its words. These rules drop the kinds of phrase that most annotation standards
// cut. Words made with a suffix (博物馆) and personal names stay whole, as in most standards.

/** An entry of jieba's list, folded. */
export interface Listed {
  count: number;
  partOfSpeech: string;
}

export type WordList = Map<string, Listed>;

const NUMERAL = "[零〇一二三四五六七八九十百千万亿两几数半多]+余?";
const CLASSIFIER =
  "(?:[个种次条位名座件张家场只支本部项份批段层类届所颗枚篇台辆架艘间栋户笔套组群双对把块片杯碗瓶句封首幅" +
  "门根棵株头匹顿遍趟番轮步章节集期款任代级倍岁年天周人元米吨斤克里亩页声眼口股道处阵招副盒包箱袋朵滴堆排列则起例样点面边" +
  "分秒楼夜度回堂课刀剑脚]|个月|小时|分钟|周年|周岁|世纪|年代|年前|年来|公里|公斤|公顷|美元|英里|平方米|立方米|平方公里|千瓦|人次|部分|方面)";

/** Phrases, by their shape. */
const PHRASES = [
  `第?${NUMERAL}${CLASSIFIER}`, // 三个, 第一次
  `(?:[这那哪每某各该此另同]一?|[上下前后好]${NUMERAL})${CLASSIFIER}`, // 这次, 每个, 另一方面
  "[我你他她它][家会用心老俩行]", // a pronoun and the next word
  "该[\\p{sc=Han}]",
  "[很较挺][^多为量之劲进拔身直立]|[太更][多少大小好高低长短快慢早晚远近重深强差难]",
  "不[是会敢想肯让吃在到大小远难算怕够等知该下住中留靠降争减依]",
  "[却便更正竟像象乃如该硬越也都又则亦仍][是]|[已再尚确略常未]有|[还就][要让]|又[称名]|[只未]用|已成|没底",
  "[看想指活打跟怀围点冲靠贴挨乘引闲站坐躺拿带笑穿望听等]着|[坐放留设处摆趴站住躺]在|[看去下出见吃]过|[极对]了",
  "(.)\\1[的地]|般的|美的|是从|是不是|有没有|是因为|如果说|没想到|不同于|可说是|不论是|无论是|很难说|其他人|任何人",
  "向[东南西北]|[想能会要][要去来]",
].map((source) => new RegExp(`^(?:${source})$`, "u"));

/** Words that have the shape of a phrase. */
const SET_WORDS = new Set(
  ("一些 一起 一样 一点 一边 一面 一度 一道 一块 一代 一级 一头 一口 一对 一部分 一方面 另一方面 十分 万分 千米 千克 百分 百家 " +
    "万里 千里 万岁 多元 多样 多年 半天 半夜 两边 两面 两样 四周 四处 四面 二手 零件 零点 零度 数组 数列 百度 万元户 万户 三轮 " +
    "这个 那个 哪个 这种 那种 各种 这样 那样 哪样 各样 这里 那里 哪里 这边 那边 哪边 各个 某个 各位 各级 各类 各项 各处 每年 每天 " +
    "某种 某人 此间 同样 同年 同期 同级 同类 同列 同道 同门 同人 同步 同一 另类 该死 该当 想来 要来 一一").split(" "),
);

/** Function words that cling to the front or back of an ordinary word in jieba's rarer entries. */
const LEADING =
  "不很都也就还太最更才没已再又只较在把被从对向给让和与要会能可想有是的了这那我你他她每各将所未及并而或却仍";
const TRAILING = "的了是在着过吧吗呢啊到给上中里下内后前时于为地得有们说来去出成起";

/** A long entry is a phrase if it is made of words that all have more than this count. */
function floorOfParts(word: string, count: number, partOfSpeech: string): number {
  if (partOfSpeech === "i") return 300;
  return word.endsWith("主义") ? count : Math.min(count, 50);
}

/** The list without its phrases. */
export function curate(list: WordList): WordList {
  return new Map([...list].filter(([word, entry]) => word.length < 2 || SET_WORDS.has(word) || !isPhrase(word, entry)));

  function isPhrase(word: string, { count, partOfSpeech }: Listed): boolean {
    if (PHRASES.some((pattern) => pattern.test(word))) return true;
    const countOf = (part: string): number => list.get(part)?.count ?? 0;
    if (word.length === 3) {
      if (count > 100 || /^n[rs]/.test(partOfSpeech)) return false;
      const clings = (letters: string, letter: string, rest: string): boolean =>
        letters.includes(letter) && countOf(rest) > 5 * count;
      return clings(LEADING, word[0], word.slice(1)) || clings(TRAILING, word[2], word.slice(0, 2));
    }
    if (word.length < 4) return false;
    // An idiom is kept, unless it is rare and made of everyday words: the list calls many collocations idioms.
    if (partOfSpeech === "i" && count > 20) return false;
    const floor = floorOfParts(word, count, partOfSpeech);
    const splits = (rest: string): boolean => {
      for (let i = 2; i <= rest.length - 2; i++) {
        if (countOf(rest.slice(0, i)) > floor && (countOf(rest.slice(i)) > floor || splits(rest.slice(i)))) return true;
      }
      return false;
    };
    return splits(word);
  }
}
