'use client';
import { useEffect, useEffectEvent, useState } from 'react';
import { IF_SERVER_GONE } from '#app/panels/people/server-gone.tsx';
import { BrandingContext, brandingOf } from '#app/state/branding.ts';
import { linkedReplay, replaceReplay } from '#app/state/replay.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Button } from '#app/ui/button.tsx';
import { Form, TextField } from '#app/ui/field.tsx';
import { useTimeout } from '#app/ui/react-effects.ts';
import type { Lobby } from '#shared/client/index.ts';
import { sure } from '#shared/engine/kind.ts';
import { OWNER_NAME } from '#shared/table/core/seats/seat.ts';
import styles from '../layout/card-page.module.css';
import { CardPage, LoadingPage } from '../layout/card-page.tsx';
import { OldLinkForm } from '../layout/old-link-form.tsx';
import { OpeningProgress } from '../layout/opening-progress.tsx';
import { JoinFailed } from './error-pages.tsx';
import type { InLobby, JoinRequest } from './join.ts';
import {
  fetchLobby,
  type Invitation,
  isTemporary,
  type JoinResult,
  join,
  takeInvitation,
} from './join.ts';
import { Seated } from './seated.tsx';

/** A claimant has no open connection, so they poll for the GM's answer. */
const CLAIM_POLL_MS = 1000;
/** The join screen polls too, for who is absent and whether the table is locked. */
const LOBBY_POLL_MS = 5000;

export function Entrance() {
  const [visit, setVisit] = useState<{ count: number; invitation: Invitation }>();
  const [system, setSystem] = useState<string>();
  const branding = brandingOf(system);

  function openLink() {
    const replay = linkedReplay(location.href);
    const invitation = takeInvitation();
    replaceReplay(replay);
    setVisit((last) => ({ count: (last?.count ?? 0) + 1, invitation }));
  }

  // Pasting another link to the same table changes only the hash, and loads no page.
  const onAddress = useEffectEvent(openLink);
  useEffect(() => {
    const listener = () => onAddress();
    listener();
    addEventListener('hashchange', listener);
    return () => removeEventListener('hashchange', listener);
  }, []);

  return (
    <BrandingContext value={branding}>
      <link rel="icon" href={branding.logo} />
      {visit ? (
        <Visit
          key={visit.count}
          invitation={visit.invitation}
          onSystem={setSystem}
          onRetry={openLink}
        />
      ) : (
        <LoadingPage />
      )}
    </BrandingContext>
  );
}

interface VisitProps {
  invitation: Invitation;
  /** Called when the server names the table's game. */
  onSystem: (id: string | undefined) => void;
  onRetry: () => void;
}

/** One attempt to open a link. Unmounting closes its seat, even if the server answers later. */
function Visit({ invitation, onSystem, onRetry }: VisitProps) {
  const [request, setRequest] = useState<JoinRequest>({});
  const [answer, setAnswer] = useState<{ to: JoinRequest; result: JoinResult }>();
  const [inLobby, setInLobby] = useState<InLobby>();
  const result = answer?.result;
  const busy = answer?.to !== request;

  useEffect(() => {
    let current = true;
    const entering = join(invitation, request).then((next) => {
      if (!current) return next;
      setAnswer({ to: request, result: next });
      if ('system' in next) onSystem(next.system);
      // A temporary problem is shown in the lobby, so that neither a name nor a claim is lost.
      if (!isTemporary(next))
        setInLobby((last) => (next.step === 'lobby' ? explained(next, last, request) : undefined));
      return next;
    });
    return () => {
      current = false;
      void entering.then((last) => last.step === 'seated' && last.seat.close());
    };
  }, [invitation, request, onSystem]);

  const awaitsGm = !busy && inLobby?.waiting !== undefined;
  useTimeout(awaitsGm, CLAIM_POLL_MS, () => setRequest({}));

  async function refreshLobby() {
    const lobby = document.hidden ? undefined : await fetchLobby(invitation);
    // Even without an answer this is a new object, which starts the next wait.
    setInLobby((last) =>
      last && last === inLobby ? { ...last, lobby: lobby ?? last.lobby } : last,
    );
  }
  useTimeout(!busy && !awaitsGm && inLobby, LOBBY_POLL_MS, () => void refreshLobby());

  const tableName = result?.step === 'seated' ? result.tableName : inLobby?.tableName;
  useEffect(() => {
    document.title = tableName ? `${tableName} · Rollcall` : 'Rollcall';
  }, [tableName]);

  if (!result) return <LoadingPage />;
  if (result.step === 'seated') return <Seated seat={result.seat} />;
  if (result.step !== 'lobby' && !inLobby)
    return <JoinFailed invitation={invitation} result={result} onRetry={onRetry} />;

  const shown = sure(inLobby);
  const advice = result.step === 'unreachable' ? ` ${IF_SERVER_GONE.player}` : '';
  const problem = 'message' in result ? result.message + advice : undefined;
  return shown.waiting ? (
    <ClaimScreen
      tableName={shown.tableName}
      claim={shown.waiting}
      gmPresent={shown.lobby.gmPresent}
      problem={problem}
      cancelling={busy && request.claim === null}
      onCancel={() => setRequest({ claim: null })}
    />
  ) : (
    <NameForm
      {...shown}
      request={request}
      busy={busy}
      refusal={busy ? undefined : problem}
      onRequest={setRequest}
    />
  );
}

