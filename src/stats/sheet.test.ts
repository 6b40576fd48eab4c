import { describe, expect, it } from 'vitest';
import { warrior } from '../testing/character';
import { nodeId } from '../testing/games';
import { allocated, item, passivesOfKind, skill } from '../testing/loadout';
import { FLAG } from '../modifiers/modifier';
import { during, mod } from './core/entry';
import { evaluate } from './evaluate';
import { explain } from './explain';
import { changed } from './prepare';
import { settingsInUse } from './settings-in-use';
import { sheetOf, uncountedOfPassive } from './sheet';

const skills = [skill('Skull Rap'), skill('Cinder Dart')];
const gear = [item('weapon1', 'Worn Post Maul')];
const rounded = (figures) =>
  JSON.parse(
    JSON.stringify([figures.character, figures.skill], (_, value) =>
      typeof value === 'number' ? +value.toPrecision(9) : value,
    ),
  );

describe('a change', () => {
  it('gives what starting again would, and leaves the original alone', () => {
    const ids = [...warrior().loadout.tree.nodes.values()]
      .filter(({ asc, kind }) => !asc && kind !== 'start')
      .map(({ id }) => id);
    const every = (step, from) => ids.filter((_, at) => at % step === from);
    for (let from = 0; from < 9; from++) {
      const held = every(9, from);
      const prepared = warrior({ skills, gear, nodes: allocated(...held) });
      const before = evaluate(prepared);
      const change = { add: every(31, from + 1), remove: every(4, from % 4) };
      const after = [...new Set([...held.filter((id) => !change.remove.includes(id)), ...change.add])];
      expect(rounded(evaluate(prepared, change))).toEqual(
        rounded(evaluate(warrior({ skills, gear, nodes: allocated(...after) }))),
      );
      expect(evaluate(prepared)).toEqual(before);
    }
  });

  it("moves a travel passive's attribute, and may follow another change", () => {
    const [id] = passivesOfKind('attribute');
    const strong = changed(warrior(), { add: [id], attributes: { [id]: 'str' } });
    expect(evaluate(strong).character).toMatchObject({ str: 20, int: 7 });
    expect(evaluate(strong, { attributes: { [id]: 'int' } }).character).toMatchObject({ str: 15, int: 12 });
    expect(evaluate(strong, { remove: [id] }).character.str).toBe(15);
    expect(evaluate(strong, { gear }).character.str).toBe(20);
  });

  it('takes other skills and other gear', () => {
    const prepared = warrior({ skills, gear });
    const other = { skills: [skill('Skull Rap', ['Heft I'])], gear: [item('weapon1', 'Worn Cudgel')] };
    for (const change of [{ skills: other.skills }, other]) {
      expect(rounded(evaluate(prepared, change))).toEqual(
        rounded(evaluate(warrior({ skills, gear, ...change }))),
      );
    }
  });

  it('ignores a passive that does not exist', () => {
    expect(evaluate(warrior(), { add: [-1], remove: [-2] })).toEqual(evaluate(warrior()));
  });
});

describe('an explanation', () => {
  it('has the steps of a figure, and what feeds each', () => {
    const steps = explain(warrior({ lines: ['50% increased maximum Life'] }), 'life');
    expect(
      steps.map(({ label, value, terms }) => [label, value, terms.map(({ source }) => source.name)]),
    ).toEqual([
      ['Base', 166, ['Level 10', 'Strength']],
      ['Multiplier', 1.5, ['Custom lines']],
      ['Maximum', 249, []],
    ]);
  });

  it("calls a shield's slot the off hand", () => {
    const steps = explain(warrior({ gear: [item('offhand1', 'Sturdy Door Shield')] }), 'armour');
    expect(steps.map(({ label }) => label)).toContain('Off hand');
  });

  it("ends in the sheet's figure, for any skill", () => {
    const prepared = warrior({ skills, gear });
    const wanted = sheetOf(prepared).skills.map(({ dps }) => expect.closeTo(dps));
    expect([0, 1].map((at) => explain(prepared, 'dps', at).at(-1).value)).toEqual(wanted);
  });
});

