import { TriangleAlert, Wifi } from 'lucide-react';
import styles from './invite.module.css';
import type { Reach } from './use-reach.ts';

export function ReachNotice({ who }: Pick<Reach, 'who'>) {
  switch (who) {
    case 'this-computer':
      return (
        <p className={styles.notice}>
          <TriangleAlert color="var(--warning)" />
          <span>
            <b>These links work only on this computer.</b> To let in friends on your network,
            restart Rollcall with <code>npm start -- --share</code>. The table is kept.
          </span>
        </p>
      );
    case 'this-network':
      return (
        <p className={styles.notice}>
          <Wifi color="var(--success)" />
          <span>
            <b>These links work on your network,</b> for anyone on the same Wi-Fi or router. For
            friends elsewhere, see <code>docs/hosting.md</code>.
          </span>
        </p>
      );
    case 'same-as-gm':
      return null;
  }
}
