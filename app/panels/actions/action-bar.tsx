import { Flag, Pencil, Tag, WandSparkles, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useTemporaryFocus } from '#app/keyboard/focus.ts';
import { type Face, faceOf } from '#app/panels/actors/face.ts';
import { FormDialog } from '#app/panels/forms/form-dialog.tsx';
import { useRules, useSystem } from '#app/state/system-ui.ts';
import { resetTool, setTool, useUiState } from '#app/state/ui-state.ts';
import { useDistance } from '#app/state/use-unit.ts';
import { ACTION_ICONS, Odds } from '#app/ui/action-label.tsx';
import { Button, IconButton } from '#app/ui/button.tsx';
import { lazyPart } from '#app/ui/deferred.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { useDeferredRows } from '#app/ui/use-deferred-rows.ts';
import type { Views } from '#shared/engine/kind.ts';
import type { Aim } from '#shared/table/combat/actions/action.ts';
import { actionOf, type Offer, offersFor, targetsOf } from '#shared/table/combat/actions/offers.ts';
import { isActing } from '#shared/table/combat/fight/fight.ts';
import { feetLeft } from '#shared/table/combat/movement/movement.ts';
import { Actor, type ActorId, bodyOf } from '#shared/table/core/actors/actor.ts';
import type { Rulebook } from '#shared/table/core/table/system.ts';
import { gapBetween } from '#shared/table/map/tokens/range.ts';
import { tokenOf } from '#shared/table/map/tokens/token.ts';
import cardStyles from '../actors/actor-card.module.css';
import { ActorCard } from '../actors/actor-card.tsx';
import { FirstSteps, isPreparing } from '../first-steps/first-steps.tsx';
import { PassRow } from '../turns/pass-row.tsx';
import styles from './actions.module.css';
import { SquadSteps } from './squad-steps.tsx';
import { useEvenRows } from './use-even-rows.ts';

const ConditionForm = lazyPart(
  async () => (await import('#app/panels/conditions/condition-form.tsx')).ConditionForm,
);
const EditForm = lazyPart(async () => (await import('#app/panels/editing/edit-form.tsx')).EditForm);
const StuntForm = lazyPart(
  async () => (await import('#app/panels/stunts/stunt-form.tsx')).StuntForm,
);

const SideForm = lazyPart(async () => (await import('../actors/side-form.tsx')).SideForm);

const ProposeForm = lazyPart(
  async () => (await import('#app/panels/stunts/stunt-form.tsx')).ProposeForm,
);

const STUNT = {
  label: 'Stunt',
  Icon: WandSparkles,
  Form: StuntForm,
  description: 'Anything that has no button. It takes no action, and its dice count as rolled.',
};

const PROPOSE = {
  ...STUNT,
  Form: ProposeForm,
  description: 'Anything that has no button. The GM accepts, alters or declines it.',
};

const CONDITIONS = {
  label: 'Conditions',
  Icon: Tag,
  Form: ConditionForm,
  description: 'A condition shows on their card and token, and ends by itself.',
};

const EDIT = {
  label: 'Edit',
  Icon: Pencil,
  Form: EditForm,
  description: 'The log tells everyone of changes to the team, and only you of the rest.',
};

/** Lies over the portrait on an actor's card, where it takes no room. */
function SideButton({ face }: { face: Face }) {
  const [opened, setOpened] = useState(face);
  return (
    <FormDialog
      title={`Side: ${opened.name}`}
      description="The turn list follows at once, even in a fight."
      trigger={
        <button
          type="button"
          aria-label="Change side"
          title="Change side"
          className={cardStyles.overlay}
          onClick={() => setOpened(face)}
        >
          <Flag aria-hidden />
        </button>
      }
    >
      {(close) => <SideForm actors={[opened.id]} onDone={close} />}
    </FormDialog>
  );
}

