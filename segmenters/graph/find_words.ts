// Walks the trie from all positions together, one character a round. Whether a step succeeds is close to a coin toss,
// so the loops keep their survivors by arithmetic: a branch there would cost more than all the rest.
//
// The trie is larger than the processor's cache. A loop that does little but read it has many reads under way at once,
// so reading and acting on what was read are separate loops.
import * as branchless from "../branchless.ts";
import * as trie from "../dictionary/trie.ts";
import { CAPACITY, sharedGraph } from "./word_graph.ts";

// Local copies, which V8 compiles into the loops.
const graph = sharedGraph;
const { oneIfEqual, oneIfPositive, select } = branchless;
const { baseIn, codeIn, hintOf, NOT_A_WORD, tagIn, valueOfNode } = trie;

// The walks under way: where each began, the node that it has come to or that node's base, and the node's two cells.
const walkStarts = new Int32Array(CAPACITY);
const walkStates = new Int32Array(CAPACITY);
const heads = new Int32Array(CAPACITY);
const tails = new Int32Array(CAPACITY);

/** Adds an edge for every word of the trie that begins and ends between the graph's atoms. */
export function findWords({ cells, hints, firstBases }: trie.Trie): void {
  lookUpPairs(firstBases, hints);
  let walks = startWalks();
  for (let length = 2; walks > 0; length++) {
    graph.reserve(walks);
    readNodes(cells, walks);
    walks = recordWords(walks, length);
    walks = advanceWalks(hints, walks, length);
  }
}

/** Gives each atom the node for its first two characters, or 0 if they are surely not in the trie. */
function lookUpPairs(firstBases: Int32Array, hints: Uint8Array): void {
  const { atoms, atomCount, codes } = graph;
  for (let i = 0; i < atomCount; i++) {
    const start = atoms[i];
    const code = codes[(start + 1) | 0];
    const node = (firstBases[codes[start]] + code) | 0;
    walkStates[i] = select(oneIfEqual(hints[node], hintOf(code)), node, 0);
  }
}

/** Starts a walk at each atom that has a node, and returns how many there are. */
function startWalks(): number {
  const { atoms, atomCount } = graph;
  let kept = 0;
  for (let i = 0; i < atomCount; i++) {
    const node = walkStates[i];
    walkStarts[kept] = atoms[i];
    walkStates[kept] = node;
    kept = (kept + oneIfPositive(node)) | 0;
  }
  return kept;
}

function readNodes(cells: Int32Array, walks: number): void {
  for (let i = 0; i < walks; i++) {
    const cell = walkStates[i] << 1;
    heads[i] = cells[cell];
    tails[i] = cells[cell | 1];
  }
}

/** Adds an edge for each walk that has come to a word of this length, and returns how many can go on. */
function recordWords(walks: number, length: number): number {
  const { codes, from, to, values, shorter, longest } = graph;
  let edge = graph.nextEdge;
  let kept = 0;
  for (let i = 0; i < walks; i++) {
    const start = walkStarts[i];
    const end = (start + length) | 0;
    const tail = tails[i];
    // A node that the hint wrongly let through counts as empty.
    const isRightNode = oneIfEqual(codeIn(tail), codes[(end - 1) | 0]);
    const head = select(isRightNode, heads[i], 0);
    const value = valueOfNode(head, tail);
    walkStarts[kept] = start;
    walkStates[kept] = baseIn(head);
    kept = (kept + oneIfPositive(baseIn(head))) | 0;

    const isWholeAtom = end === to[start];
    if (isWholeAtom) {
      if (tagIn(value) !== NOT_A_WORD) values[start] = value;
      continue;
    }
    // The edge is always written, but only a word that ends between atoms is linked in and keeps its number.
    const isWord = oneIfPositive(tagIn(value)) & oneIfPositive(to[end]);
    const previous = longest[start];
    from[edge] = start;
    to[edge] = end;
    values[edge] = value;
    shorter[edge] = previous;
    longest[start] = select(isWord, edge, previous);
    edge = (edge + isWord) | 0;
  }
  graph.nextEdge = edge;
  return kept;
}

/** Takes each walk from its base to the node for its next character, and returns how many may have found one. */
function advanceWalks(hints: Uint8Array, walks: number, length: number): number {
  const { codes } = graph;
  let kept = 0;
  for (let i = 0; i < walks; i++) {
    const start = walkStarts[i];
    const code = codes[(start + length) | 0];
    const node = (walkStates[i] + code) | 0;
    walkStarts[kept] = start;
    walkStates[kept] = node;
    kept = (kept + oneIfEqual(hints[node], hintOf(code))) | 0;
  }
  return kept;
}
