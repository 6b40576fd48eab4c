import * as Ariakit from '@ariakit/react';
import { Ellipsis, type LucideIcon } from 'lucide-react';
import { IconButton } from './Button';
import styles from './Menu.module.css';

export interface MenuEntry {
  label: string;
  icon?: LucideIcon;
  disabled?: boolean;
  run: () => void;
}

interface Props {
  label: string;
  icon?: LucideIcon;
  small?: boolean;
  entries: readonly MenuEntry[];
}

export function Menu({ label, icon = Ellipsis, small, entries }: Props) {
  return (
    <Ariakit.MenuProvider placement="bottom-end">
      <Ariakit.MenuButton render={<IconButton icon={icon} label={label} small={small} />} />
      <Ariakit.Menu portal unmountOnHide gutter={4} className={styles.menu}>
        {entries.map(({ label, icon: Icon, disabled, run }) => (
          <Ariakit.MenuItem key={label} disabled={disabled} onClick={run} className={styles.entry}>
            {Icon && <Icon size={15} aria-hidden />}
            {label}
          </Ariakit.MenuItem>
        ))}
      </Ariakit.Menu>
    </Ariakit.MenuProvider>
  );
}
