/** A number from 0 to 1 that looks random, but is the same on every machine. */
export const scatter = (seed: number): number => (Math.imul(seed + 1, 0x9e3779b1) >>> 0) / 2 ** 32;
