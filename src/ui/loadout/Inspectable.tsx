import { Tooltip, TooltipAnchor, TooltipProvider } from '@ariakit/react';
import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { classes } from '../kit/classes';
import { useIsPhone } from '../kit/media';
import { useCaptureIndex } from '../state/current';
import { useView } from '../state/view';
import { isAt, useFindingsAt, type Spot } from './current';
import styles from './Inspectable.module.css';

interface Props extends ComponentProps<'button'> {
  spot: Spot;
  /** Shown on hover and on keyboard focus. A tap opens the editor, which shows it too. */
  card: ReactNode;
}

/** A gem or item in a panel: it has a tooltip, carries its worst finding's mark, and lights up when one leads here. */
export function Inspectable({ spot, card, className, ...button }: Props) {
  const capture = useCaptureIndex();
  const ledHere = useView(({ place }) => (isAt(place, capture, spot) ? place : null));
  const fault = useFindingsAt(spot).find(({ severity }) => severity !== 'info');
  const phone = useIsPhone();
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!ledHere) return;
    ref.current?.scrollIntoView({ block: 'nearest' });
    ref.current?.focus({ preventScroll: true });
  }, [ledHere]);

  return (
    <TooltipProvider placement={phone ? 'top' : 'left'} showTimeout={150} hideTimeout={0}>
      <TooltipAnchor
        render={
          <button
            type="button"
            ref={ref}
            aria-haspopup="dialog"
            aria-description={fault?.message}
            data-fault={fault?.severity}
            data-highlighted={ledHere ? '' : undefined}
            className={classes(styles.inspectable, className)}
            {...button}
          />
        }
      />
      <Tooltip
        unmountOnHide
        gutter={12}
        overflowPadding={8}
        flip={phone}
        className={styles.tooltip}
        getAnchorRect={besidePanel}
      >
        {card}
      </Tooltip>
    </TooltipProvider>
  );
}

/** The tooltip opens beside the panel, so that it never covers the next gem or item. */
function besidePanel(anchor: HTMLElement | null) {
  if (!anchor) return null;
  const { y, height } = anchor.getBoundingClientRect();
  const { x, width } = (anchor.closest('section') ?? anchor).getBoundingClientRect();
  return { x, y, width, height };
}
