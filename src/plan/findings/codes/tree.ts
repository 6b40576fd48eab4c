import type { CodeTable } from '../code-table';

export const TREE_CODES = {} as const satisfies CodeTable;
