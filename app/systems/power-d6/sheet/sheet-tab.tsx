import { Award, ChevronsUp, Dices, Maximize2, Printer, Sunrise } from 'lucide-react';
import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { FormDialog } from '#app/panels/builder/form-dialog.tsx';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Select } from '#app/ui/field.tsx';
import { toast } from '#app/ui/toast.tsx';
import type { ActorId } from '#shared/table/actors/actor.ts';
import { ownActor } from '#shared/table/seats/seat.ts';
import { AskForm } from '../checks/ask-form.tsx';
import { AddRanger } from '../ranger-picker.tsx';
import { AwardForm } from './award-form.tsx';
import { Sheet } from './sheet.tsx';
import styles from './sheet-tab.module.css';
import { StartingLevelForm } from './starting-level-form.tsx';
import { rangerOptions } from './use-ranger-picks.tsx';

export function SheetTab() {
  const { viewer } = useSeat();
  const options = useViews(rangerOptions);
  const own = useViews((views) => ownActor(views, viewer));
  const [chosen, setChosen] = useState<ActorId>();
  const actor = options.find(({ value }) => value === chosen)?.value ?? own ?? options[0]?.value;
  return (
    <div className={styles.tab}>
      {viewer.role === 'gm' && <PartyTools />}
      {actor ? (
        <>
          <div className={styles.whose}>
            <Select
              hideLabel
              label="Whose sheet"
              options={options}
              value={actor}
              onChange={setChosen}
            />
            <Dialog
              wide
              title="Ranger sheet"
              trigger={<IconButton variant="plain" label="Full size" icon={<Maximize2 />} />}
            >
              <Sheet actor={actor} printed />
              <Button className={styles.print} icon={<Printer />} onClick={() => window.print()}>
                Print
              </Button>
            </Dialog>
          </div>
          <Sheet key={actor} actor={actor} />
        </>
      ) : (
        <p>No rangers yet. A sheet appears here when someone picks or builds one.</p>
      )}
    </div>
  );
}

function PartyTools() {
  const send = useSend();

  async function newDay() {
    if ((await send({ type: 'party.new-day' })).ok) toast('A new day: the team is rested.');
  }

  return (
    <div className={styles.tools}>
      <FormDialog title="Ask for a check" icon={<Dices />}>
        {(close) => <AskForm onDone={close} />}
      </FormDialog>
      <FormDialog title="Award XP" icon={<Award />}>
        {(close) => <AwardForm onDone={close} />}
      </FormDialog>
      <FormDialog title="Starting level" icon={<ChevronsUp />}>
        {(close) => <StartingLevelForm onDone={close} />}
      </FormDialog>
      <Button icon={<Sunrise />} onClick={() => void newDay()}>
        New day
      </Button>
      <AddRanger />
    </div>
  );
}
