/** What a player may say of the fight, and the modifiers that each answer gives. */
import type { Modifier } from '../../modifiers/modifier';
import { count, during, handedOn, mod, state } from '../core/entry';
import { isSkillCount, SKILL_STATES } from '../skills/gems/readings';

const words = (text: string): string[] => text.trim().split(/\s+/);

/** The character's states that no passive or item decides. So is all that happened "recently". */
const STATES = new Set(
  words(`FullLife LowLife FullMana LowMana FullEnergyShield LowEnergyShield HaveEnergyShield Moving Stationary
  Sprinting InDodgeRoll Channelling Shapeshifted ShapeshiftToAnimal ShapeshiftToHuman Surrounded AtCloseRange
  Leeching LeechingLife LeechingMana LeechingEnergyShield UsingFlask UsingLifeFlask UsingManaFlask UsingCharm
  NoLifeFlaskUsesLeft OnConsecratedGround OnChilledGround OnIgnitedGround OnShockedGround Bleeding Poisoned Ignited
  Burning Chilled Frozen Shocked Electrocuted Blinded Cursed Maimed Hindered Pinned Immobilised HaveTotem
  CritInPast8Sec KilledShockedLast3Seconds EnergyShieldRechargePastTwoSec AilmentConsumed FreezeConsumed
  IgniteConsumed ShockConsumed`),
);

const ENEMY_STATES = new Set(
  words(`Bleeding Poisoned Ignited Burning Chilled Frozen Shocked Electrocuted Blinded Dazed Maimed Hindered Pinned
  Immobilised Slowed Stunned HeavyStunned Crushed Intimidated Unnerved Debilitated Taunted Cursed Marked Moving
  FullLife LowLife Isolated RareOrUnique OnChilledGround OnShockedGround OnConsecratedGround`),
);

/** Counts that no passive or item decides, beside those of what happened "recently". */
const COUNTS = new Set(
  words(`NearbyEnemies NearbyAlly BlockedPast10Sec BoltsReloadedPastSixSeconds BoltsReloadedPastEightSeconds
  DifferentAmmoFired DifferentGrenadeFired Tailwind`),
);

export const isChosenState = (name: string, ofEnemy: boolean): boolean =>
  name.endsWith('Recently') || SKILL_STATES.includes(name) || (ofEnemy ? ENEMY_STATES : STATES).has(name);

export const isChosenCount = (name: string): boolean =>
  name.endsWith('Recently') || COUNTS.has(name) || isSkillCount(name);

export interface Effects {
  readonly own?: readonly Modifier[];
  readonly enemy?: readonly Modifier[];
}

/** `amount` is 1 for what is only on or off. */
export type Meaning = (amount: number) => Effects;

const states = (names: string) => words(names).map((name) => state(name));
const own =
  (names: string): Meaning =>
  () => ({ own: states(names) });
const enemy =
  (names: string): Meaning =>
  () => ({ enemy: states(names) });
const counted =
  (name: string, most = Infinity, implied = ''): Meaning =>
  (amount) => ({
    own: [count(name, Math.min(amount, most)), ...(implied ? states(implied) : [])],
  });
const onEnemy =
  (name: string): Meaning =>
  (amount) => ({ enemy: [count(name, amount)] });
const set =
  (name: string): Meaning =>
  (amount) => ({ own: [mod(name, 'OVERRIDE', amount)] });
const enemyBase =
  (name: string): Meaning =>
  (amount) => ({ enemy: [mod(name, 'BASE', amount)] });

const ofMinions =
  (name: string): Meaning =>
  () => ({ own: [handedOn(state(name))] });
/** Each of these states means that `implied` holds too. */
const implying = (implied: string, names: string): Record<string, Meaning> =>
  Object.fromEntries(words(names).map((name) => [name, own(`${name} ${implied}`)]));
const unresisting =
  (element: string): Meaning =>
  () => ({ enemy: [mod(`${element}Resist`, 'OVERRIDE', 0)] });
const whirling =
  (element: string, ailment: string): Meaning =>
  () => ({ own: states(`WhirlwindBuff${element}`), enemy: states(ailment) });
