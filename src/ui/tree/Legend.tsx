import { useView } from '../state/view';
import { useScene } from './current-scene';
import styles from './Legend.module.css';

/** Says what the bright and the crossed-out passives are, whenever there are any. */
export function Legend() {
  const { added, refunded, comparing } = useScene();
  const level = useView((view) => view.replay?.level);
  if (added.size + refunded.size === 0 && level === undefined) return null;

  return (
    <div role="group" aria-label="Changes on the tree" className={styles.legend}>
      <span>
        {comparing ? 'Optimised route' : level === undefined ? 'This capture' : `At level ${level}`}
      </span>
      {added.size > 0 && <span className={styles.added}>{added.size} new</span>}
      {refunded.size > 0 && <span className={styles.refunded}>{refunded.size} refunded</span>}
    </div>
  );
}
