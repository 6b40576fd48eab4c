/** Which of the fight's settings make any difference to a build, so that a page offers only those. */
import type { Modifier } from '../modifiers/modifier';
import {
  isChosenCount,
  isChosenState,
  MEANINGS,
  USUAL_COUNTS,
  USUAL_OPTIONS,
  type SettingGroup,
} from './fight/circumstances';
import { readsOf, type Read } from './honesty/reads';
import type { Prepared } from './prepare';
import { countFor, SKILL_COUNTS } from './skills/gems/timings';

/** A key of `Settings.conditions`, `.counts` or `.options`. */
export interface Setting {
  readonly group: SettingGroup;
  readonly key: string;
  readonly label: string;
  /** Its value when the settings are silent, which also says whether it is a switch or a number. */
  readonly usual: boolean | number;
}

/** The engine itself reads these, so they matter to any build that has a modifier with such a name. */
const READ_BY_ENGINE: Readonly<Record<string, RegExp>> = {
  EnemyShocked: /./,
  buffOnslaught: /Onslaught/,
  buffArcaneSurge: /ArcaneSurge/,
  buffUnholyMight: /UnholyMight/,
  usePowerCharges: /PowerCharge|TotalCharges/,
  useFrenzyCharges: /FrenzyCharge|TotalCharges/,
  useEnduranceCharges: /EnduranceCharge|TotalCharges/,
  Rage: /CanGainRage|RageRegen/,
  Tailwind: /CanHaveTailwind/,
  EnemyArmourBroken: /ArmourBreak|BrokenArmour/,
  EnemyCriticalWeakness: /CriticalWeakness/,
  EnemyFireExposure: /FireExposureChance|InflictExposure/,
  EnemyColdExposure: /ColdExposureChance|InflictExposure/,
  EnemyLightningExposure: /LightningExposureChance|InflictExposure/,
  WitheredStackCount: /CanWither/,
  NearbyRareOrUniqueEnemies: /NearbyRareOrUniqueEnemy/,
  bannerValour: /Valour/,
};

/** "useFrenzyCharges" is "Use frenzy charges". */
function labelOf(key: string): string {
  const words = key
    .replace(/^(?:config|condition|buff)(?=[A-Z])/, '')
    .replace(/(?<=[a-z])(?=[A-Z\d])|(?<=\d)(?=[A-Z])/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

/** A key drops the spaces of a skill's name, so "OrbofStormsTriggersPerMinute" needs the name to be read. */
function withSkillNamed(setting: Setting, skillNames: readonly string[]): Setting {
  for (const name of skillNames)
    for (const what of Object.values(SKILL_COUNTS))
      if (setting.key === countFor(name, what))
        return { ...setting, label: `${name} ${labelOf(what).toLowerCase()}` };
  return setting;
}

function settingOf(group: SettingGroup, key: string): Setting {
  const takesAmount = group === 'counts' || (MEANINGS[group][key]?.length ?? 0) > 0;
  const usual = (group === 'counts' ? USUAL_COUNTS : USUAL_OPTIONS)[key] ?? (takesAmount ? 0 : false);
  return { group, key, label: labelOf(key), usual };
}

/** The setting that is named after a condition or count, if the player decides it. */
function namesake({ name, ofEnemy }: Read): Setting[] {
  const [kind, key = ''] = name.split(':');
  if (kind === 'Multiplier') return !ofEnemy && isChosenCount(key) ? [settingOf('counts', key)] : [];
  return kind === 'Condition' && isChosenState(key, ofEnemy)
    ? [settingOf('conditions', ofEnemy ? `Enemy${key}` : key)]
    : [];
}

export function settingsInUse({ mods, roster }: Prepared): Setting[] {
  const entries = [...mods.everything(), ...roster.skills.flatMap((skill) => skill.entries)];
  const modifiers: Modifier[] = [
    ...entries.flatMap(({ modifier, source }) => (source.kind === 'setting' ? [] : (modifier ?? []))),
    ...roster.skills.flatMap(({ buffs }) => buffs.flatMap((buff) => buff.modifiers)),
  ];
  const reads = modifiers.flatMap((modifier) => readsOf(modifier).flat());
  const mentioned = [...modifiers, ...reads].map(({ name }) => name).join();
  const isRead = (set: readonly Modifier[], ofEnemy: boolean) =>
    set.some(({ name }) => reads.some((read) => read.name === name && read.ofEnemy === ofEnemy));

  // Using the main skill makes these hold, whatever the settings say.
  const settled = new Set(roster.main?.states.map(({ modifier }) => modifier?.name));
  const named = reads.filter(({ name, ofEnemy }) => ofEnemy || !settled.has(name)).flatMap(namesake);
  const tabled = (['conditions', 'counts', 'options'] as const).flatMap((group) =>
    Object.entries(MEANINGS[group]).flatMap(([key, meaning]) => {
      // The first modifier of a row is what it says; the rest only follow from that.
      const { own = [], enemy = [] } = meaning(1);
      const isAsked = own.length > 0 ? isRead(own.slice(0, 1), false) : isRead(enemy.slice(0, 1), true);
      const matters = isAsked || READ_BY_ENGINE[key]?.test(mentioned);
      return matters ? settingOf(group, key) : [];
    }),
  );
  const byKey = new Map([...named, ...tabled].map((setting) => [`${setting.group}/${setting.key}`, setting]));
  const skillNames = roster.skills.map(({ name }) => name);
  return [...byKey.values()]
    .map((it) => withSkillNamed(it, skillNames))
    .sort((a, b) => a.label.localeCompare(b.label, 'en'));
}