const exposed =
  (element: string): Meaning =>
  () => ({ enemy: [state(`Exposed${element}`)] });

/** Keys of `Settings.conditions` that say more than their own name. */
export const CONDITIONS: Readonly<Record<string, Meaning>> = {
  CritRecently: own('CritRecently SkillCritRecently CritInPast8Sec'),
  ...implying('CritInPast8Sec', 'SkillCritRecently CritWithHeraldSkillRecently'),
  ...implying('HitRecently', 'HitSpellRecently HitMeleeRecently HitProjectileRecently'),
  ...implying(
    'BeenHitRecently',
    `StunnedRecently BeenSavageHitRecently HitBySpellDamageRecently HitByFireDamageRecently
    HitByColdDamageRecently HitByLightningDamageRecently TakenFireDamageFromEnemyHitRecently`,
  ),
  ...implying('BlockedRecently', 'ParriedRecently BlockedAttackRecently BlockedSpellRecently'),
  ...implying('UsedMovementSkillRecently', 'UsedTravelSkillRecently'),
  ...implying('Leeching', 'LeechingLife LeechingMana LeechingEnergyShield'),
  OnBurningGround: own('OnBurningGround Burning'),
  OnChilledGround: own('OnChilledGround Chilled'),
  OnIgnitedGround: own('OnIgnitedGround Ignited'),
  OnShockedGround: own('OnShockedGround Shocked'),
  OldSpear: own('SpearOlderThanHalfSecond'),
  HitsAlwaysHeavyStun: own('AlwaysHeavyStunning'),
  OpenWeaknessEnemyPresence: own('OpenWeaknessEnemyPresence'),
  EnemyHasOpenWeakness: own('EnemyHasOpenWeakness'),
  BleedAggravated: enemy('BleedAggravated'),
  EnemyFrozen: enemy('Frozen Immobilised'),
  EnemyPinned: () => ({
    enemy: [...states('Pinned Immobilised StunnedRecently'), mod('CannotEvade', 'FLAG', 1)],
  }),
  EnemyChilledByYourHits: enemy('ChilledByYourHits Chilled'),
  EnemyExitedPresenceRecently: enemy('ExitedPresenceRecently EnteredPresenceRecently'),
  EnemyElectrocuted: enemy('Electrocuted Immobilised'),
  EnemyHeavyStunned: enemy('HeavyStunned Immobilised'),
  EnemyOnChilledGround: enemy('OnChilledGround Chilled'),
  EnemyOnShockedGround: enemy('OnShockedGround Shocked'),
  EnemyArmourBroken: () => ({
    enemy: [state('ArmourFullyBroken', { type: 'Condition', vars: ['ArmourPartlyBroken'], neg: true })],
  }),
  EnemyFireResZero: unresisting('Fire'),
  EnemyColdResZero: unresisting('Cold'),
  EnemyLightningResZero: unresisting('Lightning'),
  EnemyCriticalWeakness: enemy('ApplyCriticalWeakness'),
  EnemyFireExposure: exposed('Fire'),
  EnemyColdExposure: exposed('Cold'),
  EnemyLightningExposure: exposed('Lightning'),
};

