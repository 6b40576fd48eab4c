import type { Fix } from '../findings/finding';
import { describeValue } from './describe';

export const leaveOutFix = (path: string, certain = false): Fix => ({
  label: 'Leave it out',
  certain,
  patch: [{ op: 'remove', path }],
});

export const replaceFix = (path: string, value: unknown, certain: boolean, label?: string): Fix => ({
  label: label ?? `Use ${describeValue(value)}`,
  certain,
  patch: [{ op: 'replace', path, value }],
});

/** For a fault of the text rather than the plan: opening the plan as it was read is the whole fix. */
export const acceptFix = (label: string): Fix => ({ label, certain: false, patch: [] });
