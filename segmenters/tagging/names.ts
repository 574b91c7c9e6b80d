// Tells a name by its spelling, with the costs that the default segmenter joins unknown words by.
import { fold } from "../../text/fold.ts";
import type { Lexicon } from "../dictionary/dictionary.ts";
import { COST_UNIT } from "../dictionary/trie.ts";
import { COINED, COLUMNS, FIRST, FOREIGN, LAST, MIDDLE, PERSON } from "../unknown_words/spelling.ts";

const PLAIN_SURNAMES = new Set(
  "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡杜程苏魏吕丁沈姚卢姜崔钟谭陆汪范" +
    "廖贾夏韦傅邹孟秦邱尹薛闫阎侯陶黎郝龚邵覃孔樊葛邢乔庞倪聂鲁翟殷詹耿俞",
);
const OTHER_SURNAMES = new Set(
  "高于余叶任金石付方白熊江段雷龙史贺顾毛万钱严武戴莫向汤常温康施文牛安齐易伍颜庄章岳申欧关兰焦左柳甘祝包宁尚符" +
    "舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳穆农司卓古吉缪简车项连" +
    "芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂全佟应臧闵苟邬边卞姬师仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩明佘池查麻" +
    "苑迟邝官封谈匡鞠惠荆乐冀郁胥南班储原栗燕楚鄢劳谌奚皮粟冼蔺楼盘满闻厉伊仝区郜海阚花权强帅屠豆朴盖练廉禹井祖漆" +
    "巴丰支卿狄萧赖洪习邰钮慕",
);
const DOUBLE_SURNAME = /^(?:欧阳|司马|上官|诸葛|司徒|皇甫|令狐|慕容|东方|夏侯|尉迟|公孙|长孙|宇文|端木|呼延)..?$/;
const DISTRICT_ENDING = /..[省市县区镇乡村路街]$/;
const PLACE_ENDING = /(?:[省市县区镇乡村州郡岛湖河街路寺湾港岭沟屯堡]|斯坦|尼亚|利亚)$/;
const ORGANIZATION_ENDING = /(?:公司|集团|大学|学院|银行|医院|委员会|协会|[队厂局社])$/;

/** The most that a character of a name may cost, on average. A character that no name holds costs about 12. */
const MOST_IN_LONG_NAME = 7.5 * COST_UNIT;
const MOST_IN_GIVEN_NAME = 8 * COST_UNIT;
const MOST_IN_SHORT_NAME = 7.5 * COST_UNIT;
const MOST_IN_FOREIGN_NAME = 6.5 * COST_UNIT;

/** Whether a word is a family name of one character. */
export function isSurname(word: string): boolean {
  return isPlainSurname(word) || OTHER_SURNAMES.has(fold(word));
}

/** Whether a character is a common family name, and seldom a word besides: 李 is, and 高 is not. */
export function isPlainSurname(character: string): boolean {
  return PLAIN_SURNAMES.has(fold(character));
}

/** The tag of the kind of name that a Chinese word is spelt like, if any. */
export function nameTagOf(word: string, lexicon: Lexicon): string | undefined {
  const folded = fold(word);
  // 王大湖 is a person, though 湖 ends the names of places.
  if (!DISTRICT_ENDING.test(folded) && isChineseName(folded, lexicon)) return "nr";
  if (folded.length > 2 && ORGANIZATION_ENDING.test(folded)) return "nt";
  if (folded.length > 2 && PLACE_ENDING.test(folded)) return "ns";
  return isForeignName(folded, lexicon) ? "nr" : undefined;
}

function isChineseName(word: string, lexicon: Lexicon): boolean {
  if (DOUBLE_SURNAME.test(word)) return true;
  if (word.length === 2 && "老小".includes(word[0])) return isPlainSurname(word[1]);
  if (word.length > 3 || !isSurname(word[0])) return false;
  const first = spellingCost(word[0], PERSON + FIRST, lexicon);
  const last = spellingCost(word.at(-1)!, PERSON + LAST, lexicon);
  if (word.length === 3) {
    const middle = spellingCost(word[1], PERSON + MIDDLE, lexicon);
    return first + middle + last < 3 * MOST_IN_LONG_NAME;
  }
  if (isPlainSurname(word[0]) && last < MOST_IN_GIVEN_NAME) return true;
  const asName = first + last;
  const asWord = spellingCost(word[0], COINED + FIRST, lexicon) + spellingCost(word[1], COINED + LAST, lexicon);
  return asName < 2 * MOST_IN_SHORT_NAME && asName + 2 * COST_UNIT < asWord;
}

function isForeignName(word: string, lexicon: Lexicon): boolean {
  let cost = spellingCost(word[0], FOREIGN + FIRST, lexicon) + spellingCost(word.at(-1)!, FOREIGN + LAST, lexicon);
  for (let i = 1; i < word.length - 1; i++) cost += spellingCost(word[i], FOREIGN + MIDDLE, lexicon);
  // Two characters are little to go by.
  const margin = word.length === 2 ? 2 * COST_UNIT : 0;
  return cost + margin < word.length * MOST_IN_FOREIGN_NAME;
}

function spellingCost(character: string, column: number, { trie, spelling }: Lexicon): number {
  return spelling![trie.codes[character.charCodeAt(0)] * COLUMNS + column];
}
