import { foreground } from '../engine/engine';
import { Button } from '../kit/Button';
import { useWork } from '../state/work';
import styles from './Progress.module.css';

export function Progress() {
  const work = useWork((state) => state.work);
  if (!work) return null;
  return (
    <div className={styles.progress}>
      <label>
        {work.label}…
        <progress value={work.done} />
      </label>
      <Button small tone="quiet" onClick={() => foreground.cancel()}>
        Cancel
      </Button>
    </div>
  );
}