/** The same for `Settings.counts`. */
export const TALLIES: Readonly<Record<string, Meaning>> = {
  Rage: counted('RageStack'),
  Combo: counted('ComboStacks'),
  SoulEater: counted('SoulEaterStack'),
  Channelling: counted('ChannellingTime', Infinity, 'Channelling'),
  BeenHitRecently: counted('BeenHitRecently', Infinity, 'BeenHitRecently'),
  KilledRecently: counted('KilledRecently', Infinity, 'KilledRecently'),
  CorpseConsumedRecently: counted('CorpseConsumedRecently', Infinity, 'ConsumedCorpseRecently'),
  StunnedRecently: (amount) => ({ own: [count('StunnedRecently', amount, during('StunnedRecently'))] }),
  WarcryUsedRecently: (amount) => ({
    own: [count('WarcryUsedRecently', amount, during('UsedWarcryRecently'))],
  }),
  FragileRegrowth: counted('FragileRegrowthCount', 10),
  CurrentEnergyShield: counted('CurrentEnergyShield', Infinity, 'UseCurrentEnergyShield'),
  NearbyRareOrUniqueEnemies: (amount) => ({
    own: [count('NearbyEnemies', amount)],
    enemy: states('NearbyRareOrUniqueEnemy'),
  }),
  CurrentManaPercentage: counted('CurrentManaPercentage', 100),
  SummonedMinion: set('Multiplier:SummonedMinion'),
  MinionsInPresence: set('Multiplier:MinionPresenceCount'),
  WarcryPower: set('WarcryPower'),
  WitheredStackCount: onEnemy('WitheredStack'),
  IncisionStackCount: onEnemy('IncisionStack'),
  FaerieFireStackCount: onEnemy('FaerieFireStack'),
  ArmourBreak: (amount) => ({ enemy: [state('ArmourPartlyBroken'), mod('Armour', 'BASE', -amount)] }),
  PoisonOnSelf: counted('PoisonStacks', Infinity, 'Poisoned'),
  BleedsOnEnemy: onEnemy('BleedStacks'),
  IgniteOnEnemy: onEnemy('IgniteStacks'),
  PoisonOnEnemy: onEnemy('PoisonStacks'),
  CurseExpiredOnEnemy: onEnemy('CurseExpired'),
};

/** The same for `Settings.options`, which keep Path of Building's names. */
export const OPTIONS: Readonly<Record<string, Meaning>> = {
  usePowerCharges: own('UsePowerCharges'),
  useFrenzyCharges: own('UseFrenzyCharges'),
  useEnduranceCharges: own('UseEnduranceCharges'),
  overridePowerCharges: set('PowerCharges'),
  overrideFrenzyCharges: set('FrenzyCharges'),
  overrideEnduranceCharges: set('EnduranceCharges'),
  buffOnslaught: own('Onslaught'),
  buffArcaneSurge: own('ArcaneSurge'),
  buffUnholyMight: own('UnholyMight'),
  minionBuffOnslaught: ofMinions('Onslaught'),
  minionbuffUnholyMight: ofMinions('UnholyMight'),
  minionsConditionFullLife: ofMinions('FullLife'),
  bannerPlanted: own('BannerPlanted'),
  bannerValour: counted('ValourStacks'),
  parryActive: own('ParryActive'),
  flameWallAddedDamage: own('FlameWallAddedDamage'),
  flameWallInfused: own('FlameWallInfused'),
  momentumDamage: own('Moved2m'),
  clashCondition: own('EnemyHigherLifePercent'),
  eldritchEmpowermentSacrifice: own('EldritchEmpowermentSacrifice'),
  eyeOfWinterCold: own('EyeOfWinterCold'),
  eyeOfWinterFire: own('EyeOfWinterFire'),
  eyeOfWinterLightning: own('EyeOfWinterLightning'),
  twisterCold: own('TwisterCold'),
  twisterFire: own('TwisterFire'),
  twisterLightning: own('TwisterLightning'),
  whirlwindBuffCold: whirling('Cold', 'Chilled'),
  whirlwindBuffFire: whirling('Fire', 'Ignited'),
  whirlwindBuffLightning: whirling('Lightning', 'Shocked'),
  whirlwindStages: (amount) => ({
    own: [
      count('WhirlwindStages', Math.min(amount, 4)),
      count('WhirlwindStageAfterFirst', Math.min(amount - 1, 3)),
    ],
  }),
  vortexCastOnFrostbolt: own('CastOnFrostbolt'),
  targetBrandedEnemy: own('TargetingBrandedEnemy'),
  companionInPresence: () => ({ own: [state('CompanionInPresence', during('HaveCompanion'))] }),
  inDemonForm: () => ({
    own: [state('DemonForm', { type: 'StatThreshold', stats: ['Life'], threshold: 2 })],
  }),
  demonFormStacks: (amount) => ({ own: [count('DemonFlameStacks', amount, during('DemonForm'))] }),
  sigilOfPowerStages: counted('SigilOfPowerStage'),
  windDancerStacks: counted('WindDancerStacks'),
  scavengedPlatingStacks: counted('ScavengedPlatingStacks'),
  configResonanceCount: counted('ResonanceCount', 300),
  configMistRavenCount: counted('MistRavenCount', 30),
  configBossFaceBroken: counted('BossFaceBroken'),
  purpleFlameStacks: counted('PurpleFlamesCount', 10),
  unwillingOfferingPower: counted('UnwillingOfferingPower'),
  stoicismSeconds: counted('StoicismSeconds', 20, 'UsingStoicism'),
  SecondsSinceInevitableCrit: counted('SecondsSinceInevitableCrit'),
  conditionStationary: counted('StationarySeconds', Infinity, 'Stationary'),
  conditionCorruptingCryStages: (amount) => ({ own: [count('CorruptingCryStageAfterFirst', amount - 1)] }),
  conditionShockEffect: enemyBase('ShockVal'),
  conditionEnemyChilledEffect: enemyBase('ChillVal'),
  ShockStacks: onEnemy('ShockStacks'),
  enemyCriticalWeaknessStacks: (amount) => ({
    enemy: [mod('SelfCritChance', 'BASE', Math.min(amount, 20) / 2, during('ApplyCriticalWeakness'))],
  }),
  enemyMultiplierEnemyPresenceSeconds: onEnemy('EnemyPresenceSeconds'),
  enemyPhysicalReduction: enemyBase('PhysicalDamageReduction'),
  enemyBlockChance: enemyBase('BlockChance'),
  GamblesprintMovementSpeed: (amount) => ({
    own: [mod('MovementSpeed', 'INC', amount, during('HaveGamblesprint'))],
  }),
  enemyDistance: counted('enemyDistance'),
  skillChainCount: (amount) => ({ own: [mod('ChainCount', 'BASE', amount)] }),
  skillForkCount: (amount) => ({ own: [mod('ForkedCount', 'BASE', amount)] }),
  skillPierceCount: (amount) => ({ own: [mod('PiercedCount', 'BASE', amount)] }),
  TotemsSummoned: (amount) => ({ own: [mod('TotemsSummoned', 'OVERRIDE', amount), state('HaveTotem')] }),
  // Each element has its turn a third of the time, unless one is chosen: 2 lightning, 3 cold, 4 fire.
  elementalConfluxElement: (choice) => ({
    own: ['Lightning', 'Cold', 'Fire'].map((element, at) =>
      count(`ElementalConflux${element}Effect`, choice === 1 ? 3 : Number(choice === at + 2)),
    ),
  }),
};

