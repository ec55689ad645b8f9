import type { Game } from '../engine/game.ts';
import { actionsFeature } from './combat/actions/feature.ts';
import { bestiaryFeature } from './combat/bestiary/feature.ts';
import { botsFeature } from './combat/bots/feature.ts';
import { conditionsFeature } from './combat/conditions/feature.ts';
import { editingFeature } from './combat/editing/feature.ts';
import { fightFeature } from './combat/fight/feature.ts';
import { zonesFeature } from './combat/hazards/feature.ts';
import { healthFeature } from './combat/health/feature.ts';
import { hitsFeature } from './combat/hits/feature.ts';
import { movementFeature } from './combat/movement/feature.ts';
import { sidesFeature } from './combat/sides/feature.ts';
import { squadsFeature } from './combat/squads/feature.ts';
import { stuntsFeature } from './combat/stunts/feature.ts';
import { actorsFeature } from './core/actors/feature.ts';
import { charactersFeature } from './core/characters/feature.ts';
import { dossiersFeature } from './core/dossiers/feature.ts';
import { portraitsFeature } from './core/portraits/feature.ts';
import { requestsFeature } from './core/requests/feature.ts';
import { seatsFeature } from './core/seats/feature.ts';
import { type Feature, tableFeature } from './core/table/feature.ts';
import { hasFeature, type System } from './core/table/system.ts';
import { talliesFeature } from './core/tallies/feature.ts';
import { historyFeature } from './history/feature.ts';
import { drawingsFeature } from './map/drawings/feature.ts';
import { fogFeature } from './map/fog/feature.ts';
import { libraryFeature } from './map/library/feature.ts';
import { lightsFeature } from './map/lights/feature.ts';
import { markingsFeature } from './map/markings/feature.ts';
import { objectsFeature } from './map/objects/feature.ts';
import { propsFeature } from './map/props/feature.ts';
import { scenesFeature } from './map/scenes/feature.ts';
import { tokenSettingsFeature } from './map/token-settings/feature.ts';
import { tokensFeature } from './map/tokens/feature.ts';
import { visionFeature } from './map/vision/feature.ts';
import { wallsFeature } from './map/walls/feature.ts';
import { audienceFeature } from './story/audience/feature.ts';
import { broadcastFeature } from './story/broadcast/feature.ts';
import { chatFeature } from './story/chat/feature.ts';
import { handoutsFeature } from './story/handouts/feature.ts';
import { musicFeature } from './story/music/feature.ts';
import { runningOrderFeature } from './story/running-order/feature.ts';
import { storyScenesFeature } from './story/story-scenes/feature.ts';

// These add to `Rulebook` and `System`, so the published types must include them.
export type * from './combat/rules.ts';
export type * from './map/rules.ts';
export type * from './story/audience/cheers.ts';

/** The features of a table. Their hooks run in this order. */
export const TABLE_FEATURES = [
  tableFeature,
  seatsFeature,
  actorsFeature,
  talliesFeature,
  dossiersFeature,
  portraitsFeature,
  charactersFeature,
  editingFeature,
  requestsFeature,
  scenesFeature,
  fogFeature,
  wallsFeature,
  libraryFeature,
  propsFeature,
  tokensFeature,
  tokenSettingsFeature,
  lightsFeature,
  visionFeature,
  markingsFeature,
  drawingsFeature,
  objectsFeature,
  healthFeature,
  hitsFeature,
  conditionsFeature,
  fightFeature,
  zonesFeature,
  movementFeature,
  actionsFeature,
  sidesFeature,
  squadsFeature,
  stuntsFeature,
  bestiaryFeature,
  botsFeature,
  storyScenesFeature,
  chatFeature,
  handoutsFeature,
  runningOrderFeature,
  broadcastFeature,
  audienceFeature,
  historyFeature,
  musicFeature,
] as const;

/** Combines a game with the table's features, leaving out the optional ones that it lacks. */
export function gameOf(system: System): Game<System> {
  const features: readonly Feature[] = [...TABLE_FEATURES, system].filter(
    ({ optional }: Feature) => !optional || hasFeature(system, optional),
  );
  const commands = features.flatMap((feature) => feature.commands ?? []);
  const kinds = features.flatMap((feature) => feature.kinds ?? []);
  const triggering = features.filter((feature) => 'trigger' in feature);
  const reconciling = features.filter((feature) => 'reconcile' in feature);
  const triggeringLate = features.filter((feature) => 'lateTrigger' in feature);
  return {
    rules: system,
    features,
    kinds,
    kindsByName: new Map(kinds.map((kind) => [kind.name, kind])),
    commands: new Map(commands.map((command) => [command.type, command])),
    trigger(play) {
      for (const feature of triggering) feature.trigger?.(play);
    },
    reconcile(play) {
      for (const feature of reconciling) feature.reconcile?.(play);
    },
    lateTrigger: (play) =>
      triggeringLate.map((feature) => feature.lateTrigger?.(play)).includes(true),
  };
}
