import { z } from 'zod';
import type { Game, Sent } from '../engine/game.ts';
import { asId } from '../engine/id.ts';
import type { Row, Views } from '../engine/kind.ts';
import type { Viewer } from '../engine/viewer.ts';
import { offersFor, targetsOf } from '../table/combat/actions/offers.ts';
import { editableStatsOf } from '../table/combat/editing/editable-stat.ts';
import { actingCombatant, fightOf } from '../table/combat/fight/fight.ts';

import { Hits } from '../table/combat/hits/hp-history.ts';
import { reachable } from '../table/combat/movement/movement.ts';
import { Actor, type ActorId, actorsOnSide } from '../table/core/actors/actor.ts';
import { controls } from '../table/core/seats/seat.ts';
import type { System } from '../table/core/table/system.ts';
import { tokenOf } from '../table/map/tokens/token.ts';
import { RunningOrder } from '../table/story/running-order/running-order.ts';
import type { SeededRandom } from './random.ts';

interface SeatViews {
  readonly views: Views;
  readonly viewer: Viewer;
}

/** A table in memory, or real seats at a real one. The GM's seat comes first. */
export interface Playable {
  readonly game: Game<System>;
  readonly gm: SeatViews;
  readonly seats: readonly SeatViews[];
  /** An actor whom made-up commands name more often than all others together. */
  readonly focus?: ActorId;
}

type Schema = z.core.JSONSchema.JSONSchema;

/** A command, and the index of the seat that sends it. */
export interface Move {
  readonly seat: number;
  readonly command: Sent;
}

const MOVES_PER_ROUND = 60;

/** Random moves, and then a rewind to `start`, so that repeated rounds do not grow the table. */
export function* randomRound(
  table: Playable,
  random: SeededRandom,
  start: number,
): Generator<Move> {
  for (let n = 0; n < MOVES_PER_ROUND; n++) yield randomMove(table, random);
  yield { seat: 0, command: { type: 'history.rewind', to: start } };
}

/** Usually sensible play, and sometimes any command at all. */
export function randomMove(table: Playable, random: SeededRandom): Move {
  const command = random.oneIn(3) ? anyCommand(table, random) : sensibleCommand(table, random);
  const actor = asId<'actor'>(String(command.actor ?? command.token));
  const owner = table.seats.findIndex(
    ({ views, viewer }) => viewer.role === 'player' && controls(views, viewer, actor),
  );
  if (random.oneIn(5)) return { seat: random.between(0, table.seats.length - 1), command };
  return { seat: owner > 0 && random.oneIn(2) ? owner : 0, command };
}

/** An undo by anyone, a redo, or a rewind to between two times. */
export function historyMove(
  table: Playable,
  random: SeededRandom,
  from: number,
  until: number,
): Move {
  if (random.oneIn(2))
    return {
      seat: random.between(0, table.seats.length - 1),
      command: { type: 'history.undo-own' },
    };
  const command = random.oneIn(6)
    ? { type: 'history.rewind', to: random.between(from, until) }
    : { type: random.pick(['history.undo', 'history.redo']) };
  return { seat: 0, command };
}

function sensibleCommand({ gm: { views }, game: { rules } }: Playable, random: SeededRandom): Sent {
  if (!fightOf(views)) return { type: 'fight.start' };
  const actor = random.pick(actingCombatant(views)?.members ?? []);
  if (!actor || random.oneIn(3))
    return { type: 'turn.pass', to: random.pick(rules.turns.passes(views))?.to };
  const token = tokenOf(views, actor);
  const action = random.pick(rules.actions(views, actor).filter(({ objection }) => !objection));
  if (!action || random.oneIn(3)) {
    return {
      type: 'token.move',
      token: token?.id,
      to: token && random.pick(reachable(rules, views, token))?.cell,
    };
  }
  const targets = targetsOf(views, actor, action);
  const target = random.pick(targets.filter(({ objection }) => !objection)) ?? random.pick(targets);
  const cell = action.cells && random.pick(action.cells());
  return {
    type: 'actor.act',
    actor,
    action: action.id,
    target: target?.id,
    cell,
    waive: random.oneIn(2),
  };
}

/** These may put a seat out, so they are played only when asked for by name. */
const UNSEATING = ['seat.remove', 'seat.promote', 'link.replace'];

