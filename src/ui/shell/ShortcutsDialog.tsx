import { Dialog, type DialogProps } from '../kit/Dialog';
import { Hint } from '../kit/Section';
import { ALL_COMMANDS, type Command } from './commands';
import styles from './ShortcutsDialog.module.css';

/** Keys that belong to one part of the page, and so are handled there. */
const LOCAL_KEYS: readonly Pick<Command, 'label' | 'keys'>[] = [
  { label: 'Open what is on the clipboard', keys: ['Ctrl+V'] },
  { label: 'Pan the focused tree', keys: ['←', '↑', '→', '↓'] },
  { label: 'Zoom the focused tree', keys: ['+', '−'] },
  { label: 'Close a card or dialog', keys: ['Esc'] },
];

export default function ShortcutsDialog({ onClose }: DialogProps) {
  return (
    <Dialog title="Shortcuts" wide onClose={onClose}>
      <dl className={styles.list}>
        {[...ALL_COMMANDS, ...LOCAL_KEYS].map(
          ({ label, keys }) =>
            keys && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dd>
              </div>
            ),
        )}
      </dl>
      <Hint>
        On a Mac, ⌘ stands for Ctrl. To allocate by keyboard, search for the passive and press Enter.
      </Hint>
    </Dialog>
  );
}
