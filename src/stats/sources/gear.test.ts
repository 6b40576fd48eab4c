import { describe, expect, it } from 'vitest';
import type { Item } from '../../build/build';
import { runesFor } from '../../build/loadout/runes';
import { modFor, tiersOf } from '../../build/loadout/tiers';
import { itReal, nodeId, practiceGame, realGame } from '../../testing/games';
import { allocated, item, skill } from '../../testing/loadout';
import { real, sourcesWith, wearing } from '../../testing/sources';

describe('an item’s own figures', () => {
  it('raise a weapon by its local lines and its quality, and leave the rest to the character', () => {
    const lines = [
      '50% increased Physical Damage',
      'Adds 2 to 5 Physical Damage',
      'Adds 3 to 7 Fire Damage',
      '10% increased Attack Speed',
      '+1.5% to Critical Hit Chance',
      '12% increased Fire Damage',
    ];
    const { pieces, inc } = wearing(real('weapon1', 'Worn Post Maul', lines, { quality: 20 }));
    // (10 + 2) × 1.5 × 1.2 = 21.6, and (22 + 5) × 1.5 × 1.2 = 48.6.
    expect(pieces.get('Weapon 1')?.weapon).toMatchObject({
      damage: { Physical: [22, 49], Fire: [3, 7] },
      rate: 1.43,
      critChance: 6.5,
    });
    expect([inc('PhysicalDamage'), inc('FireDamage')]).toEqual([0, 12]);
  });

  it('keep a weapon’s accuracy for the hand that holds it', () => {
    const { entries } = wearing(real('offhand1', 'Worn Cudgel', ['+80 to Accuracy Rating']));
    expect(entries.find(({ value }) => value === 80)?.modifier?.tags).toEqual([
      { type: 'Condition', vars: ['OffHandAttack'] },
    ]);
  });

  it('raise armour by its local lines, but not by global ones', () => {
    const lines = [
      '+17 to Armour',
      '40% increased Armour',
      '20% increased Armour, Evasion and Energy Shield',
      '30% increased Global Armour',
    ];
    const { pieces, inc, base } = wearing(real('body', 'Worn Breastplate', lines, { quality: 10 }));
    // (33 + 17) × 1.6 × 1.1
    expect(pieces.get('Body Armour')?.armour?.Armour).toBe(88);
    expect([inc('Armour'), base('Figure:ArmourOnBody Armour'), base('MovementSpeed')]).toEqual([
      30, 88, -0.05,
    ]);
  });

  it('raise a shield’s block, a sceptre’s Spirit and an item’s needs', () => {
    const { pieces, base, inc } = wearing(
      real('weapon1', 'Worn Mourning Sceptre', ['25% increased Spirit']),
      real('offhand1', 'Sturdy Door Shield', [
        '30% increased Block chance',
        '25% reduced Attribute Requirements',
      ]),
    );
    expect(pieces.get('Weapon 2')).toMatchObject({ armour: { BlockChance: 32 }, needs: { str: 18 } });
    expect([base('Spirit'), inc('Spirit')]).toEqual([125, 0]);
  });
});

describe('gear', () => {
  it('counts the set in hand, and no line that is switched off', () => {
    const gear = [
      real('weapon1', 'Worn Cudgel', ['+5 to Strength']),
      {
        ...real('weapon2', 'Worn Cudgel', []),
        lines: [{ text: '+7 to Strength' }, { text: '+9 to Strength', disabled: true as const }],
      },
    ];
    expect(sourcesWith({ gear, settings: { weaponSet: 'set2' } }).base('Str')).toBe(7);
  });

  it('names the item and the line of each modifier, and lists what it cannot read', () => {
    const { entries, unread } = wearing(
      real('ring1', 'Ember Ring', ['+30 to maximum Life', 'Hums quietly'], { name: 'Dawn Loop' }),
    );
    expect(entries.find(({ value }) => value === 30)).toMatchObject({
      line: '+30 to maximum Life',
      source: { name: 'Dawn Loop', slot: 'ring1' },
    });
    expect(unread).toMatchObject([{ text: 'Hums quietly', source: { name: 'Dawn Loop' } }]);
  });

  it('mirrors and raises a ring, rounding down, and ignores a third without its slot', () => {
    const { base } = wearing(
      real('ring1', 'Ember Ring', ['Reflects opposite Ring']),
      real('ring2', 'Ember Ring', ['+30 to maximum Life']),
      real('ring3', 'Ember Ring', ['+500 to maximum Life']),
      real('belt', 'Twine Belt', ['25% increased bonuses gained from left Equipped Ring']),
    );
    expect(base('Life')).toBe(37 + 30);
  });

  it('counts the sockets filled in the item that asks', () => {
    const runes = ['Cinder Rune', 'Anvil Rune'];
    expect(
      wearing(real('body', 'Worn Gown', ['+10 to maximum Life per Socket filled'], { runes })).base('Life'),
    ).toBe(20);
  });

  it('gives a keystone once, however many name it', () => {
    const gear = [real('ring1', 'Ember Ring', ['Paper Heart']), real('ring2', 'Ember Ring', ['Paper Heart'])];
    expect(sourcesWith({ gear }).more('Life')).toBe(0.5);
    expect(sourcesWith({ gear, nodes: allocated(nodeId('Paper Heart')) }).more('Life')).toBe(0.5);
  });

  it('hands the amulet to minions when a line says so', () => {
    const { base, entries } = sourcesWith({
      gear: [real('amulet', 'Lark Amulet', ['+30 to maximum Life'])],
      settings: { customLines: ['All bonuses from Equipped Amulet apply to your Minions instead of you'] },
    });
    expect(base('Life')).toBe(0);
    expect(entries.flatMap(({ inner }) => inner?.value ?? [])).toEqual([30]);
  });

  it('counts a limb, and a jewel in an item only while that is worn', () => {
    const extra = (place: string, life: number) => ({
      place,
      real: true as const,
      lines: [{ text: `+${life} to maximum Life` }],
    });
    const extraGear = [
      extra('Leg 1', 1),
      extra('Gloves Jewel Socket 1', 10),
      extra('Helmet Jewel Socket 1', 100),
    ];
    const life = (properties: string[]) => {
      const gloves = { ...real('gloves', 'Worn Mittens', []), properties };
      return sourcesWith({ gear: [gloves], settings: { extraGear } }).base('Life');
    };
    // Other gloves, put on in their place, have no socket for the jewel.
    expect([life(['Sockets: J']), life([])]).toEqual([11, 1]);
  });

  it('counts a charm only while it is in use and has a slot', () => {
    const resistance = (inUse: boolean, ...belt: Item[]) =>
      wearing(item('charm', 'Salamander Charm', { inUse }), ...belt).base('FireResist');
    const belt = item('belt', 'Twine Belt');
    expect([resistance(true, belt), resistance(false, belt), resistance(true)]).toEqual([25, 0, 0]);
  });

  itReal('strengthens each legacy for every duplicate', () => {
    const lines = [
      'Legacy of Granite',
      'Legacy of Jade',
      'Legacy of Jade',
      "All Mage's Legacies have 30% increased effect per duplicate Mage's Legacy you have",
    ];
    const { base } = sourcesWith({ gear: [real('belt', 'Utility Belt', lines)] }, {}, realGame());
    expect([base('Armour'), base('Evasion')]).toEqual([2600, 2600]);
  });
});

