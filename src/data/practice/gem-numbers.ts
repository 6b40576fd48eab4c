/** The practice gems' numbers, by name. Stats are those of `stat-map.ts`. */

/** The same at every gem level, or worked out from it. */
export type Amount = number | ((level: number) => number);

export interface Part {
  readonly label?: string;
  readonly stats?: Readonly<Record<string, Amount>>;
  /** Beside those that its types imply. */
  readonly flags?: readonly string[];
  readonly baseMultiplier?: Amount;
}

export interface Numbers extends Part {
  readonly castTime?: number;
  readonly mana?: Amount;
  /** Upstream's own fields for each level. */
  readonly levels?: Readonly<Record<string, Amount>>;
  /** A stat, and what each point of quality adds to it. */
  readonly quality?: readonly [string, number];
  readonly otherParts?: readonly Part[];
  readonly minions?: readonly string[];
}

/** `first` at level 1, and a twentieth of it more at each level after. */
const growing = (first: number) => (level: number) => (first * (19 + level)) / 20;
const perLevel = (amount: number) => (level: number) => amount * level;

const attack = (multiplier: number, more?: Numbers): Numbers => ({
  baseMultiplier: growing(multiplier),
  mana: (level) => 4 + level,
  quality: ['more_damage_%', 0.5],
  ...more,
});

const hit = (type: string, least: number, most: number) => ({
  [`least_${type}_damage`]: perLevel(least),
  [`most_${type}_damage`]: perLevel(most),
});

const spell = (castTime: number, stats: Part['stats'], more?: Numbers): Numbers => ({
  castTime,
  stats,
  mana: (level) => 6 + 2 * level,
  quality: ['cast_speed_%', 0.5],
  ...more,
  levels: { critChance: 10, ...more?.levels },
});

const support = (stats: Part['stats'], manaMultiplier = 20): Numbers => ({
  stats,
  levels: { manaMultiplier },
});
const buff = (stats: Part['stats']): Numbers => ({ castTime: 0, stats });

export const GEM_NUMBERS: Readonly<Record<string, Numbers>> = {
  'Skull Rap': attack(1),
  'Ground Breaker': attack(1.5, {
    label: 'Slam',
    levels: { attackSpeedMultiplier: -25 },
    otherParts: [{ label: 'Aftershock', baseMultiplier: growing(0.5) }],
  }),
  'Falling Mountain': attack(4, { stats: { 'physical_to_fire_%': 60, extra_time_ms: 1000, lasts_ms: 4000 } }),
  'Wide Swing': attack(0.8, { stats: { strikes_with_both_weapons: 1 } }),
  'Bear Swipe': attack(1.2),
  'Door Knock': attack(1, {
    flags: ['shieldAttack'],
    stats: { least_shield_damage: perLevel(8), most_shield_damage: perLevel(12) },
    levels: { attackTime: 800, critChance: 5 },
  }),
  'Twin Arrows': attack(1, { stats: { projectiles: 2 } }),
  'Thunder Shaft': attack(1.2, { stats: { 'physical_to_lightning_%': 50 } }),
  'Heron Thrust': attack(1.3),
  'Winter Reed': attack(1.1, { stats: { 'physical_to_cold_%': 80 } }),
  'Keg Bolt': { mana: (level) => 8 + level, stats: { bolts: 4, base_deal_no_damage: 1 } },
  'Keg Bolt Blast': attack(1.4, { mana: 0, stats: { 'physical_to_fire_%': 50 } }),
  'Great Bellow': {
    castTime: 0.8,
    mana: 10,
    levels: { cooldown: 8 },
    stats: { 'cry_gain_as_fire_%': 40, cry_power_per_attack: 5, cry_most_power: 50, lasts_ms: 8000 },
  },
  'Cinder Dart': spell(0.8, hit('fire', 8, 12)),
  'Rime Ring': spell(1, hit('cold', 10, 16)),
  'Creeping Blight': spell(1, {
    chaos_damage_per_minute: perLevel(900),
    over_time_is_spell: 1,
    lasts_ms: 4000,
  }),
  'Sky Splitter': spell(1, hit('lightning', 10, 90), { levels: { cooldown: 3, storedUses: 2 } }),
  'Spark Post': spell(
    0.5,
    { ...hit('lightning', 1, 9), totems: 2, pulses_every_ms: 400 },
    { flags: ['totem'] },
  ),
  'Wand Spark': spell(0.7, hit('lightning', 1, 13)),
  'Brittle Word': {
    castTime: 0.5,
    mana: 12,
    stats: { 'curse_elemental_resistance_%': (level) => -19 - level },
  },
  'Bone Footmen': { castTime: 0, minions: ['BoneFootman'], quality: ['minion_life_%', 1] },
  'Thrall: {0}': { castTime: 0, minions: [] },
  'Ember Mantle': buff({ 'buff_fire_damage_%': (level) => 19 + level }),
  'Wind Cloak': buff({ 'buff_more_evasion_%': (level) => 9 + level }),
  'Glass Halo': buff({ aura_energy_shield: perLevel(10) }),
  'Cast on Stumble': buff({}),
  'Stumble Trigger': support({ 'more_damage_%': -20 }, 0),
  'Parting Blast': {
    levels: { cooldown: 2, storedUses: 2 },
    stats: { bursts_corpse: 1, 'corpse_life_dealt_%': 10 },
  },

  'Heft I': support({ 'more_melee_damage_%': 20 }),
  'Heft II': support({ 'more_melee_damage_%': 30 }),
  'Broad Reach I': support({ 'area_%': 30 }, 10),
  'Broad Reach II': support({ 'area_%': 45 }, 10),
  'Brisk I': support({ 'attack_speed_%': 15 }, 0),
  'Brisk II': support({ 'attack_speed_%': 25 }, 0),
  'Hasty Heft': support({ 'more_melee_damage_%': 10, 'attack_speed_%': 10 }),
  'Fan Out': support({ extra_projectiles: 2, 'more_damage_%': -25 }),
  Glib: support({ 'cast_speed_%': 20 }, 0),
  Tinderbox: support({ 'more_ignite_chance_%': 100 }),
  Prism: support({ 'penetration_%': 25 }),
  'Plain Steel': support({ 'bleed_chance_%': 50 }),
  Smoulder: support({ 'gain_as_fire_%': 20 }),
  Linger: support({ 'more_duration_%': 40 }),
  Drillmaster: support({ 'minion_more_damage_%': 25 }),
  'Own Two Hands': support({ 'accuracy_%': 50 }, 0),
  'Well Cut': support({ skill_levels: 1 }),
  'Calm Mind': support({ 'buff_mana_regeneration_%': 30 }, 0),
  // No rule reads the second of these, so it is an example of what a sheet lists as uncounted.
  "Grandmother's Wrath": support({ 'more_damage_%': 15, 'damage_+%_final_per_old_grudge': 5 }),
};
