import { asId } from '../../../engine/id.ts';
import type { Index, Kind, Views } from '../../../engine/kind.ts';
import type { Transaction } from '../../../engine/transaction.ts';
import {
  Actor,
  type ActorId,
  actorsAboard,
  type FightingSide,
  knows,
  type SquadId,
  withCrew,
} from '../../core/actors/actor.ts';

export type CombatantId = ActorId | SquadId;

export const actorsInSquad: Index<Actor> = {
  kind: Actor,
  keys: ({ squad }) => (squad ? [squad] : []),
};

/** The members of a squad, or the one actor with this id who is in no squad. */
export function actorsOf(tx: Transaction, id: CombatantId): readonly Actor[] {
  const actor = tx.get(Actor, asId(id));
  return actor && !actor.squad ? [actor] : tx.find(actorsInSquad, id);
}

/** The squads that have lost a member in this commit. */
export const shrunkSquads = (tx: Transaction): Set<SquadId> =>
  new Set(
    tx
      .changesTo(Actor)
      .flatMap(({ before, after }) =>
        before?.squad && before.squad !== after?.squad ? before.squad : [],
      ),
  );

/** An opening turn starts a round. A bonus turn is an extra one that a game grants. */
export type TurnKind = 'ordinary' | 'opening' | 'bonus';

export interface Fight {
  readonly id: 'fight';
  readonly round: number;
  /** Null once whoever had the turn has fallen or left; the GM then picks who is next. */
  readonly acting: CombatantId | null;
  readonly turn: TurnKind;
}

export const Fight: Kind<'fight', Fight> = {
  name: 'fight',
  view: ({ id, round, acting, turn }) => ({ id, round, acting, turn }),
};

/** A place in the turn list: one actor, or a squad that shares a turn. */
export interface Combatant {
  readonly id: CombatantId;
  readonly name: string;
  readonly side: FightingSide;
  /** Those standing, and in a view only those in sight. An empty combatant is kept for `taken`. */
  readonly members: readonly ActorId[];
  readonly turns: number;
  /** How many of its turns it has begun this round. */
  readonly taken: number;
  readonly initiative: number | null;
  /** Among equal initiatives, the lower goes first. */
  readonly place?: number | undefined;
}

export const Combatant: Kind<'combatant', Combatant> = {
  name: 'combatant',
  view({ id, name, side, members: all, turns, taken, initiative, place = 0 }, viewer, world) {
    const members = all.filter((member) => knows(world, viewer, member));
    return all.length > 0
      ? { id, name, side, members, turns, taken, initiative, place }
      : undefined;
  },
};

export const fightOf = (views: Views): Fight | undefined => views.get(Fight, 'fight');

export function actingCombatant(views: Views): Combatant | undefined {
  const acting = fightOf(views)?.acting;
  return acting ? views.get(Combatant, acting) : undefined;
}

/** Identifies the current turn among all turns of the fight. */
export function turnKey(views: Views): string {
  const [fight, acting] = [fightOf(views), actingCombatant(views)];
  return [fight?.round, fight?.turn, acting?.id, acting?.taken].join(' ');
}

/** Whether it is the turn of this actor, their squad, or someone aboard them. */
export function isActing(views: Views, actor: ActorId): boolean {
  const members = actingCombatant(views)?.members;
  return members !== undefined && withCrew(views, actor).some((id) => members.includes(id));
}

export const isWaiting = ({ taken, turns }: Combatant): boolean => taken < turns;

/** Highest initiative first and late arrivals last, in the same order on every screen. */
export function combatantsInOrder(views: Views): Combatant[] {
  const rank = ({ initiative }: Combatant) => initiative ?? Number.MIN_SAFE_INTEGER;
  return views
    .all(Combatant)
    .toSorted(
      (a, b) => rank(b) - rank(a) || (a.place ?? 0) - (b.place ?? 0) || (a.id < b.id ? -1 : 1),
    );
}

/** Who acts for a token. For a vehicle, that is the pilot whose turn it is, or else the first. */
export function activePilot(views: Views, body: ActorId): ActorId {
  const crew = views.find(actorsAboard, body).map(({ id }) => id);
  return crew.find((id) => isActing(views, id)) ?? crew[0] ?? body;
}

export const fightEnded = (tx: Transaction): boolean =>
  tx.changesTo(Fight).some(({ after }) => after === null);
