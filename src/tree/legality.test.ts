import { describe, expect, it } from 'vitest';
import type { NodeId } from '../game/tree-data';
import { nodeId, nodeIds, practiceGame } from '../testing/games';
import {
  allocationOf,
  NOTHING_ALLOCATED,
  withNodes,
  withoutNodes,
  type Allocation,
  type Pool,
} from './allocation';
import { NO_GRANTS, type Grants } from './grants';
import { homePool, legalPart, violationsOf } from './legality';
import { treeFor, type PassiveTree } from './passive-tree';
import { pathsFrom } from './paths';
import { pointsOf } from './points';

const { data } = practiceGame();
const treeOf = (className: string, ascendancy: string | null = null) =>
  treeFor(data, { className, ascendancy });
const warrior = treeOf('Warrior');

function walk(
  tree: PassiveTree,
  stops: (string | NodeId)[],
  from = NOTHING_ALLOCATED,
  pool?: Pool,
): Allocation {
  return stops.reduce((nodes, stop) => {
    const id = typeof stop === 'string' ? nodeId(stop) : stop;
    const paying = pool ?? homePool(tree.node(id));
    const path = pathsFrom(tree, nodes, NO_GRANTS, paying).pathTo(id);
    if (!path) throw new Error(`No path to ${stop}.`);
    return withNodes(
      nodes,
      path.map((step) => [step, paying]),
    );
  }, from);
}

const plus = (nodes: Allocation, id: NodeId, pool: Pool = 'shared') => withNodes(nodes, [[id, pool]]);
const kinds = (tree: PassiveTree, nodes: Allocation, grants = NO_GRANTS) =>
  violationsOf(tree, nodes, grants).map(({ kind }) => kind);

const socket = nodeIds('Jewel Socket').find(
  (id) => pathsFrom(warrior, NOTHING_ALLOCATED, NO_GRANTS, 'shared').costTo(id) === 7,
)!;
const toSocket = walk(warrior, [socket]);

describe('paths', () => {
  it('accepts a path from the start, and not the same passives with a gap', () => {
    const nodes = walk(warrior, ['Heavy Hand']);
    const first = nodes.shared.find((id) => warrior.neighbours(warrior.start).includes(id))!;
    expect(kinds(warrior, nodes)).toEqual([]);
    expect(kinds(warrior, withoutNodes(nodes, new Set([first])))).toEqual(['disconnected', 'disconnected']);
    expect(legalPart(warrior, withoutNodes(nodes, new Set([first])), NO_GRANTS)).toEqual(NOTHING_ALLOCATED);
  });

  it('rejects starts, unknown ids, other ascendancies and a passive listed twice', () => {
    const [first] = warrior.neighbours(warrior.start);
    expect(kinds(warrior, plus(NOTHING_ALLOCATED, warrior.start))).toEqual(['start']);
    expect(kinds(warrior, plus(NOTHING_ALLOCATED, 999_999))).toEqual(['not-on-tree']);
    expect(kinds(warrior, plus(NOTHING_ALLOCATED, nodeId('Great Heart'), 'ascendancy'))).toEqual([
      'not-on-tree',
    ]);
    expect(kinds(warrior, { ...NOTHING_ALLOCATED, set1: [first!], set2: [first!] })).toEqual([
      'listed-twice',
    ]);
  });

  it("never crosses another class's start", () => {
    const druidStart = data.starts.Druid!;
    const [near, far] = warrior.neighbours(druidStart);
    expect(kinds(warrior, plus(walk(warrior, [near!]), far!))).toEqual(['disconnected']);
  });
});

describe('weapon sets', () => {
  const [a, b, c] = pathsFrom(warrior, NOTHING_ALLOCATED, NO_GRANTS, 'shared').pathTo(nodeId('Heavy Hand'))!;
  const line = (...pools: Pool[]) => allocationOf(pools.map((pool, at) => [[a!, b!, c!][at]!, pool]));

  it('connects a set through shared passives and its own, and nothing else', () => {
    expect(kinds(warrior, line('shared', 'set1', 'set1'))).toEqual([]);
    expect(kinds(warrior, line('shared', 'set1', 'set2'))).toEqual(['disconnected']);
    expect(kinds(warrior, line('shared', 'set1', 'shared'))).toEqual(['disconnected']);
  });

  it('keeps sockets and keystones shared', () => {
    expect(kinds(warrior, plus(toSocket, socket, 'set1'))).toEqual(['wrong-pool']);
    expect(kinds(warrior, plus(walk(warrior, ['Ox Shoulders']), nodeId('Ox Shoulders'), 'set2'))).toEqual([
      'wrong-pool',
    ]);
  });

  it('counts shared points plus the largest set', () => {
    const nodes = walk(warrior, ['Iron Hide'], line('shared', 'set1', 'set1'), 'set2');
    expect(pointsOf(warrior, nodes, 12, NO_GRANTS)).toMatchObject({
      used: 4,
      shared: 1,
      set1: 2,
      set2: 3,
      budget: 15,
      setCap: 4,
    });
  });

  it('lifts the cap and leaves the total alone', () => {
    const tree = treeOf('Mercenary', 'Quartermaster');
    expect(pointsOf(tree, walk(tree, ['Two of Everything']), 100, NO_GRANTS)).toMatchObject({
      budget: 123,
      setCap: 124,
    });
  });
});

