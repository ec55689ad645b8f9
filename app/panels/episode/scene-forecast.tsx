import { useEffect, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { simulate, verdictOf } from '#app/panels/forecast/simulate.ts';
import { useRules } from '#app/state/system-ui.ts';
import { stopAll } from '#app/ui/react-effects.ts';
import type { Seat } from '#shared/client/index.ts';
import { percent } from '#shared/dice/odds.ts';
import type { Patch } from '#shared/engine/frame.ts';
import type { Views } from '#shared/engine/kind.ts';
import { foeOf } from '#shared/table/combat/bestiary/bestiary.ts';
import { CastMember } from '#shared/table/combat/bestiary/member.ts';
import {
  type Encounter,
  type Forecast,
  meanRounds,
  outdates,
} from '#shared/table/combat/bots/forecast.ts';
import { fightOf } from '#shared/table/combat/fight/fight.ts';
import { isDown } from '#shared/table/combat/health/health.ts';
import { partyMembers } from '#shared/table/core/actors/actor.ts';
import type { Rulebook } from '#shared/table/core/table/system.ts';
import { Scene, type SceneId } from '#shared/table/map/scenes/scene.ts';
import { tokensIn } from '#shared/table/map/tokens/token.ts';
import type { EnemiesStep } from '#shared/table/story/running-order/running-order.ts';
import { arrivalOf } from '#shared/table/story/running-order/steps.ts';
import styles from './episode.module.css';

/** Fewer than in the Forecast tab, because these run unasked, and for every scene. */
const FIGHTS = 100;
/** How long the table must be still before the bots start. */
const SETTLE_MS = 500;

interface Visit {
  scene: SceneId;
  waiting: readonly EnemiesStep[];
}

/** The party against everyone who is in a scene or waits for it. Undefined if none is an enemy. */
function encounterOf(rules: Rulebook, views: Views, { scene, waiting }: Visit) {
  if (!views.get(Scene, scene)) return undefined;
  const isOpposed =
    views.find(tokensIn, scene).some(({ id, side }) => side === 'foes' && !isDown(views, id)) ||
    waiting.some((step) => {
      const foe = foeOf(rules, views, step.foe);
      return foe && (foe.member?.side ?? 'foes') === 'foes';
    });
  const arrivals = waiting.map((step) => arrivalOf(views, step));
  return isOpposed ? { scene, withHidden: true, arrivals } : undefined;
}

/** Scenes take turns on one worker, which leaves the other cores to the game. */
let queue: Promise<unknown> = Promise.resolve();

type Outlook = Forecast | Error | undefined;

/** Keeps a forecast up to date until the returned function is called. Undefined means stale. */
function follow(seat: Seat, encounter: Encounter, report: (outlook: Outlook) => void): () => void {
  let run = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stop() {
    run.abort();
    clearTimeout(timer);
  }

  function restart() {
    stop();
    run = new AbortController();
    const { signal } = run;
    const show = (outlook: Outlook) => signal.aborted || report(outlook);
    const showWhole = (forecast: Forecast) => forecast.fights === FIGHTS && show(forecast);
    const start = () =>
      signal.aborted ? undefined : simulate(seat, encounter, FIGHTS, showWhole, signal).catch(show);
    show(undefined);
    timer = setTimeout(() => {
      queue = queue.then(start);
    }, SETTLE_MS);
  }

  // Waiting enemies take their numbers from the cast when they come on.
  const matters = (patch: Patch) =>
    patch[0] === CastMember.name || outdates(seat.views, encounter.scene, patch);

  restart();
  return stopAll([
    stop,
    seat.on('reset', restart),
    seat.on('frame', (frame) => frame.some(matters) && restart()),
  ]);
}

function Odds({ encounter }: { encounter: Encounter }) {
  const seat = useSeat();
  const [outlook, setOutlook] = useState<Outlook>();
  useEffect(() => follow(seat, encounter, setOutlook), [seat, encounter]);
  if (!outlook) return 'Forecasting…';
  if (outlook instanceof Error) return outlook.message;
  const { wins, fights, anyKnockOut } = outlook;
  return (
    <>
      <b>
        {verdictOf(outlook)}: {percent(wins / fights)} to win
      </b>
      <br />
      {meanRounds(outlook).toFixed(1)} rounds · {percent(anyKnockOut / fights)} risk of a knock-out
    </>
  );
}

export function SceneForecast(visit: Visit) {
  const rules = useRules();
  const encounter = useViews((views) => encounterOf(rules, views, visit));
  const pause = useViews((views) => {
    if (partyMembers(views).length === 0) return `A forecast needs ${rules.character.a}.`;
    return fightOf(views) && 'The forecast returns after this fight.';
  });
  return encounter && <p className={styles.forecast}>{pause ?? <Odds encounter={encounter} />}</p>;
}
