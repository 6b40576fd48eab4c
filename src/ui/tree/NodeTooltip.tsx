import { useLayoutEffect, useRef } from 'react';
import { classes } from '../kit/classes';
import { useView } from '../state/view';
import { useScene } from './current-scene';
import type { Point } from './geometry';
import { useHover } from './hover';
import { useOffer } from './moves';
import styles from './Node.module.css';
import { NodeDetails } from './NodeDetails';
import type { Stage } from './stage';

const GAP = 22;
const EDGE = 8;

/** Beside the pointer on the side away from the path, if there is room, so that the preview stays in view. */
function cornerOf(at: Point, tooltip: HTMLElement, stage: Stage, leftward: boolean): Point {
  const { width, height } = stage.size;
  const left = at.x - GAP - tooltip.offsetWidth;
  const right = at.x + GAP;
  const fitsRight = right + tooltip.offsetWidth <= width - EDGE;
  return {
    x: Math.max(EDGE, !fitsRight || (leftward && left >= EDGE) ? left : right),
    y: Math.max(EDGE, Math.min(at.y - GAP, height - EDGE - tooltip.offsetHeight)),
  };
}

export function NodeTooltip({ stage }: { stage: Stage }) {
  const element = useRef<HTMLDivElement>(null);
  const hover = useHover((state) => state.hover);
  const scene = useScene();
  const selected = useView((view) => view.selected);
  const node = hover && hover.node !== selected ? scene.tree.nodes.get(hover.node) : undefined;
  const offer = useOffer(node);

  useLayoutEffect(() => {
    if (!hover || !node || !element.current) return;
    const path = [...(offer?.preview?.taken ?? []), ...(offer?.preview?.refunded ?? [])];
    const lean = path.reduce((sum, id) => sum + (scene.tree.nodes.get(id)?.x ?? node.x) - node.x, 0);
    const { x, y } = cornerOf(hover.at, element.current, stage, lean > 0);
    element.current.style.translate = `${x}px ${y}px`;
  });

  if (!node) return null;
  const note = scene.notes[node.id];
  return (
    <div ref={element} role="tooltip" className={classes(styles.box, styles.tooltip)} data-pinned>
      <NodeDetails node={node} />
      {note && <p className={styles.note}>{note}</p>}
      {offer && (
        <div className={styles.footer}>
          <p className={styles[offer.kind]}>{offer.text}</p>
          {offer.remark && <p className={styles.remark}>{offer.remark}</p>}
          <p className={styles.hint}>
            {offer.kind !== 'refused' && `Click to ${offer.kind} · `}Right-click for more
          </p>
        </div>
      )}
    </div>
  );
}
