import type { CodeTable } from '../code-table';

export const RULES_CODES = {} as const satisfies CodeTable;
