import type { ReactNode } from 'react';
import styles from './Totals.module.css';

interface Props {
  name: string;
  colour: string;
  have: number;
  need: number;
  /** What the need is for. */
  children: ReactNode;
}

/** What the character has of something, with a notch at what it needs. */
export function Gauge({ name, colour, have, need, children }: Props) {
  const share = (amount: number) => `${(100 * Math.max(0, amount)) / Math.max(have, need, 1)}%`;
  return (
    <div role="group" aria-label={name} className={styles.gauge}>
      <b style={{ color: colour }}>{name}</b> <strong>{have}</strong>{' '}
      {need > have && <span className={styles.short}>{need - have} short</span>}
      <div className={styles.bar} style={{ color: colour }}>
        <div className={styles.fill} style={{ width: share(have) }} />
        {need > 0 && <div className={styles.notch} style={{ left: share(need) }} />}
      </div>
      <p>{children}</p>
    </div>
  );
}
