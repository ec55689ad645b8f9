import { PencilRuler, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { faceOf } from '#app/panels/actors/face.ts';
import { ImportCharacter } from '#app/panels/character-file/import-character.tsx';
import { FormDialog } from '#app/panels/forms/form-dialog.tsx';
import { type RecruitsProps, useRules } from '#app/state/system-ui.ts';
import { Button } from '#app/ui/button.tsx';
import { lazyPart } from '#app/ui/deferred.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { Sheet } from '#shared/systems/free-play/sheet.ts';
import { partySheets } from '#shared/table/core/actors/actor.ts';
import { playerOf } from '#shared/table/core/seats/seat.ts';
import styles from './free-play.module.css';

const CreateForm = lazyPart(async () => (await import('./forms.tsx')).CreateForm);

/** A player takes a character who has no player, imports one or makes one. */
export function Picker() {
  const rules = useRules();
  const send = useSend();
  const [open, setOpen] = useState(true);
  const unplayed = useViews((views) =>
    partySheets(views, Sheet)
      .filter(({ id }) => !playerOf(views, id))
      .map(({ id }) => faceOf(rules, views, id)),
  );
  // With nobody to take, the form opens at once. It stays if someone is added meanwhile.
  const [building, setBuilding] = useState(unplayed.length === 0);
  return (
    <Dialog
      title="Your character"
      description="Or close this to watch, and make one later."
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button variant="primary" size="large" icon={<UserPlus />}>
          Choose your character
        </Button>
      }
    >
      <div className={styles.ways}>
        {unplayed.map(({ id, name, art, colour }) => (
          <Button
            key={id}
            size="large"
            icon={<Portrait art={art} colour={colour} size={32} />}
            onClick={() => void send({ type: 'seat.claim', actor: id })}
          >
            Play <b>{name}</b>
          </Button>
        ))}
        {!building && (
          <Button size="large" icon={<PencilRuler />} onClick={() => setBuilding(true)}>
            Build your own
          </Button>
        )}
        <ImportCharacter onDone={() => setOpen(false)} />
      </div>
      {building && <CreateForm verb="Join the party" onDone={() => setOpen(false)} />}
    </Dialog>
  );
}

export const AddCharacter = ({ trigger, wording }: RecruitsProps) => (
  <FormDialog
    title="Add a character"
    description="They join the party, for you to play or a player to pick."
    icon={<UserPlus />}
    trigger={trigger}
    {...wording}
  >
    {(close) => (
      <>
        <div className={styles.ways}>
          <ImportCharacter onDone={close} />
        </div>
        <CreateForm verb="Add" onDone={close} />
      </>
    )}
  </FormDialog>
);
