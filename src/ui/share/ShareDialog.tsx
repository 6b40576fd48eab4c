import { Dialog, type DialogProps } from '../kit/Dialog';
import { GameFiles, LevellingGuide, PathOfBuilding, Picture } from './exports';
import { AgentPlan, BuildLink } from './links';
import styles from './Share.module.css';

export default function ShareDialog({ onClose }: DialogProps) {
  return (
    <Dialog title="Share" wide onClose={onClose}>
      <BuildLink />
      <AgentPlan />
      <div className={styles.cards}>
        <PathOfBuilding />
        <GameFiles />
        <LevellingGuide />
        <Picture />
      </div>
    </Dialog>
  );
}
