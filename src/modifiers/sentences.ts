/** Whole lines that follow a pattern of their own. */
import { FLAG, KEYWORD, type Kind, type Modifier, type Tag } from './modifier';
import { ELEMENTS, TYPES, type Narrowing } from './subjects';

/** A pattern for a whole line in lower case, and what it gives from the pattern's groups. */
export type Sentence = readonly [RegExp, (...groups: string[]) => readonly Modifier[] | undefined];

const TYPE = `(${TYPES.join('|').toLowerCase()})`;

/** `#` stands for a number, and `@` for a type of damage. */
export const sentence = (wording: string, give: Sentence[1]): Sentence => [
  new RegExp(`^${wording.replaceAll('#', String.raw`([+-]?\d+(?:\.\d+)?)`).replaceAll('@', TYPE)}$`),
  give,
];

/** "energy shield" is `EnergyShield`. */
export const asName = (words = ''): string =>
  words.replace(/(?:^| )(\w)/g, (_, letter: string) => letter.toUpperCase());

const one = (name: string, kind: Kind, value: string | number, more?: Partial<Modifier>): Modifier[] => [
  { name, kind, value: Number(value), ...more },
];
const adds = (name: string, value: string | number, more?: Narrowing) => one(name, 'BASE', value, more);
const switches = (name: string) => () => one(name, 'FLAG', 1);
const amount = (words: string): number => (words === 'an' ? 1 : Number(words));

function addedDamage(least: string, most: string, type: string, narrowing?: Narrowing) {
  if (type === 'elemental') return undefined;
  return [...adds(`${asName(type)}Min`, least, narrowing), ...adds(`${asName(type)}Max`, most, narrowing)];
}

/** The words of a kind of gem, as in "fire spell". Other words name one skill, which the grammar leaves alone. */
const GEM_TAG = `(?:${TYPE.slice(1, -1)}|spell|attack|melee|projectile|minion|curse|mark|trap|warcry|herald)`;

function gemProperty(value: string, key: string, kind = 'all'): Modifier[] {
  const words = kind.trim().split(' ');
  return one('GemProperty', 'LIST', value, {
    data: words.length > 1 ? { key, keywordList: words } : { key, keyword: kind.trim() },
  });
}

const WITH_THIS_WEAPON: Tag = { type: 'Condition', vars: ['{Hand}Attack'] };

const POOL = '(life|mana|energy shield)';

