import { shallowEqual } from 'fast-equals';
import { Dices, Square } from 'lucide-react';
import { useState } from 'react';
import { create } from 'zustand';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { type Face, faceOf } from '#app/panels/actors/face.ts';
import { useRules } from '#app/state/system-ui.ts';
import { useScene } from '#app/state/use-scene.ts';
import { Button } from '#app/ui/button.tsx';
import { Switch } from '#app/ui/field.tsx';
import { Meter } from '#app/ui/meter.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import type { Seat } from '#shared/client/index.ts';
import { percent } from '#shared/dice/odds.ts';
import type { Views } from '#shared/engine/kind.ts';
import {
  type Encounter,
  FORECAST_FIGHTS,
  type Forecast,
  MOST_ROUNDS,
  meanRounds,
  NO_FIGHTS,
  outdates,
} from '#shared/table/combat/bots/forecast.ts';
import { isDown } from '#shared/table/combat/health/health.ts';
import { partyMembers, type Side } from '#shared/table/core/actors/actor.ts';
import { tableOf } from '#shared/table/core/table/table.ts';
import type { SceneId } from '#shared/table/map/scenes/scene.ts';
import { tokensIn } from '#shared/table/map/tokens/token.ts';
import styles from './forecast.module.css';
import { simulate, verdictOf } from './simulate.ts';

interface Run {
  readonly encounter: Encounter | null;
  /** The table has changed since the run began, so its results were dropped. */
  readonly outdated: boolean;
  readonly forecast: Forecast;
  readonly running: boolean;
  readonly error: string | null;
}

const NO_RUN: Run = {
  encounter: null,
  outdated: false,
  forecast: NO_FIGHTS,
  running: false,
  error: null,
};

/** The latest forecast. It outlives the panel, so that the GM can look elsewhere while it runs. */
const useForecast = create<Run>(() => NO_RUN);

/** Worker counts that divide the number of fights evenly. */
const WORKER_COUNTS = [4, 2, 1];
let run: AbortController | undefined;
let stopWatching: (() => void)[] = [];

/** Discards the forecast when a change at the table makes it stale. */
function watch(seat: Seat, { scene }: Encounter): void {
  function drop() {
    stopForecast();
    useForecast.setState({ forecast: NO_FIGHTS, outdated: true });
  }
  for (const stop of stopWatching) stop();
  stopWatching = [
    seat.on(
      'frame',
      (frame) => frame.some((patch) => outdates(seat.views, scene, patch)) && drop(),
    ),
    seat.on('reset', drop),
  ];
}

function runForecast(seat: Seat, encounter: Encounter): void {
  stopForecast();
  useForecast.setState({ ...NO_RUN, encounter, running: true });
  watch(seat, encounter);
  const workers = WORKER_COUNTS.find((n) => n <= navigator.hardwareConcurrency) ?? 1;
  run = new AbortController();
  const { signal } = run;
  const show = (forecast: Forecast) => useForecast.setState({ forecast });
  simulate(seat, encounter, FORECAST_FIGHTS, show, signal, workers).then(
    () => signal.aborted || stopForecast(),
    (error: Error) => signal.aborted || stopForecast(error.message),
  );
}

function stopForecast(error: string | null = null): void {
  run?.abort();
  useForecast.setState({ running: false, error });
}

function ForecastCharts({ forecast }: { forecast: Forecast }) {
  const { fights, wins, losses, anyKnockOut, knockOuts, seizures } = forecast;
  const rules = useRules();
  const scene = useScene();
  const party = useViews((views) => partyMembers(views).map(({ id }) => faceOf(rules, views, id)));
  const bystanders = useViews((views) =>
    views
      .find(tokensIn, scene.id)
      .filter(({ side, hidden }) => side === 'bystanders' && !hidden)
      .map(({ id }) => faceOf(rules, views, id)),
  );
  const stalemates = fights - wins - losses;
  return (
    <>
      <section aria-label="Chance to win">
        <h3>
          <strong>{percent(wins / fights)}</strong> to win
          <small>{verdictOf(forecast)}</small>
        </h3>
        <div className={styles.split} aria-hidden>
          <span style={{ flexGrow: wins, background: 'var(--success)' }} />
          <span style={{ flexGrow: stalemates, background: 'var(--line-strong)' }} />
          <span style={{ flexGrow: losses, background: 'var(--danger)' }} />
        </div>
        {stalemates > 0 && (
          <p>
            {percent(stalemates / fights)} were undecided after {MOST_ROUNDS} rounds.
          </p>
        )}
      </section>
      <section aria-label="Rounds">
        <h3>
          <strong>{meanRounds(forecast).toFixed(1)}</strong> rounds on average
        </h3>
        <Lengths forecast={forecast} />
      </section>
      <section aria-label="Knock-out risk">
        <h3>
          <strong>{percent(anyKnockOut / fights)}</strong> that someone is knocked out
        </h3>
        <Risks faces={party} counts={knockOuts} fights={fights} />
      </section>
      {bystanders.length > 0 && (
        <section aria-label="Bystanders">
          <h3>Bystanders seized</h3>
          <Risks faces={bystanders} counts={seizures} fights={fights} />
          <h3>Bystanders knocked out</h3>
          <Risks faces={bystanders} counts={knockOuts} fights={fights} />
        </section>
      )}
    </>
  );
}

