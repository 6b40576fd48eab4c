/** The character's skills, with all that follows from having them. It holds while passives change. */
import { findSocketed } from '../../build/loadout/gems';
import { mainSkillIn } from '../../build/settings';
import { findGem } from '../../game/catalogue';
import type { GemData } from '../../game/catalogue-data';
import { ATTRIBUTES } from '../../game/rules';
import type { Entry } from '../core/entry';
import { nameId } from '../core/names';
import type { Store } from '../core/store';
import { modsOf, type ActiveSkill } from '../skills/gems/active-skill';
import { prepareSkills, type SkillGround } from '../skills/gems/prepare';
import { flameEntries, skillBuffs, type SkillBuff } from './buffs';
import { EXPOSURES } from './debuffs';
import { reserversAmong, type Reserver } from './reservation';
import { gemStates, statesWhileUsing, type Colours } from './states';

/** A skill that has figures, and the states that using it brings. */
export interface Use {
  readonly skill: ActiveSkill;
  readonly states: readonly Entry[];
  /** Those of its minion. */
  readonly minionStates: readonly Entry[];
}

export interface Roster {
  readonly skills: readonly ActiveSkill[];
  /** In the order of the sheet's skills. */
  readonly uses: readonly Use[];
  readonly main: Use | undefined;
  /** The states of the skill that the settings name, for when no skill deals damage. */
  readonly idle: readonly Entry[];
  readonly entries: readonly Entry[];
  readonly buffs: readonly SkillBuff[];
  readonly reservers: readonly Reserver[];
  /** For each element, the most that a skill which exposes to it adds to the effect. */
  readonly exposure: readonly (number | undefined)[];
}

function coloursOf(gems: readonly GemData[], worth: (colours: number) => number): Colours {
  const tally = { str: 0, dex: 0, int: 0 };
  for (const { weights } of gems) {
    const colours = ATTRIBUTES.filter((attribute) => weights[attribute]);
    for (const colour of colours) tally[colour] += worth(colours.length);
  }
  return tally;
}

function gemsIn({ capture, catalogue, set }: SkillGround): GemData[] {
  return capture.skills
    .filter((skill) => !skill.disabled && (skill.set ?? set) === set)
    .flatMap((skill) => [
      findGem(catalogue, skill),
      ...skill.supports.map((gem) => !gem.disabled && findSocketed(catalogue, gem)),
    ])
    .flatMap((gem) => gem || []);
}

function exposureBy(skills: readonly ActiveSkill[], mods: Store): (number | undefined)[] {
  return EXPOSURES.map(({ means, given, effect }) => {
    const exposing = skills.filter(
      ({ entries, buffs }) =>
        entries.some(({ name }) => means.includes(name)) ||
        buffs.some(({ modifiers }) => modifiers.some(({ name }) => given.includes(nameId(name)))),
    );
    const added = exposing.map(
      (skill) => modsOf(skill, mods).inc(effect) - mods.within(skill.scope).inc(effect),
    );
    return added.length > 0 ? Math.max(...added) : undefined;
  });
}

/** `before` is the roster on the same passives and gear, if only the skills differ. */
export function rosterOf(ground: SkillGround, mods: Store, before?: Roster): Roster {
  const skills = prepareSkills(ground, mods, before?.skills);
  const named = mainSkillIn(ground.capture.skills, ground.capture.settings);
  const chosen = named && skills.find(({ skill }) => skill === named);
  const gems = gemsIn(ground);
  const supports = coloursOf(
    gems.filter(({ gem_type }) => gem_type === 'Support'),
    (colours) => Number(colours === 1),
  );
  const motes = coloursOf(
    gems.filter(({ gem_type }) => gem_type === 'Active'),
    (colours) => (colours === 1 ? 2 : 1),
  );
  const uses = skills
    .filter(({ damaging }) => damaging)
    .map(
      (skill) =>
        before?.uses.find((use) => use.skill === skill) ?? {
          skill,
          states: statesWhileUsing(skill),
          minionStates: skill.minion ? statesWhileUsing(skill.minion.skill) : [],
        },
    );
  return {
    skills,
    uses,
    main: uses.find(({ skill }) => skill.main),
    idle: chosen ? statesWhileUsing(chosen) : [],
    entries: [...gemStates(skills, supports, motes), ...flameEntries(skills, mods)],
    buffs: skillBuffs(skills, ground.imported, before?.buffs),
    reservers: reserversAmong(skills),
    exposure: exposureBy(skills, mods),
  };
}
