/** Whether the main skill works: it deals damage, can be paid for, and is of a level to match the character. */
import { bestGemLevel } from '../../build/loadout/gems';
import { isGranted } from '../../build/loadout/granted';
import { finding, type Finding } from '../../findings/finding';
import { changeSkill, skillPlace } from '../../findings/loadout-fixes';
import { findGem } from '../../game/catalogue';
import { levelOrMax } from '../../game/points';
import { figure } from '../../stats/core/names';
import { evaluate, type Figures } from '../../stats/evaluate';
import { figureIn, formatFigure } from '../../stats/figures';
import type { Prepared } from '../../stats/prepare';
import { payCosts } from '../../stats/skills/damage/cost';
import { modsOf } from '../../stats/skills/gems/active-skill';
import type { CaptureStudy } from '../study';
import { culpritsOf, type Allowance } from './parts';

const LIFE_COST = figure('LifeCost');

/** Gem levels. Fewer are the ordinary lag of a character who has yet to find the next uncut gem. */
const FAR_UNDER = 5;

const dealsDamage = ({ skill }: Figures): boolean => Boolean(skill?.dps) || Boolean(skill?.averageDamage);

/** What one use of the main skill costs, if the character has less than that. */
function unpaidCost(prepared: Prepared): string | undefined {
  const { main } = prepared.roster;
  const { character, skill } = evaluate(prepared);
  if (!main || !skill) return undefined;
  const mods = modsOf(main.skill, prepared.mods);
  payCosts(mods);
  const life = mods.count(LIFE_COST);
  const said = (cost: number, pool: number, name: string) =>
    `${Math.ceil(cost)} ${name}, and the character has ${formatFigure('life', pool)}`;
  if (life >= character.life) return said(life, character.life, 'Life');
  return skill.manaCost > character.mana ? said(skill.manaCost, character.mana, 'Mana') : undefined;
}

function lowLevel({ loadout, prepared }: CaptureStudy, at: number): Finding[] {
  const { capture, catalogue } = loadout;
  const skill = capture.skills[at];
  const gem = skill && findGem(catalogue, skill);
  if (!gem || skill.level === undefined || capture.level === null || isGranted(loadout, skill)) return [];
  const level = bestGemLevel(gem, capture.level);
  if (level - skill.level < FAR_UNDER) return [];
  const raised = evaluate(prepared, { skills: capture.skills.with(at, { ...skill, level }) });
  const [now, then] = [figureIn(evaluate(prepared), 'dps'), figureIn(raised, 'dps')];
  if (now > 0 && then <= now) return [];
  const gain =
    now > 0
      ? ` That would raise its DPS from ${formatFigure('dps', now)} to ${formatFigure('dps', then)}.`
      : '';
  const message = `${skill.gem} is at gem level ${skill.level}, and a character of level ${levelOrMax(capture.level)} can use ${level}.${gain}`;
  // With no level of its own a gem keeps up with every capture that inherits it.
  const fix = changeSkill('Let it level with the character', skillPlace(loadout, at), { level: null });
  return [
    finding('skill.low-level', message, {
      place: { capture: loadout.index, skill: at, field: 'level' },
      fixes: [fix],
    }),
  ];
}

export function mainSkillFaults(study: CaptureStudy, allowance: Allowance): Finding[] {
  const { loadout, prepared, sheet } = study;
  const main = prepared.roster.main?.skill;
  // A skill with no weapon to suit it has a finding of its own.
  if (!main?.skill || main.unusable) return [];
  const at = loadout.capture.skills.indexOf(main.skill);
  const place = { capture: loadout.index, skill: at };
  const faults = lowLevel(study, at);

  if (!dealsDamage(evaluate(prepared))) {
    const { cause, fixes } = culpritsOf(
      study,
      allowance,
      (it) => it.roster.main?.skill.id === main.id && dealsDamage(evaluate(it)),
    );
    const isVouched = sheet.skills.some((it) => it.main && it.uncounted.length === 0);
    if (cause || isVouched)
      faults.push(
        finding('skill.no-damage', `${main.name}, the main skill, deals 0 damage.${cause}`, { place, fixes }),
      );
  }
  const cost = unpaidCost(prepared);
  if (cost) {
    const { cause, fixes } = culpritsOf(study, allowance, (it) => !unpaidCost(it));
    faults.push(
      finding('skill.cost', `${main.name} cannot be paid for: it costs ${cost}.${cause}`, { place, fixes }),
    );
  }
  return faults;
}
