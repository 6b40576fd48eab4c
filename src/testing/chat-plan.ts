/** A clean plan for the practice world, with the kinds of text that careless reading damages. */
export const CHAT_PLAN = {
  format: 'poe2-agent-plan',
  version: 1,
  name: 'Élan’s hammer 🔨',
  class: 'Warrior',
  ascendancy: 'Ironbound',
  notes:
    "Take “Heavy Hand”, then the smith's road: {slow} [but sure].\nSee https://example.com/a?b // 100% + more??? ~~~",
  captures: [
    {
      level: 24,
      name: 'Act 1',
      targets: ['Heavy Hand', { node: 'Iron Hide', note: 'The ‘safe’ pick' }],
      skills: [{ gem: 'Skull Rap', level: 3, supports: ['Heft I', 'Brisk I'] }],
      gear: [
        { slot: 'weapon1', base: 'Worn Cudgel', rarity: 'magic' },
        { slot: 'body', base: 'Worn Breastplate', mods: ['+# to maximum Life'] },
        { slot: 'helmet', base: 'Worn Kettle Helm' },
      ],
    },
    {
      level: 60,
      respec: false,
      targets: ['Mountain Stance', { node: 'Bell Breaker', set: 'set1' }],
      skills: [{ gem: 'Ground Breaker' }],
    },
  ],
};
