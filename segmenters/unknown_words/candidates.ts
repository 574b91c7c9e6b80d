// One quick pass over the path, which finds the few joints (places between two words) that are worth a closer look.
import * as branchless from "../branchless.ts";
import * as trie from "../dictionary/trie.ts";
import { CAPACITY, sharedGraph } from "../graph/word_graph.ts";
import * as layout from "./spelling.ts";

// Local copies, which V8 compiles into the loops.
const graph = sharedGraph;
const ATOM_EDGES = CAPACITY;
const { oneIfEqual, oneIfLess } = branchless;
const { tagIn } = trie;
const { AFTER_JOINT, BEFORE_JOINT, CAN_BE_FOLLOWED, CAN_FOLLOW, COLUMNS, NAME_TAG, NUMERAL_ROLE } = layout;

/** The place in the path of the word before each joint that `findCandidates` found. */
export const candidates: Int32Array = new Int32Array(CAPACITY + 1);

/**
 * What the spelling says of joints, packed small enough for the processor's cache. Each code has a score for standing
 * before a joint and one for standing after it: four times its cost there, plus 1 if it fits there in a numeral.
 */
let scores: Int32Array;
let scoredSpelling: Int16Array | undefined;

/** Lists in `candidates` the joints that may lie inside an unknown word or a numeral, and returns how many. */
export function findCandidates(spelling: Int16Array): number {
  if (spelling !== scoredSpelling) {
    scores = scoresOf(spelling);
    scoredSpelling = spelling;
  }
  return scanPath(scores, candidates);
}

function scoresOf(spelling: Int16Array): Int32Array {
  const codes = spelling.length / COLUMNS;
  const scores = new Int32Array(2 * codes);
  for (let code = 0; code < codes; code++) {
    const row = code * COLUMNS;
    const role = spelling[row + NUMERAL_ROLE];
    scores[2 * code] = 4 * spelling[row + BEFORE_JOINT] + (role & CAN_BE_FOLLOWED ? 1 : 0);
    scores[2 * code + 1] = 4 * spelling[row + AFTER_JOINT] + (role & CAN_FOLLOW ? 1 : 0);
  }
  return scores;
}

function scanPath(scores: Int32Array, found: Int32Array): number {
  const { path, from, codes, pathSize } = graph;
  let count = 0;
  let followsPiece = oneIfMayBePiece(path[0]);
  for (let i = 1; i < pathSize; i++) {
    const edge = path[i];
    const joint = from[edge];
    const scoreBefore = scores[codes[(joint - 1) | 0] << 1];
    const scoreAfter = scores[(codes[joint] << 1) | 1];
    const sum = (scoreBefore + scoreAfter) | 0;
    const joiningMaySave = oneIfLess(sum, 0);
    const bothFitNumeral = scoreBefore & scoreAfter & 1;
    const mayBePiece = oneIfMayBePiece(edge);
    const isCandidate = (followsPiece & mayBePiece & joiningMaySave) | bothFitNumeral;
    found[count] = i - 1;
    count = (count + isCandidate) | 0;
    followsPiece = mayBePiece;
  }
  return count;
}

/** A quick and generous form of `isPiece`: any atom, or a name. */
function oneIfMayBePiece(edge: number): number {
  return oneIfLess(edge, ATOM_EDGES) | oneIfEqual(tagIn(graph.values[edge]), NAME_TAG);
}
