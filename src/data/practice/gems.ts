import type { Gem, Skill, SkillType, Support } from './gem-tables';

const MACES = ['One Hand Mace', 'Two Hand Mace'];
const BLADES = ['One Hand Sword', 'Two Hand Sword', 'One Hand Axe', 'Two Hand Axe'];

const SPELL = ['Spell', 'Damage', 'Triggerable'] as const;
const AURA = ['Buff', 'Persistent', 'HasReservation'] as const;
const MINIONS = ['Minion', 'CreatesMinion', 'Persistent', 'HasReservation', 'MultipleReservation'] as const;

type Heading = readonly [name: string, attribute: Gem['attribute'], tier: number, description: string];
type Extras<T> = Partial<T & Pick<Gem, 'grants'>>;

function skill(
  [name, attribute, tier, description]: Heading,
  types: SkillType[],
  extras?: Extras<Skill>,
): Gem {
  return { name, attribute, tier, description, types, ...extras };
}

function support(
  [name, attribute, tier, description]: Heading,
  allow: SkillType[],
  extras?: Extras<Support>,
): Gem {
  return { name, attribute, tier, description, allow, ...extras };
}

const attack = (heading: Heading, weapons: string[], ...types: SkillType[]): Gem =>
  skill(heading, ['Attack', ...types], { weapons });