export const USUAL_OPTIONS: Readonly<Record<string, number | boolean>> = {
  enemyDistance: 20,
  GamblesprintMovementSpeed: 20,
  targetBrandedEnemy: true,
  companionInPresence: true,
  inDemonForm: true,
  demonFormStacks: 10,
  sigilOfPowerStages: 1,
  purpleFlameStacks: 10,
  SecondsSinceInevitableCrit: 10,
  ShockStacks: 1,
  enemyCriticalWeaknessStacks: 20,
  conditionCorruptingCryStages: 10,
  elementalConfluxElement: 1,
};

export const USUAL_COUNTS: Readonly<Record<string, number>> = {
  DifferentAmmoFired: 1,
  DifferentGrenadeFired: 1,
  StunnedRecently: 1,
  WarcryUsedRecently: 1,
  CurrentEnergyShield: 100,
  CurrentManaPercentage: 100,
};

export const MEANINGS = { conditions: CONDITIONS, counts: TALLIES, options: OPTIONS };
export type SettingGroup = keyof typeof MEANINGS;

const SET_BY_SETTINGS = new Set(
  Object.values(MEANINGS)
    .flatMap((table) => Object.values(table).map((meaning) => meaning(1)))
    .flatMap(({ own = [], enemy = [] }) => [...own, ...enemy].map(({ name }) => name)),
);

export const isSetBySettings = (name: string): boolean => SET_BY_SETTINGS.has(name);
