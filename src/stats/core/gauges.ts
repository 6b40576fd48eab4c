/** A modifier's tags, compiled once into a function of the store that is asked. */
import type { Modifier, Tag } from '../../modifiers/modifier';
import { conditionId, figureId, multiplierId, type Names } from './names';
import type { Store } from './store';

/** What `value` comes to for this store and its scope. NaN if the modifier does not apply. */
export type Gauge = (mods: Store, value: number) => number;

type Reader = (mods: Store) => number;
type TagOf<Type> = Extract<Tag, { type: Type }>;
type Limits = Omit<TagOf<'PerStat'>, 'type' | 'stats'>;
type Threshold = Omit<TagOf<'StatThreshold'>, 'type' | 'stats'>;

export const DISTANCE_UNKNOWN = 'DistanceUnknown';

const DISTANCE = [multiplierId('enemyDistance')];
const NO_DISTANCE = [conditionId(DISTANCE_UNKNOWN)];

/** Keeps 0.3 / 0.1 from counting as 2. */
const SLACK = 1e-4;

function actorOf(mods: Store, actor: string | undefined): Store | undefined {
  if (actor === undefined) return mods;
  if (actor === 'enemy') return mods.enemy;
  if (actor === 'parent') return mods.owner;
  if (actor === 'player') return mods.isEnemy ? mods.enemy : (mods.owner ?? mods);
  return undefined;
}

function counter(vars: readonly string[], actor?: string): Reader {
  const names = vars.map(multiplierId);
  return (mods) => {
    const whose = actorOf(mods, actor);
    return whose ? (whose.override(names) ?? whose.count(names)) : NaN;
  };
}

function figures(stats: readonly string[], actor?: string): Reader {
  const names = stats.map(figureId);
  return (mods) => (actorOf(mods, actor) ?? mods).count(names);
}

const fixedOr = (amount: number, name: string | undefined, actor?: string): Reader =>
  name === undefined ? () => amount : counter([name], actor);

const when =
  (holds: (mods: Store) => boolean, neg = false): Gauge =>
  (mods, value) =>
    holds(mods) === neg ? NaN : value;

function scaledBy(times: Reader, tag: Limits, base = 0): Gauge {
  const most = tag.globalLimit ?? Infinity;
  if (tag.limit === undefined && tag.limitVar === undefined) {
    return (mods, value) => Math.min(value * times(mods) + base, most);
  }
  const limit = fixedOr(tag.limit ?? 0, tag.limitVar);
  if (tag.limitTotal) return (mods, value) => Math.min(value * times(mods) + base, limit(mods), most);
  if (tag.limitNegTotal) return (mods, value) => Math.max(value * times(mods) + base, limit(mods));
  return (mods, value) => Math.min(value * Math.min(times(mods), limit(mods)) + base, most);
}

function wholeTimes(amount: Reader, each: Reader): Reader {
  return (mods) => Math.floor(amount(mods) / (each(mods) || 1) + SLACK);
}

function atThreshold(amount: Reader, tag: Threshold): Gauge {
  const threshold = fixedOr(tag.threshold ?? 0, tag.thresholdVar, tag.thresholdActor ?? tag.actor);
  if (tag.equals) return when((mods) => amount(mods) === threshold(mods));
  return when((mods) => (tag.upper ? amount(mods) <= threshold(mods) : amount(mods) >= threshold(mods)));
}

function rampAt(ramp: TagOf<'DistanceRamp'>['ramp'], distance: number): number {
  const next = ramp.findIndex(([at]) => at >= distance);
  const [from, to] = [ramp[next - 1], ramp.at(next)];
  if (!from || !to) return to?.[1] ?? 0;
  return from[1] + ((to[1] - from[1]) * (distance - from[0])) / (to[0] - from[0]);
}

/** The condition that holds while a slot has an item of some rarity. */
export const wearing = (slot: string, rarity = ''): string => `Wearing:${slot}:${rarity}`.toLowerCase();

function conditionGauge(names: Names, actor: string | undefined, neg?: boolean): Gauge {
  return when((mods) => actorOf(mods, actor)?.holds(names) ?? false, neg);
}