describe('planned gear', () => {
  const life = (level: number, wish: string) =>
    sourcesWith({ level, gear: [item('helmet', 'Worn Hood', { mods: [wish] })] });

  it.each([
    [10, '+# to maximum Life', 23],
    [20, '+# to maximum Life', 23],
    [50, '+# to maximum Life', 45],
    [50, 'life', 45],
    [10, '+(60-80) to maximum Life', 70],
    [10, '+60-80 to maximum Life', 70],
    [10, '+55+ to maximum Life', 55],
  ])('at level %i takes "%s" for %i, and says so', (level, wish, amount) => {
    expect(life(level, wish).base('Life')).toBe(amount);
    expect(life(level, wish).said('assumed')).toEqual([`+${amount} to maximum Life`]);
  });

  it('lists as uncounted a wish that cannot roll, or that has no room', () => {
    const mods = [
      '#% increased Spell Damage',
      ...['Fire', 'Cold', 'Lightning', 'Chaos'].map((it) => `+#% to ${it} Resistance`),
    ];
    expect(wearing(item('helmet', 'Worn Hood', { mods })).said('unread')).toEqual([
      '#% increased Spell Damage',
      '+#% to Chaos Resistance',
    ]);
  });

  it('gives a unique its middle rolls, but for those that are stated', () => {
    const { base, said } = wearing(
      item('ring1', 'Frost Ring', { name: 'Widow’s Promise', mods: ['+48 to maximum Life'] }),
    );
    expect([base('ColdResist'), base('Life'), said('unread')]).toEqual([20, 48, []]);
    expect(wearing(item('ring1', 'Frost Ring', { name: 'Widow’s Promise' })).said('assumed')).toEqual([
      'Its middle rolls',
    ]);
  });

  it('gives each rune the line for where it is socketed', () => {
    const { pieces, base } = wearing(
      item('weapon1', 'Worn Cudgel', { runes: ['Cinder Rune'] }),
      item('boots', 'Worn Moccasins', { runes: ['cinder rune'] }),
    );
    expect([pieces.get('Weapon 1')?.weapon?.damage.Fire, base('FireResist')]).toEqual([[4, 6], 10]);
  });

  it('raises a rune in an item that says so, and takes a stated roll for a unique’s implicit', () => {
    const mods = ['50% increased effect of Socketed Runes'];
    expect(
      wearing(item('boots', 'Worn Moccasins', { mods, runes: ['Cinder Rune'] })).base('FireResist'),
    ).toBe(15);
    const ring = item('ring1', 'Frost Ring', { name: 'Widow’s Promise', mods: ['+24% to Cold Resistance'] });
    expect(wearing(ring).base('ColdResist')).toBe(24);
  });

  it('supposes a plain weapon that suits the skill, though not for an import', () => {
    const gem = practiceGame().catalogue.gems.find(({ weapons }) => weapons?.join() === 'Bow')!;
    const capture = { level: 30, skills: [skill(gem.name)] };
    expect(sourcesWith(capture).said('assumed')).toEqual([
      'A plain Sturdy Yew Bow, since the skills need one',
    ]);
    expect(sourcesWith(capture, { origin: 'import' }).pieces.size).toBe(0);
  });

  it('knows a mod’s tiers and the runes that fit a base', () => {
    const { catalogue } = practiceGame();
    const [hood, ring] = ['Worn Hood', 'Ember Ring'].map((name) => catalogue.baseNames.find(name)!);
    expect(tiersOf(modFor(catalogue, 'Life', hood)!.mod, hood)[0]).toEqual({
      rank: 1,
      level: 50,
      affix: 'prefix',
      lines: ['+(45-90) to maximum Life'],
    });
    expect([hood!, ring!].map((base) => runesFor(catalogue, base).map(({ name }) => name))).toEqual([
      ['Cinder Rune', 'Anvil Rune'],
      [],
    ]);
  });
});
