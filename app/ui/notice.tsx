import type { ComponentProps, ReactNode } from 'react';
import styles from './notice.module.css';
import { Panel } from './panel.tsx';

interface NoticeProps extends ComponentProps<typeof Panel> {
  icon: ReactNode;
  /** A button after the words. */
  action?: ReactNode;
}

/** A line over the map that stays while it is true. With the role `alert`, it stands out. */
export function Notice({ icon, action, children, ...panel }: NoticeProps) {
  return (
    <Panel className={styles.notice} {...panel}>
      {icon}
      <p aria-live="polite">{children}</p>
      {action}
    </Panel>
  );
}
