import { count } from '../../game/words';
import { allocatedIds, changesBetween, poolsByNode } from '../../tree/allocation';
import { Hint, Section } from '../kit/Section';
import { useBuild, useCapture, useCaptureIndex } from '../state/current';
import { poolTitle } from '../tree/PoolSign';
import { NodeRow } from './NodeRow';
import styles from './Route.module.css';
import { Rows } from './Rows';

/** What the capture gives back, or pays for differently, compared with the one before it. */
export function Changes() {
  const { nodes, respec } = useCapture();
  const before = useBuild().captures[useCaptureIndex() - 1];
  if (!before) return null;
  const { refunded, moved } = changesBetween(before.nodes, nodes);
  if (refunded.length + moved.length === 0) return null;
  const [was, now] = [poolsByNode(before.nodes), poolsByNode(nodes)];

  return (
    <Section title="Refunds and moves">
      {respec && (
        <Hint>
          The tree starts afresh. Of the {count(allocatedIds(before.nodes).length, 'passive')} before, these
          are not taken again.
        </Hint>
      )}
      <Rows items={[...refunded, ...moved]}>
        {(node) => {
          const [from = 'shared', to] = [was.get(node), now.get(node)];
          return (
            <NodeRow key={node} node={node} pool={to ? undefined : from}>
              <span className={styles.figure}>
                {to ? `${poolTitle(from)} to ${poolTitle(to)}` : 'Refund'}
              </span>
            </NodeRow>
          );
        }}
      </Rows>
    </Section>
  );
}
