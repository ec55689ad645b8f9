import { z } from 'zod';
import { asId } from '../../../engine/id.ts';
import { sure } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { EVERYONE } from '../../../engine/viewer.ts';
import { isOnMap, nearestOnMap } from '../../../grid/grid.ts';
import { Actor, type ActorId, fullName, nameOf } from '../../core/actors/actor.ts';
import { removeActor, removeOrphans } from '../../core/actors/removal.ts';
import { senderName } from '../../core/seats/seat.ts';
import { actorsField, command, GM, sceneField } from '../../core/table/command.ts';
import type { CopiedIds, Feature } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import { listed } from '../../core/table/wording.ts';
import type { ObjectRules } from '../objects/object.ts';
import { sceneCommand } from '../scenes/command.ts';
import { checkCopies, withCopiedIds } from '../scenes/contents.ts';
import {
  gridOf,
  isStage,
  MOST_SCENES,
  Scene,
  type SceneId,
  TOO_MANY_SCENES,
} from '../scenes/scene.ts';
import { bringParty, disembark, place, placeAtEntrance } from './placement.ts';
import {
  MOST_TOKENS,
  NO_SUCH_TOKEN,
  TOO_MANY_TOKENS,
  Token,
  type TokenView,
  tokensIn,
  tokenType,
} from './token.ts';

function hideTokens({ seen, tx }: Play, ids: readonly ActorId[], hidden: boolean) {
  for (const id of ids) {
    const token = seen.get(Token, id);
    if (!token) return NO_SUCH_TOKEN;
    if (hidden && token.side === 'party') {
      return refuse(`${token.name} is one of the team, who always see each other.`);
    }
    tx.update(Token, id, { hidden });
  }
  return undefined;
}

function removeTokens(play: Play, ids: readonly ActorId[]) {
  if (ids.some((id) => !play.seen.get(Token, id))) return NO_SUCH_TOKEN;
  const friends = ids.filter((id) => play.seen.get(Actor, id)?.side === 'party');
  if (friends.length > 0) {
    const names = listed(friends.map((id) => nameOf(play.seen, id)));
    const text = `${senderName(play)} removed ${names} from the game.`;
    play.post(EVERYONE, { type: 'actor.removed', text });
  }
  for (const id of ids) removeActor(play, id);
  return undefined;
}

const tokenObjects: ObjectRules<Token, TokenView> = {
  ...tokenType,
  shifted(token, by, grid) {
    const { x, y } = grid.centreOf(token);
    return { ...token, cell: grid.cellAt({ x: x + by.x, y: y + by.y }, token.size) };
  },
  put(play, token) {
    const { id, scene, cell, size, hidden } = token;
    const { side, name } = sure(play.truth.get(Actor, id));
    if (side === 'party' && !isStage(play.tx, scene))
      return refuse(`${name} is one of the team, who stay on the stage.`);
    return void place(play, [id], { scene, near: cell, size, hidden });
  },
  // A move is a walk, which hazards strike. A paste only places.
  move: (play, tokens) =>
    play.include({
      type: 'tokens.move',
      moves: tokens.map(({ id, cell }) => ({ token: id, to: cell })),
    }),
  hide: hideTokens,
  remove: removeTokens,
  copy(play, tokens) {
    const foes = tokens.map(({ id }) => sure(play.tx.get(Actor, id)));
    const barred = foes.find((actor) => !mayCopy(play, actor));
    if (barred)
      return refuse(
        `${fullName(barred)} cannot be copied: only enemies who are standing, and not one of a kind, can.`,
      );
    if (play.tx.all(Token).length + foes.length > MOST_TOKENS) return TOO_MANY_TOKENS;
    const ids = newIdsFor(play, foes);
    for (const { id } of foes) copyActor(play, id, ids);
    // A copy takes no room until it is placed.
    const copies = tokens.map((token) => withCopiedIds(token, ids));
    for (const { id } of copies) play.tx.remove(Token, id);
    return copies;
  },
};

