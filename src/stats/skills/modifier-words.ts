/** A gem's modifier in words. The tables have no wording for them. */
import { FLAG, innermost, KEYWORD, type Modifier, type Tag } from '../../modifiers/modifier';
import { roundTo } from '../core/arithmetic';

export const shown = (value: number): string => String(roundTo(value, 2));
const signed = (value: number): string => (value > 0 ? `+${shown(value)}` : shown(value));
const spaced = (name: string): string => name.replace(/^\w+:/, '').replace(/(?<=[a-z])(?=[A-Z0-9])/g, ' ');

/** The game's words for names that do not spell them out. */
const WORDS: readonly (readonly [RegExp, string])[] = [
  [/^Crit Chance/, 'Critical Hit Chance'],
  [/^Crit Multiplier/, 'Critical Damage Bonus'],
  [/^Enemy /, ''],
  [/Resist$/, 'Resistance'],
  [/Regen$/, 'Regeneration'],
  [/ Of /, ' of '],
  [/^DPS$/, 'Hits'],
];

const KINDS_OF_USE = ['Melee', 'Projectile', 'Area', 'Attack', 'Spell', 'Cast', 'Hit'] as const;
const AILMENTS = ['Ignite', 'Poison', 'Bleed'] as const;

function subjectOf({ name, flags = 0, keywords = 0 }: Modifier): string {
  const words = WORDS.reduce((text, [from, to]) => text.replace(from, to), spaced(name));
  const ailment = AILMENTS.find((it) => keywords & KEYWORD[it]);
  const uses = KINDS_OF_USE.filter((it) => flags & FLAG[it]);
  if (name === 'Speed' && uses.length === 0) return 'Skill Speed';
  return [...uses, ailment ? words.replace('Ailment', ailment) : words, flags & FLAG.Dot ? 'over time' : []]
    .flat()
    .join(' ');
}

/** Wordings by name. `#` is the amount, `$1` and `$2` what the pattern caught; an empty one leaves the line out. */
const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/^Skill:(\w+)Dot$/, 'Deals # $1 Damage per second'],
  [/^Skill:duration$/, 'Lasts # seconds'],
  [/^Skill:hitTimeOverride$/, 'Hits every # seconds'],
  [/^Skill:cannotBeEvaded$/, 'Cannot be Evaded'],
  [/^Skill:doubleHitsWhenDualWielding$/, 'Strikes with both weapons'],
  [
    /^(Skill:|Condition:|Dummy|SkillMovement|CanPerform|UnarmedRange|UsesWarcry|BaseRevive|Reviving|Umbral).*/,
    '',
  ],
  [/^(?:Skill)?(\w*)DamageConvertTo(\w+)$/, 'Converts #% of $1 Damage to $2'],
  [/^(?:Skill)?(\w*)DamageGainAs(\w+)$/, 'Gains #% of $1 Damage as Extra $2 Damage'],
  [/^(\w+)Penetration$/, 'Penetrates #% $1 Resistance'],
  [/^Total(Attack|Cast)Time$/, '+# seconds to Total $1 Time'],
  [/^CrossbowBoltCount$/, 'Bolts in a clip: #'],
  [/^ProjectileCount$/, 'Additional Projectiles: #'],
  [/^ChainCountMax$/, 'Chains: #'],
  [/^PierceCount$/, 'Targets Pierced: #'],
  [/^Active(\w+)Limit$/, '$1 Limit: #'],
];

function statement(modifier: Modifier): string {
  const { name, kind, value, data } = modifier;
  const size = shown(Math.abs(value));
  if (kind === 'INC') return `${size}% ${value < 0 ? 'reduced' : 'increased'} ${subjectOf(modifier)}`;
  if (kind === 'MORE' && name !== 'SkillMovementSpeed')
    return `${size}% ${value < 0 ? 'less' : 'more'} ${subjectOf(modifier)}`;
  const [pattern, phrase] = PHRASES.find(([known]) => known.test(name)) ?? [];
  if (pattern)
    return name
      .replace(pattern, phrase ?? '')
      .replace('#', shown(value))
      .replace('  ', ' ');
  if (kind === 'LIST')
    return typeof data?.key === 'string' ? `${signed(value)} to the skill's ${data.key}` : '';
  if (kind === 'FLAG') return subjectOf(modifier);
  return `${subjectOf(modifier)}: ${signed(value)}${/Chance|Resist|Percent|GainAs/.test(name) ? '%' : ''}`;
}

function qualifier(tag: Tag): string[] {
  const names = ('vars' in tag ? tag.vars : 'stats' in tag ? tag.stats : []).map(spaced).join(' or ');
  switch (tag.type) {
    case 'Condition':
    case 'ActorCondition':
      return names
        ? [`${tag.neg ? 'unless' : 'if'} ${tag.actor === 'enemy' ? 'the enemy is ' : ''}${names}`]
        : [];
    case 'Multiplier':
    case 'PerStat':
      return [`per ${tag.div && tag.div !== 1 ? `${tag.div} ` : ''}${names}`];
    case 'PercentStat':
      return [`as a percentage of ${names}`];
    case 'MultiplierThreshold':
    case 'StatThreshold':
      return [
        `with ${tag.equals ? 'exactly' : tag.upper ? 'at most' : 'at least'} ${tag.threshold ?? 'its limit of'} ${names}`,
      ];
    case 'DistanceRamp':
      return ['at best, by distance'];
    default:
      return [];
  }
}

/** Nothing for one that a gem's card leaves out. */
export function lineOf(outer: Modifier, text = statement(innermost(outer))): string[] {
  const tags = [...new Set([outer, innermost(outer)])].flatMap((it) => it.tags ?? []);
  const reach =
    outer.name === 'MinionModifier' ? 'Minions' : tags.find((tag) => tag.type === 'GlobalEffect')?.effectType;
  return text ? [[...(reach ? [`${spaced(reach)}:`] : []), text, ...tags.flatMap(qualifier)].join(' ')] : [];
}

export const wordsOfModifier = (modifier: Modifier): string =>
  lineOf(modifier)[0] ?? spaced(innermost(modifier).name).replace(/^./, (first) => first.toUpperCase());
