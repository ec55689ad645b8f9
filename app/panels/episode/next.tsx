import { ChevronRight, Clapperboard, MapPin } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useShortcut } from '#app/keyboard/use-shortcut.ts';
import { FormDialog } from '#app/panels/forms/form-dialog.tsx';
import { RecapOffer } from '#app/panels/recap/offer.tsx';
import { noteHidden } from '#app/panels/scenes/bring-party.ts';
import { frameBothSides } from '#app/panels/turns/follow-turn.ts';
import { chooseEpisode } from '#app/state/chosen-episode.ts';
import { useCommand } from '#app/state/search.ts';
import { useRules, useSystem } from '#app/state/system-ui.ts';
import {
  closePage,
  openPage,
  openScene,
  openTab,
  resetTool,
  useUiState,
} from '#app/state/ui-state.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { partyMembers } from '#shared/table/core/actors/actor.ts';
import { Handout, type HandoutId } from '#shared/table/story/handouts/handout.ts';
import {
  nextStepOf,
  type OrderId,
  type OrderStep,
  RunningOrder,
  runningOrderOf,
} from '#shared/table/story/running-order/running-order.ts';
import { effectOf } from '#shared/table/story/running-order/steps.ts';
import styles from './episode.module.css';

/** What a step last left open on this screen, or null. A page that the GM opens is another object. */
let openedByStep: unknown;

function turnTo(page: HandoutId | undefined): void {
  if (page) openPage(page);
  else closePage();
  openedByStep = useUiState.getState().page;
}

const showsStepsPage = () => useUiState.getState().page === openedByStep;

/** Follows an undo, a redo or Back a step, to the page that the episode has now reached. */
function useReachedPage({ steps }: RunningOrder): void {
  const { views } = useSeat();
  const played = steps.filter(({ done }) => done).length;
  const before = useRef(played);
  useEffect(() => {
    if (played !== before.current && showsStepsPage()) {
      const last = steps.findLast(({ done, type }) => done && type !== 'enemies');
      turnTo(last?.type === 'page' ? views.get(Handout, last.page)?.id : undefined);
    }
    before.current = played;
  }, [views, steps, played]);
}

/** Plays a step, and then turns this GM's screen to it. */
export function usePlayStep(order: OrderId) {
  const { views } = useSeat();
  const send = useSend();
  return async (step: OrderStep, jump = false): Promise<void> => {
    if (!(await send({ type: 'episode.play', order, step: step.id, jump })).ok) return;
    if (step.type === 'page') {
      if (views.get(Handout, step.page)) turnTo(step.page);
      return;
    }
    if (useUiState.getState().privateScene) openScene(null);
    if (step.type === 'enemies') frameBothSides(views);
    if (step.type !== 'scene') return;
    if (showsStepsPage()) turnTo(undefined);
    noteHidden(views, step.scene, send);
  };
}

interface Next {
  readonly verb: 'Begin' | 'Next' | 'Finish';
  readonly effect: string;
  readonly run: () => void;
}

/** What the episode's main button does. Undefined if it is empty or has been played. */
function useNext(order: RunningOrder): Next | undefined {
  const rules = useRules();
  const send = useSend();
  const play = usePlayStep(order.id);
  const step = nextStepOf(order);
  const effect = useViews((views) => step && effectOf(rules, views, step));
  if (!step || !effect) {
    const run = () => void send({ type: 'episode.stop', order: order.id });
    return order.running ? { verb: 'Finish', effect: 'End the episode', run } : undefined;
  }
  if (order.running || order.steps.some(({ done }) => done))
    return { verb: 'Next', effect, run: () => void play(step) };
  const run = () => void send({ type: 'episode.start', order: order.id });
  return { verb: 'Begin', effect: `Announce “${order.name}”`, run };
}

export function NextButton({ order }: { order: RunningOrder }) {
  const { EpisodeEnding } = useSystem();
  const next = useNext(order);
  if (!next) return null;
  const Ending = next.verb === 'Finish' ? EpisodeEnding : undefined;
  const button = (
    <Button variant="primary" className={styles.next} onClick={Ending ? undefined : next.run}>
      <span>
        <b>{next.verb}:</b> {next.effect}
      </span>
      <ChevronRight />
    </Button>
  );
  if (!Ending) return button;
  return (
    <FormDialog title="End episode" trigger={button}>
      {(close) => <Ending onDone={close} />}
    </FormDialog>
  );
}

function NextNotice({ order }: { order: RunningOrder }) {
  const panel = useRef<HTMLElement>(null);
  const button = () => panel.current?.querySelector<HTMLElement>(`.${styles.next}`);
  const next = useNext(order);
  useReachedPage(order);
  useShortcut('next', () => button()?.focus());
  useCommand(`${next?.verb}: ${next?.effect}`, () => button()?.click());

  function showOrder() {
    chooseEpisode(order.id);
    openTab('episode');
  }

  return (
    <Panel ref={panel} aria-label="Running episode" className={styles.notice}>
      <IconButton
        size="small"
        label={`Running order of ${order.name}`}
        icon={<Clapperboard />}
        onClick={showOrder}
      />
      <NextButton order={order} />
    </Panel>
  );
}

/** Keeps Next over the GM's map while an episode runs, whichever tab is open. */
export function EpisodeNotices() {
  const { views } = useSeat();
  // A table that has an episode and no party yet opens on the episode.
  useEffect(() => {
    if (views.all(RunningOrder).length > 0 && partyMembers(views).length === 0) openTab('episode');
  }, [views]);
  return (
    <>
      <OrderNotice />
      <RecapOffer />
    </>
  );
}

function OrderNotice() {
  const order = useViews(runningOrderOf);
  const placing = useUiState(({ tool }) => tool.type === 'waiting');
  if (!placing) return order && <NextNotice order={order} />;
  return (
    <Panel aria-label="Where they come on" className={styles.notice}>
      <MapPin />
      <p>Press the cell where they come on.</p>
      <Button size="small" onClick={resetTool}>
        Cancel
      </Button>
    </Panel>
  );
}
