// The layout of a lexicon's `spelling`: a row of `COLUMNS` numbers for each character code, learnt from how the
// dictionary's own names and words are spelt.
import { COST_UNIT, FIRST_PART_OF_SPEECH } from "../dictionary/trie.ts";

/** The kinds of unknown word. Each has three columns: a character's cost as the first, a middle and the last one. */
export const PERSON = 0;
export const FOREIGN = 3;
export const COINED = 6;
export const FIRST = 0;
export const MIDDLE = 1;
export const LAST = 2;
/** The least that a character costs, beyond its cost alone, just before and just after a joint in an unknown word. */
export const BEFORE_JOINT = 9;
export const AFTER_JOINT = 10;
export const NUMERAL_ROLE = 11;
export const COLUMNS = 12;

/** Roles in a numeral. Only a magnitude, such as 万, may follow Arabic digits. */
export const CAN_BE_FOLLOWED = 1;
export const CAN_FOLLOW = 2;
const CAN_FOLLOW_DIGITS = 4;
export const OPENER = CAN_BE_FOLLOWED;
export const FIGURE = CAN_BE_FOLLOWED | CAN_FOLLOW;
export const MAGNITUDE = FIGURE | CAN_FOLLOW_DIGITS;

/** The tag of dictionary words that are proper names, and so may be part of a longer one. */
export const NAME_TAG = FIRST_PART_OF_SPEECH;

// −ln of the share of running words that are unknown words of each kind.
export const SHORT_PERSON = 9 * COST_UNIT;
export const LONG_PERSON = 7 * COST_UNIT;
export const FOREIGN_NAME = 5 * COST_UNIT;
export const COINED_WORD = 3.5 * COST_UNIT;
