import { Dices, Square } from 'lucide-react';
import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { Button } from '#app/ui/button.tsx';
import { Switch } from '#app/ui/field.tsx';
import { Meter } from '#app/ui/meter.tsx';
import type { Views } from '#shared/engine/kind.ts';
import { FORECAST_FIGHTS } from '#shared/table/bots/forecast.ts';
import { isDown } from '#shared/table/health/health.ts';
import { tableOf } from '#shared/table/table.ts';
import { tokensIn } from '#shared/table/tokens/token.ts';
import styles from './forecast.module.css';
import { ForecastCharts } from './forecast-charts.tsx';
import { runForecast, stopForecast, useForecast } from './run-forecast.ts';

function encounterOf(views: Views) {
  const standing = views
    .find(tokensIn, tableOf(views).stage)
    .filter(({ id }) => !isDown(views, id));
  const foes = standing.filter(({ side }) => side === 'foes');
  return {
    party: standing.length - foes.length,
    foes: foes.length,
    hidden: foes.filter(({ hidden }) => hidden).length,
  };
}

export function ForecastPanel() {
  const seat = useSeat();
  const { forecast, running, error } = useForecast();
  const { party, foes, hidden } = useViews(encounterOf);
  const [wanted, setWanted] = useState(false);
  const withHidden = wanted || hidden === foes;
  const missing =
    party === 0 ? 'Add a ranger first.' : foes === 0 ? 'Place some enemies first.' : null;
  return (
    <div className={styles.forecast}>
      <p>
        Bots play the encounter on the map {FORECAST_FIGHTS.toLocaleString('en')} times by this
        table’s rules, from where it stands now. The rangers gang up, the enemies spread their blows
        and use a gimmick every third round, and nobody tries a stunt.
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
          onClick={() => void runForecast(seat, withHidden)}
        >
          Forecast {party} against {withHidden ? foes : foes - hidden}
        </Button>
      )}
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
