/** What one passive, item or quest gives, on its way from text to a store. */
import { asksFor, innermost, mapValue, totalNamed, type Modifier } from '../../modifiers/modifier';
import type { LineReader } from '../../modifiers/reader';
import { isTreeRule } from '../../modifiers/tree-rules';
import { entryOf, type Entry, type Source } from '../core/entry';
import type { Note } from '../core/sheet';

/** A modifier with the line that it was read from. */
export interface Stated {
  readonly modifier: Modifier;
  readonly line: string;
}

export interface Gift {
  readonly source: Source;
  readonly stated: readonly Stated[];
  /** The lines that are not understood. */
  readonly unread: readonly string[];
}

export function giftOf(reader: LineReader, source: Source, lines: readonly string[]): Gift {
  const stated: Stated[] = [];
  const unread: string[] = [];
  for (const { text, modifiers } of reader.readAll(lines)) {
    if (!modifiers) unread.push(text);
    for (const modifier of modifiers ?? []) stated.push({ modifier, line: text });
  }
  return { source, stated, unread };
}

/** It runs over every passive for each name asked, and `flatMap` would be several times slower. */
export function named(gifts: readonly Gift[], name: string): Modifier[] {
  const found: Modifier[] = [];
  for (const { stated } of gifts)
    for (const { modifier } of stated) if (modifier.name === name) found.push(modifier);
  return found;
}

export const gives = (gifts: readonly Gift[], name: string): boolean => named(gifts, name).length > 0;

/** The sum of a name's amounts, whatever their conditions. */
export const totalOf = (gifts: readonly Gift[], name: string): number => totalNamed(named(gifts, name), name);

/** The first line that depends on a condition or a count. */
export const lineAsking = ({ stated }: Gift, name: string): string | undefined =>
  stated.find(({ modifier }) => asksFor(modifier, name))?.line;

/** A condition, count or figure that follows from the build. */
export const fact = (name: string, kind: 'BASE' | 'FLAG', value: number, line: string): Stated => ({
  modifier: { name, kind, value },
  line,
});

export const without = (gift: Gift, unwanted: (modifier: Modifier) => boolean): Gift => ({
  ...gift,
  stated: gift.stated.filter(({ modifier }) => !unwanted(modifier)),
});

function isScalable(modifier: Modifier): boolean {
  const { kind, name } = innermost(modifier);
  const isFixed = modifier.tags?.some((tag) => tag.type === 'GlobalEffect' && tag.unscalable);
  return !isFixed && (kind === 'BASE' || kind === 'INC' || kind === 'MORE' || name === 'GemProperty');
}

/** The game keeps these in hundredths, and the others in whole numbers. */
const FINE = /RegenPercent$|Leech$|^CritChance$/;

export function scaledModifier(modifier: Modifier, factor: number): Modifier {
  if (!isScalable(modifier)) return modifier;
  const { name, kind, value } = innermost(modifier);
  const steps = (kind === 'BASE' && FINE.test(name)) || !Number.isInteger(value) ? 100 : 1;
  return mapValue(
    modifier,
    (amount) => Math.trunc(Math.round(amount * factor * steps * 100) / 100) / steps + 0,
  );
}

/** With an increased or reduced effect. The game rounds each amount towards zero. */
export const scaled = (gift: Gift, factor: number): Gift =>
  factor === 1
    ? gift
    : {
        ...gift,
        stated: gift.stated.map(({ modifier, line }) => ({
          modifier: scaledModifier(modifier, Math.max(0, factor)),
          line,
        })),
      };

/** These shape the tree, the gear or the checks. By the time that there is a store, they have done so. */
const SETTLED = new RegExp(
  `^(${`JewelData Keystone ExtraPoints PassivePointsToWeaponSetPoints (Pre|Suf)fixesAllowed To(Radius|Conquered) EffectInRadius EffectOfBonusesFrom.*
  Socketed(Rune|SoulCore|Jewel)Effect SmallPassiveSkillEffect ReflectsOppositeRing AmuletForMinions CanNotUse.*
  Charm(Limit|Effect) CannotGainSpiritFromEquipment LegacyOf.* MagebloodEquipped MagesLegacyEffect
  JewelSocketRestriction CanSocketJewelBase.* AdditionalRingSlot SkillSlots MaxLineageCount`.replace(
    /\s+/g,
    '|',
  )})$`,
);

export const entriesIn = ({ source, stated }: Gift): Entry[] =>
  stated
    .filter(({ modifier }) => !SETTLED.test(modifier.name) && !isTreeRule(modifier.name))
    .map(({ modifier, line }) => entryOf(modifier, source, line));

export const notesIn = ({ source, unread }: Gift): Note[] => unread.map((text) => ({ text, source }));
