import { z } from 'zod';

/** The upstream files were Lua tables, where an empty object is written as `[]`. */
export const orEmpty = <T extends z.ZodType>(shape: T) =>
  z.preprocess(
    (value) => (value === undefined || (Array.isArray(value) && !value.length) ? {} : value),
    shape,
  );

export const table = <T extends z.ZodType>(value: T) => orEmpty(z.record(z.string(), value));

/** A table keyed by numbers from 1, which may be written as an array padded with nulls. */
export const numbered = <T extends z.ZodType>(value: T) =>
  z.preprocess(
    (written) =>
      Array.isArray(written)
        ? Object.fromEntries(written.flatMap((it: unknown, index) => (it === null ? [] : [[index + 1, it]])))
        : written,
    table(value),
  );

export const nameSet = table(z.boolean()).transform((set) => Object.keys(set).filter((key) => set[key]));
const typeSet = numbered(z.boolean()).transform((set) => Object.keys(set).map(Number));
const numbers = z.array(z.number()).default([]);
export const amount = z.number().default(0);
export const flag = z.boolean().optional();
export const text = z.string().optional();

export const gem = z.object({
  gameId: z.string(),
  name: z.string(),
  baseTypeName: text,
  variantId: text,
  gemType: z.string(),
  tagString: z.string().default(''),
  Tier: amount,
  naturalMaxLevel: z.number().default(1),
  reqStr: amount,
  reqDex: amount,
  reqInt: amount,
  weaponRequirements: text,
  grantedEffectId: z.string(),
  additionalGrantedEffectId1: text,
  additionalGrantedEffectId2: text,
  additionalGrantedEffectId3: text,
});

export const skill = z.object({
  description: z.string().default(''),
  levels: numbered(
    z.object({
      levelRequirement: amount,
      cost: table(z.number()),
      spiritReservationFlat: amount,
      reservationMultiplier: amount,
    }),
  ),
  skillTypes: typeSet,
  minionSkillTypes: typeSet,
  weaponTypes: nameSet,
  cannotBeSupported: flag,
  fromItem: flag,
  fromTree: flag,
  support: flag,
  requireSkillTypes: numbers,
  excludeSkillTypes: numbers,
  addSkillTypes: numbers,
  ignoreMinionTypes: flag,
  supportGemsOnly: flag,
  gemFamily: z.array(z.string()).default([]),
  isLineage: flag,
});

const base = z.object({
  type: z.string(),
  subType: text,
  tags: nameSet,
  hidden: flag,
  implicit: z.string().default(''),
  req: orEmpty(z.object({ level: amount, str: amount, dex: amount, int: amount })),
  armour: table(z.number()),
  weapon: table(z.number()),
  flask: orEmpty(z.object({ life: amount, mana: amount, duration: amount })),
  charm: orEmpty(
    z.object({
      buff: z
        .array(z.string())
        .default([])
        .transform((lines) => lines.filter(Boolean)),
      duration: amount,
    }),
  ),
  spirit: z.number().optional(),
  socketLimit: z.number().optional(),
});

const mod = z.object({
  type: z.string(),
  1: z.string(),
  2: text,
  3: text,
  level: amount,
  nodeType: amount,
  weightKey: z.array(z.string()),
  weightVal: z.array(z.number()),
});

/** The parts of Path of Building's tables that are used. Unknown fields are ignored. */
export const TABLES = {
  gems: table(gem),
  skills: table(skill),
  bases: table(base),
  mods: table(mod),
  uniques: z.array(z.string()),
};

export type GemRow = z.output<typeof gem>;
export type SkillRow = z.output<typeof skill>;
export type BaseRow = z.output<typeof base>;
export type ModRow = z.output<typeof mod>;

/** Without the entries that are 0, which is how the tables say "none". */
export const withoutZeros = <K extends string>(amounts: Record<K, number>): Partial<Record<K, number>> =>
  Object.fromEntries(Object.entries(amounts).filter(([, value]) => value !== 0)) as Partial<
    Record<K, number>
  >;
