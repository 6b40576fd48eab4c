import type { BaseData, ModData } from './catalogue-data';

/** Equal for lines that differ only in case, spacing and how their numbers are written or left out. */
export const modKey = (line: string): string =>
  line
    .toLowerCase()
    .replace(/\b[xn]\b|[^\p{L}]+/gu, ' ')
    .replace(/ +/g, ' ')
    .trim();

/** Finds the affixes behind a loosely worded line. */
export class ModIndex {
  private readonly byLine = new Map<string, ModData[]>();

  constructor(private readonly mods: readonly ModData[]) {
    for (const mod of mods) {
      for (const key of new Set(mod.lines.map(modKey))) {
        this.byLine.set(key, [...(this.byLine.get(key) ?? []), mod]);
      }
    }
  }

  /** Every affix with this line, on any base. None means that the wording is unknown. */
  giving(line: string): readonly ModData[] {
    return this.byLine.get(modKey(line)) ?? [];
  }

  rollingOn(base: BaseData): ModData[] {
    return this.mods.filter((mod) => rollsOn(mod, base));
  }
}

export const rollsOn = (mod: ModData, base: BaseData): boolean => mod.pools.includes(base.pool);
