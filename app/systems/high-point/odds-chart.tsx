import { useViews } from '#app/connection/use-views.ts';
import { percent } from '#shared/dice/odds.ts';
import { oddsOf } from '#shared/systems/high-point/tests/odds.ts';
import { type Approach, MOST_DIFFICULTY, poolOf } from '#shared/systems/high-point/tests/pool.ts';
import { RESULT_COLOURS } from '#shared/systems/high-point/tests/result.ts';
import { Actor } from '#shared/table/actors/actor.ts';
import styles from './high-point.module.css';

/** The pool's sum, and the exact chance of each result. */
export function OddsChart({ approach, difficulty }: { approach: Approach; difficulty: number }) {
  const pool = useViews(
    (views) => views.get(Actor, approach.actor) && poolOf(views, approach, difficulty),
  );
  if (!pool || !Number.isInteger(difficulty) || difficulty < 0 || difficulty > MOST_DIFFICULTY)
    return null;
  return (
    <table className={styles.odds}>
      <caption>
        {pool.working}
        {pool.count > 0 && ', and the null die'}
      </caption>
      <tbody>
        {oddsOf(pool.count).map(({ result, label, chance }) => (
          <tr key={label} style={{ '--colour': `var(--${RESULT_COLOURS[result]})` }}>
            <th scope="row">{label}</th>
            <td>
              <span style={{ width: `${80 * chance}%` }} /> {percent(chance)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
