import { Clapperboard, Dices } from 'lucide-react';
import { useState } from 'react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { FormDialog } from '#app/panels/builder/form-dialog.tsx';
import { FormFrame } from '#app/panels/builder/form-frame.tsx';
import { SheetBrowser } from '#app/panels/sheet/sheet-browser.tsx';
import { Button } from '#app/ui/button.tsx';
import { Switch } from '#app/ui/field.tsx';
import { boundForm, Draft, draftOf } from '#shared/systems/osr/rangers/draft.ts';
import { Ranger } from '#shared/systems/osr/rangers/ranger.ts';
import { Actor } from '#shared/table/actors/actor.ts';
import { Seat } from '#shared/table/seats/seat.ts';
import { capitalised } from '#shared/table/wording.ts';
import { AddRanger } from '../ranger-picker.tsx';
import styles from './sheet.module.css';
import { Sheet } from './sheet.tsx';

export function SheetTab() {
  return (
    <SheetBrowser team={(views) => views.all(Ranger)} Sheet={Sheet}>
      <FormDialog title="End episode" icon={<Clapperboard />}>
        {(close) => <EpisodeForm onDone={close} />}
      </FormDialog>
      <FormDialog title="Roll colours" icon={<Dices />}>
        {() => <Newcomers />}
      </FormDialog>
      <AddRanger />
    </SheetBrowser>
  );
}

function EpisodeForm({ onDone }: { onDone: () => void }) {
  const send = useSend();
  const [beaten, setBeaten] = useState(true);
  return (
    <FormFrame
      error={undefined}
      onSubmit={() => {
        onDone();
        void send({ type: 'episode.end', beaten });
      }}
      buttons={
        <Button type="submit" variant="primary">
          Roll the credits
        </Button>
      }
    >
      <Switch
        label="The monster was beaten"
        hint="Wounds heal only after a victory. Abilities return either way."
        value={beaten}
        onChange={setBeaten}
      />
    </FormFrame>
  );
}

/** The seats that have no ranger yet, and what the GM can do about their dice. */
function Newcomers() {
  const send = useSend();
  const seats = useViews((views) =>
    views
      .all(Seat)
      .filter(({ actor }) => !(actor && views.get(Actor, actor)))
      .map(({ id, name }) => ({
        seat: id,
        name,
        form: boundForm(views, draftOf(views, id)),
        begun: views.get(Draft, id) !== undefined,
      })),
  );
  return (
    <ul className={styles.rows}>
      {seats.map(({ seat, name, form, begun }) => (
        <li key={seat}>
          <p>
            <b>{name}</b>
            {form ? `${capitalised(form)} Ranger` : 'No colour yet'}
          </p>
          {begun && (
            <Button size="small" onClick={() => void send({ type: 'draft.discard', seat })}>
              Clear their dice
            </Button>
          )}
          {!form && (
            <Button
              size="small"
              aria-label={`Roll d8 for ${name}`}
              onClick={() => void send({ type: 'draft.deal-colour', seat })}
            >
              Roll d8
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}
