/** What the importers share: from the passives and titles of another tool to the captures of a build. */
import { findGem, type Catalogue } from '../game/catalogue';
import type { GemData } from '../game/catalogue-data';
import type { Level } from '../game/points';
import { MAX_LEVEL, type WeaponSet } from '../game/rules';
import type { NodeId, PassiveNode } from '../game/tree-data';
import { count, listOf, someOf } from '../game/words';
import { MOST_CAPTURES, type Build, type Capture, type Gem, type Item, type Target } from '../plan/build';
import { finding, Refusal, type Finding } from '../plan/findings/finding';
import { gemTitle } from '../plan/loadout/gems';
import { groundLoadout } from '../plan/loadout/ground';
import type { Reading } from '../plan/opened';
import { grantsOf } from '../plan/route/grants';
import {
  allocatedIds,
  allocationOf,
  poolsByNode,
  setOf,
  type Allocation,
  type Pool,
} from '../tree/allocation';
import { homePool, mayHold } from '../tree/legality';
import type { PassiveTree } from '../tree/passive-tree';
import { pointsOf } from '../tree/points';
import { MOST } from './plan-export/limits';

export const MOST_SKILLS = 10 * MOST.skills;
export const MOST_ITEMS = 10 * MOST.gear;

/** A build past these counts could be opened, but never saved or shared. */
export function refuseOver(limit: number, amount: number, things: string): void {
  if (amount <= limit) return;
  throw new Refusal('input.too-large', `The build has ${amount} ${things}, over the limit of ${limit}.`);
}

/** The gem under today's name. It keeps its id only where the name alone would not find it again. */
export function importedGem(
  catalogue: Catalogue,
  written: Pick<Gem, 'gem' | 'id'>,
  role: GemData['gem_type'],
): Gem {
  const data = findGem(catalogue, written, role);
  if (!data) return written;
  const isFoundBy = (gem: string) => findGem(catalogue, { gem }, role) === data;
  const keepsMonster = gemTitle(data) !== data.name && isFoundBy(written.gem);
  const gem = keepsMonster ? written.gem : gemTitle(data);
  return isFoundBy(gem) ? { gem } : { gem, id: data.id };
}

/** A passive as a file lists it. It may be listed several times. */
export interface Listed {
  readonly node: NodeId;
  readonly set?: WeaponSet;
}

function straysOf(tree: PassiveTree, ids: readonly NodeId[], capture: number): Finding[] {
  const { nodes, patch, world } = tree.data;
  const strays = new Set(ids.filter((id) => !tree.nodes.has(id)));
  const foreign = nodes.filter((node) => strays.delete(node.id) && node.kind !== 'start');
  const owners = [...new Set(foreign.flatMap((node) => node.asc ?? []))];
  const edition =
    world === 'practice' ? 'the practice world, which stands in for the real data' : `patch ${patch}`;
  const messages = [
    foreign.length > 0 &&
      `A build has one ascendancy, so ${count(foreign.length, 'passive')} of the ${listOf(owners)} had to be left out: ${someOf(foreign.map((node) => node.name))}.`,
    strays.size > 0 &&
      `Left out ${count(strays.size, 'passive')} not on the tree of ${edition}: ${someOf([...strays].map(String))}.`,
  ];
  return messages.flatMap((message) =>
    message ? finding('import.passive-dropped', message, { place: { capture } }) : [],
  );
}

/** Starts are dropped, and a passive that is listed in several pools is shared. */
export function allocate(
  tree: PassiveTree,
  listed: readonly Listed[],
  capture: number,
): { nodes: Allocation; findings: Finding[] } {
  const asked = new Map<NodeId, WeaponSet | undefined>();
  for (const { node, set } of listed)
    asked.set(node, asked.has(node) && asked.get(node) !== set ? undefined : set);

  const findings = straysOf(tree, [...asked.keys()], capture);
  const entries = [...asked].flatMap(([id, set]): [NodeId, Pool][] => {
    const node = tree.nodes.get(id);
    if (!node || node.kind === 'start') return [];
    if (!set || mayHold(set, node)) return [[id, set ?? homePool(node)]];
    const message = `${node.name} cannot belong to a weapon set, so it is shared.`;
    findings.push(finding('import.set-changed', message, { place: { capture, node: id } }));
    return [[id, homePool(node)]];
  });
  return { nodes: allocationOf(entries), findings };
}

