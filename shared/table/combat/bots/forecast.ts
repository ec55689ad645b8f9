import type { Patch } from '../../../engine/frame.ts';
import type { Sent } from '../../../engine/game.ts';
import { asId } from '../../../engine/id.ts';
import type { Views } from '../../../engine/kind.ts';
import type { ActorId } from '../../core/actors/actor.ts';
import { tableOf } from '../../core/table/table.ts';
import type { SceneId } from '../../map/scenes/scene.ts';
import { Token } from '../../map/tokens/token.ts';
import { fightOf } from '../fight/fight.ts';
import type { Outcome } from './simulation.ts';

export const FORECAST_FIGHTS = 1000;
/** A fight that is still going after this many rounds counts as a stalemate. */
export const MOST_ROUNDS = 30;

/** The party against a scene's enemies. Unless it is the stage, they start at its entrance. */
export interface Encounter {
  readonly scene: SceneId;
  readonly withHidden: boolean;
  /** Commands that bring on enemies who are not yet in the scene. */
  readonly arrivals?: readonly Sent[];
}

/** The kinds of record that no simulated fight reads. Any other kind is assumed to matter. */
const IRRELEVANT_KINDS = new Set([
  'broadcast',
  'cast-presence',
  'cheers',
  'cheers-award',
  'creation-roll',
  'cue',
  'design',
  'dossier',
  'drawing',
  'entry',
  'explored',
  'gm-notes',
  'handout',
  'handout-pin',
  'handout-edit',
  'handout-revisions',
  'handover',
  'highlight-choice',
  'link',
  'osr-draft',
  'picture',
  'playback',
  'playlist',
  'poll',
  'portrait',
  'roll-request',
  'running-order',
  'saved-rolls',
  'scene-music',
  'screening',
  'seat',
  'sight',
  'speaker',
  'track',
]);

/** Whether a change makes a scene's forecast stale. `views` already include the change. */
export function outdates(views: Views, scene: SceneId, [kind, id, fields]: Patch): boolean {
  if (IRRELEVANT_KINDS.has(kind)) return false;
  const token = views.get(Token, asId(id));
  if (token && token.side !== 'party' && !(fields && 'side' in fields))
    return token.scene === scene;
  // Players move while the GM prepares. That matters only during a fight in this scene.
  if (token && kind === Token.name && Object.keys(fields ?? {}).join() === 'cell')
    return fightOf(views) !== undefined && tableOf(views).stage === scene;
  return true;
}

/** Counts over many simulated fights. */
export interface Forecast {
  readonly fights: number;
  readonly wins: number;
  readonly losses: number;
  /** The number of fights by their length in rounds. */
  readonly lengths: Readonly<Record<number, number>>;
  /** The number of fights with a knock-out in the party, and by member or bystander. */
  readonly anyKnockOut: number;
  readonly knockOuts: Readonly<Record<ActorId, number>>;
  /** The number of fights in which each bystander was seized. */
  readonly seizures: Readonly<Record<ActorId, number>>;
}

export const NO_FIGHTS: Forecast = {
  fights: 0,
  wins: 0,
  losses: 0,
  lengths: {},
  anyKnockOut: 0,
  knockOuts: {},
  seizures: {},
};

const counted = (counts: Readonly<Record<ActorId, number>>, ids: readonly ActorId[]) => ({
  ...counts,
  ...Object.fromEntries(ids.map((id) => [id, (counts[id] ?? 0) + 1])),
});

export function withOutcome(forecast: Forecast, outcome: Outcome): Forecast {
  const { winner, rounds, knockedOut, bystandersDown, seized } = outcome;
  return {
    fights: forecast.fights + 1,
    wins: forecast.wins + Number(winner === 'party'),
    losses: forecast.losses + Number(winner === 'foes'),
    lengths: { ...forecast.lengths, [rounds]: (forecast.lengths[rounds] ?? 0) + 1 },
    anyKnockOut: forecast.anyKnockOut + Number(knockedOut.length > 0),
    knockOuts: counted(forecast.knockOuts, [...knockedOut, ...bystandersDown]),
    seizures: counted(forecast.seizures, seized),
  };
}

export const meanRounds = ({ lengths, fights }: Forecast): number =>
  Object.entries(lengths).reduce(
    (mean, [rounds, count]) => mean + (Number(rounds) * count) / fights,
    0,
  );
