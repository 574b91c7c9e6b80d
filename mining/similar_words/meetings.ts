// Synonyms stand in each other's place, and so seldom meet. Two words that often do are the halves of a phrase, as in
// 地理位置, or two things of one kind, as in "right or wrong".
import type { Study } from "../study/study.ts";

const CONJUNCTIONS = "和 与 及 或 或者 还是 跟 以及 and or nor versus vs".split(" ");
/** Two words are a phrase if one follows the other in this share of the rarer one's uses. */
const IN_PHRASE = 0.25;
/** They are different things if a conjunction joins them in this share. */
const JOINED = 0.01;
/** Once may be chance. */
const LEAST_MEETINGS = 2;

/** Gives whether two words of one group meet too often to be synonyms. No word may be in two of the groups. */
export function findMeetings(study: Study, groups: readonly number[][]): (a: number, b: number) => boolean {
  const { terms, wordOf } = study.sequence;
  const groupOf = new Int32Array(study.size).fill(-1);
  groups.forEach((words, group) => {
    for (const word of words) groupOf[word] = group;
  });
  const isConjunction = wordOf.map((_, term) => Number(CONJUNCTIONS.includes(study.reading.vocabulary.textOf(term))));
  const wordAt = (place: number): number => terms[place] >= 0 ? wordOf[terms[place]] : -1;
  const keyOf = (first: number, second: number): number => first * study.size + second;
  const uses = new Int32Array(study.size);
  const following = new Map<number, number>();
  const joined = new Map<number, number>();

  for (let place = 0; place < terms.length - 2; place++) {
    const word = wordAt(place);
    if (word < 0 || groupOf[word] < 0) continue;
    uses[word]++;
    const isJoined = terms[place + 1] >= 0 && isConjunction[terms[place + 1]] === 1;
    const other = wordAt(place + (isJoined ? 2 : 1));
    if (other < 0 || groupOf[other] !== groupOf[word]) continue;
    const counts = isJoined ? joined : following;
    counts.set(keyOf(word, other), (counts.get(keyOf(word, other)) ?? 0) + 1);
  }

  return (a, b) => {
    const isOften = (count: number, share: number): boolean => {
      return count >= Math.max(LEAST_MEETINGS, share * Math.min(uses[a], uses[b]));
    };
    const keys = [keyOf(a, b), keyOf(b, a)];
    const joinings = keys.reduce((sum, key) => sum + (joined.get(key) ?? 0), 0);
    return isOften(joinings, JOINED) || keys.some((key) => isOften(following.get(key) ?? 0, IN_PHRASE));
  };
}
