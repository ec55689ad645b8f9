import { Dices, Megaphone, Scale, X } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { FormDialog } from '#app/panels/builder/form-dialog.tsx';
import { IconButton } from '#app/ui/button.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { type ActorId, nameOf } from '#shared/table/actors/actor.ts';
import { RollRequest } from '#shared/table/requests/request.ts';
import { controls } from '#shared/table/seats/seat.ts';
import styles from './high-point.module.css';
import { AnswerForm, AskForm, OpposedForm, TestForm } from './test-forms.tsx';

export function TestButtons({ actor }: { actor: ActorId }) {
  const isGm = useSeat().viewer.role === 'gm';
  return (
    <div className={styles.buttons}>
      <FormDialog title="Test" variant="primary" icon={<Dices />}>
        {(close) => <TestForm actor={actor} onDone={close} />}
      </FormDialog>
      {isGm && (
        <>
          <FormDialog title="Ask for a test" icon={<Megaphone />}>
            {(close) => <AskForm actor={actor} onDone={close} />}
          </FormDialog>
          <FormDialog title="Opposed test" icon={<Scale />}>
            {(close) => <OpposedForm actor={actor} onDone={close} />}
          </FormDialog>
        </>
      )}
    </div>
  );
}

/** The tests asked of this seat. Answering opens a form, for the choice of talent and the odds. */
export function AskedTests() {
  const { viewer } = useSeat();
  const send = useSend();
  const requests = useViews((views) =>
    views
      .all(RollRequest)
      .flatMap((one) =>
        controls(views, viewer, one.id) ? { ...one, name: nameOf(views, one.id) } : [],
      ),
  );
  if (requests.length === 0) return null;
  return (
    <Panel aria-label="Tests asked for" aria-live="polite" className={styles.asked}>
      {requests.map((request) => (
        <div key={request.id} className={styles.row}>
          <span>
            <b>{request.name}</b>,{' '}
            {request.secret ? 'in secret' : `at difficulty ${request.target}`}
          </span>
          <FormDialog
            title={`Test ${request.test}`}
            variant="primary"
            size="small"
            icon={<Dices />}
          >
            {(close) => <AnswerForm request={request} onDone={close} />}
          </FormDialog>
          <IconButton
            size="small"
            label={`Dismiss ${request.name}’s test`}
            icon={<X />}
            onClick={() => void send({ type: 'request.dismiss', actor: request.id })}
          />
        </div>
      ))}
    </Panel>
  );
}
