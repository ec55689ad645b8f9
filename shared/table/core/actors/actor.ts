import type { Id } from '../../../engine/id.ts';
import {
  type Index,
  type Kind,
  type Row,
  sure,
  type Views,
  type World,
} from '../../../engine/kind.ts';
import { refuse } from '../../../engine/result.ts';
import type { Transaction } from '../../../engine/transaction.ts';
import type { SeatId, Viewer } from '../../../engine/viewer.ts';
import { listed } from '../table/wording.ts';

export type ActorId = Id<'actor'>;
export type SquadId = Id<'squad'>;

/** The party is the players' characters and their allies. Bystanders do not fight. */
export const SIDES = ['party', 'bystanders', 'foes'] as const;
export type Side = (typeof SIDES)[number];
export type FightingSide = Exclude<Side, 'bystanders'>;

export const SIDE_LABELS = { party: 'Friend', bystanders: 'Bystander', foes: 'Enemy' } as const;

/** Whether two sides fight each other. */
export const opposes = (one: Side, other: Side): boolean =>
  one !== other && one !== 'bystanders' && other !== 'bystanders';

/** A character, bystander, foe or vehicle. Their token, health and sheet are records with the same id. */
export interface Actor {
  readonly id: ActorId;
  readonly name: string;
  /** Tells namesakes apart. It is given when first seen, so gaps cannot reveal hidden ones. */
  readonly number: number | null;
  readonly side: Side;
  readonly squad: SquadId | null;
  /** The vehicle that they are in. They use its token instead of their own. */
  readonly aboard: ActorId | null;
  /** Whether players may know that they exist. Only the map's reconciling sets it. */
  readonly known: boolean;
  /** The player who has been handed this member of the party, beside their own character. */
  readonly handedTo?: SeatId | null | undefined;
}

export const Actor: Kind<'actor', Actor> = {
  name: 'actor',
  view({ id, name, number, side, squad, aboard, known, handedTo = null }, { role }) {
    if (!known && role !== 'gm') return undefined;
    return { id, name, number, side, squad, aboard, known, handedTo };
  },
};

export const NO_SUCH_ACTOR = refuse('That token is not on the map.');

export const actorsAboard: Index<Actor> = {
  kind: Actor,
  keys: ({ aboard }) => (aboard ? [aboard] : []),
};

export const actorsOnSide: Index<Actor> = { kind: Actor, keys: ({ side }) => [side] };

export function newActor(
  id: ActorId,
  name: string,
  side: Side,
  squad: SquadId | null = null,
): Actor {
  return { id, name, number: null, side, squad, aboard: null, known: side === 'party' };
}

/** Whether a viewer knows of an actor. Every view of a record about an actor checks this first. */
export const knows = (world: World, { role }: Viewer, actor: ActorId): boolean =>
  role === 'gm' || world.get(Actor, actor)?.known === true;

/** Whether a viewer may read a character's whole sheet. Outside the party, it is the GM's secret. */
export const seesSheet = (world: World, { role }: Viewer, actor: ActorId): boolean =>
  role === 'gm' || world.get(Actor, actor)?.side === 'party';

/** Whether a viewer may read the attacks of an actor without a sheet. Players may once one of them plays it. */
export const seesAttacks = (world: World, { role }: Viewer, actor: ActorId): boolean =>
  role === 'gm' || Boolean(world.get(Actor, actor)?.handedTo);

export const isInParty = (views: Views, actor: ActorId): boolean =>
  views.get(Actor, actor)?.side === 'party';

/** The sheets of a kind that belong to the party, and not to someone on another side. */
export const partySheets = <View extends Row & { readonly id: ActorId }>(
  views: Views,
  kind: Kind<string, Row, View>,
): View[] => views.all(kind).filter(({ id }) => isInParty(views, id));

/** Whether one actor may attack another. The party fights only foes, who may attack bystanders too. */
export function mayAttack(views: Views, attacker: ActorId, target: ActorId): boolean {
  const [ours, theirs] = [views.get(Actor, attacker)?.side, views.get(Actor, target)?.side];
  return ours === 'foes' ? theirs !== 'foes' : ours === 'party' && theirs === 'foes';
}

/** The actors that players have just learnt of or lost. */
export const newlyKnownOrUnknown = (tx: Transaction): ActorId[] =>
  tx
    .changesTo(Actor)
    .filter(({ before, after }) => before?.known !== after?.known)
    .map(({ id }) => id);

export function fullName({ name, number, squad }: Actor): string {
  return number !== null && (squad || number > 1) ? `${name} ${number}` : name;
}

/** "4 Rivets and Gridlock" */
export function headCount(actors: readonly Actor[]): string {
  const groups = [...new Set(actors.map(({ name }) => name))].map((name) => {
    const [one, ...more] = actors.filter((actor) => actor.name === name);
    if (one && more.length === 0) return fullName(one);
    return `${more.length + 1} ${name}${name.endsWith('s') ? '' : 's'}`;
  });
  return listed(groups);
}

export const nameOf = (views: Views, actor: ActorId): string =>
  fullName(sure(views.get(Actor, actor)));

/** The actor whose token this one moves and fights as: their vehicle, or themselves. */
export const bodyOf = (views: Views, actor: ActorId): ActorId =>
  views.get(Actor, actor)?.aboard ?? actor;

/** An actor, and whoever is aboard them. */
export const withCrew = (views: Views, actor: ActorId): ActorId[] => [
  actor,
  ...views.find(actorsAboard, actor).map(({ id }) => id),
];

/** The party, apart from occupied vehicles. */
export const partyMembers = (views: Views): Actor[] =>
  views.find(actorsOnSide, 'party').filter(({ id }) => views.find(actorsAboard, id).length === 0);
