import { useState, type ReactNode } from 'react';
import { Button } from '../kit/Button';

/** More than any real route holds; a plan at the limits may hold thousands. */
const ROWS_AT_A_TIME = 200;

interface Props<T> {
  items: readonly T[];
  ordered?: boolean;
  label?: string;
  children: (item: T) => ReactNode;
}

export function Rows<T>({ items, ordered, label, children: row }: Props<T>) {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const List = ordered ? 'ol' : 'ul';
  return (
    <>
      <List aria-label={label}>{items.slice(0, shown).map((item) => row(item))}</List>
      {items.length > shown && (
        <Button small onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
          Show more ({items.length - shown} left)
        </Button>
      )}
    </>
  );
}