describe('ascendancy passives', () => {
  const trailblazer = treeOf('Ranger', 'Trailblazer');
  const road = walk(trailblazer, ["The Soldier's Road"]);

  it('charges one point for a hub with its option, and adds the points that passives grant', () => {
    expect(road.ascendancy).toHaveLength(3);
    expect(pointsOf(trailblazer, road, 100, NO_GRANTS)).toMatchObject({
      ascendancy: 2,
      used: 0,
      budget: 128,
    });
  });

  it('wants exactly one option', () => {
    expect(kinds(trailblazer, withoutNodes(road, new Set([nodeId("The Soldier's Road")])))).toEqual([
      'no-option',
    ]);
    expect(kinds(trailblazer, plus(road, nodeId("The Scholar's Road"), 'ascendancy'))).toEqual([
      'second-option',
    ]);
  });

  it("opens another class's start only while the option is held", () => {
    const nodes = walk(trailblazer, ['Heavy Hand'], road);
    expect(nodes.shared).toHaveLength(3);
    expect(kinds(trailblazer, nodes)).toEqual([]);
    expect(legalPart(trailblazer, { ...nodes, ascendancy: [] }, NO_GRANTS)).toEqual(NOTHING_ALLOCATED);
  });

  it('charges nothing for a free passive', () => {
    const tree = treeOf('Warrior', 'Anvilkeeper');
    expect(pointsOf(tree, walk(tree, ['Gilt Trim']), 100, NO_GRANTS).ascendancy).toBe(1);
  });

  it('keeps a gate shut until all that it needs is held', () => {
    const tree = treeOf('Huntress', 'Packmother');
    const two = plus(walk(tree, ['Call the Fox', 'Call the Crow']), nodeId('One Pack'), 'ascendancy');
    expect(kinds(tree, two)).toEqual(['gated']);
    expect(kinds(tree, walk(tree, ['Call the Boar'], two))).toEqual([]);
  });

  it('frees passives near an allocated keystone from paths, but not keystones', () => {
    const tree = treeOf('Druid', 'Stargazer');
    const nodes = walk(tree, ['Tangled Fates', 'Paper Heart']);
    const near = nodeIds('Layered Wards').filter((id) => kinds(tree, plus(nodes, id)).length === 0);
    expect(near.length).toBeGreaterThan(1);
    expect(near.flatMap((id) => kinds(tree, plus({ ...nodes, ascendancy: [] }, id)))).toContain(
      'disconnected',
    );
    expect(kinds(tree, plus(nodes, nodeId('Borrowed Time')))).toEqual(['disconnected']);
  });
});

describe('what items grant', () => {
  it('allows a passive in a radius while its socket is allocated, and no path on from it', () => {
    const grants: Grants = {
      ...NO_GRANTS,
      unconnected: [{ socket, radius: { centre: nodeId('Empty Cup'), inner: 0, outer: 1200 } }],
    };
    const isInside = (id: NodeId) => kinds(warrior, plus(toSocket, id), grants).length === 0;
    const inside = nodeIds('Weather Lore').filter(isInside);
    const [edge, outside] = inside.flatMap((id) =>
      warrior
        .neighbours(id)
        .filter((next) => !isInside(next))
        .map((next) => [id, next]),
    )[0]!;
    expect(pointsOf(warrior, plus(toSocket, edge!), 100, grants).used).toBe(8);
    expect(kinds(warrior, plus(plus(toSocket, edge!), outside!), grants)).toEqual(['disconnected']);
    expect(kinds(warrior, plus(NOTHING_ALLOCATED, edge!), grants)).toEqual(['disconnected']);
  });

  it('lets a jewel open the very start from which its socket is reached', () => {
    const witch = treeOf('Witch');
    expect(kinds(witch, toSocket, { ...NO_GRANTS, starts: [{ socket, start: warrior.start }] })).toEqual([]);
    expect(kinds(witch, toSocket)).toContain('disconnected');
  });

  it('makes a granted passive free and needs no path to it', () => {
    const oath = nodeId('Moonlit Oath');
    const grants = { ...NO_GRANTS, nodes: [oath] };
    expect(kinds(warrior, plus(NOTHING_ALLOCATED, oath))).toEqual(['anoint-only']);
    expect(kinds(warrior, plus(NOTHING_ALLOCATED, oath), grants)).toEqual([]);
    expect(pointsOf(warrior, plus(NOTHING_ALLOCATED, oath), 100, grants).used).toBe(0);
    expect(kinds(warrior, plus(NOTHING_ALLOCATED, oath), { ...grants, sockets: { [oath]: socket } })).toEqual(
      ['anoint-only'],
    );
  });

  it('charges for a granted passive that a path runs through', () => {
    const hand = nodeId('Heavy Hand');
    const grants = { ...NO_GRANTS, nodes: [hand] };
    const nodes = walk(warrior, [hand]);
    const beyond = warrior.neighbours(hand).find((id) => !nodes.shared.includes(id))!;
    expect(pointsOf(warrior, nodes, 100, grants).used).toBe(2);
    expect(pointsOf(warrior, plus(nodes, beyond), 100, grants).used).toBe(4);
  });
});
