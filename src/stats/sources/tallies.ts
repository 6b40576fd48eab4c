/** Facts about the gear that lines ask after, such as "per Corrupted Item" or "Armour on Equipped Helmet". */
import { findRune } from '../../build/loadout/runes';
import type { Catalogue } from '../../game/catalogue';
import { plainEntry, type Entry } from '../core/entry';
import { wearing } from '../core/gauges';
import { condition, figure, multiplier, type Names } from '../core/names';
import { ARMOUR_SLOTS, type Worn } from './gear';
import { totalOf } from './gift';

const SLOTS = [...ARMOUR_SLOTS, 'Weapon 1', 'Weapon 2', 'Amulet', 'Ring 1', 'Ring 2', 'Ring 3', 'Belt'];
const RATINGS = ['Armour', 'Evasion', 'EnergyShield'] as const;
const RARITIES = { normal: 'Normal', magic: 'Magic', rare: 'Rare', unique: 'Unique' };

type Tally = readonly [names: Names, of: (worn: Worn, catalogue: Catalogue) => number | boolean];

const runesIn = ({ known }: Worn) => (known.item.runes ?? []).filter((name) => name && name !== 'None');
/** Codes list a jewel in an item's socket among its runes, and it is no augment. */
const augments =
  (idols: boolean): Tally[1] =>
  (worn, catalogue) =>
    runesIn(worn)
      .flatMap((name) => findRune(catalogue, name) ?? [])
      .filter(({ kind }) => (kind === 'Idol') === idols).length;

const OF_ANY_ITEM: readonly Tally[] = [
  [multiplier('CorruptedItem'), ({ known }) => known.item.corrupted !== undefined],
  [multiplier('NonCorruptedItem'), ({ known }) => known.item.corrupted === undefined],
  [multiplier('IdolsInEquipment'), augments(true)],
  [multiplier('NonIdolAugmentsInEquipment'), augments(false)],
  ...Object.entries(RARITIES).map(([rarity, name]): Tally => [
    multiplier(`${name}Item`),
    ({ known }) => known.rarity === rarity,
  ]),
];

function talliesOf(slot: string): Tally[] {
  const alsoAll = (rating: string) => (ARMOUR_SLOTS.includes(slot) ? [`${rating}OnAllArmourItems`] : []);
  return [
    ...OF_ANY_ITEM,
    ...RATINGS.map((rating): Tally => [
      figure(`${rating}On${slot}`, ...alsoAll(rating)),
      ({ piece }) => piece.armour?.[rating] ?? 0,
    ]),
    [
      figure(`LowestOfArmourAndEvasionOn${slot}`),
      ({ piece: { armour } }) => (armour ? Math.min(armour.Armour, armour.Evasion) : 0),
    ],
    [figure(`StrRequirementsOn${slot}`), ({ piece }) => piece.needs.str],
    [figure(`AccuracyOn${slot}`), ({ gift }) => totalOf([gift], 'Accuracy')],
    [multiplier(`RunesSocketedIn${slot}`), (worn) => runesIn(worn).length],
  ];
}

const rarityConditions = (slot: string) =>
  Object.entries(RARITIES).map(([rarity, name]) => ({
    rarity,
    names: condition(wearing(slot), wearing(slot, rarity), `${name}ItemIn${slot}`),
  }));

const BY_SLOT = new Map(
  SLOTS.map((slot) => [slot, { tallies: talliesOf(slot), rarities: rarityConditions(slot) }]),
);

export function tallyEntries(catalogue: Catalogue, gear: readonly Worn[]): Entry[] {
  const entries: Entry[] = [];
  for (const worn of gear) {
    const { slot, source, rarity } = worn.piece;
    const { tallies = [], rarities = [] } = BY_SLOT.get(slot) ?? {};
    for (const [names, of] of tallies) {
      const value = Number(of(worn, catalogue));
      if (value !== 0) entries.push(...names.map((name) => plainEntry(name, 'BASE', value, source, 0)));
    }
    const { names = [] } = rarities.find((it) => it.rarity === rarity) ?? {};
    entries.push(...names.map((name) => plainEntry(name, 'FLAG', 1, source, 0)));
  }
  return entries;
}
