/** Armour, evasion, energy shield and ward: what each piece gives, and what turns into what. */
import { ruleNamed, type Source } from '../core/entry';
import { figure, stat } from '../core/names';
import type { Store } from '../core/store';

export const RATINGS = ['Armour', 'Evasion', 'EnergyShield', 'Ward'] as const;
export type Rating = (typeof RATINGS)[number];

/** A piece of armour, with its quality and its own mods counted in. */
export interface Piece extends Readonly<Record<Rating | 'BlockChance', number>> {
  /** The data's name for it, such as "Body Armour". */
  readonly slot: string;
  readonly source: Source;
}

export interface Ratings {
  readonly armour: number;
  readonly evasion: number;
  readonly energyShield: number;
  readonly ward: number;
}

const RESOURCES = ['Armour', 'Evasion', 'EnergyShield', 'Life', 'Mana'] as const;
type Resource = (typeof RESOURCES)[number];

const isPool = (name: Resource) => name === 'Life' || name === 'Mana';

/** Each rating answers to its own name and to those of the pairs that it is in. */
const namesOf = (name: Resource | Rating) =>
  stat(
    name,
    ...['ArmourAndEvasion', 'ArmourAndEnergyShield', 'EvasionAndEnergyShield'].filter((pair) =>
      pair.includes(name),
    ),
  );

/** In the order in which they apply, so that what one gives a later one passes on. */
const EXCHANGES = RESOURCES.flatMap((from) =>
  RESOURCES.filter((to) => to !== from).map((to) => ({
    from,
    to,
    either: stat(`${from}ConvertTo${to}`, `${from}GainAs${to}`),
    converted: stat(`${from}ConvertTo${to}`),
    base: namesOf(from),
    extra: stat(isPool(to) ? `Extra${to}` : `${to}FromExchange`),
    source: ruleNamed(`From ${from.replace('yS', 'y S')}`),
  })),
);

const rating = (key: keyof Ratings, name: Rating) => ({
  key,
  name,
  base: namesOf(name),
  gained: stat(`${name}FromExchange`),
  scale: [...namesOf(name), ...stat('Defences')],
  unscaled: stat(`${name}Total`),
  lost: stat(...RESOURCES.map((to) => `${name}ConvertTo${to}`)),
  figure: figure(name, ...(name === 'EnergyShield' ? ['MaximumEnergyShield'] : [])),
});

const ARMOUR = rating('armour', 'Armour');
const EVASION = rating('evasion', 'Evasion');
const ENERGY_SHIELD = rating('energyShield', 'EnergyShield');
const WARD = rating('ward', 'Ward');

const ANY_EXCHANGE = EXCHANGES.flatMap(({ either }) => either);
const NO_ENERGY_SHIELD = stat('CannotHaveES');
const ENERGY_SHIELD_NOW = figure('EnergyShield');

/** What a piece gives as another rating is scaled as that piece's, so it stays with the piece. */
function exchange(mods: Store, worn: readonly Piece[]): readonly Piece[] {
  const pieces = worn.map((piece) => ({ ...piece }));
  for (const { from, to, either, converted, base, extra, source } of EXCHANGES) {
    if (!mods.has(either)) continue;
    const excess = Math.max(mods.count(converted) - 100, 0);
    const share = (mods.count(either) - excess) / 100;
    let amount = (mods.override(base) ?? mods.count(base)) * share;
    if (isPool(from)) amount = Math.ceil(amount);
    else {
      for (const piece of pieces) {
        if (isPool(to)) amount += piece[from] * share;
        else piece[to] += piece[from] * share;
      }
    }
    mods.grant(extra, 'BASE', amount, source);
  }
  return pieces;
}

function totalOf(mods: Store, rule: typeof ARMOUR, pieces: readonly Piece[]): number {
  const { key, name } = rule;
  const kept = mods.step(key, 'Share not converted', 1 - Math.min(mods.base(rule.lost), 100) / 100);
  const base = (mods.override(rule.base) ?? mods.base(rule.base)) * kept + mods.base(rule.gained);
  mods.step(key, 'Base, apart from armour pieces', base);
  const overall = mods.step(key, 'Multiplier', mods.scale(rule.scale));
  const bySlot = mods.variesBySlot(rule.scale);
  let total = base * overall;
  for (const piece of pieces) {
    if (piece[name] === 0) continue;
    mods.trace?.given(piece.source, name, piece[name]);
    const scale = bySlot ? mods.within({ slot: piece.slot }).scale(rule.scale) : overall;
    // The data's name for it would read as weapon set 2.
    const label = piece.slot === 'Weapon 2' ? 'Off hand' : piece.slot;
    total += mods.step(key, label, piece[name] * kept * scale);
  }
  total += mods.base(rule.unscaled);
  const rounded = name === 'Ward' ? Math.floor(total) : Math.round(total);
  const final = Math.max((name === 'EnergyShield' ? mods.override(rule.base) : undefined) ?? rounded, 0);
  return mods.step(key, 'Total', final);
}

export function applyRatings(mods: Store, worn: readonly Piece[]): Ratings {
  const pieces = mods.has(ANY_EXCHANGE) ? exchange(mods, worn) : worn;
  const armour = totalOf(mods, ARMOUR, pieces);
  const evasion = totalOf(mods, EVASION, pieces);
  const maximum = totalOf(mods, ENERGY_SHIELD, pieces);
  const ward = totalOf(mods, WARD, pieces);
  mods.publish(ARMOUR.figure, armour);
  mods.publish(EVASION.figure, evasion);
  mods.publish(ENERGY_SHIELD.figure, maximum);
  if (!mods.flag(NO_ENERGY_SHIELD)) return { armour, evasion, energyShield: maximum, ward };
  mods.publish(ENERGY_SHIELD_NOW, 0);
  return { armour, evasion, energyShield: mods.step('energyShield', 'None can be had', 0), ward };
}
