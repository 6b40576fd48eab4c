import { useLayoutEffect, useRef } from 'react';
import { classes } from '../kit/classes';
import { useView } from '../state/view';
import { useScene } from './current-scene';
import { toScreen } from './geometry';
import { useHover } from './hover';
import { useOffer } from './moves';
import styles from './Node.module.css';
import { NodeDetails } from './NodeDetails';
import { nodesOf } from './scene';
import type { Stage } from './stage';
import { tooltipCorner } from './tooltip-corner';

export function NodeTooltip({ stage }: { stage: Stage }) {
  const element = useRef<HTMLDivElement>(null);
  const hover = useHover((state) => state.hover);
  const scene = useScene();
  const selected = useView((view) => view.selected);
  const node = hover && hover.node !== selected ? scene.tree.nodes.get(hover.node) : undefined;
  const offer = useOffer(node);

  useLayoutEffect(() => {
    if (!hover || !node || !element.current) return;
    const { taken = [], refunded = [] } = offer?.preview ?? {};
    const path = nodesOf(scene.tree, [...taken, ...refunded]).map((step) => toScreen(stage.view, step));
    const size = { width: element.current.offsetWidth, height: element.current.offsetHeight };
    const { x, y } = tooltipCorner(hover.at, size, stage.size, path);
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
