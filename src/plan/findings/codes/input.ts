import type { CodeTable } from '../code-table';

export const INPUT_CODES = {} as const satisfies CodeTable;
