/** What an item class means for where it goes and what may be held beside it. */
export interface ItemClass {
  /** Its slot name in the catalogues, which plans may use. */
  readonly slot: string;
  /** The kind of slot that takes it. */
  readonly goes: SlotKind;
  readonly hands?: 1 | 2;
  readonly martial?: true;
}

export type SlotKind =
  | 'weapon'
  | 'offhand'
  | 'helmet'
  | 'body'
  | 'gloves'
  | 'boots'
  | 'amulet'
  | 'ring'
  | 'belt'
  | 'flask'
  | 'charm'
  | 'jewel';

const caster = (slot: string, hands: 1 | 2): ItemClass => ({ slot, goes: 'weapon', hands });
const martial = (slot: string, hands: 1 | 2): ItemClass => ({ ...caster(slot, hands), martial: true });
const offhand = (slot: string): ItemClass => ({ slot, goes: 'offhand' });
const worn = (slot: SlotKind): ItemClass => ({ slot, goes: slot });

export const ITEM_CLASSES: ReadonlyMap<string, ItemClass> = new Map(
  Object.entries({
    Bow: martial('bow', 2),
    Claw: martial('claw', 1),
    Crossbow: martial('crossbow', 2),
    Dagger: martial('dagger', 1),
    Flail: martial('flail', 1),
    'One Hand Axe': martial('axe', 1),
    'One Hand Mace': martial('mace', 1),
    'One Hand Sword': martial('sword', 1),
    Quarterstaff: martial('staff', 2),
    Spear: martial('spear', 1),
    Talisman: martial('talisman', 2),
    'Two Hand Axe': martial('axe', 2),
    'Two Hand Mace': martial('mace', 2),
    'Two Hand Sword': martial('sword', 2),
    'Fishing Rod': caster('fishing', 2),
    Sceptre: caster('sceptre', 1),
    Staff: caster('staff', 2),
    Trap: caster('traptool', 2),
    Wand: caster('wand', 1),
    Buckler: offhand('shield'),
    Focus: offhand('focus'),
    Quiver: offhand('quiver'),
    Shield: offhand('shield'),
    Helmet: worn('helmet'),
    'Body Armour': worn('body'),
    Gloves: worn('gloves'),
    Boots: worn('boots'),
    Amulet: worn('amulet'),
    Ring: worn('ring'),
    Belt: worn('belt'),
    'Life Flask': worn('flask'),
    'Mana Flask': worn('flask'),
    Charm: worn('charm'),
    Jewel: worn('jewel'),
  }),
);

/** Stands among a skill's weapons for empty hands. */
export const UNARMED = 'Unarmed';
