import { WEAPON_SETS } from '../../game/rules';
import { Choice } from '../kit/fields';
import { setView, useView } from '../state/view';
import { PoolSign, poolTitle } from './PoolSign';
import styles from './TreeView.module.css';

const OPTIONS = (['shared', ...WEAPON_SETS] as const).map((pool) => ({
  value: pool,
  colour: `var(--${pool})`,
  label: (
    <>
      <PoolSign pool={pool} />
      {poolTitle(pool)}
    </>
  ),
}));

/** Chooses the points that a click spends, and is the key to the route's colours and shapes. */
export function ModeSwitch() {
  const mode = useView((view) => view.mode);
  return (
    <Choice
      label="Points to spend"
      value={mode}
      options={OPTIONS}
      onChange={(next) => setView({ mode: next })}
      className={styles.mode}
    />
  );
}
