'use client';

import { clsx } from 'clsx';
import { Ellipsis } from 'lucide-react';
import { DropdownMenu as Radix } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { type ButtonProps, IconButton } from './button.tsx';
import styles from './floating.module.css';
import { type Anchored, anchorGap } from './popover.tsx';
import { oncePressShows } from './press-guard.ts';

export function Menu({ trigger, open, onOpenChange, ...content }: Anchored) {
  const [opened, setOpened] = useState(false);
  function change(next: boolean) {
    setOpened(next);
    onOpenChange?.(next);
  }
  return (
    <Radix.Root
      open={open ?? opened}
      onOpenChange={(next) => (next ? oncePressShows(() => change(true)) : change(false))}
      modal={false}
    >
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        {/* A portal is outside every landmark, so it brings its own. */}
        <section aria-label="Menu">
          <Radix.Content className={clsx(styles.popup, styles.menu)} {...anchorGap} {...content} />
        </section>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface MoreMenuProps
  extends Pick<Anchored, 'align' | 'children'>,
    Pick<ButtonProps, 'size' | 'className'> {
  label: string;
  /** Shows the label on hover. */
  tooltip?: boolean;
}

/** A menu behind a button with three dots. */
export function MoreMenu({ align, tooltip, children, ...button }: MoreMenuProps) {
  const trigger = (
    <IconButton
      size="small"
      tooltip={tooltip ? button.label : null}
      icon={<Ellipsis />}
      {...button}
    />
  );
  return <Menu {...{ align, trigger }}>{children}</Menu>;
}

interface MenuItemProps {
  icon?: ReactNode;
  danger?: boolean;
  /** Why the item cannot be chosen now; shown beneath it. */
  reason?: string | null;
  onSelect: () => void;
  children: ReactNode;
}

export function MenuItem({ icon, danger, reason, onSelect, children }: MenuItemProps) {
  return (
    <Radix.Item
      className={clsx(styles.item, danger && styles.danger)}
      disabled={Boolean(reason)}
      onSelect={onSelect}
    >
      {icon}
      <span>
        {children}
        {reason && <small>{reason}</small>}
      </span>
    </Radix.Item>
  );
}

export function MenuSeparator() {
  return <Radix.Separator className={styles.separator} />;
}
