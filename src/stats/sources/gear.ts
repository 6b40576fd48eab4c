/** What is worn and held: each item's gift, and what the items do to one another. */
import { jewelSocketsOf } from '../../build/item-facts';
import { countedLines } from '../../build/loadout/counted-lines';
import { itemTitle, knownItem, type KnownItem } from '../../build/loadout/items';
import type { Loadout } from '../../build/loadout/loadout';
import type { Catalogue } from '../../game/catalogue';
import { levelOrMax } from '../../game/points';
import type { Slot, WeaponSet } from '../../game/rules';
import { readerOf } from '../../modifiers/reader';
import { handedOn, type Source } from '../core/entry';
import type { Note } from '../core/sheet';
import { giftOf, gives, scaled, totalOf, without, type Gift } from './gift';
import { pieceOf, type Piece } from './piece';

/** An item with all that its lines give, before any of it is known to be local. */
export interface ReadItem {
  readonly known: KnownItem;
  readonly gift: Gift;
  readonly assumed: readonly Note[];
}

export interface Worn extends ReadItem {
  readonly piece: Piece;
}

const SLOT_NAMES: Readonly<Record<string, string>> = {
  weapon: 'Weapon 1',
  offhand: 'Weapon 2',
  helmet: 'Helmet',
  body: 'Body Armour',
  gloves: 'Gloves',
  boots: 'Boots',
  amulet: 'Amulet',
  ring1: 'Ring 1',
  ring2: 'Ring 2',
  ring3: 'Ring 3',
  belt: 'Belt',
};

export const ARMOUR_SLOTS = ['Helmet', 'Body Armour', 'Gloves', 'Boots'];

/** The data's name for a slot, whichever weapon set it is in. Flasks, charms and jewels have none. */
export const slotName = (slot: Slot): string | undefined => SLOT_NAMES[slot] ?? SLOT_NAMES[slot.slice(0, -1)];

/** A real item's other lines show what these have done. */
const SHOWN_IN_OTHER_LINES =
  /^\d+% \w+ (Effect of (Prefixes|Suffixes|Socketed Augment Items)|(Explicit|Implicit) [\w ]*Modifier magnitudes)$|^This item gains bonuses from Socketed|^When socketed, transforms/i;

export function readItem(catalogue: Catalogue, known: KnownItem, level: number): ReadItem {
  const { item, base } = known;
  const source: Source = { kind: 'item', name: itemTitle(item), slot: item.slot, node: item.socket };
  const { lines, assumed, unmet } = countedLines(catalogue, known, level);
  const open = known.real ? lines.filter((line) => !SHOWN_IN_OTHER_LINES.test(line)) : lines;
  const gift = giftOf(readerOf(catalogue.sheet.lines), source, open);
  const hasFigures = /^(weapon|offhand|helmet|body|gloves|boots)/.test(item.slot);
  const unknown = !base && hasFigures ? ['Its own damage or defences, since its base is not known'] : [];
  return {
    known,
    gift: { ...gift, unread: [...gift.unread, ...(item.unread ?? []), ...unmet, ...unknown] },
    assumed: assumed.map((text) => ({ text, source })),
  };
}

export function wear(catalogue: Catalogue, read: ReadItem, slot: string, level: number): Worn {
  const { known } = read;
  const listed = known.base && catalogue.sheet.bases[known.base.name];
  // A piece of armour that has no defences of its own still has local ones.
  const figures =
    ARMOUR_SLOTS.includes(slot) && known.base ? { ...listed, armour: listed?.armour ?? {} } : (listed ?? {});
  return { ...read, ...pieceOf(read.gift, { known, figures, slot, level }) };
}

const slotsBarredBy = ({ gift }: Worn): readonly string[] =>
  gift.stated.flatMap(({ modifier }) =>
    (modifier.tags ?? []).flatMap((tag) => (tag.type === 'DisablesItem' ? tag.slotNames : [])),
  );

/** Without the items that another forbids. One that is itself forbidden forbids nothing. */
function usable(worn: readonly Worn[], passives: readonly Gift[]): Worn[] {
  const barred = new Set([
    ...(gives(passives, 'AdditionalRingSlot') ? [] : ['Ring 3']),
    ...(gives(passives, 'CanNotUseHelm') ? ['Helmet'] : []),
  ]);
  for (const it of worn)
    if (!barred.has(it.piece.slot)) slotsBarredBy(it).forEach((slot) => barred.add(slot));
  return worn.filter(({ piece }) => !barred.has(piece.slot));
}

const OPPOSITE_RINGS: Readonly<Record<string, string>> = { 'Ring 1': 'Ring 2', 'Ring 2': 'Ring 1' };

function reflected(mirror: Worn, worn: readonly Worn[]): Worn {
  if (!gives([mirror.gift], 'ReflectsOppositeRing')) return mirror;
  const other = worn.find(({ piece }) => piece.slot === OPPOSITE_RINGS[mirror.piece.slot]);
  return { ...mirror, gift: { ...mirror.gift, stated: other?.gift.stated ?? [] } };
}

/** Minions have no use for gem levels or granted skills. */
const forMinions = (gift: Gift): Gift => ({
  ...gift,
  stated: gift.stated.flatMap(({ modifier: inner, line }) =>
    inner.kind === 'LIST' ? [] : { modifier: handedOn(inner), line },
  ),
});

/** The gear as it counts, beside these passives and other gifts. */
export function gearInEffect(all: readonly Worn[], others: readonly Gift[]): Worn[] {
  const worn = usable(all, others).map((it, _, kept) => reflected(it, kept));
  const gifts = [...others, ...worn.map(({ gift }) => gift)];
  const givesNoSpirit = gives(others, 'CannotGainSpiritFromEquipment');
  return worn.map((it) => {
    const { slot, class: itemClass } = it.piece;
    const bonus = totalOf(gifts, `EffectOfBonusesFrom${slot === 'Weapon 2' ? itemClass : slot}`);
    const gift = givesNoSpirit
      ? without(it.gift, ({ name, kind }) => name === 'Spirit' && kind === 'BASE')
      : it.gift;
    const raised = scaled(gift, 1 + bonus / 100);
    return {
      ...it,
      gift: slot === 'Amulet' && gives(gifts, 'AmuletForMinions') ? forMinions(raised) : raised,
    };
  });
}

/** What a real character has in places that the planner has no slot for: limbs, and jewels in its gear. */
export function extraGifts({ capture, catalogue }: Loadout, set: WeaponSet, gear: readonly Worn[]): Gift[] {
  return (capture.settings.extraGear ?? []).flatMap(({ place, ...item }) => {
    const [, holder, swap, nth] = /^(.+?)( Swap)? Jewel Socket (\d)$/.exec(place) ?? [];
    const inHand = !holder?.startsWith('Weapon') || set === (swap ? 'set2' : 'set1');
    const counts = holder
      ? inHand &&
        gear.some(({ piece, known }) => piece.slot === holder && jewelSocketsOf(known.item) >= Number(nth))
      : /^(Arm|Leg) \d$/.test(place);
    if (!counts) return [];
    const { gift } = readItem(
      catalogue,
      knownItem(catalogue, { ...item, slot: 'jewel' }),
      levelOrMax(capture.level),
    );
    return { ...gift, source: { kind: 'item', name: gift.source.name } };
  });
}