// prettier-ignore
export const SENTENCES: readonly Sentence[] = [
  sentence('adds # to # @ damage', (least, most, type) => addedDamage(least, most, type)),
  sentence('# to # add(?:ed|itional) @ damage', (least, most, type) => addedDamage(least, most, type)),
  sentence('# to # added attack @ damage', (least, most, type) => addedDamage(least, most, type, { keywords: KEYWORD.Attack })),
  sentence('# to # @ thorns damage', (least, most, type) => addedDamage(least, most, type, { flags: FLAG.Thorns })),
  sentence('gain #% of (?:their )?(?:@ )?damage as extra @ damage', (share, from, to) => adds(`${asName(from)}DamageGainAs${asName(to)}`, share)),
  sentence('gain #% of damage as extra damage of all elements', (share) => ELEMENTS.flatMap((to) => adds(`DamageGainAs${to}`, share))),
  sentence('#% of (?:@ )?damage converted to @ damage', (share, from, to) => adds(`${asName(from)}DamageConvertTo${asName(to)}`, share)),
  sentence('#% of @ damage( from hits)? taken as @ damage', (share, from, hits, to) => adds(`${asName(from)}Damage${asName(hits)}TakenAs${asName(to)}`, share)),
  sentence('#% of armour also applies to @ damage', (share, to) => (to === 'elemental' ? ELEMENTS : [asName(to)]).flatMap((type) => adds(`ArmourAppliesTo${type}DamageTaken`, share))),
  sentence('gain deflection rating equal to #% of evasion rating', (share) => adds('EvasionGainAsDeflection', share)),
  sentence('(?:damage penetrates|penetrate) #% @ resistances?', (share, type) => adds(`${asName(type)}Penetration`, share)),
  sentence(`regenerate #% of (?:their )?maximum ${POOL} per second`, (share, pool) => adds(`${asName(pool)}RegenPercent`, share)),
  sentence(`regenerate # ${POOL} per second`, (rate, pool) => adds(`${asName(pool)}Regen`, rate)),
  sentence(`# ${POOL} regeneration per second`, (rate, pool) => adds(`${asName(pool)}Regen`, rate)),
  sentence(`lose #% of maximum ${POOL} per second`, (share, pool) => adds(`${asName(pool)}DegenPercent`, share)),
  sentence(`leech #% of physical attack damage as ${POOL}`, (share, pool) => adds(`PhysicalDamage${asName(pool)}Leech`, share, { flags: FLAG.Attack })),
  sentence(`grants # ${POOL} per enemy hit`, (gain, pool) => adds(`${asName(pool)}OnHit`, gain, { flags: FLAG.Hit, tags: [WITH_THIS_WEAPON] })),
  sentence(`# to (level) of all ((?:${GEM_TAG} ){1,2})?skill(?:s| gems)`, gemProperty),
  sentence('#% to (quality) of all skills', gemProperty),
  sentence(String.raw`fire (an|\d+) additional projectiles?`, (count) => adds('ProjectileCount', amount(count))),
  sentence(String.raw`bow attacks fire (an|\d+) additional arrows?`, (count) => adds('ProjectileCount', amount(count), { keywords: KEYWORD.Arrow })),
  sentence(String.raw`projectiles pierce (an|\d+) additional targets?`, (count) => adds('PierceCount', amount(count))),
  sentence(String.raw`loads (an|\d+) additional bolts?`, (count) => adds('CrossbowBoltCount', amount(count), { flags: FLAG.Crossbow, tags: [{ type: 'SkillType', skillTypes: [116] }] })),
  sentence(String.raw`(?:gain|grants) \d+ rage on (?:melee )?hit`, switches('Condition:CanGainRage')),
  sentence(String.raw`#% chance to gain onslaught for \d+ seconds on hit`, () => one('Condition:Onslaught', 'FLAG', 1, { flags: FLAG.Hit })),
  sentence('#% chance to poison on hit with this weapon', (chance) => adds('PoisonChance', chance, { flags: FLAG.Weapon, tags: [WITH_THIS_WEAPON] })),
  sentence('break #% increased armour', (share) => one('ArmourBreakPerHit', 'INC', share)),
  sentence('gain #% (increased|more) energy', (share, way) => one('MetaEnergy', way === 'more' ? 'MORE' : 'INC', share)),
  sentence('convert #% of requirements to (strength|dexterity|intelligence)', (share, to) => [...one('AttributeRequirementsConverted', 'FLAG', 1), ...adds(`AttributeRequirementsConvertedTo${asName(to)}`, share)]),
  sentence('equipment and skill gems have #% (increased|reduced) attribute requirements', (share, way) => one('GlobalAttributeRequirements', 'INC', way === 'reduced' ? -Number(share) : share)),
  sentence('has no attribute requirements', switches('NoAttributeRequirements')),
  sentence('equipment has no attribute requirements', () => one('GlobalItemAttributeRequirements', 'MORE', -100)),
  sentence('skill gems have no attribute requirements', () => one('GlobalGemAttributeRequirements', 'MORE', -100)),
  sentence('ignore attribute requirements to equip ([a-z ]+)', (kind) => one('IgnoreRequirementsOf', 'LIST', 1, { data: { value: kind } })),
  sentence('attribute requirements of gems can be satisi?fied by your highest attribute', switches('GemAttributeRequirementsSatisfiedByHighestAttribute')),
  sentence('triple attribute requirements of martial weapons', () => one('GlobalWeaponAttributeRequirements', 'MORE', 200)),
  sentence('inherent life granted by strength is halved', switches('HalvesLifeFromStrength')),
  sentence('has no accuracy penalty from range', () => one('NoAccuracyDistancePenalty', 'FLAG', 1, { tags: [WITH_THIS_WEAPON] })),
  sentence('you can wield two-handed axes, maces and swords in one hand', switches('GiantsBlood')),
  sentence('you can equip a focus while wielding a staff', switches('InstrumentsOfPower')),
  sentence('you can equip a non-unique sceptre while wielding a talisman', switches('LordOfTheWilds')),
  sentence('you can socket an additional copy of each lineage support gem, in different skills', () => adds('MaxLineageCount', 1)),
  sentence('can attack as though using a one handed mace while both of your hand slots are empty', switches('CanAttackAsOneHandMaceUnarmed')),
  sentence('you have no spirit', () => one('Spirit', 'OVERRIDE', 0)),
  sentence('cannot gain spirit from equipment', switches('CannotGainSpiritFromEquipment')),
  sentence('all bonuses from equipped amulet apply to your minions instead of you', switches('AmuletForMinions')),
  sentence('#% increased effect of bonuses gained from socketed jewel', (share) => one('SocketedJewelEffect', 'INC', share)),
  sentence('#% increased effect of jewel socket passive skills containing corrupted (magic|rare) jewels', (share, rarity) => one('JewelData', 'LIST', share, { data: { key: `corrupted${asName(rarity)}JewelIncEffect` } })),
  sentence('your maximum energy shield is equal to #% of your strength', (share) => one('EnergyShield', 'OVERRIDE', 1, { tags: [{ type: 'PercentStat', stats: ['Str'], percent: Number(share) }] })),
  sentence('reflects opposite ring', switches('ReflectsOppositeRing')),
  sentence(String.raw`\+1 ring slot`, switches('AdditionalRingSlot')),
  sentence('grants # additional skill slots?', (count) => adds('SkillSlots', count)),
  sentence('#% increased effect of (small|notable) passive skills in radius', (share, passives) => one('EffectInRadius', 'INC', share, { data: { passives } })),
  sentence('#% increased effect of socketed (rune|soul core)s', (share, kind) => one(`Socketed${asName(kind)}Effect`, 'INC', share)),
  // These say what can be done to an item, or what has been.
  sentence('(?:corrupted|mirrored|raven-touched|#% to maximum quality|can roll [a-z]+ modifiers)', () => []),
  sentence('(?:only [a-z ]+ can be socketed in this item|destroys all augment sockets on the item .+)', () => []),
  // What these do is settled on the tree, before there is a sheet.
  sentence('(?:allocates .+|# to any attribute)', () => []),
  sentence(String.raw`(?:grants \d+ passive skill points?|\d+ passive skill points become weapon set skill points)`, () => []),
  sentence('(?:sinister jewel socket|without being connected to your tree)', () => []),
];
