import type { CodeTable } from '../code-table';

export const LOADOUT_CODES = {} as const satisfies CodeTable;
