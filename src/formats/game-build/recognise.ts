const LISTS = ['passives', 'inventory_slots', 'items'];

/** Whether parsed JSON is one of the game's `.build` files, which carry no format name. */
export function isGameBuild(json: unknown): boolean {
  if (typeof json !== 'object' || json === null || 'format' in json || 'class' in json) return false;
  const { skills, ascendancy }: { skills?: unknown; ascendancy?: unknown } = json;
  return (
    LISTS.some((list) => list in json) ||
    JSON.stringify(skills ?? []).includes('"Metadata/') ||
    (typeof ascendancy === 'string' && /^[A-Z][a-z]+\d[a-z]?$/.test(ascendancy) && !('targets' in json))
  );
}
