import { UNARMED } from '../../game/catalogue-classes';
import { DAMAGE_TYPES } from '../../game/sheet-data';
import { FLAG } from '../../modifiers/modifier';
import { clamp } from '../core/arithmetic';
import { multiplier, stat } from '../core/names';
import type { SkillFigures } from '../core/sheet';
import { Store } from '../core/store';
import { LIFE } from './damage/base-damage';
import { MINION_MODIFIER } from './damage/borrowed';
import { payCosts } from './damage/cost';
import { figuresOf, NO_FIGURES, type Fight } from './damage/figures';
import { byType } from './damage/portions';
import { modsOf, type ActiveSkill, type Minion } from './gems/active-skill';

export type { Fight };

const MINION_LIFE = stat('Life');
const LIFE_AS_SHIELD = stat('LifeConvertToEnergyShield');
const SHARES_WEAPON = stat('GainMainHandDmgFromParent');
const WEAPON_SHARE = multiplier('MainHandDamageToAllies');
const ADDED = byType((type) => [stat(`${type}Min`), stat(`${type}Max`)]);

function shareWeapon({ ownersWeapon }: Minion, summoner: Store, mods: Store): void {
  const [given] = mods.each(SHARES_WEAPON, 'FLAG');
  if (!given || ownersWeapon.class === UNARMED) return;
  const share = summoner.count(WEAPON_SHARE) / 100;
  for (const type of DAMAGE_TYPES) {
    for (const [end, names] of ADDED[type].entries()) {
      const amount = Math.ceil((ownersWeapon.damage[type]?.[end] ?? 0) * share);
      mods.grant(names, 'BASE', amount, given.entry.source, FLAG.Attack);
    }
  }
}

/** A minion has none of the player's modifiers, but only those that are handed on to it. */
function modsOfMinion(minion: Minion, summoner: Store): Store {
  const mods = new Store().add(minion.entries).add(summoner.handedOn(MINION_MODIFIER));
  mods.enemy = summoner.enemy;
  mods.owner = summoner;
  mods.trace = summoner.trace;
  shareWeapon(minion, summoner, mods);
  return mods;
}

/** `mods` are the player's, with every buff and published figure. A minion skill gives one minion's figures. */
export function evaluateSkill(skill: ActiveSkill, mods: Store, fight: Fight): SkillFigures {
  if (skill.unusable) return NO_FIGURES;
  if (!skill.minion) return figuresOf(skill, mods, fight);

  const summoner = modsOf(skill, mods);
  const manaCost = payCosts(summoner);
  const own = modsOfMinion(skill.minion, summoner);
  fight.rouse?.(own);
  const life = own.total(MINION_LIFE) * (1 - clamp(own.base(LIFE_AS_SHIELD), 0, 100) / 100);
  const minionLife = own.step('minionLife', "Minion's life", Math.max(1, Math.round(life)));
  own.publish(LIFE, minionLife);
  return { ...figuresOf(skill.minion.skill, own, { ...fight, skills: [] }), manaCost, minionLife };
}