const tokenCommands = [
  command({
    type: 'token.hide',
    input: z.object({ token: actorsField, hidden: z.boolean() }),
    roles: GM,
    undo: 'hiding a token',
    run: (play, { token, hidden }) => hideTokens(play, token, hidden),
  }),

  command({
    type: 'token.remove',
    input: z.object({ token: actorsField }),
    roles: GM,
    undo: 'removing a token',
    run: (play, { token }) => removeTokens(play, token),
  }),

  sceneCommand({
    type: 'scene.stage',
    input: z.object({ scene: sceneField }),
    roles: GM,
    undo: 'the change of scene',
    run: (play, { scene }) => void bringParty(play, scene),
  }),

  sceneCommand({
    type: 'scene.duplicate',
    input: z.object({ scene: sceneField }),
    roles: GM,
    undo: 'duplicating a scene',
    run: (play, { scene }) => duplicateScene(play, scene),
  }),
] as const;

/** Takes a token out of a scene that is gone. A party member goes to the stage, and anyone else leaves the game. */
function evict(play: Play, { id, size }: Token): void {
  if (play.tx.get(Actor, id)?.side === 'party') placeAtEntrance(play, id, size);
  else removeActor(play, id);
}

/** Undoing an enlargement can leave a token beyond the map's edge. */
function keepOnMap({ tx, truth }: Play, token: Token): void {
  const grid = gridOf(truth, token.scene);
  if (isOnMap(grid, token)) return;
  const cell = nearestOnMap(grid, token);
  if (isOnMap(grid, { ...token, cell })) tx.update(Token, token.id, { cell });
}

export const tokensFeature = {
  kinds: [Token],
  commands: tokenCommands,
  objects: tokenObjects,
  addCharacter: placeAtEntrance,
  removeActor: disembark,
  removeScene(play: Play, scene: SceneId) {
    for (const token of play.tx.find(tokensIn, scene)) evict(play, token);
  },
  reconcile(play: Play) {
    removeOrphans(play, Token);
    for (const id of play.touched(Token)) {
      const token = play.tx.get(Token, id);
      if (!token) continue;
      if (!play.tx.get(Scene, token.scene)) evict(play, token);
      else if (play.fullPass) keepOnMap(play, token);
    }
  },
} as const satisfies Feature;

declare module '../../core/table/feature.ts' {
  interface Feature {
    /** Returns false if a foe cannot be copied, alone or with its scene. */
    isCopied?(play: Play, actor: ActorId): boolean;
  }
}

const mayCopy = (play: Play, { id, side }: Actor): boolean =>
  side !== 'party' && play.game.features.every((feature) => feature.isCopied?.(play, id) ?? true);

/** Copies of a squad's members form a squad of their own. */
function newIdsFor(play: Play, foes: readonly Actor[], ...others: string[]): CopiedIds {
  const originals = new Set([...others, ...foes.flatMap(({ id, squad }) => [id, squad ?? id])]);
  return new Map([...originals].map((id) => [id, play.newId()]));
}

/** Copies a scene with everything in it except the party. */
function duplicateScene(play: Play, scene: SceneId): Refusal | undefined {
  const { tx, game } = play;
  const foes = tx
    .find(tokensIn, scene)
    .map(({ id }) => sure(tx.get(Actor, id)))
    .filter((actor) => mayCopy(play, actor));
  if (tx.all(Scene).length >= MOST_SCENES) return TOO_MANY_SCENES;
  if (tx.all(Token).length + foes.length > MOST_TOKENS) return TOO_MANY_TOKENS;

  const ids = newIdsFor(play, foes, scene);
  for (const feature of game.features) feature.copyScene?.(play, scene, ids);
  for (const { id } of foes) copyActor(play, id, ids);
  return checkCopies(play);
}

/** Copies every record with the actor's id, apart from those outside undo. Players have not met the copy. */
function copyActor(play: Play, id: ActorId, ids: CopiedIds): void {
  const { tx, game } = play;
  for (const kind of game.kinds) {
    const record = tx.get(kind, id);
    if (record && !kind.outsideUndo) tx.put(kind, withCopiedIds(record, ids));
  }
  tx.update(Actor, asId(sure(ids.get(id))), { known: false, number: null });
  for (const feature of game.features) feature.copyActor?.(play, id, ids);
}
