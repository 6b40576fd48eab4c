/** Charges, rage and valour: how many the character holds. */
import { FLAG } from '../../modifiers/modifier';
import { clamp } from '../core/arithmetic';
import { ruleNamed } from '../core/entry';
import { condition, figure, multiplier, stat } from '../core/names';
import type { Store } from '../core/store';

const USUAL_CHARGES = 3;
const USUAL_RAGE = 30;
const USUAL_VALOUR = 50;

const KINDS = ['Power', 'Frenzy', 'Endurance'];
const CHARGES = KINDS.map((kind) => ({
  used: [...condition(`Use${kind}Charges`), ...stat(`HaveMaximum${kind}Charges`)],
  chosen: stat(`${kind}Charges`),
  least: stat(`${kind}ChargesMin`),
  most: stat(`${kind}ChargesMax`),
  held: [...multiplier(`${kind}Charge`), ...figure(`${kind}Charges`)],
  removable: multiplier(`Removable${kind}Charge`),
  extra: multiplier(`ExtraConsumable${kind}Charges`),
}));
// A tag's `scalar` reads these. They are declared so that they are not listed as uncounted.
multiplier(...KINDS.map((kind) => `Consumed${kind}ChargeEffect`));
const TOTAL = multiplier('TotalCharges');
const REMOVABLE = multiplier('RemovableTotalCharges');

const GAINS_RAGE = condition('CanGainRage');
const RAGE_REGEN = stat('RageRegen');
const RAGE_CHOSEN = multiplier('RageStack');
const LEAST_RAGE = stat('MinimumRage');
const MOST_RAGE = stat('MaximumRage');
const RAGE_EFFECT = stat('RageEffect');
const RAGE_HELD = [...multiplier('Rage'), ...figure('Rage')];
const RAGE_EFFECT_HELD = multiplier('RageEffect');
const RAGE_FOR_SPELLS = condition('RageSpellDamage');
const FULL_RAGE = condition('HaveMaximumRage');
const DAMAGE = stat('Damage');
const RAGE = ruleNamed('Rage');

const BANNER_PLANTED = condition('BannerPlanted');
const VALOUR_CHOSEN = multiplier('ValourStacks');
const MOST_VALOUR = stat('MaximumValour');
const VALOUR = multiplier('BannerValour');

export function applyCharges(mods: Store): void {
  let [total, removable] = [0, 0];
  for (const charge of CHARGES) {
    const most = Math.max(mods.override(charge.most) ?? USUAL_CHARGES + mods.count(charge.most), 0);
    const least = clamp(mods.count(charge.least), 0, most);
    const held = Math.max(mods.holds(charge.used) ? (mods.override(charge.chosen) ?? most) : 0, least);
    const spare = held > least ? held - least + mods.count(charge.extra) : 0;
    mods.publish(charge.held, held);
    mods.publish(charge.removable, spare);
    total += held;
    removable += spare;
  }
  mods.publish(TOTAL, total);
  mods.publish(REMOVABLE, removable);
  if (mods.holds(BANNER_PLANTED)) {
    mods.publish(VALOUR, Math.min(mods.count(VALOUR_CHOSEN), USUAL_VALOUR + mods.count(MOST_VALOUR)));
  }
}

export function applyRage(mods: Store): void {
  if (!mods.holds(GAINS_RAGE) && mods.count(RAGE_REGEN) <= 0) return;
  const most = Math.max(USUAL_RAGE + mods.count(MOST_RAGE), 0);
  const rage = Math.min(Math.max(mods.count(RAGE_CHOSEN), mods.count(LEAST_RAGE)), most);
  const effect = mods.override(RAGE_EFFECT) ?? Math.floor(rage * mods.scale(RAGE_EFFECT));
  mods.publish(RAGE_HELD, rage);
  mods.publish(RAGE_EFFECT_HELD, effect);
  mods.grant(DAMAGE, 'MORE', effect, RAGE, mods.holds(RAGE_FOR_SPELLS) ? FLAG.Spell : FLAG.Attack);
  if (rage === most) mods.switchOn(FULL_RAGE, RAGE);
}