/** The GM's manual edits to an actor. Conditions for a crew member go on their vehicle. */
function GmTools({ face }: { face: Face }) {
  const rules = useRules();
  const body = useViews((views) => {
    const id = bodyOf(views, face.id);
    return id === face.id ? face : faceOf(rules, views, id);
  });
  return (
    <div className={styles.tools}>
      <Tool tool={STUNT} face={face} />
      <Tool tool={CONDITIONS} face={body} />
      <Tool tool={EDIT} face={face} />
      {body.id !== face.id && <Tool tool={{ ...EDIT, label: `Edit ${body.form}` }} face={body} />}
    </div>
  );
}

function Tool({ tool, face }: { tool: typeof EDIT; face: Face }) {
  const { label, Icon, Form, description } = tool;
  // The turn may pass while a form is open, and the form must stay with its actor.
  const [opened, setOpened] = useState(face);
  return (
    <FormDialog
      title={`${label}: ${opened.name}`}
      description={description}
      trigger={
        <Button size="small" variant="quiet" icon={<Icon />} onClick={() => setOpened(face)}>
          <span>{label}</span>
        </Button>
      }
    >
      {(close) => <Form actor={opened.id} onDone={close} />}
    </FormDialog>
  );
}

/** A shorter list is padded to this length with targets that are out of reach. */
const ROW = 3;

/** The targets in reach, nearest first and bystanders last, padded with the nearest ones out of reach. */
function nearestTargets(rules: Rulebook, views: Views, actor: ActorId, action: string) {
  const rank = (id: ActorId) => Number(views.get(Actor, id)?.side === 'bystanders');
  const all = targetsOf(views, actor, actionOf(rules, views, actor, action))
    .map((target) => ({ ...target, feet: gapBetween(views, actor, target.id)?.feet ?? 0 }))
    .sort((a, b) => rank(a.id) - rank(b.id) || a.feet - b.feet);
  const inReach = all.filter(({ objection }) => !objection);
  const barred = all.filter(({ objection }) => objection);
  return [...inReach, ...barred]
    .slice(0, Math.max(ROW, inReach.length))
    .map((target) => ({ ...target, ...faceOf(rules, views, target.id) }));
}

/** The heading gives a count, because some targets may be scrolled out of view. */
function headingOf(targets: readonly Aim[]): string {
  if (targets.length === 0) return 'Nobody to aim at';
  if (targets.every(({ objection }) => objection)) return 'Nobody in reach';
  return targets.length > ROW ? `Pick one of ${targets.length}` : 'Pick a target';
}

