import { describe, expect, it } from 'vitest';
import { sketch, stageWith } from '../../testing/router/sketch';
import { NO_GRANTS, type Grants } from '../grants';
import { violationsOf } from '../legality';
import type { PassiveTree } from '../passive-tree';
import { routeStages } from './route';
import type { Goal, Stage } from './types';

const to = (...ids: number[]): Goal[] => ids.map((id) => ({ candidates: [id] }));
const gear = (grants: Partial<Grants>): Grants => ({ ...NO_GRANTS, ...grants });

function route(tree: PassiveTree, ...parts: Partial<Stage>[]) {
  const stages = parts.map(stageWith);
  const routes = routeStages(tree, stages);
  expect(routes.flatMap(({ nodes }, at) => violationsOf(tree, nodes, stages[at]!.grants))).toEqual([]);
  return routes;
}

describe('choices', () => {
  const tree = sketch('100-101-102-105 102-103 102-104', {
    102: { choiceHub: true },
    103: { optionOf: 102 },
    104: { optionOf: 102 },
  });

  it('takes an option with a hub that a path crosses, and says so', () => {
    expect(route(tree, { goals: to(105) })).toMatchObject([
      {
        nodes: { ascendancy: [101, 102, 103, 105] },
        notices: [{ kind: 'option-chosen', hub: 102, option: 103 }],
      },
    ]);
  });

  it('takes the option that a later capture names', () => {
    const [first, second] = route(tree, { goals: to(102) }, { goals: to(104) });
    expect(first!.nodes.ascendancy).toEqual([101, 102, 104]);
    expect(second).toMatchObject({ reached: [{ node: 102 }, { node: 104 }], notices: [] });
  });

  it('refuses a second option, unless the first is removed', () => {
    expect(route(tree, { goals: to(104, 103) })[0]!.notices).toMatchObject([
      { why: { cause: 'choice-taken', by: [104] } },
    ]);
    const [, swapped] = route(tree, { goals: to(104, 105) }, { remove: [[104]], goals: to(103) });
    expect(swapped).toMatchObject({ nodes: { ascendancy: [101, 102, 103, 105] }, notices: [] });
  });

  it('takes an option again that one capture both removes and names', () => {
    const [, again] = route(tree, { goals: to(104, 105) }, { remove: [[104]], goals: to(104) });
    expect(again).toMatchObject({
      nodes: { ascendancy: [101, 102, 104, 105] },
      notices: [{ kind: 'removed-node-used', node: 104 }],
    });
  });

  it('claims no proof after picking an option when another might shorten the route', () => {
    const seeker = sketch('0-1-2-3-9 100-101-102 101-103', {
      9: { kind: 'start' },
      101: { choiceHub: true },
      102: { optionOf: 101 },
      103: { optionOf: 101, opensStart: 9 },
    });
    expect(route(seeker, { goals: to(3, 101) })).toMatchObject([
      { nodes: { shared: [1, 2, 3] }, optimal: false },
    ]);
    expect(route(seeker, { goals: to(3, 103) })).toMatchObject([{ nodes: { shared: [3] }, optimal: true }]);
    expect(route(tree, { goals: to(105) })[0]!.optimal).toBe(true);
  });
});

describe('gates', () => {
  const tree = sketch('0-1-2-3-4-5 1-6-5 0-7-8 0-9 100-101-102', {
    6: { needs: [101] },
    8: { needs: [2, 101] },
    9: { needs: [2, 999] },
  });

  it('takes the prerequisites, on either tree', () => {
    expect(route(tree, { goals: to(8) })).toMatchObject([
      {
        nodes: { shared: [1, 2, 7, 8], ascendancy: [101] },
        notices: [{ kind: 'prerequisites-taken', nodes: [2, 101] }],
      },
    ]);
  });

  it('takes nothing when one of them cannot be had', () => {
    expect(route(tree, { goals: to(9) })).toMatchObject([
      { nodes: { shared: [] }, notices: [{ why: { cause: 'gated', by: [999] } }] },
    ]);
  });

  it('uses a gated shortcut only from the capture that opens it', () => {
    expect(route(tree, { goals: to(5, 102) })[0]!.nodes.shared).toEqual([1, 5, 6]);
    expect(route(tree, { goals: to(5) }, { goals: to(102) })[1]!.nodes.shared).toEqual([1, 2, 3, 4, 5]);
  });

  it('refunds the prerequisites with their target, and the target with a prerequisite', () => {
    expect(route(tree, { goals: to(8) }, { remove: [[8]] })[1]!.nodes).toMatchObject({
      shared: [],
      ascendancy: [],
    });
    expect(route(tree, { goals: to(8) }, { remove: [[101]] })[1]!.notices).toMatchObject([
      { kind: 'pruned', node: 8 },
    ]);
  });

  it.each([7, 2, 101])('refunds all that was taken for a target which removing %i prunes', (removed) => {
    expect(route(tree, { goals: to(8) }, { remove: [[removed]] })[1]).toMatchObject({
      nodes: { shared: [], ascendancy: [] },
      notices: [{ kind: 'pruned', node: 8 }],
    });
  });

  it('keeps a prerequisite of a pruned target that another target needs', () => {
    expect(route(tree, { goals: to(8, 6) }, { remove: [[7]] })[1]!.nodes).toMatchObject({
      shared: [1, 6],
      ascendancy: [101],
    });
  });
});

