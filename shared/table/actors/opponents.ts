import type { Views } from '../../engine/kind.ts';
import { isDown } from '../health/health.ts';
import { type TokenView, tokensIn } from '../tokens/token.ts';

/** The other side's tokens on this one's map that are standing and in plain sight. */
export const opponentsOf = (views: Views, { scene, side }: TokenView): TokenView[] =>
  views
    .find(tokensIn, scene)
    .filter((other) => other.side !== side && !other.hidden && !isDown(views, other.id));
