const LISTS = ['passives', 'inventory_slots', 'items'];
const PLAN_KEYS = ['targets', 'captures', 'gear'];

/** Whether parsed JSON is one of the game's `.build` files, which carry no format name. */
export function isGameBuild(json: unknown): boolean {
  if (typeof json !== 'object' || json === null || 'format' in json) return false;
  const { skills, ascendancy }: { skills?: unknown; ascendancy?: unknown } = json;
  const hasGemIds = JSON.stringify(skills ?? []).includes('"Metadata/');
  // The format has no class, but an author may add one. Then it takes what no plan would hold.
  if ('class' in json)
    return (hasGemIds || 'inventory_slots' in json) && !PLAN_KEYS.some((key) => key in json);
  return (
    LISTS.some((list) => list in json) ||
    hasGemIds ||
    (typeof ascendancy === 'string' && /^[A-Z][a-z]+\d[a-z]?$/.test(ascendancy) && !('targets' in json))
  );
}
