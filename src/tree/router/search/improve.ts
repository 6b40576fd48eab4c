import { Heap } from '../heap';
import type { Work } from '../work';
import { chainLength, ROOT } from './network';
import { isFlat, NEVER, NONE, type Problem } from './problem';
import { parentOf, type RouteTree } from './route-tree';
import { isBetter, Scorer, type Score, type Scored } from './score';

/** With sets or captures a longer path can still be cheaper, if a better pool or time pays for it. */
const EXTRA_LENGTH = 4;

const FREE = 0;
const TRUNK = 1;
const BRANCH = 2;

/** Local search: cuts the path above a branch, and hangs the branch wherever else it scores better. */
export class Improver {
  private readonly scorer: Scorer;
  private readonly heap = new Heap();
  private readonly distance: Float64Array;
  private readonly via: Int32Array;
  private readonly side: Uint8Array;
  private readonly children: Int32Array;
  /** The current tree's nodes, parents before their children. */
  private nodes: number[] = [];

  constructor(private readonly problem: Problem) {
    const { size } = problem.network;
    this.scorer = new Scorer(problem);
    this.distance = new Float64Array(size);
    this.via = new Int32Array(size);
    this.side = new Uint8Array(size);
    this.children = new Int32Array(size);
  }

  improve(start: Scored, work: Work): Scored {
    const { size } = this.problem.network;
    let best = this.adopt(start);
    for (let node = 1, unchanged = 0; unchanged < size && !work.exhausted; node = (node + 1) % size) {
      const better = this.isKey(best.tree, node) && node !== ROOT && this.rehang(best, node, work);
      if (better) best = this.adopt(better);
      unchanged = better ? 0 : unchanged + 1;
    }
    return best;
  }

  /** Copies a tree without its idle branches, and notes its shape. */
  private adopt({ tree, score }: Scored): Scored {
    const { scorer, children, problem } = this;
    scorer.label(tree);
    this.nodes = scorer.order.toReversed();
    children.fill(0);
    for (const node of this.nodes) children[parentOf(problem.network, tree, node)]!++;
    const arcTo = tree.arcTo.map((arc, node) => (scorer.takenAt[node] === NEVER ? NONE : arc));
    return { tree: { ...tree, arcTo }, score };
  }

  private isKey({ answers }: RouteTree, node: number): boolean {
    return node === ROOT || answers[node] !== NONE || this.children[node]! > 1;
  }

  private rehang({ tree, score }: Scored, top: number, work: Work): Scored | undefined {
    const { network } = this.problem;
    const { side } = this;
    side.fill(FREE);
    side[ROOT] = TRUNK;
    for (const node of this.nodes) side[node] = node === top ? BRANCH : side[parentOf(network, tree, node)]!;
    let length = chainLength(network, tree.arcTo[top]!);
    for (
      let node = parentOf(network, tree, top);
      !this.isKey(tree, node);
      node = parentOf(network, tree, node)
    ) {
      side[node] = FREE;
      length += network.arcCost[tree.arcTo[node]!]!;
    }
    work.spend(network.size + 4 * this.nodes.length);
    const longest = isFlat(this.problem) ? length - 1 : length + EXTRA_LENGTH;
    return longest < 0 ? undefined : this.bestHanging(tree, score, top, longest, work);
  }

  /** Searches outwards from the branch, and tries each arc by which the trunk could reach it. */
  private bestHanging(tree: RouteTree, score: Score, top: number, longest: number, work: Work) {
    const { network, opensAt } = this.problem;
    const { first, items } = network.arcsFrom;
    const { heap, distance, side, via } = this;
    let best: Scored | undefined;
    heap.clear();
    distance.fill(Infinity);
    for (const node of this.nodes) if (side[node] === BRANCH) heap.push(node, (distance[node] = 0));
    while (heap.size > 0) {
      const key = heap.lowestKey;
      const node = heap.pop();
      if (key > distance[node]!) continue;
      work.spend(30);
      for (let at = first[node]!; at < first[node + 1]!; at++) {
        const inward = items[at]! ^ 1;
        const next = network.head[items[at]!]!;
        const length = key + chainLength(network, inward);
        if (length > longest || opensAt[inward] === NEVER || side[next] === BRANCH) continue;
        if (side[next] === TRUNK) {
          const moved = this.hung(tree, top, inward);
          const movedScore = this.scorer.score(moved);
          work.spend(4 * network.size + 25 * this.problem.pools * this.nodes.length);
          if (movedScore && isBetter(movedScore, best?.score ?? score))
            best = { tree: moved, score: movedScore };
        } else if (length + network.cost[next]! < distance[next]!) {
          via[next] = inward;
          heap.push(next, (distance[next] = length + network.cost[next]!));
        }
      }
    }
    return best;
  }

  /** The tree with the branch under `top` reached by way of `entry`, and turned to hang from there. */
  private hung(tree: RouteTree, top: number, entry: number): RouteTree {
    const { head } = this.problem.network;
    const arcTo = tree.arcTo.slice();
    for (const node of this.nodes) if (this.side[node] === FREE) arcTo[node] = NONE;
    for (let arc = entry; ;) {
      const node = head[arc]!;
      arcTo[node] = arc;
      if (node === top) return { arcTo, answers: tree.answers };
      arc = this.side[node] === FREE ? this.via[node]! : tree.arcTo[node]! ^ 1;
    }
  }
}
