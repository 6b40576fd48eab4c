/** A gem's own numbers as short lines, for its card. */
import { atGemLevel } from '../../build/loadout/gems';
import type { Catalogue } from '../../game/catalogue';
import type { GemData } from '../../game/catalogue-data';
import type { SheetData } from '../../game/sheet-data';
import type { EffectData, EffectNumber, PartData } from '../../game/skill-data';
import { innermost } from '../../modifiers/modifier';
import { clampLevel, readStats, statValues, type GemStat, type Grade } from './gems/gem-stats';
import { minionLevelAt } from './gems/summon';
import { bearsOnDamage, wordsOfStat } from './labels';
import { lineOf, shown } from './modifier-words';

/** One skill that a gem grants, or one part of it. `title` is empty if the gem has only one. */
export interface GemSection {
  readonly title: string;
  readonly lines: readonly string[];
}

const RANGE = /^(Skill:(?:setOffHand)?)?(Physical|Lightning|Cold|Fire|Chaos)(Min|Max)$/;

/** A stat's first modifier says what it does; the rest say the same of warcries, totems and the like. */
function statLines(stats: readonly GemStat[], isSupport: boolean): string[] {
  const firsts = stats.flatMap(({ modifiers = [] }) => modifiers.slice(0, 1).map(innermost));
  return stats.flatMap(({ id, value: amount, modifiers }) => {
    const [modifier] = modifiers ?? [];
    if (!id || amount === 0) return [];
    if (!modifier) return !modifiers && (isSupport || bearsOnDamage(id)) ? wordsOfStat(id, amount) : [];
    const { name, kind, value } = innermost(modifier);
    // A switch has lost the stat's amount, which may be all that tells two tiers apart.
    if (kind === 'FLAG' && amount !== 1 && isSupport) return wordsOfStat(id, amount);
    const [, own, type, end] = RANGE.exec(name) ?? [];
    if (value === 0 || end === 'Min') return [];
    if (!type) return lineOf(modifier);
    const least = firsts.find((it) => it.name === name.replace(/Max$/, 'Min'))?.value ?? 0;
    return lineOf(modifier, `${own ? 'Deals' : 'Adds'} ${shown(least)} to ${shown(value)} ${type} Damage`);
  });
}

function numberLines(effect: EffectData, part: PartData, level: number): string[] {
  const at = (key: EffectNumber) => atGemLevel(effect.numbers[key] ?? [], level);
  const share = (change: number) => change && 100 + change;
  const rows: [label: string, value: number | undefined, unit: string][] = [
    ['Attack Damage', 100 * atGemLevel(part.baseMultiplier ?? [], level), '% of base'],
    ['Attack Speed', share(at('attackSpeedMultiplier')), '% of base'],
    ['Cast Time', part.flags.includes('spell') ? effect.castTime : 0, ' s'],
    ['Critical Hit Chance', atGemLevel(part.critChance ?? [], level), '%'],
    ['Cooldown', at('cooldown'), at('storedUses') > 1 ? ` s (${at('storedUses')} uses)` : ' s'],
    ['Cost Multiplier', effect.support && share(at('manaMultiplier')), '%'],
  ];
  return rows.flatMap(([label, value, unit]) => (value ? `${label}: ${shown(value)}${unit}` : []));
}

function linesOfPart(
  { skills, constants }: SheetData,
  effect: EffectData,
  part: PartData,
  { level, quality }: Grade,
) {
  const grade = { level: clampLevel(effect, level), quality };
  const stats = readStats(skills, part, statValues(effect, part, grade));
  return [
    ...(effect.minions ? [`Minion Level: ${minionLevelAt(grade.level, constants)}`] : []),
    ...numberLines(effect, part, grade.level),
    ...statLines(stats, effect.support !== undefined),
  ];
}

const effectsOf = ({ skills }: SheetData, gem: GemData): EffectData[] =>
  (skills.gems[gem.effectId]?.effects ?? []).flatMap((id) => skills.effects[id] ?? []);

/** What a support does to damage that no rule reads, and that its gain therefore leaves out. */
export function uncountedOfSupport({ sheet }: Catalogue, gem: GemData, level: number): string[] {
  const stats = effectsOf(sheet, gem).flatMap((effect) =>
    (effect.support ? effect.parts : []).flatMap((part) =>
      readStats(
        sheet.skills,
        part,
        statValues(effect, part, { level: clampLevel(effect, level), quality: 0 }),
      ),
    ),
  );
  return stats.flatMap(({ id, value, modifiers }) =>
    !modifiers && value !== 0 && bearsOnDamage(id) ? wordsOfStat(id, value) : [],
  );
}

/** A line that an earlier section has is not said again. */
export function gemLines({ sheet }: Catalogue, gem: GemData, grade: Grade): GemSection[] {
  const effects = effectsOf(sheet, gem);
  const said = new Set<string>();
  const isNew = (line: string) => !said.has(line) && said.add(line);
  const sections = effects.flatMap((effect) =>
    effect.parts.map((part) => ({
      title:
        effect.parts.length > 1 && part.label ? part.label : effect.hidden ? 'Socketed skills' : effect.name,
      lines: linesOfPart(sheet, effect, part, grade).filter(isNew),
    })),
  );
  const filled = sections.filter(({ lines }) => lines.length > 0);
  return filled.length === 1 ? filled.map(({ lines }) => ({ title: '', lines })) : filled;
}
