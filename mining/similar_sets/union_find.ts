/** Numbers in groups that only ever merge. */
export class UnionFind {
  /** By a group's root, the weakest of the links that joined it. */
  readonly weakest: Float64Array;
  readonly #parents: Int32Array;

  constructor(size: number) {
    this.weakest = new Float64Array(size).fill(1);
    this.#parents = new Int32Array(size).map((_, i) => i);
  }

  /** The member that stands for a group. */
  root(member: number): number {
    const parents = this.#parents;
    while (parents[member] !== member) {
      parents[member] = parents[parents[member]];
      member = parents[member];
    }
    return member;
  }

  link(a: number, b: number, similarity: number): void {
    const from = this.root(a);
    const to = this.root(b);
    this.weakest[to] = Math.min(similarity, this.weakest[from], this.weakest[to]);
    this.#parents[from] = to;
  }
}
