import type { Seat } from '#shared/client/index.ts';
import type { Frame } from '#shared/engine/frame.ts';
import type { Views } from '#shared/engine/kind.ts';
import { isActing } from '#shared/table/combat/fight/fight.ts';
import { feetLeft } from '#shared/table/combat/movement/movement.ts';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import { ownActor } from '#shared/table/core/seats/seat.ts';
import type { Rulebook } from '#shared/table/core/table/system.ts';
import { listed } from '#shared/table/core/table/wording.ts';
import { gridOf } from '#shared/table/map/scenes/scene.ts';
import { Token, type TokenView, tokenOf } from '#shared/table/map/tokens/token.ts';
import { distanceText, FEET, type Unit, unitOf } from '#shared/table/map/units.ts';
import { announce } from './announce.ts';
import { bearing, describeNeighbours, describePosition } from './position.ts';

type Listener = Pick<Seat, 'views' | 'viewer' | 'get'>;

/** When more tokens than this move at once, only their names are announced. */
const MOST_PLACED = 4;

/** The tokens that a frame moves. The log announces those that come into sight or change scene. */
export const movedIn = (frame: Frame): string[] =>
  frame.flatMap(([kind, id, fields]) =>
    kind === 'token' && fields && 'cell' in fields && !('scene' in fields) ? id : [],
  );

export function describeMoves(seat: Listener, moved: Iterable<string>, unit = FEET): string[] {
  const tokens = [...moved].flatMap((id) => seat.get('token', id) ?? []);
  if (tokens.length <= MOST_PLACED) {
    return tokens.map((token) => `${token.name} moves. ${whereIs(seat, token, unit)}`);
  }
  const named = tokens.slice(0, MOST_PLACED - 1).map(({ name }) => name);
  return [`${listed([...named, `${tokens.length - named.length} others`])} move.`];
}

/** Describes the position relative to the listener's token, if they have one on that map. */
function whereIs({ views, viewer }: Listener, token: TokenView, unit: Unit): string {
  const actor = ownActor(views, viewer);
  const own = actor && tokenOf(views, actor);
  if (own?.scene !== token.scene || own.id === token.id) return describePosition(views, token);
  return `Now ${bearing(gridOf(views, token.scene), own, token, unit)}${describeNeighbours(views, token)}.`;
}

/** Moves are announced once no token has moved for this long. */
const PAUSE_MS = 800;
/** A spectator hears of moves no more often than this, unless something else happens. */
export const DIGEST_MS = 4000;

const unannounced = new Set<string>();

/** Announces a keyboard move at once, with the movement that is left. */
export function announceMove(rules: Rulebook, views: Views, id: ActorId): void {
  const token = views.get(Token, id);
  if (!token) return;
  unannounced.delete(id);
  const feet = isActing(views, id) ? feetLeft(rules, views, token) : Infinity;
  const left = Number.isFinite(feet) ? ` ${distanceText(unitOf(rules, views), feet)} left.` : '';
  announce(`${token.name}: ${describePosition(views, token)}${left}`);
}

/** Announces moves, which the log leaves out. Returns a function that stops it. */
export function announceMoves(seat: Seat, unit = FEET): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function tell() {
    clearTimeout(timer);
    timer = undefined;
    describeMoves(seat, unannounced, unit).forEach(announce);
    unannounced.clear();
  }
  const stop = seat.on('frame', (frame) => {
    const moved = movedIn(frame);
    for (const id of moved) unannounced.add(id);
    if (moved.length > 0 && seat.viewer.role === 'spectator') timer ??= setTimeout(tell, DIGEST_MS);
    else if (moved.length > 0) {
      clearTimeout(timer);
      timer = setTimeout(tell, PAUSE_MS);
    }
    // Announce a move before the attack that follows it.
    if (frame.some(([kind]) => kind === 'entry')) tell();
  });
  return () => {
    stop();
    unannounced.clear();
    clearTimeout(timer);
  };
}
