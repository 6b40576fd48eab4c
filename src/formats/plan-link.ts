import { toBase64Url } from './encoding';

/** The part of a link, from `#` on, that opens this plan. */
export const planHash = (planJson: unknown): string =>
  `#agent=${toBase64Url(new TextEncoder().encode(JSON.stringify(planJson)))}`;
