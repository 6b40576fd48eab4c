import { findGem, type Catalogue } from '../../game/catalogue';
import type { GemData } from '../../game/catalogue-data';
import { nameKey } from '../../game/names';
import type { PassiveNode } from '../../game/tree-data';
import type { Skill } from '../build';
import { gemTitle, LONGEST_GEM_NAME } from './gems';
import { itemTitle, linesOf } from './items';
import { statLines, type Loadout } from './loadout';

export interface GrantedSkill {
  readonly name: string;
  /** Absent when the data does not describe the skill. */
  readonly gem?: GemData;
  /** The name of the passive or item. */
  readonly source: string;
  readonly from: 'passive' | 'item';
}

/** The skills that these lines grant. */
function skillsGrantedIn(
  catalogue: Catalogue,
  lines: readonly string[],
): Pick<GrantedSkill, 'name' | 'gem'>[] {
  return lines.flatMap((line) => {
    const name = /^Grants Skill: (?:Level \S+ )?(.+)/i.exec(line)?.[1];
    if (name === undefined) return [];
    const gem = findGem(catalogue, { gem: name });
    return { name: gem ? gemTitle(gem) : name, gem };
  });
}

const found = new WeakMap<Loadout, readonly GrantedSkill[]>();

/** What the capture's passives and items grant, in any weapon set. */
export function grantedSkills(loadout: Loadout): readonly GrantedSkill[] {
  const { catalogue, tree, held, gear } = loadout;
  const granted = (from: GrantedSkill['from'], source: string, lines: readonly string[]) =>
    skillsGrantedIn(catalogue, lines).map((skill) => ({ ...skill, source, from }));
  const skills = found.get(loadout) ?? [
    ...[...held]
      .flatMap((id) => tree.nodes.get(id) ?? [])
      .flatMap((node) => granted('passive', node.name, statLines([node]))),
    ...gear.flatMap((known) => granted('item', itemTitle(known.item), linesOf(known))),
  ];
  found.set(loadout, skills);
  return skills;
}

export function grantOf(loadout: Loadout, skill: Skill): GrantedSkill | undefined {
  const gem = findGem(loadout.catalogue, skill);
  const key = nameKey(gem ? gemTitle(gem) : skill.gem.slice(0, LONGEST_GEM_NAME));
  return grantedSkills(loadout).find(({ name }) => nameKey(name) === key);
}

/** A granted skill takes no skill slot, and its level and attribute needs are not the player's to meet. */
export const isGranted = (loadout: Loadout, skill: Skill): boolean =>
  Boolean(skill.grantedBy ?? findGem(loadout.catalogue, skill)?.grantedBy ?? grantOf(loadout, skill));

interface Granters {
  readonly passives: readonly PassiveNode[];
  /** By name. */
  readonly items: readonly string[];
}

function findGranters({ catalogue, tree }: Loadout, gem: GemData): Granters {
  const grants = (lines: readonly string[]) =>
    skillsGrantedIn(catalogue, lines).some((it) => it.name === gemTitle(gem));
  const bases = catalogue.bases.filter(
    (it) => !it.hidden && grants([...it.implicits, ...(it.implicitChoices ?? [])]),
  );
  const uniques = catalogue.uniques.filter((it) =>
    grants([...it.implicits, ...it.mods, ...(it.variants ?? []).flatMap(({ mods }) => mods)]),
  );
  return {
    passives: tree.data.nodes.filter(({ stats }) => grants(stats)),
    items: [...bases, ...uniques].map(({ name }) => name),
  };
}

const searched = new WeakMap<GemData, Granters>();

/** Every passive and item in the game that grants a skill. */
export function grantersOf(loadout: Loadout, gem: GemData): Granters {
  const granters = searched.get(gem) ?? findGranters(loadout, gem);
  searched.set(gem, granters);
  return granters;
}

/** The name of the passive or item that grants a listed skill. */
export const sourceOf = (loadout: Loadout, skill: Skill): string | undefined =>
  grantOf(loadout, skill)?.source ?? skill.grantedBy;

/** The granted skills that the capture does not list, each once. */
export function unlistedGrants(loadout: Loadout): GrantedSkill[] {
  const listed = new Set(loadout.capture.skills.map((skill) => grantOf(loadout, skill)?.name));
  const unlisted = grantedSkills(loadout).filter(({ name }) => !listed.has(name));
  return [...new Map(unlisted.map((skill) => [skill.name, skill])).values()];
}
