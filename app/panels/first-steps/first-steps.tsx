import { Check } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { InviteDialog } from '#app/panels/invite/invite-button.tsx';
import { useChosenEpisode } from '#app/state/chosen-episode.ts';
import { useSystem } from '#app/state/system-ui.ts';
import { openTab, useUiState } from '#app/state/ui-state.ts';
import type { Views } from '#shared/engine/kind.ts';
import { fightOf } from '#shared/table/combat/fight/fight.ts';
import { wordsOf } from '#shared/table/combat/fight/turn-order.ts';
import { Health } from '#shared/table/combat/health/health.ts';
import { actorsOnSide } from '#shared/table/core/actors/actor.ts';
import { Seat } from '#shared/table/core/seats/seat.ts';
import { tableOf } from '#shared/table/core/table/table.ts';
import { nextStepOf, runningOrderOf } from '#shared/table/story/running-order/running-order.ts';
import styles from './first-steps.module.css';

export const STEPS = ['invite', 'party', 'foes', 'start'] as const;
type StepId = (typeof STEPS)[number];

/** Which steps towards a fight are done, and which to take next. */
function progressOf(views: Views): { done: Record<StepId, boolean>; next: StepId } {
  const done = {
    invite: views.all(Seat).some(({ owner }) => !owner),
    party: views.find(actorsOnSide, 'party').length > 0,
    foes: views.find(actorsOnSide, 'foes').some(({ id }) => views.get(Health, id)?.band !== 'down'),
    start: false,
  };
  // A GM who has added to the party may be playing alone, so inviting becomes optional.
  const left = done.party ? STEPS.slice(1) : STEPS;
  return { done, next: left.find((id) => !done[id]) ?? 'start' };
}

/** Whether the checklist applies. An episode's opening pages leave time to gather the party. */
export const isPreparing = (views: Views): boolean =>
  !fightOf(views) &&
  !tableOf(views).demo &&
  !runningOrderOf(views)?.steps.some(({ type, done }) => done && type !== 'page');

/** The GM's checklist from an empty table to a first fight. A running episode takes over its last two steps. */
export function FirstSteps() {
  const { rules, Recruits } = useSystem();
  const words = wordsOf(rules);
  const { many } = rules.character;
  const send = useSend();
  const { done, next } = useViews(progressOf);
  const held = useUiState(({ tool }) => (tool.type === 'place' ? tool.foe.name : undefined));
  const running = useViews(runningOrderOf);
  const chosen = useChosenEpisode();
  const order = running ?? chosen;
  const episode = order && nextStepOf(order) ? order : undefined;
  const step = (id: StepId) => ({ n: STEPS.indexOf(id) + 1, done: done[id], next: id === next });
  const advice = {
    invite: `Start by inviting your players. To try things alone, add ${many} yourself.`,
    party: `Your players pick their own ${many}. You can add more.`,
    foes: episode
      ? `Play “${episode.name}” with ${running || episode.steps.some(({ done }) => done) ? 'Next' : 'Begin'}. It brings on everyone else.`
      : `Now pick ${words.aFoe} from the list, and press the map.`,
    start: 'All set. Until you start, select any token to act for it.',
  }[running && next === 'start' ? 'foes' : next];
  return (
    <div className={styles.guide}>
      <p>{held ? `Press the map where ${held} arrives.` : advice}</p>
      <div className={styles.steps}>
        <InviteDialog
          trigger={<Step {...step('invite')} label="Invite players" note="Send a link" />}
        />
        {Recruits && (
          <Recruits
            trigger={<Step {...step('party')} label={`Add ${many}`} note="Or let players pick" />}
          />
        )}
        {!running && (
          <>
            {episode ? (
              <Step
                {...step('foes')}
                label="Run the episode"
                note="Open its steps"
                onClick={() => openTab('episode')}
              />
            ) : (
              <Step
                {...step('foes')}
                label={`Place ${words.foes.toLowerCase()}`}
                note="Open the list"
                onClick={() => openTab('enemies')}
              />
            )}
            <Step
              {...step('start')}
              label={words.start}
              note="Begin round 1"
              onClick={() => void send({ type: 'fight.start', waive: false })}
            />
          </>
        )}
      </div>
    </div>
  );
}

interface StepProps extends ComponentProps<'button'> {
  n: number;
  label: string;
  note: string;
  done: boolean;
  next: boolean;
}

function Step({ n, label, note, done, next, ...rest }: StepProps) {
  return (
    <button type="button" className={styles.step} aria-current={next && 'step'} {...rest}>
      <i data-done={done}>{done ? <Check role="img" aria-label="Done:" /> : n}</i>
      <span>
        <b>{label}</b> <small>{note}</small>
      </span>
    </button>
  );
}