describe('other starts', () => {
  const paths = '0-1-2-3-4-5-9 0-6 9-7 100-101';

  it('never crosses one', () => {
    expect(route(sketch(paths, { 9: { kind: 'start' } }), { goals: to(7) })[0]!.notices).toMatchObject([
      { why: { cause: 'no-path' } },
    ]);
  });

  it('leaves from one that the ascendancy opens', () => {
    const tree = sketch(paths, { 9: { kind: 'start' }, 101: { opensStart: 9 } });
    expect(route(tree, { goals: to(5, 101) })).toMatchObject([{ nodes: { shared: [5] }, optimal: true }]);
  });

  it("leaves from a jewel's while the jewel is worn, and reconnects when it goes", () => {
    const tree = sketch(paths, { 9: { kind: 'start' }, 6: { kind: 'socket' } });
    const grants = gear({ starts: [{ socket: 6, start: 9 }] });
    expect(route(tree, { goals: to(5, 6), grants }, {}).map(({ nodes }) => nodes.shared)).toEqual([
      [5, 6],
      [1, 2, 3, 4, 5, 6],
    ]);
  });

  it("claims no proof when a jewel's socket is not a target, since taking it might pay", () => {
    const tree = sketch(paths, { 9: { kind: 'start' }, 6: { kind: 'socket' } });
    expect(
      route(tree, { goals: to(5), grants: gear({ starts: [{ socket: 6, start: 9 }] }) })[0]!.optimal,
    ).toBe(false);
  });
});

describe('unconnected passives', () => {
  // A sketch puts each passive at x = its id.
  const paths = '0-1-2-3-4-5-6-7 0-9 100-101';

  it("takes one in a jewel's radius for a point, but continues no path from it", () => {
    const tree = sketch(paths, { 9: { kind: 'socket' } });
    const grants = gear({ unconnected: [{ socket: 9, radius: { centre: 9, inner: 3, outer: 3 } }] });
    expect(route(tree, { goals: to(6, 9), grants })).toMatchObject([
      { nodes: { shared: [6, 9] }, optimal: true },
    ]);
    expect(route(tree, { goals: to(6, 7, 9), grants })[0]!.nodes.shared).toHaveLength(8);
  });

  it('takes one near an allocated keystone once the ascendancy allows it', () => {
    const tree = sketch(paths, { 9: { kind: 'keystone' }, 101: { keystoneRadius: 2 } });
    expect(route(tree, { goals: to(7, 9, 101) })[0]!.nodes.shared).toEqual([7, 9]);
  });
});

describe('granted passives', () => {
  const tree = sketch('0-1-2', { 3: { anointOnly: true } });

  it('explains an anoint-only notable, and routes nothing', () => {
    expect(route(tree, { goals: to(3) })).toMatchObject([
      { nodes: { shared: [] }, notices: [{ why: { cause: 'anoint-only' } }] },
    ]);
  });

  it('lays no path to a granted target once the path that ran through it is removed', () => {
    const grants = gear({ nodes: [2] });
    const [, after] = route(
      sketch('0-1-2-3 0-4-5-6-2'),
      { goals: to(2, 3), grants },
      { remove: [[1], [3]], grants },
    );
    expect(after).toMatchObject({ nodes: { shared: [] }, reached: [{ node: 2 }], notices: [] });
  });

  it('says that it is the item that leaves a granted target without its tag', () => {
    const [only] = route(tree, { goals: [{ candidates: [2], set: 'set1' }], grants: gear({ nodes: [2] }) });
    expect(only!.notices).toMatchObject([{ kind: 'set-lost', why: 'granted' }]);
  });

  it('spends no point on what an item grants, until the item goes', () => {
    const [worn, gone] = route(tree, { goals: to(2, 3), grants: gear({ nodes: [2, 3] }) }, {});
    expect(worn).toMatchObject({ nodes: { shared: [] }, reached: [{ node: 2 }, { node: 3 }], notices: [] });
    expect(gone).toMatchObject({ nodes: { shared: [1, 2] }, notices: [{ kind: 'pruned', node: 3 }] });
  });
});

describe('passives that change the points', () => {
  it('counts a free passive as no step', () => {
    const tree = sketch('100-101-104 100-102-103-104', { 102: { free: true }, 103: { free: true } });
    expect(route(tree, { goals: to(104) })[0]!.nodes.ascendancy).toEqual([102, 103, 104]);
  });

  it('spends granted points on the early route that suits the last', () => {
    const tree = sketch('0-1-2-3 0-4-5-6-3 4-7 5-8 100-101', { 101: { grantsPoints: 1 } }, [
      { level: 1, points: 2 },
    ]);
    expect(route(tree, { level: 2, goals: to(3, 101) }, { goals: to(7, 8) })[0]!.nodes.shared).toEqual([
      3, 4, 5, 6,
    ]);
  });

  it('fills a set past the quest cap once the cap is lifted', () => {
    const tree = sketch('0-1-2-3 100-101', { 101: { grantsSetPoints: 100 } }, [{ level: 1, points: 1 }]);
    expect(route(tree, { goals: [{ candidates: [3], set: 'set1' }, ...to(101)] })[0]!.nodes.set1).toEqual([
      1, 2, 3,
    ]);
  });
});
