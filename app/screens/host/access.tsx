import { RefreshCw } from 'lucide-react';
import { useState } from 'react';
import { saveHostSecret } from '#app/connection/host.ts';
import { Button } from '#app/ui/button.tsx';
import { CopyField } from '#app/ui/copy-field.tsx';
import { Dialog, DialogPage } from '#app/ui/dialog.tsx';
import { Switch } from '#app/ui/field.tsx';
import { type GuestTables, hostLink } from '#shared/protocol/host.ts';
import { useHostAction, useHostRoute } from './host-api.ts';
import { Section } from './section.tsx';

const FIXED = {
  flag: (
    <p>
      Anyone who reaches this server can make tables, because it was started with{' '}
      <code>--allow-guest-tables</code>.
    </p>
  ),
  'host-key': (
    <p>
      You can make tables, and so can anyone who knows the <code>--host-key</code>. That key does
      not open this page.
    </p>
  ),
};

export function Access() {
  const [loaded, reload] = useHostRoute<GuestTables>('/guest-tables');
  const { run } = useHostAction();
  return (
    <Section title="Access" loaded={loaded}>
      {({ allowed, setBy }) => (
        <>
          {setBy === 'switch' ? (
            <Switch
              label="Let guests make tables"
              hint={
                allowed
                  ? 'Anyone who reaches this server can make and import tables, which use your disk.'
                  : 'While others can reach this server, only you can make or import tables.'
              }
              value={allowed}
              onChange={(next) => void run('PUT', '/guest-tables', { allowed: next }).then(reload)}
            />
          ) : (
            FIXED[setBy]
          )}
          <ReplaceLink />
        </>
      )}
    </Section>
  );
}

/** The new link is shown only once, so it opens the dialog again if that was closed meanwhile. */
function ReplaceLink() {
  const [open, setOpen] = useState(false);
  const [link, setLink] = useState<string>();
  const { busy, run } = useHostAction();

  async function replace() {
    const answer = await run<{ secret: string }>('POST', '/link');
    if (!answer) return;
    saveHostSecret(answer.secret);
    setLink(hostLink(location.origin, answer.secret));
  }

  function change(next: boolean) {
    setOpen(next);
    setLink(undefined);
  }

  return (
    <Dialog
      title="Replace the host link"
      description="Do this if someone else has seen it."
      trigger={<Button icon={<RefreshCw />}>Replace the host link…</Button>}
      open={open || link !== undefined}
      onOpenChange={change}
    >
      {link ? (
        <DialogPage>
          <p role="status">The link is replaced, and only this browser is signed in.</p>
          <CopyField label="New host link" value={link} masked />
        </DialogPage>
      ) : (
        <DialogPage>
          <p>
            The old link stops working, and every other browser is signed out of this page. Tables
            keep their links, so if someone may have opened one, replace its links too, under{' '}
            <b>Invite</b>.
          </p>
          <footer>
            <Button
              variant="danger"
              icon={<RefreshCw />}
              busy={busy}
              onClick={() => void replace()}
            >
              Replace link
            </Button>
          </footer>
        </DialogPage>
      )}
    </Dialog>
  );
}
