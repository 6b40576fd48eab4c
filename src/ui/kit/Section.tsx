import { useId, type ReactNode } from 'react';
import styles from './Section.module.css';

interface Props {
  title: string;
  /** Small buttons or a figure, at the end of the heading's line. */
  actions?: ReactNode;
  children: ReactNode;
}

/** One titled part of a side panel. */
export function Section({ title, actions, children }: Props) {
  const headingId = useId();
  return (
    <section aria-labelledby={headingId} className={styles.section}>
      <div className={styles.header}>
        <h2 id={headingId}>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}

/** Quiet small print: what a figure leaves out, or why a list is empty. */
export const Hint = ({ children }: { children: ReactNode }) => <p className={styles.hint}>{children}</p>;

/** The author's own words, shown as written. */
export const Note = ({ children }: { children: string }) => <p className={styles.note}>{children}</p>;

/** Controls side by side, wrapping when there is no room. */
export const Row = ({ children }: { children: ReactNode }) => <div className={styles.row}>{children}</div>;