function Lengths({ forecast: { lengths, fights } }: { forecast: Forecast }) {
  const seen = Object.keys(lengths).map(Number);
  const first = Math.max(1, Math.min(...seen) - 1);
  const rounds = Array.from({ length: Math.max(...seen) + 2 - first }, (_, n) => first + n);
  const tallest = Math.max(...Object.values(lengths));
  const labelEvery = Math.ceil(rounds.length / 12);
  return (
    <ol className={styles.columns}>
      {rounds.map((round) => (
        <li key={round} style={{ '--share': (lengths[round] ?? 0) / tallest }}>
          <span
            role="img"
            aria-label={`${round} rounds: ${percent((lengths[round] ?? 0) / fights)}`}
          />
          <small aria-hidden>{round % labelEvery === 0 && round}</small>
        </li>
      ))}
    </ol>
  );
}

interface RisksProps {
  faces: readonly Face[];
  counts: Forecast['knockOuts'];
  fights: number;
}

function Risks({ faces, counts, fights }: RisksProps) {
  return (
    <ul className={styles.rows}>
      {faces.map(({ id, name, art, colour }) => (
        <li key={id} style={{ '--share': (counts[id] ?? 0) / fights }}>
          <Portrait art={art} colour={colour} size={22} />
          <span>{name}</span>
          <i />
          <b>{percent((counts[id] ?? 0) / fights)}</b>
        </li>
      ))}
    </ul>
  );
}

function sidesIn(views: Views, scene: SceneId) {
  const { stage } = tableOf(views);
  const standing = (where: SceneId, side: Side) =>
    views.find(tokensIn, where).filter((token) => token.side === side && !isDown(views, token.id));
  const foes = standing(scene, 'foes');
  return {
    party: standing(stage, 'party').length,
    foes: foes.length,
    hidden: foes.filter(({ hidden }) => hidden).length,
    staged: scene === stage,
  };
}

export function ForecastPanel() {
  const { character } = useRules();
  const seat = useSeat();
  const scene = useScene();
  const latest = useForecast();
  const { party, foes, hidden, staged } = useViews((views) => sidesIn(views, scene.id));
  const [wanted, setWanted] = useState(latest.encounter?.withHidden ?? false);
  const withHidden = hidden > 0 && (wanted || hidden === foes);
  const encounter = { scene: scene.id, withHidden };
  const { forecast, running, error, outdated } = shallowEqual(latest.encounter, encounter)
    ? latest
    : NO_RUN;
  const missing =
    party === 0 ? `Add ${character.a} first.` : foes === 0 ? 'Place some enemies first.' : null;
  return (
    <div className={styles.forecast}>
      <p>
        Bots play {FORECAST_FIGHTS.toLocaleString('en')} fights in {scene.name} by this table’s
        rules, {staged ? 'from where things stand now' : 'with the party at its entrance'}. The{' '}
        {character.many} gang up, the enemies spread their blows and use a gimmick every third
        round, and nobody tries a stunt.
      </p>
      {hidden > 0 && hidden < foes && (
        <Switch label={`Include hidden enemies (${hidden})`} value={wanted} onChange={setWanted} />
      )}
      {running ? (
        <Button icon={<Square />} onClick={() => stopForecast()}>
          Stop
        </Button>
      ) : (
        <Button
          variant="primary"
          icon={<Dices />}
          reason={missing}
          onClick={() => runForecast(seat, encounter)}
        >
          Forecast {party} against {withHidden ? foes : foes - hidden}
        </Button>
      )}
      {outdated && <p role="status">The encounter has changed. Run the forecast again.</p>}
      {error && <p role="alert">{error}</p>}
      {(running || forecast.fights > 0) && (
        <Meter
          label="Fights played"
          value={forecast.fights}
          max={FORECAST_FIGHTS}
          colour="var(--info)"
        />
      )}
      {forecast.fights > 0 && <ForecastCharts forecast={forecast} />}
    </div>
  );
}
