import { type ActorId, nameOf } from '../actors/actor.ts';
import { narrate } from '../actors/narrate.ts';
import { Fight } from '../fight/fight.ts';
import type { Play } from '../system.ts';
import { listed } from '../wording.ts';
import { Conditions, conditionsOf, setConditions } from './condition.ts';

type Held = Conditions['list'][number];

/** Ends the conditions that `goesOn` rejects, and says so. */
export function keepConditions(play: Play, actor: ActorId, goesOn: (one: Held) => boolean): void {
  const list = conditionsOf(play.truth, actor);
  const ended = list.filter((one) => !goesOn(one)).map(({ name }) => name);
  if (ended.length === 0) return;
  setConditions(play.tx, actor, list.filter(goesOn));
  const text = `${nameOf(play.truth, actor)} is no longer ${listed(ended)}.`;
  narrate(play, { type: 'condition.ended', text, actor });
}

/** Runs between two turns. `next` is whoever is about to act. */
export function tickConditions(play: Play, next: readonly ActorId[], roundEnded: boolean): void {
  for (const { id, list } of play.tx.all(Conditions)) {
    const counted = list.map((one) =>
      roundEnded && one.lasts === 'rounds' ? { ...one, rounds: one.rounds - 1 } : one,
    );
    setConditions(play.tx, id, counted);
    keepConditions(play, id, ({ rounds, ending }) => rounds > 0 && !ending);
    if (!next.includes(id)) continue;
    const left = conditionsOf(play.truth, id);
    setConditions(
      play.tx,
      id,
      left.map((one) => ({ ...one, ending: one.lasts === 'next-turn' })),
    );
  }
}

/** Only what lasts until it is removed outlives a fight. */
export function settleConditions(play: Play): void {
  if (!play.tx.changesTo(Fight).some(({ after }) => after === null)) return;
  for (const { id } of play.tx.all(Conditions)) {
    keepConditions(play, id, ({ lasts }) => lasts === 'removed');
  }
}
