import { Context, type RandomAndClock } from '../../../engine/context.ts';
import type { Game, Sent } from '../../../engine/game.ts';
import type { Views } from '../../../engine/kind.ts';
import { viewsOf } from '../../../engine/projection.ts';
import { isRefusal } from '../../../engine/result.ts';
import { Rows, type RowsByKind } from '../../../engine/rows.ts';
import { ANY } from '../../../engine/viewer.ts';
import { Actor, type ActorId, actorsOnSide, type FightingSide } from '../../core/actors/actor.ts';
import type { System } from '../../core/table/system.ts';
import { tableOf } from '../../core/table/table.ts';
import { tokensIn } from '../../map/tokens/token.ts';
import { Combatant, fightOf } from '../fight/fight.ts';
import { isDown } from '../health/health.ts';
import { Hold } from '../sides/hold.ts';
import { botMoves } from './bot.ts';
import { type Encounter, MOST_ROUNDS } from './forecast.ts';

export interface Outcome {
  readonly winner: FightingSide | null;
  /** Includes the round that was under way. */
  readonly rounds: number;
  /** The party's members who were down at any time. */
  readonly knockedOut: readonly ActorId[];
  /** The bystanders who ended it knocked out, and those who were seized at any time. */
  readonly bystandersDown: readonly ActorId[];
  readonly seized: readonly ActorId[];
}

/** A private copy of a table, on which bots play by the real commands. */
export class Simulation {
  readonly views: Views;
  readonly #records: Rows;
  readonly #game: Game<System>;
  readonly #random: RandomAndClock;

  constructor(game: Game<System>, records: RowsByKind, random: RandomAndClock) {
    this.#game = game;
    this.#random = random;
    this.#records = Rows.from(records);
    this.views = viewsOf(this.#records, ANY.gm);
  }

  send(sent: Sent): void {
    const state = { records: this.#records, steps: [] };
    const context = new Context(this.#game, state, ANY.gm, this.#random);
    if (isRefusal(context.run(sent))) return;
    context.runHooks();
    for (const { kind, id, after } of context.tx.writes()) this.#records.set(kind, id, after);
  }

  /** Sets up an encounter, and gives the table that each of its fights starts from. */
  prepare({ scene, withHidden, arrivals = [] }: Encounter): RowsByKind {
    // Enemies under fog would never join the fight, and the party would win it unopposed.
    this.send({ type: 'fog.set', scene, fog: 'none' });
    if (scene !== tableOf(this.views).stage) {
      this.send({ type: 'fight.end' });
      this.send({ type: 'scene.stage', scene });
    }
    for (const sent of arrivals) this.send(sent);
    for (const { id, hidden } of this.views.find(tokensIn, scene)) {
      if (hidden && withHidden) this.send({ type: 'token.hide', token: id, hidden: false });
    }
    return this.#records.toJSON();
  }

  /** Plays the fight to its end, starting it if need be. */
  fight(): Outcome {
    const { views } = this;
    if (!fightOf(views)) this.send({ type: 'fight.start' });
    const firstRound = fightOf(views)?.round ?? 1;
    const knockedOut = new Set<ActorId>();
    const seized = new Set<ActorId>();
    for (let rounds = 1; ; ) {
      for (const { id, state } of views.all(Hold)) if (state === 'seized') seized.add(id);
      for (const { id } of views.find(actorsOnSide, 'party'))
        if (isDown(views, id)) knockedOut.add(id);
      const sides = [...new Set(views.all(Combatant).map(({ side }) => side))];
      const begun = (fightOf(views)?.round ?? firstRound) - firstRound + 1;
      if (sides.length < 2 || begun > MOST_ROUNDS) {
        const winner = (sides.length === 1 && sides[0]) || null;
        const bystandersDown = views
          .find(actorsOnSide, 'bystanders')
          .map(({ id }) => id)
          .filter((id) => isDown(views, id));
        return { winner, rounds, knockedOut: [...knockedOut], bystandersDown, seized: [...seized] };
      }
      rounds = begun;
      const everyone = views.all(Actor).map(({ id }) => id);
      for (const move of botMoves(this.#game.rules, views, everyone)) this.send(move);
    }
  }
}