/** The same choice as the board offers, for a keyboard, a screen reader or a crowded map. */
export function Targets({ actor, offer }: { actor: ActorId; offer: Offer }) {
  const rules = useRules();
  const send = useSend();
  const isGm = useSeat().viewer.role === 'gm';
  const targets = useViews((views) => nearestTargets(rules, views, actor, offer.id));
  const list = useRef<HTMLUListElement>(null);
  useTemporaryFocus(list);
  const rows = useDeferredRows(targets);
  return (
    <div className={styles.targets}>
      <header>
        <h2>{offer.atCell ? 'Pick a shaded cell' : headingOf(targets)}</h2>
        <p>
          {offer.hint}
          {offer.atCell && (
            <span className="visually-hidden">
              {' '}
              Use the arrow keys and Enter, or press W to aim near someone.
            </span>
          )}
        </p>
        <IconButton size="small" label="Stop aiming" icon={<X />} onClick={resetTool} />
      </header>
      <ul ref={list} aria-label="Targets" className="sideways">
        {rows.map(({ id, name, art, colour, objection, chance, damage }) => (
          <li key={id}>
            <Button
              className={styles.target}
              icon={<Portrait art={art} colour={colour} size={34} />}
              reason={isGm ? undefined : objection}
              data-objected={objection !== undefined}
              onClick={() => {
                resetTool();
                void send({ type: 'actor.act', actor, action: offer.id, target: id });
              }}
            >
              <span>
                {!objection && name}{' '}
                <small>{objection ?? <Odds chance={chance} damage={damage} />}</small>
              </span>
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function statusOf(rules: Rulebook, views: Views, actor: ActorId) {
  const token = tokenOf(views, actor);
  const acting = isActing(views, actor);
  return {
    face: faceOf(rules, views, actor),
    offers: offersFor(rules, views, actor),
    feet: acting && token ? feetLeft(rules, views, token) : Infinity,
    acting,
  };
}

/** What an actor can do, and the way to end the turn. The GM may have nobody selected. */
export function ActionBar({ actor }: { actor: ActorId | undefined }) {
  const { rules, Buttons, actionButtons } = useSystem();
  const isGm = useSeat().viewer.role === 'gm';
  const tool = useUiState((ui) => ui.tool);
  const status = useViews((views) => actor && statusOf(rules, views, actor));
  const row = useEvenRows(status?.offers.map(({ label, cost }) => label + cost).join() ?? '');
  const distance = useDistance();
  const preparing = useViews(isPreparing);
  if (!status) {
    return (
      <Panel aria-label="Actions" className={styles.bar} data-action-bar>
        <PassRow />
        {preparing ? <FirstSteps /> : <p className={styles.idle}>Select a token to act for it.</p>}
      </Panel>
    );
  }

  const { face, offers, feet, acting } = status;
  const aimed = offers.find(
    ({ id }) => tool.type === 'aim' && tool.actor === face.id && tool.action === id,
  );
  const objections = new Set(offers.flatMap(({ objection }) => objection ?? []));
  return (
    <Panel
      aria-label="Actions"
      className={styles.bar}
      data-action-bar
      data-yours={acting && !isGm}
      style={{ '--accent': face.colour }}
    >
      {aimed ? <Targets key={aimed.id} actor={face.id} offer={aimed} /> : <PassRow />}
      {isGm && <SquadSteps actor={face.id} />}
      <div className={styles.main}>
        <ActorCard face={face} note={Number.isFinite(feet) && `${distance(feet)} left`}>
          {isGm && <SideButton face={face} />}
        </ActorCard>
        <div className={styles.offers}>
          <div ref={row} data-shortcut="action" className={styles.buttons}>
            {Buttons && <Buttons actor={face.id} />}
            {offers.map((offer) => {
              const Offered = actionButtons?.[offer.id] ?? ActionButton;
              return (
                <Offered key={offer.id} actor={face.id} offer={offer} aimed={offer === aimed} />
              );
            })}
          </div>
          {objections.size > 0 && <p>{[...objections].join(' ')}</p>}
        </div>
        {isGm ? (
          <GmTools face={face} />
        ) : (
          <div className={styles.tools}>
            <Tool tool={PROPOSE} face={face} />
          </div>
        )}
      </div>
    </Panel>
  );
}

interface ActionButtonProps {
  actor: ActorId;
  offer: Offer;
  aimed: boolean;
}

function ActionButton({ actor, offer, aimed }: ActionButtonProps) {
  const send = useSend();
  const { id, label, icon, hint, cost, objection, targeted } = offer;
  const reason = useSeat().viewer.role === 'gm' ? undefined : objection;
  const Icon = ACTION_ICONS[icon];

  useEffect(() => {
    if (aimed && reason) resetTool();
  }, [aimed, reason]);

  function press() {
    if (targeted && !aimed) return setTool({ type: 'aim', actor, action: id });
    resetTool();
    if (!targeted) void send({ type: 'actor.act', actor, action: id });
  }

  return (
    <Button
      className={styles.action}
      icon={<Icon />}
      reason={reason}
      tooltip={aimed ? null : (objection ?? hint)}
      aria-pressed={targeted ? aimed : undefined}
      data-icon={icon}
      data-objected={objection !== undefined}
      onClick={press}
    >
      {label} <small>{cost ?? 'Free'}</small>
    </Button>
  );
}