function tagGauge(tag: Tag): Gauge | undefined {
  switch (tag.type) {
    case 'Condition':
    case 'ActorCondition':
      return conditionGauge(tag.vars.map(conditionId), tag.actor, tag.neg);
    case 'ItemCondition':
      return conditionGauge([conditionId(wearing(tag.itemSlot, tag.rarityCond))], undefined, tag.neg);
    case 'Multiplier': {
      const times = wholeTimes(counter(tag.vars, tag.actor), () => tag.div ?? 1);
      return scaledBy(tag.invert ? (mods) => 1 / (times(mods) || Infinity) : times, tag, tag.base);
    }
    case 'PerStat':
      return scaledBy(wholeTimes(figures(tag.stats, tag.actor), fixedOr(tag.div ?? 1, tag.divVar)), tag);
    case 'PercentStat': {
      const amount = figures(tag.stats, tag.actor);
      const percent = fixedOr(tag.percent ?? 100, tag.percentVar);
      const share: Reader = (mods) => (amount(mods) * percent(mods)) / 100;
      const gauge = scaledBy(tag.floor ? (mods) => Math.floor(share(mods)) : share, tag);
      return (mods, value) => Math.ceil(gauge(mods, value));
    }
    case 'MultiplierThreshold':
      return atThreshold(counter(tag.vars, tag.actor), tag);
    case 'StatThreshold':
      return atThreshold(figures(tag.stats, tag.actor), tag);
    case 'SkillType':
      return when(({ scope }) => tag.skillTypes.some((type) => scope.skill?.types.has(type)), tag.neg);
    case 'SkillName': {
      const names = new Set(tag.skillNames.map((name) => name.toLowerCase()));
      return when(({ scope }) => names.has(scope.skill?.name.toLowerCase() ?? ''), tag.neg);
    }
    case 'SkillId':
      return when(({ scope }) => scope.skill !== undefined && scope.skill.id === tag.skillId);
    case 'BaseFlag':
      return when(({ scope }) => scope.skill?.baseFlags?.has(tag.baseFlag) ?? false, tag.neg);
    case 'SlotName':
      return when(({ scope }) => tag.slotNames.includes(scope.slot ?? ''), tag.neg);
    case 'ModFlagOr':
      return when(({ scope }) => (scope.flags & tag.modFlags) !== 0);
    case 'DistanceRamp':
      return (mods, value) =>
        mods.holds(NO_DISTANCE) ? NaN : value * rampAt(tag.ramp, mods.count(DISTANCE));
    case 'Unknown':
      return () => NaN;
    // These say where a modifier goes, which is settled before it reaches a store.
    case 'Global':
    case 'GlobalEffect':
    case 'SlotNumber':
    case 'DisablesItem':
      return undefined;
  }
}

/** A condition or count that depends on itself takes no part in deciding itself. */
function withoutLoops(gauge: Gauge): Gauge {
  let busy = false;
  return (mods, value) => {
    if (busy) return NaN;
    busy = true;
    const result = gauge(mods, value);
    busy = false;
    return result;
  };
}

const both =
  (first: Gauge, second: Gauge): Gauge =>
  (mods, value) => {
    const result = first(mods, value);
    return Number.isNaN(result) ? NaN : second(mods, result);
  };

/** As a chance to double what consuming a charge gives does, on average. */
function raiseOf(tag: Tag): Gauge[] {
  if (!('scalar' in tag) || tag.scalar === undefined) return [];
  const percent = counter([tag.scalar]);
  return [(mods, value) => value * (1 + (percent(mods) + (tag.scalarBase ?? 0)) / 100)];
}

export function gaugeOf({ name, tags }: Modifier): Gauge | undefined {
  const gauges = tags?.flatMap((tag) => [tagGauge(tag) ?? [], raiseOf(tag)].flat());
  if (!gauges?.length) return undefined;
  const gauge = gauges.reduce(both);
  return name.includes(':') ? withoutLoops(gauge) : gauge;
}
