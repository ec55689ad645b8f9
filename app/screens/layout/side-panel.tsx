import { ChevronsDownUp, ChevronsUpDown, PanelRightClose, PanelRightOpen } from 'lucide-react';
import { useEffect, useState } from 'react';
import { PageSlot, useIsPageOpen } from '#app/panels/journal/page-slot.tsx';
import { useUiState } from '#app/state/ui-state.ts';
import { IconButton } from '#app/ui/button.tsx';
import styles from './side-panel.module.css';
import { SideTabs } from './side-tabs.tsx';

/** In a smaller window the panel starts folded. `overlay.module.css` has the same width. */
export const hasRoomForPanel = () => matchMedia('(min-width: 1200px)').matches;

interface SidePanelProps {
  label: string;
  folded: boolean;
  onFold: (folded: boolean) => void;
}

/**
 * A wide screen's side column: the open tab, and under it the open journal page. The tab folds down
 * to its rail, and stays mounted.
 */
export function SidePanel({ label, folded, onFold }: SidePanelProps) {
  const onLog = useUiState(({ side }) => side.tab === 'log');
  const hasPage = useIsPageOpen();
  const [long, setLong] = useState(false);
  useEffect(
    () =>
      useUiState.subscribe(({ side, page }, before) => {
        if (side !== before.side) onFold(false);
        if (page && page !== before.page) setLong(false);
      }),
    [onFold],
  );
  const canShorten = onLog || hasPage;
  return (
    <section
      aria-label={label}
      className={styles.panel}
      data-folded={folded}
      data-short={canShorten && !long}
      data-page={hasPage}
    >
      <SideTabs vertical>
        <div className={styles.controls}>
          <IconButton
            size="small"
            label={`${folded ? 'Unfold' : 'Fold away'}: ${label}`}
            tooltip={folded ? 'Unfold' : 'Fold away'}
            tooltipSide="left"
            icon={folded ? <PanelRightOpen /> : <PanelRightClose />}
            onClick={() => onFold(!folded)}
          />
          {canShorten && !folded && (
            <IconButton
              size="small"
              label={`${long ? 'Shorten' : 'Lengthen'} the ${onLog ? 'log' : 'tab'}`}
              tooltipSide="left"
              icon={long ? <ChevronsDownUp /> : <ChevronsUpDown />}
              onClick={() => setLong(!long)}
            />
          )}
        </div>
        <PageSlot />
      </SideTabs>
    </section>
  );
}