/** Adds the reason when a claim has ended with no answer, and was not cancelled in this tab. */
function explained(next: InLobby, last: InLobby | undefined, { claim }: JoinRequest): InLobby {
  if (!last?.waiting || next.lobby.claim || claim === null) return next;
  const declined = `Your request has ended: ${last.waiting.name}’s seat was removed, or you cancelled in another tab.`;
  return { ...next, declined };
}

interface NameFormProps extends InLobby {
  /** What was last asked for. `busy` and `refusal` are about it. */
  request: JoinRequest;
  busy: boolean;
  refusal: string | undefined;
  onRequest: (request: JoinRequest) => void;
}

/** Takes a new player's name, or a returning player's claim. */
function NameForm({
  tableName,
  lobby,
  declined,
  namesake,
  request,
  busy,
  refusal,
  onRequest,
}: NameFormProps) {
  const [name, setName] = useDraft(`name:${location.pathname}`, '');
  const [submitted, setSubmitted] = useState<string>();
  const byName = request.name !== undefined;
  const nameRefusal = byName ? refusal : undefined;
  const taken = submitted === name && !(busy && byName) ? namesake : undefined;
  const nameProblem = name.trim()
    ? (nameRefusal ?? (taken && whyTaken(taken)))
    : 'Type a name, so that the team knows who you are.';
  const alert = (byName ? undefined : refusal) ?? declined;

  function submit() {
    setSubmitted(name);
    if (name.trim()) onRequest({ name: name.trim() });
  }

  return (
    <CardPage lead="You are invited to" title={tableName}>
      {alert && (
        <p role="alert" className={styles.alert}>
          {alert}
        </p>
      )}
      <Form onSubmit={submit}>
        <TextField
          label="Your name"
          hint={
            lobby.locked
              ? 'The table is closed to new players. If you have a seat, give your name. If not, ask the GM to unlock it.'
              : `Everyone at the table sees it. You pick your ${lobby.character} next.`
          }
          error={submitted === name ? nameProblem : undefined}
          value={name}
          onChange={setName}
          autoComplete="nickname"
          enterKeyHint="go"
          autoFocus
        />
        <Button type="submit" variant="primary" size="large" busy={busy && byName}>
          Join the table
        </Button>
        {taken && taken !== OWNER_NAME && (
          <Button
            size="large"
            className={styles.namesake}
            busy={busy}
            onClick={() => onRequest({ claim: taken })}
          >
            <span>I’m {taken}, on another device</span>
          </Button>
        )}
      </Form>
      <OpeningProgress />
      {lobby.absent.length > 0 && (
        <section className={styles.absent}>
          <h2>Played here before?</h2>
          <p>Ask the GM for your seat, with its {lobby.character}, notes and whispers.</p>
          <ul>
            {lobby.absent.map((claim) => (
              <li key={claim}>
                <Button busy={busy && request.claim === claim} onClick={() => onRequest({ claim })}>
                  <span>I’m {claim}</span>
                </Button>
              </li>
            ))}
          </ul>
        </section>
      )}
      <OldLinkForm summary="Are you the GM? Paste your GM link" />
    </CardPage>
  );
}

const whyTaken = (name: string) =>
  name === OWNER_NAME
    ? 'This link is for players. If you are the GM, paste your GM link below, or ask the host for it.'
    : `${name} is at the table now. If you are someone else, add to your name so that it differs.`;

interface ClaimScreenProps {
  tableName: string;
  claim: NonNullable<Lobby['claim']>;
  gmPresent: boolean;
  /** Why the server could not be asked last time. */
  problem: string | undefined;
  cancelling: boolean;
  onCancel: () => void;
}

/** Shown while a returning player waits for the GM to approve their claim. */
function ClaimScreen(props: ClaimScreenProps) {
  const { tableName, claim, gmPresent, problem, cancelling, onCancel } = props;
  const status = gmPresent
    ? 'The table opens as soon as the GM approves.'
    : 'The GM is away, and will be asked on their return. You can close this page and open your link again later.';
  return (
    <CardPage lead={tableName} title="Waiting for the GM">
      <p>
        You asked for <b>{claim.name}</b>’s seat. To show that it is you, tell the GM this number.
      </p>
      <strong className={styles.code}>{claim.code}</strong>
      <p role="status" className={styles.waiting}>
        {problem ?? status}
      </p>
      <OpeningProgress />
      <Button size="large" busy={cancelling} onClick={onCancel}>
        Cancel the request
      </Button>
      <p>A different {claim.name}? Cancel, and join under another name.</p>
    </CardPage>
  );
}