/** An ascendancy option counts with its notable: routing again must not choose another. */
export const isMilestone = (node: PassiveNode): boolean =>
  ['notable', 'keystone', 'socket'].includes(node.kind) || node.optionOf !== undefined;

function targetsOf(tree: PassiveTree, nodes: Allocation, earlier: readonly Target[]): Target[] {
  const pools = poolsByNode(nodes);
  return [...new Set([...earlier.map((target) => target.node), ...pools.keys()])].flatMap((id) => {
    const node = tree.nodes.get(id);
    const set = setOf(pools.get(id));
    return node && pools.has(id) && isMilestone(node) ? { node: id, ...(set && { set }) } : [];
  });
}

/** Gives trees that stand alone their targets, and says how each follows from the one before. */
function chainCaptures(tree: PassiveTree, captures: readonly Capture[]): Capture[] {
  const chained: Capture[] = [];
  for (const capture of captures) {
    const before = chained.at(-1);
    const now = new Set(allocatedIds(capture.nodes));
    const had = before ? allocatedIds(before.nodes) : [];
    const respec = had.filter((id) => now.has(id)).length < had.length / 2;
    const earlier = respec ? [] : (before?.targets ?? []);
    const removed = earlier.map((target) => target.node).filter((id) => !now.has(id));
    chained.push({ ...capture, respec, removed, targets: targetsOf(tree, capture.nodes, earlier) });
  }
  return chained;
}

export const isLevel = (level: number): boolean =>
  Number.isInteger(level) && level >= 1 && level <= MAX_LEVEL;

/** Other tools have no field for a capture's level, so exports put it at the end of the title. */
export const titleWithLevel = (name: string, level: Level): string =>
  level === null ? name : name ? `${name} (level ${level})` : `Level ${level}`;

export function splitTitle(title: string): Pick<Capture, 'name' | 'level'> {
  const [suffix = '', digits] = /(?:^L| \(l)evel (\d{1,3})\)?$/.exec(title) ?? [];
  const level = Number(digits);
  return isLevel(level) ? { name: title.slice(0, -suffix.length), level } : { name: title, level: null };
}

/** 36 for "Swap at lvl 36", and 14 for "Levels 1-14". */
export function levelNamedIn(title: string): number | undefined {
  const [, from, to] =
    /\b(?:levels?|lvl?)[ .:]{0,2}(\d{1,3})(?: ?(?:-|–|to) ?([1-9]\d{0,2}))?\b/i.exec(title) ?? [];
  const level = Math.max(Number(from), Number(to ?? 0));
  return isLevel(level) ? level : undefined;
}

/** Optional content gives real characters this many points beyond the table. */
const SPARE_POINTS = 2;

/** A title may name the level at which a stage begins, so it counts only if that level affords the tree. */
export function likelyLevel(tree: PassiveTree, { name, nodes, gear }: Capture): Level {
  const level = levelNamedIn(name);
  if (level === undefined) return null;
  const { used, budget } = pointsOf(tree, nodes, level, grantsOf(tree, gear));
  return used <= budget + SPARE_POINTS ? level : null;
}

/** Tools list jewels in no fixed order. */
export const bySocket = (a: Item, b: Item): number => (a.socket ?? 0) - (b.socket ?? 0);

/** The last step of an import: targets, true spellings, and the counts that a build may have. */
export function finishImport(
  about: Pick<Build, 'name' | 'notes'>,
  captures: readonly Capture[],
  tree: PassiveTree,
  catalogue: Catalogue,
): Reading {
  refuseOver(MOST_CAPTURES, captures.length, 'captures');
  for (const { skills, gear } of captures) {
    refuseOver(MOST_SKILLS, skills.length, 'skills in one capture');
    refuseOver(MOST_ITEMS, gear.length, 'items in one capture');
  }
  const build: Build = {
    ...about,
    patch: tree.data.patch,
    origin: 'import',
    className: tree.characterClass.name,
    ascendancy: tree.ascendancy?.name ?? null,
    captures: chainCaptures(tree, captures),
  };
  return groundLoadout(build, catalogue);
}
