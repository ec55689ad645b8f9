import type { Kind, Views } from '../../../engine/kind.ts';
import { type ActorId, knows } from '../../core/actors/actor.ts';
import { distanceText, FEET } from '../units.ts';

/** In cells across. */
export const LARGEST_TOKEN = 10;
/** In feet, for an aura's radius and for a height above or below the ground. */
export const LONGEST_AURA = 500;
export const GREATEST_HEIGHT = 9999;

/** A circle that reaches `feet` beyond a token's edge. It has no effect on the rules. */
export interface Aura {
  readonly feet: number;
  readonly colour: string;
}

/** What has been chosen for an actor's token. It outlives the token, which goes while they are in a vehicle. */
export interface TokenSettings {
  readonly id: ActorId;
  /** The least size that they are placed at. A token on the map has its actual size. */
  readonly size: number;
  readonly aura: Aura | null;
  /** In feet above the ground. It has no effect on the rules. */
  readonly height: number;
  /** How far it sees, in place of the scene's range. */
  readonly sightFeet?: number | null;
  /** How far it sees in the dark, in place of what the game's rules give it. */
  readonly nightVisionFeet?: number | null;
}

export const TokenSettings: Kind<'token-settings', TokenSettings> = {
  name: 'token-settings',
  view: ({ id, size, aura, height, sightFeet = null, nightVisionFeet = null }, viewer, world) =>
    knows(world, viewer, id) ? { id, size, aura, height, sightFeet, nightVisionFeet } : undefined,
};

export const tokenSettingsOf = (views: Views, id: ActorId): TokenSettings =>
  views.get(TokenSettings, id) ?? { id, size: 1, aura: null, height: 0 };

/** "30 ft up" */
export const heightText = (feet: number, unit = FEET): string =>
  `${distanceText(unit, Math.abs(feet))} ${feet < 0 ? 'down' : 'up'}`;
