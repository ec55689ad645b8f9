'use client';

import { clsx } from 'clsx';
import { Popover as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './floating.module.css';
import type { Side } from './tooltip.tsx';

export interface Anchored {
  trigger: ReactElement;
  side?: Side;
  align?: 'start' | 'center' | 'end';
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  children: ReactNode;
}

export const anchorGap = { sideOffset: 8, collisionPadding: 8 };

interface PopoverProps extends Anchored {
  label: string;
  className?: string;
}

export function Popover({
  trigger,
  label,
  open,
  onOpenChange,
  className,
  ...content
}: PopoverProps) {
  return (
    <Radix.Root open={open} onOpenChange={onOpenChange}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          aria-label={label}
          className={clsx(styles.popup, styles.popover, className)}
          {...anchorGap}
          {...content}
        />
      </Radix.Portal>
    </Radix.Root>
  );
}
