/** A plan's JSON, for a Warrior unless `fields` says otherwise. */
export const warriorPlan = (fields: object = {}) => ({
  format: 'poe2-agent-plan',
  version: 1,
  class: 'Warrior',
  ...fields,
});
