/** The targets, supports and items of a capture, each ready to be tried without. */
import { itemTitle, type KnownItem } from '../../build/loadout/items';
import type { Fix, Place } from '../../findings/finding';
import { itemPlace, removeItem, removeSupports, skillPlace } from '../../findings/loadout-fixes';
import { listOf } from '../../game/words';
import type { Modifier } from '../../modifiers/modifier';
import type { Entry, Source } from '../../stats/core/entry';
import { withSupport } from '../../stats/gains';
import { changed, type Prepared } from '../../stats/prepare';
import { uncountedOfPassive } from '../../stats/sheet';
import type { ActiveSkill } from '../../stats/skills/gems/active-skill';
import { TYPE } from '../../stats/skills/gems/skill-types';
import type { CaptureStudy } from '../study';
import { dropTarget } from './points';

/** Something that the build could do without. */
export interface Part {
  readonly kind: 'target' | 'support' | 'gear';
  readonly name: string;
  readonly place: Place;
  readonly removal: Fix;
  /** All that it gives. Absent if some of that is left out of the sheet. */
  readonly modifiers: readonly Modifier[] | undefined;
  /** What trying without it costs, in evaluations. */
  readonly cost: number;
  readonly without: (prepared: Prepared) => Prepared;
  /** A quicker guess at the same, which is enough to show that it helps. */
  readonly roughlyWithout?: (prepared: Prepared) => Prepared;
}

/** By what has to be prepared again. */
export const COST = { passive: 1, skills: 8, everything: 25 };

const modifiersIn = (entries: readonly Entry[]): Modifier[] =>
  entries.flatMap(({ modifier }) => modifier ?? []);

export function targetsOf({ loadout, prepared }: CaptureStudy): Part[] {
  const { capture, tree, index } = loadout;
  return capture.targets.flatMap(({ node }): Part | [] => {
    const passive = tree.nodes.get(node);
    if (!passive || passive.kind === 'attribute' || passive.kind === 'socket') return [];
    const { entries, unread, reshapes } = prepared.sources.passive(node);
    const isCounted = unread.length + uncountedOfPassive(prepared, node).length === 0;
    return {
      kind: 'target',
      name: passive.name,
      place: { capture: index, node },
      removal: dropTarget(loadout, node, passive.name),
      modifiers: isCounted ? modifiersIn(entries) : undefined,
      cost: reshapes ? COST.everything : COST.passive,
      without: (it) => changed(it, { remove: [node] }),
    };
  });
}

/** The figures say nothing of what else a skill is for, nor of how often a trigger fires. */
const isForDamage = ({ damaging, minion, untimed, main, types }: ActiveSkill): boolean =>
  damaging && !minion && !untimed && (main || !(types.has(TYPE.Movement) || types.has(TYPE.Persistent)));

export function supportsOf({ loadout, sets }: CaptureStudy): Part[] {
  return loadout.capture.skills.flatMap((skill, at) => {
    const granted = sets.flatMap(({ roster }) => roster.skills.filter((it) => it.skill === skill));
    return skill.supports.flatMap(({ gem, disabled }, support): Part | [] => {
      const isOwn = ({ source }: { source: Source }) => source.kind === 'gem' && source.name === gem;
      const helped = granted.filter(({ entries }) => entries.some(isOwn));
      if (disabled || helped.length === 0) return [];
      const isCounted =
        !granted.some((it) => it.gem === gem || it.unread.some(isOwn)) && helped.every(isForDamage);
      return {
        kind: 'support',
        name: `${gem} on ${skill.gem}`,
        place: { capture: loadout.index, skill: at, support },
        removal: removeSupports(`Remove ${gem}`, { ...skillPlace(loadout, at), support, was: gem }),
        modifiers: isCounted
          ? modifiersIn(helped.flatMap(({ entries }) => entries.filter(isOwn)))
          : undefined,
        cost: COST.skills,
        without: (it) => changed(it, withSupport(it, at, support, null)),
      };
    });
  });
}

/** A weapon is what skills are used with, and flasks and charms work outside the figures. */
const isOptional = ({ item, base }: KnownItem): boolean =>
  base !== undefined && !/^(weapon|flask|charm)/.test(item.slot);

export function itemsOf({ loadout, sets }: CaptureStudy): Part[] {
  return loadout.gear.filter(isOptional).flatMap(({ item, index }): Part | [] => {
    const isOwn = ({ source }: { source: Source }) =>
      source.slot === item.slot && source.node === item.socket;
    const entries = sets.flatMap(({ sources }) => sources.entries.filter(isOwn));
    if (entries.length === 0) return [];
    const name = itemTitle(item);
    return {
      kind: 'gear',
      name,
      place: { capture: loadout.index, item: index },
      removal: removeItem(itemPlace(loadout, index), `Remove ${name}`),
      modifiers: sets.some(({ sources }) => sources.unread.some(isOwn)) ? undefined : modifiersIn(entries),
      cost: COST.everything,
      without: (it) => changed(it, { gear: loadout.capture.gear.toSpliced(index, 1) }),
      roughlyWithout: (it) => ({ ...it, mods: it.mods.fork().remove(it.sources.entries.filter(isOwn)) }),
    };
  });
}

/** Counts the preparations and evaluations of the sheet that one review may still spend on trials. */
export class Allowance {
  constructor(private left: number) {}

  /** False once it has run out. */
  spend(amount = 1): boolean {
    this.left -= amount;
    return !this.spent;
  }

  get spent(): boolean {
    return this.left < 0;
  }
}

const MOST_CULPRITS = 3;

/** The parts whose removal alone would mend a fault, as a sentence and as fixes. */
export function culpritsOf(
  study: CaptureStudy,
  allowance: Allowance,
  isMended: (without: Prepared) => boolean,
  prepared = study.prepared,
) {
  const culprits = [...supportsOf(study), ...targetsOf(study), ...itemsOf(study)]
    .filter((part) => allowance.spend(part.cost) && isMended(part.without(prepared)))
    .slice(0, MOST_CULPRITS);
  const names = listOf(
    culprits.map(({ name }) => name),
    'or',
  );
  return {
    cause: names && ` Doing without ${names} would mend that.`,
    fixes: culprits.map(({ removal }) => removal),
  };
}
