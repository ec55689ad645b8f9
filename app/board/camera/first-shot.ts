import type { Views } from '#shared/engine/kind.ts';
import { gridOf, type Scene } from '#shared/table/scenes/scene.ts';
import { type TokenView, tokensIn } from '#shared/table/tokens/token.ts';
import { LEAST_NAMED_SCALE } from '../sprites/nameplate.ts';
import { boxAround } from './box.ts';
import { framing } from './camera.ts';

/** In cells. The party is shown with what stands near it. */
const MARGIN = { everyone: 1.25, party: 2.75 };

/** Everyone, if their names can be read from that far; otherwise the party. */
export function firstShot(views: Views, scene: Scene) {
  const grid = gridOf(views, scene.id);
  const around = (tokens: readonly TokenView[], margin: number) => {
    const grounds = tokens.length > 0 ? tokens : [{ cell: scene.entrance, size: 1 }];
    return boxAround(
      grounds.map((ground) => grid.centreOf(ground)),
      margin,
    );
  };
  const tokens = views.find(tokensIn, scene.id);
  const everyone = framing(around(tokens, MARGIN.everyone));
  if (everyone.scale >= LEAST_NAMED_SCALE) return everyone;
  const party = tokens.filter(({ side }) => side === 'party');
  return framing(around(party, MARGIN.party), LEAST_NAMED_SCALE);
}