describe('what is uncounted', () => {
  const leftOut = (outfit) => {
    const sheet = sheetOf(warrior({ skills, gear, ...outfit }));
    return [sheet, ...sheet.skills].map(({ uncounted }) => uncounted.length);
  };

  it('goes on the sheet or on the skills that it could bear on', () => {
    expect(leftOut({})).toEqual([0, 0, 0]);
    expect(leftOut({ lines: ['Gain 5 Armour for each grudge you hold'] })).toEqual([1, 0, 0]);
    expect(leftOut({ lines: ['Spells deal double damage on a Tuesday'] })).toEqual([0, 0, 1]);
    expect(leftOut({ lines: ['The stars are right'] })).toEqual([1, 1, 1]);
    expect(leftOut({ lines: ['Flasks taste of plums'] })).toEqual([0, 0, 0]);
  });

  it('includes a modifier that no mechanic reads, or whose condition nothing decides', () => {
    expect(leftOut({ own: [{ ...mod('MoonlitEdge', 'INC', 5), flags: FLAG.Attack }] })).toEqual([0, 1, 0]);
    expect(leftOut({ own: [mod('Life', 'INC', 5, during('UnderFullMoon'))] })).toEqual([1, 0, 0]);
    expect(leftOut({ own: [mod('Life', 'INC', 5, during('KilledRecently'))] })).toEqual([0, 0, 0]);
  });

  it("includes an import's setting that the engine has no rule for", () => {
    expect(leftOut({ settings: { options: { buffAdrenaline: true } } })).toEqual([1, 1, 1]);
    expect(leftOut({ settings: { options: { buffAdrenaline: false, enemyFireResist: 10 } } })).toEqual([
      0, 0, 0,
    ]);
  });

  it('is known of a passive that is not held', () => {
    const prepared = warrior();
    expect(uncountedOfPassive(prepared, nodeId('Iron Hide'))).toEqual([]);
    const odd = [...prepared.loadout.tree.nodes.keys()].find(
      (id) => uncountedOfPassive(prepared, id).length > 0,
    );
    const sheet = sheetOf(changed(warrior({ skills, gear }), { add: [odd] }));
    const listed = [sheet, ...sheet.skills].flatMap(({ uncounted }) => uncounted);
    expect(listed).toEqual(expect.arrayContaining(uncountedOfPassive(prepared, odd)));
  });
});

it('offers no setting for what using the main skill makes so', () => {
  const own = [mod('Damage', 'INC', 5, during('HitRecently'))];
  const keys = (outfit) => settingsInUse(warrior({ own, ...outfit })).map(({ key }) => key);
  expect(keys({})).toContain('HitRecently');
  expect(keys({ skills, gear })).not.toContain('HitRecently');
});

it('offers only the settings that a build asks about', () => {
  const keys = (...own) => settingsInUse(warrior({ own })).map(({ key }) => key);
  const chilled = { type: 'ActorCondition', actor: 'enemy', vars: ['Chilled'] };
  const asked = keys(
    mod('Damage', 'INC', 5, during('KilledRecently')),
    mod('Damage', 'INC', 5, chilled),
    mod('PowerChargesMax', 'BASE', 1),
  );
  expect(asked.filter((key) => !keys().includes(key))).toEqual([
    'EnemyChilled',
    'KilledRecently',
    'usePowerCharges',
  ]);
});

it.each([1e300, -1e300, -100, 0.001])('gives finite figures when every amount is %d', (value) => {
  const names =
    'Life Mana EnergyShield Armour Evasion Str Speed Damage DamageTaken BlockChance ElementalResist LifeRegen Ward'.split(
      ' ',
    );
  for (const kind of ['BASE', 'INC', 'MORE']) {
    const { character, skills: all } = sheetOf(
      warrior({ skills, gear, own: names.map((name) => mod(name, kind, value)) }),
    );
    const figures = [character, ...all].flatMap(Object.values).filter((it) => typeof it === 'number');
    expect(figures.filter((it) => !Number.isFinite(it))).toEqual([]);
  }
});
