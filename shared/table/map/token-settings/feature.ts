import { z } from 'zod';
import { firstRefusal, type Refusal, refuse } from '../../../engine/result.ts';
import type { ActorId } from '../../core/actors/actor.ts';
import { removeOrphans } from '../../core/actors/removal.ts';
import { controls } from '../../core/seats/seat.ts';
import { actorsField, command, SEATED } from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import { colourField, sightField } from '../scenes/command.ts';
import { LONGEST_SIGHT } from '../scenes/scene.ts';
import { resizeToken } from '../tokens/placement.ts';
import {
  GREATEST_HEIGHT,
  LARGEST_TOKEN,
  LONGEST_AURA,
  TokenSettings,
  tokenSettingsOf,
} from '../tokens/settings.ts';
import { NO_SUCH_TOKEN, Token } from '../tokens/token.ts';

export const tokenSettingsField = z.object({
  size: z.int().min(1).max(LARGEST_TOKEN),
  aura: z.object({ feet: z.int().min(1).max(LONGEST_AURA), colour: colourField }).nullable(),
  height: z.int().min(-GREATEST_HEIGHT).max(GREATEST_HEIGHT),
  sightFeet: sightField.optional(),
  nightVisionFeet: z.int().min(0).max(LONGEST_SIGHT).nullish(),
});
const changesField = tokenSettingsField.partial();

function adjust(
  play: Play,
  id: ActorId,
  changes: z.output<typeof changesField>,
): Refusal | undefined {
  const { seen, truth, viewer, tx } = play;
  const token = seen.get(Token, id);
  if (!token) return NO_SUCH_TOKEN;
  if (!controls(seen, viewer, id)) return refuse(`${token.name} is not yours to change.`);
  if (changes.size && viewer.role !== 'gm')
    return refuse('Only the GM can change a token’s size.', 'size');
  if (
    (changes.sightFeet !== undefined || changes.nightVisionFeet !== undefined) &&
    viewer.role !== 'gm'
  )
    return refuse('Only the GM can change how far a token sees.');

  const before = tokenSettingsOf(truth, id);
  const { size = before.size, aura = before.aura, height = before.height } = changes;
  const { sightFeet = before.sightFeet ?? null } = changes;
  const { nightVisionFeet = before.nightVisionFeet ?? null } = changes;
  const isPlain = size === 1 && !aura && height === 0;
  if (isPlain && sightFeet === null && nightVisionFeet === null) tx.remove(TokenSettings, id);
  else tx.put(TokenSettings, { id, size, aura, height, sightFeet, nightVisionFeet });
  return changes.size && size !== token.size ? resizeToken(play, token, size) : undefined;
}

export const tokenSettingsFeature = {
  kinds: [TokenSettings],
  commands: [
    command({
      type: 'token.adjust',
      input: changesField.extend({ token: actorsField }),
      roles: SEATED,
      undo: 'changing a token',
      run: (play, { token: ids, ...changes }) =>
        firstRefusal(ids, (id) => adjust(play, id, changes)),
    }),
  ],
  reconcile: (play: Play) => removeOrphans(play, TokenSettings),
} as const satisfies Feature;
