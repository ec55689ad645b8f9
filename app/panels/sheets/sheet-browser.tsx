import { Maximize2, Printer } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { ExportCharacter } from '#app/panels/character-file/export-character.tsx';
import { useRules } from '#app/state/system-ui.ts';
import { openTab, useUiState } from '#app/state/ui-state.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Select } from '#app/ui/field.tsx';
import type { Views } from '#shared/engine/kind.ts';
import { type ActorId, isInParty, nameOf } from '#shared/table/core/actors/actor.ts';
import { ownActor } from '#shared/table/core/seats/seat.ts';
import { capitalised } from '#shared/table/core/table/wording.ts';
import styles from './sheet-tab.module.css';

export interface SheetProps {
  actor: ActorId;
  /** The sheet is all that the browser prints. */
  printed?: boolean;
}

interface SheetBrowserProps {
  team: (views: Views) => readonly { id: ActorId }[];
  Sheet: ComponentType<SheetProps>;
  /** The GM's tools for the whole party. */
  children: ReactNode;
}

/** Any character's sheet, starting with the viewer's own. */
export function SheetBrowser({ team, Sheet, children }: SheetBrowserProps) {
  const { viewer } = useSeat();
  const { one, many } = useRules().character;
  const options = useViews((views) =>
    team(views)
      .filter(({ id }) => viewer.role === 'gm' || isInParty(views, id))
      .map(({ id }) => ({ value: id, label: nameOf(views, id) })),
  );
  const own = useViews((views) => ownActor(views, viewer));
  const chosen = useUiState(({ side }) => side.at);
  const actor = options.find(({ value }) => value === chosen)?.value ?? own ?? options[0]?.value;
  return (
    <div className={styles.tab}>
      {viewer.role === 'gm' && <div className={styles.tools}>{children}</div>}
      {actor ? (
        <>
          <div className={styles.whose}>
            <Select
              hideLabel
              label="Whose sheet"
              options={options}
              value={actor}
              onChange={(id) => openTab('sheet', id)}
            />
            <Dialog
              wide
              title={`${capitalised(one)} sheet`}
              trigger={<IconButton variant="plain" label="Full size" icon={<Maximize2 />} />}
            >
              <Sheet actor={actor} printed />
              <Button className={styles.print} icon={<Printer />} onClick={() => window.print()}>
                Print
              </Button>
            </Dialog>
            <ExportCharacter actor={actor} />
          </div>
          <Sheet key={actor} actor={actor} />
        </>
      ) : (
        <p>No {many} yet. A sheet appears here when someone picks or builds one.</p>
      )}
    </div>
  );
}
