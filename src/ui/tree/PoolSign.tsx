import { setNumber } from '../../game/rules';
import { setOf, type Pool } from '../../tree/allocation';
import { cornersOf, dashOf, sidesOf } from './draw/style';

export function poolTitle(pool: Pool): string {
  const set = setOf(pool);
  return set ? `Set ${setNumber(set)}` : pool === 'shared' ? 'Shared' : 'Ascendancy';
}

const RADIUS = 3.8;
const LINE = 1.8;

/** A pool's line and shape, as the tree draws them. */
export function PoolSign({ pool }: { pool: Pool }) {
  const sides = sidesOf(pool);
  const corners = sides && cornersOf(sides, RADIUS).map(({ x, y }) => `${x},${y}`);
  return (
    <svg
      width={24}
      height={14}
      viewBox="-17 -7 24 14"
      color={`var(--${pool})`}
      fill="currentcolor"
      aria-hidden
    >
      <path
        d="M-16 0H0"
        stroke="currentcolor"
        strokeWidth={LINE}
        strokeLinecap="round"
        strokeDasharray={dashOf(pool, LINE)?.join(' ')}
      />
      {corners ? <polygon points={corners.join(' ')} /> : <circle r={RADIUS} />}
    </svg>
  );
}
