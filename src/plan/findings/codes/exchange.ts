import type { CodeTable } from '../code-table';

export const EXCHANGE_CODES = {} as const satisfies CodeTable;
