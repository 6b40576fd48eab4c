import { Minus, Plus, Scan } from 'lucide-react';
import { useCallback, useState } from 'react';
import { IconButton } from '../kit/Button';
import { useDocument } from '../state/document';
import { routeDrawn } from '../state/first-picture';
import { fitRoute } from '../state/view';
import { currentScene, followStores } from './follow-stores';
import { ModeSwitch } from './ModeSwitch';
import type { Scene } from './scene';
import { Stage } from './stage';
import styles from './TreeView.module.css';

const ZOOM_STEP = 1.6;

let announced = false;

function announceFirstRoute(scene: Scene): void {
  if (announced || scene.backdrop) return;
  announced = true;
  performance.mark('route-drawn');
  routeDrawn();
}

export function TreeView() {
  const [stage, setStage] = useState<Stage>();
  const hasBuild = useDocument((state) => state.doc !== null);

  const mount = useCallback((element: HTMLDivElement) => {
    const mounted = new Stage(element, currentScene(), { onPaint: announceFirstRoute, onRest: () => {} });
    const stop = followStores(mounted);
    setStage(mounted);
    return () => {
      stop();
      mounted.destroy();
    };
  }, []);

  return (
    <div className={styles.view}>
      <div ref={mount} className={styles.stage} role="application" aria-label="Passive tree" tabIndex={0} />
      {hasBuild && <ModeSwitch />}
      <div className={styles.zoom}>
        <IconButton icon={Plus} label="Zoom in" onClick={() => stage?.zoomBy(ZOOM_STEP)} />
        <IconButton icon={Minus} label="Zoom out" onClick={() => stage?.zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon={Scan} label="Fit the route" onClick={fitRoute} />
      </div>
    </div>
  );
}
