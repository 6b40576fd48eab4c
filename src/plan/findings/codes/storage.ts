import type { CodeTable } from '../code-table';

export const STORAGE_CODES = {} as const satisfies CodeTable;
