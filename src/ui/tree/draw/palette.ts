import { ATTRIBUTES } from '../../../game/rules';
import { POOLS } from '../../../tree/allocation';

const THEME_TOKENS = [
  ...POOLS,
  ...ATTRIBUTES,
  'ground',
  'text',
  'text-faint',
  'info',
  'display',
  'body',
] as const;

/** The colours that only the tree uses. */
const OWN = {
  link: '#33353d',
  linkCore: '#14151a',
  node: '#15161b',
  dot: '#4b4d57',
  rim: '#6f6a5e',
  keystoneRim: '#9a8c6a',
  shine: '#fffaf0',
  refund: '#ff4f6a',
  radius: '#8fb4ff',
  hit: '#6cc7ff',
};

export type Palette = Readonly<Record<(typeof THEME_TOKENS)[number] | keyof typeof OWN, string>>;

let palette: Palette | undefined;

/** The rest come from the page's theme, so that the tree and the panels cannot drift apart. */
export function treePalette(): Palette {
  if (palette) return palette;
  const theme = getComputedStyle(document.documentElement);
  const tokens = THEME_TOKENS.map((token) => [token, theme.getPropertyValue(`--${token}`).trim()]);
  return (palette = { ...OWN, ...Object.fromEntries(tokens) } as Palette);
}
