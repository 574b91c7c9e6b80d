// Tells a name by its spelling, with the costs that the default segmenter joins unknown words by.
import { fold } from "../../text/fold.ts";
import type { Lexicon } from "../dictionary/dictionary.ts";
import { COST_UNIT } from "../dictionary/trie.ts";
import { COINED, COLUMNS, FIRST, FOREIGN, LAST, MIDDLE, PERSON } from "../unknown_words.ts";

const SURNAMES = new Set(
  "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏" +
    "韦付傅方白邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申" +
    "欧耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳穆农司卓古吉缪" +
    "简车项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂全佟应臧闵苟邬边卞姬师仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩明佘池查麻苑迟邝官封谈" +
    "匡鞠惠荆乐冀郁胥南班储原栗燕楚鄢劳谌奚皮粟冼蔺楼盘满闻厉伊仝区郜海阚花权强帅屠豆朴盖练廉禹井祖漆巴丰支卿狄萧赖洪习邰钮慕",
);
const DOUBLE_SURNAME = /^(?:欧阳|司马|上官|诸葛|司徒|皇甫|令狐|慕容|东方|夏侯|尉迟|公孙|长孙|宇文|端木|呼延)..?$/;
const PLACE_ENDING = /(?:[省市县区镇乡村州郡岛湖河街路寺湾港岭沟屯堡]|斯坦|尼亚|利亚)$/;
const ORGANIZATION_ENDING = /(?:公司|集团|大学|学院|银行|医院|委员会|协会|[队厂局社])$/;

/** The most that a character of a name may cost, on average. A character that no name holds costs about 12. */
const MOST_IN_LONG_NAME = 7.5 * COST_UNIT;
const MOST_IN_SHORT_NAME = 7.5 * COST_UNIT;
const MOST_IN_FOREIGN_NAME = 6.5 * COST_UNIT;

/** Whether a word is a family name of one character. */
export function isSurname(word: string): boolean {
  return SURNAMES.has(fold(word));
}

/** Whether a word has the shape of a Chinese name, however unusual its given name is. */
export function beginsWithSurname(word: string): boolean {
  return word.length <= 3 && isSurname(word[0]);
}

/** The tag of the kind of name that a Chinese word is spelt like, if any. */
export function nameTagOf(word: string, lexicon: Lexicon): string | undefined {
  const folded = fold(word);
  if (folded.length === 3 && !/[省市县区镇乡村路街]$/.test(folded) && isChineseName(folded, lexicon)) return "nr";
  if (folded.length > 2 && ORGANIZATION_ENDING.test(folded)) return "nt";
  if (folded.length > 2 && PLACE_ENDING.test(folded)) return "ns";
  return isChineseName(folded, lexicon) || isForeignName(folded, lexicon) ? "nr" : undefined;
}

function isChineseName(word: string, lexicon: Lexicon): boolean {
  if (DOUBLE_SURNAME.test(word)) return true;
  if (word.length === 2 && "老小".includes(word[0])) return isCommonSurname(word[1], lexicon);
  if (word.length > 3 || !SURNAMES.has(word[0])) return false;
  const last = costOf(word.at(-1)!, PERSON + LAST, lexicon);
  if (word.length === 3) {
    const whole = costOf(word[0], PERSON + FIRST, lexicon) + costOf(word[1], PERSON + MIDDLE, lexicon) + last;
    return whole < 3 * MOST_IN_LONG_NAME;
  }
  const asName = costOf(word[0], PERSON + FIRST, lexicon) + last;
  const asWord = costOf(word[0], COINED + FIRST, lexicon) + costOf(word[1], COINED + LAST, lexicon);
  return asName < 2 * MOST_IN_SHORT_NAME && asName + 2 * COST_UNIT < asWord;
}

function isCommonSurname(character: string, lexicon: Lexicon): boolean {
  return SURNAMES.has(character) && costOf(character, PERSON + FIRST, lexicon) < 5 * COST_UNIT;
}

function isForeignName(word: string, lexicon: Lexicon): boolean {
  let cost = costOf(word[0], FOREIGN + FIRST, lexicon) + costOf(word.at(-1)!, FOREIGN + LAST, lexicon);
  for (let i = 1; i < word.length - 1; i++) cost += costOf(word[i], FOREIGN + MIDDLE, lexicon);
  // Two characters are little to go by.
  const margin = word.length === 2 ? 2 * COST_UNIT : 0;
  return cost + margin < word.length * MOST_IN_FOREIGN_NAME;
}

function costOf(character: string, column: number, { trie, spelling }: Lexicon): number {
  return spelling![trie.codes[character.charCodeAt(0)] * COLUMNS + column];
}
