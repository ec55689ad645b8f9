import { Pause, Play } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Button } from '#app/ui/button.tsx';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import { Form, Switch, TextField } from '#app/ui/field.tsx';
import { broadcastOf } from '#shared/engine/broadcast.ts';
import { LONGEST_CARD } from '#shared/table/story/broadcast/broadcast.ts';
import styles from './broadcast-controls.module.css';

const AudienceControls = lazyPart(
  async () => (await import('#app/panels/audience/controls.tsx')).AudienceControls,
);

const USUAL_CARD = 'We’ll be right back';

export function BroadcastControls() {
  const { viewer, live } = useSeat();
  if (viewer.role !== 'gm') return null;
  return (
    <div className={styles.controls}>
      <GmControls />
      <Deferred>{live && <AudienceControls />}</Deferred>
    </div>
  );
}

function GmControls() {
  const send = useSend();
  const { card, reactions } = useViews(broadcastOf);
  const [draft, setDraft] = useDraft('title-card', '');

  function toggle() {
    void send({ type: 'broadcast.set', card: card === null ? draft.trim() || USUAL_CARD : null });
  }

  return (
    <>
      <Form onSubmit={toggle}>
        <TextField
          label="Title card"
          hint="Spectators see only this while you pause."
          placeholder={USUAL_CARD}
          maxLength={LONGEST_CARD}
          readOnly={card !== null}
          value={card ?? draft}
          onChange={setDraft}
        />
        <Button type="submit" icon={card === null ? <Pause /> : <Play />}>
          {card === null ? 'Pause broadcast' : 'Resume broadcast'}
        </Button>
      </Form>
      <Switch
        label="Spectators can react"
        value={reactions}
        onChange={(on) => void send({ type: 'broadcast.set', reactions: on })}
      />
    </>
  );
}
