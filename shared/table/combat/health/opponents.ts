import type { Views } from '../../../engine/kind.ts';
import { actorsOnSide, opposes, SIDES, type Side } from '../../core/actors/actor.ts';
import { tableOf } from '../../core/table/table.ts';
import type { SceneId } from '../../map/scenes/scene.ts';
import { Token, type TokenView, tokensIn } from '../../map/tokens/token.ts';
import { isDown } from './health.ts';

/** A side's tokens in a scene that are in plain sight, even in the GM's views. */
const inSight = (views: Views, scene: SceneId, side: Side): TokenView[] =>
  views
    .find(actorsOnSide, side)
    .flatMap(({ id, known }) => (known && views.get(Token, id)) || [])
    .filter((other) => other.scene === scene && !other.hidden);

/** Those who are fighting against a token on its map, standing and in plain sight. */
export const opponentsOf = (views: Views, { scene, side }: TokenView): TokenView[] =>
  SIDES.filter((other) => opposes(side, other))
    .flatMap((other) => inSight(views, scene, other))
    .filter(({ id }) => !isDown(views, id));

/** The bystanders in plain sight on a token's map, standing or not. */
export const bystandersAround = (views: Views, { scene }: TokenView): TokenView[] =>
  inSight(views, scene, 'bystanders');

/** All that a token may attack: its opponents, and after them for a foe the bystanders who are standing. */
export function attackableBy(views: Views, token: TokenView): TokenView[] {
  const bystanders = token.side === 'foes' ? bystandersAround(views, token) : [];
  return [...opponentsOf(views, token), ...bystanders.filter(({ id }) => !isDown(views, id))];
}

/** The enemies on the stage, beaten or not. For the GM, that includes the hidden. */
export const foesOnStage = (views: Views): TokenView[] =>
  views.find(tokensIn, tableOf(views).stage).filter(({ side }) => side === 'foes');

/** Whether the party is left standing over every foe that it can see. */
export function isVictory(views: Views): boolean {
  const { stage } = tableOf(views);
  const foes = inSight(views, stage, 'foes');
  const isBeaten = ({ id }: TokenView) => isDown(views, id);
  return foes.length > 0 && foes.every(isBeaten) && !inSight(views, stage, 'party').every(isBeaten);
}

export const standingFoes = (views: Views): TokenView[] =>
  foesOnStage(views).filter(({ id }) => !isDown(views, id));