const schemas = new WeakMap<object, Schema>();

/** Fills in a command from its schema, so that a new one is played without anyone remembering to. */
export function anyCommand(
  table: Playable,
  random: SeededRandom,
  command = random.pick(
    [...table.game.commands.values()].filter(({ type }) => !UNSEATING.includes(type)),
  ),
): Sent {
  const schema =
    schemas.get(command) ?? z.toJSONSchema(command.input, { io: 'input', unrepresentable: 'any' });
  schemas.set(command, schema);
  return Object.assign({}, fill(schema, '', table, random), { type: command.type });
}

function fill(
  schema: Schema | (Schema | boolean)[] | boolean | undefined,
  name: string,
  table: Playable,
  random: SeededRandom,
): unknown {
  if (typeof schema !== 'object' || Array.isArray(schema)) return null;
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return fill(random.pick(options), name, table, random);
  if ('const' in schema) return schema.const;
  if (schema.enum) return random.pick(schema.enum);
  switch (random.pick([schema.type].flat())) {
    case 'object': {
      if (name === 'objects') return anyObject(table, random);
      const fields = Object.entries(schema.properties ?? {}).filter(
        ([key]) => schema.required?.includes(key) || random.oneIn(2),
      );
      return Object.fromEntries(
        fields.map(([key, field]) => [key, fill(field, key, table, random)]),
      );
    }
    case 'array': {
      if (schema.prefixItems)
        return schema.prefixItems.map((item) => fill(item, name, table, random));
      const least = schema.minItems ?? 0;
      const length = random.between(least, Math.min(schema.maxItems ?? 99, least + 2));
      return Array.from({ length }, () => fill(schema.items, name, table, random));
    }
    case 'integer':
    case 'number': {
      const least = Math.ceil(Math.max(schema.minimum ?? 0, -1));
      return random.between(
        least,
        Math.floor(Math.min(schema.maximum ?? 99, least + (name === 'count' ? 3 : 20))),
      );
    }
    case 'boolean':
      return random.oneIn(2);
    case 'string':
      return random.pick(wordsFor(name, table, random)) ?? 'nothing';
    default:
      return null;
  }
}

function anyObject({ gm: { views }, game, focus }: Playable, random: SeededRandom) {
  if (focus && !random.oneIn(3)) return { kind: 'token', id: focus };
  const kinds = game.features.flatMap(({ objects }) => {
    const rows = objects ? views.all(objects.byScene.kind) : [];
    return objects && rows.length > 0 ? [{ kind: objects.name, id: random.pick(rows)?.id }] : [];
  });
  return random.pick(kinds) ?? null;
}

const ACTOR_FIELDS = /^(actors?|tokens?|targets?|to|rangers?)$/;
const FOCUS_FIELDS = new RegExp(`${ACTOR_FIELDS.source}|^(carriers|selected)$`);

/** A field that is named after a kind of record gets the id of one. */
function wordsFor(
  name: string,
  { gm: { views }, game: { rules, kinds }, focus }: Playable,
  random: SeededRandom,
) {
  const ids = (rows: readonly Row[]) => rows.map(({ id }) => id);
  if (focus && FOCUS_FIELDS.test(name) && !random.oneIn(3)) return [focus];
  if (name === 'foe') return ids(rules.foes(views));
  if (name === 'order') return ids(views.all(RunningOrder));
  if (name === 'step') return views.all(RunningOrder).flatMap(({ steps }) => ids(steps));
  if (name === 'blow') return views.all(Hits).flatMap(({ list }) => ids(list));
  if (name === 'dice' || name === 'formula') return ['2d6+1', '30', ''];
  if (name === 'action' || name === 'dial') {
    const actor = focus ?? random.pick(views.all(Actor))?.id;
    return actor ? ids((name === 'dial' ? editableStatsOf : offersFor)(rules, views, actor)) : [];
  }
  // However many foes there are, the team is asked for often.
  if (ACTOR_FIELDS.test(name) && random.oneIn(3)) return ids(views.find(actorsOnSide, 'party'));
  const kind = ACTOR_FIELDS.test(name) ? Actor : kinds.find((one) => one.name === name);
  return kind ? ids(views.all<Row>(kind)) : ['Hello', '/r 2d6+1', 'Perception', '<b>bold</b>'];
}