// prettier-ignore
export const GEMS: readonly Gem[] = [
  attack(['Skull Rap', 'str', 1, 'A quick blow that leaves a foe reeling.'], MACES, 'Melee', 'Physical'),
  attack(['Ground Breaker', 'str', 3, 'Cracks the ground in a wide wedge.'], MACES, 'Melee', 'Area', 'Slam', 'Physical'),
  attack(['Falling Mountain', 'str', 13, 'A slow, enormous slam.'], MACES, 'Melee', 'Area', 'Slam', 'Fire', 'Duration'),
  attack(['Wide Swing', 'str', 1, 'Cuts everything in front of you.'], BLADES, 'Melee', 'Area', 'Physical'),
  attack(['Bear Swipe', 'str', 1, 'Take the shape of a bear and lash out.'], ['Talisman'], 'Melee', 'Area', 'Physical'),
  skill(['Door Knock', 'str', 3, 'Drives your shield into a foe.'], ['Attack', 'Melee', 'Physical', 'RequiresShield']),
  attack(['Twin Arrows', 'dex', 1, 'Looses two arrows side by side.'], ['Bow'], 'Projectile', 'Physical'),
  attack(['Thunder Shaft', 'dex', 5, 'An arrow that bursts into sparks.'], ['Bow'], 'Projectile', 'Area', 'Lightning'),
  attack(['Heron Thrust', 'dex', 1, 'A long lunge with the point.'], ['Spear'], 'Melee', 'Physical'),
  attack(['Winter Reed', 'dex', 1, 'A sweep of the staff that chills.'], ['Staff'], 'Melee', 'Area', 'Cold'),
  skill(['Keg Bolt', 'str', 1, 'Loads bolts packed with powder.'], ['Attack', 'CrossbowAmmoSkill'], {
    weapons: ['Crossbow'],
    grants: [{ name: 'Keg Bolt Blast', description: 'The bolt bursts.', types: ['Attack', 'Projectile', 'Area', 'Fire', 'CrossbowSkill'], weapons: ['Crossbow'] }],
  }),
  skill(['Great Bellow', 'str', 3, 'A shout that steadies your next blows.'], ['Warcry', 'Area', 'Duration']),
  skill(['Cinder Dart', 'int', 1, 'Flings a burning coal.'], [...SPELL, 'Projectile', 'Fire']),
  skill(['Rime Ring', 'int', 3, 'Frost spreads out from your feet.'], [...SPELL, 'Area', 'Cold']),
  skill(['Creeping Blight', 'int', 5, 'A patch of rot that lingers.'], [...SPELL, 'Area', 'Chaos', 'Duration']),
  skill(['Sky Splitter', 'int', 9, 'Calls one great bolt from above.'], [...SPELL, 'Area', 'Lightning']),
  skill(['Spark Post', 'int', 5, 'Plants a totem that crackles.'], ['Spell', 'Damage', 'Area', 'Lightning']),
  skill(['Brittle Word', 'int', 3, 'A curse that lets the elements in.'], ['Spell', 'Area', 'Duration', 'AppliesCurse']),
  skill(['Bone Footmen', 'int', 1, 'Raises soldiers who fight at your side.'], [...MINIONS], { spirit: 30, minionTypes: ['Attack', 'Melee', 'Physical'] }),
  skill(['Thrall: {0}', 'int', 5, 'Binds a slain monster to your will.'], [...MINIONS], { minionTypes: ['Attack', 'Melee', 'Physical'] }),
  skill(['Ember Mantle', 'str', 4, 'Those you slay leave fire behind.'], [...AURA, 'Fire', 'Area'], { spirit: 30 }),
  skill(['Wind Cloak', 'dex', 4, 'Gusts turn blows aside.'], [...AURA], { spirit: 30 }),
  skill(['Glass Halo', 'int', 4, 'Your wards mend sooner.'], [...AURA], { spirit: 30 }),
  skill(['Cast on Stumble', 'int', 8, 'Casts the spells inside it when you are stunned.'], [...AURA, 'Meta'], {
    spirit: 60,
    grants: [{ name: 'Stumble Trigger', description: 'Triggers the spell.', allow: ['Spell', 'Triggerable', 'AND'], add: ['Triggered'] }],
  }),
  skill(['Sidestep', 'dex', 1, 'A short hop. It takes no supports.'], ['Buff'], { flags: { cannotBeSupported: true } }),
  skill(['Wand Spark', 'int', 0, 'The spark that every wand holds.'], [...SPELL, 'Projectile', 'Lightning'], { flags: { fromItem: true } }),

  support(['Heft I', 'str', 1, 'Melee skills hit harder.'], ['Melee']),
  support(['Heft II', 'str', 3, 'Melee skills hit much harder.'], ['Melee']),
  support(['Broad Reach I', 'int', 1, 'Areas are larger.'], ['Area']),
  support(['Broad Reach II', 'int', 3, 'Areas are much larger.'], ['Area']),
  support(['Brisk I', 'dex', 1, 'Attacks are faster.'], ['Attack']),
  support(['Brisk II', 'dex', 3, 'Attacks are much faster.'], ['Attack']),
  support(['Hasty Heft', 'str', 2, 'Melee attacks are a little faster and harder.'], ['Attack', 'Melee', 'AND'], { families: ['Heft', 'Brisk'] }),
  support(['Fan Out', 'dex', 1, 'Fires more projectiles.'], ['Projectile']),
  support(['Glib', 'int', 1, 'Spells that you cast yourself are faster.'], ['Spell'], { exclude: ['Triggered'] }),
  support(['Tinderbox', 'str', 1, 'Fire skills burn hotter.'], ['Fire']),
  support(['Prism', 'int', 2, 'Elemental skills pierce resistances.'], ['Fire', 'Cold', 'OR', 'Lightning', 'OR']),
  support(['Plain Steel', 'str', 1, 'Attacks with no fire in them draw blood.'], ['Attack', 'Fire', 'NOT', 'AND']),
  support(['Smoulder', 'str', 2, 'Hits leave embers, so the skill has a duration.'], ['Attack', 'Damage'], { add: ['Duration'] }),
  support(['Linger', 'int', 1, 'Effects last longer.'], ['Duration']),
  support(['Drillmaster', 'int', 1, 'Minions are braver.'], ['CreatesMinion']),
  support(['Own Two Hands', 'dex', 2, 'Attacks that you make yourself are surer.'], ['Attack'], { flags: { ignoreMinionTypes: true } }),
  support(['Well Cut', 'int', 2, 'A skill from a gem gains a level.'], [], { flags: { supportGemsOnly: true } }),
  support(['Calm Mind', 'int', 1, 'You regain Mana while the buff lasts.'], ['Persistent', 'Buff', 'AND'], { spirit: 10 }),
  support(['Parting Gift', 'str', 2, 'Melee kills end in a blast.'], ['Melee'], {
    grants: [{ name: 'Parting Blast', description: 'The slain foe bursts.', types: ['Damage', 'Area', 'Fire', 'Triggered'] }],
  }),
  support(["Grandmother's Wrath", 'str', 0, 'An old grudge, handed down.'], ['Attack', 'Damage'], { flags: { isLineage: true } }),
];
