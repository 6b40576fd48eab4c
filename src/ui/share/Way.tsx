import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Input } from '../kit/fields';
import { Hint, Row } from '../kit/Section';
import styles from './Share.module.css';

interface Props {
  icon: LucideIcon;
  title: string;
  about: ReactNode;
  error?: string;
  leftOut?: readonly string[];
  children: ReactNode;
}

/** One way to take the build elsewhere, with what it cannot carry. */
export function Way({ icon: Icon, title, about, error, leftOut = [], children }: Props) {
  const headingId = useId();
  return (
    <section aria-labelledby={headingId} className={styles.way}>
      <h3 id={headingId}>
        <Icon size={16} aria-hidden />
        {title}
      </h3>
      <Hint>{about}</Hint>
      <Row>{children}</Row>
      {error && (
        <p role="alert" className={styles.error}>
          {error}
        </p>
      )}
      {leftOut.length > 0 && (
        <details className={styles.leftOut}>
          <summary>What it leaves out</summary>
          <ul>
            {leftOut.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

/** Shown as well as copied, for where the clipboard is out of reach. */
export const Copyable = ({ label, text }: { label: string; text: string }) => (
  <Input
    readOnly
    aria-label={label}
    value={text}
    placeholder="Preparing…"
    className={styles.copyable}
    onFocus={(event) => event.target.select()}
  />
);
