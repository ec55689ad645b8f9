import { useEffect, useRef } from 'react';
import {
  bringIntoView,
  camera,
  clearArea,
  glideTo,
  LEAST_NAMED_SCALE,
  takeIn,
  toScreen,
  useClearAreaResize,
} from '#app/board/camera/camera.ts';
import { initialView } from '#app/board/camera/initial-view.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { openTab, select, selectAndLocate, useUiState } from '#app/state/ui-state.ts';
import { useScene } from '#app/state/use-scene.ts';
import type { Seat } from '#shared/client/index.ts';
import type { Views } from '#shared/engine/kind.ts';
import { holds } from '#shared/geometry/box.ts';
import { hasActed } from '#shared/table/combat/actions/action.ts';
import { actingCombatant, fightOf } from '#shared/table/combat/fight/fight.ts';
import { standingFoes } from '#shared/table/combat/health/opponents.ts';
import { type ActorId, bodyOf, partyMembers } from '#shared/table/core/actors/actor.ts';
import { controls, ownActor } from '#shared/table/core/seats/seat.ts';
import { gridOf, stageOf } from '#shared/table/map/scenes/scene.ts';
import { Token, tokenOf } from '#shared/table/map/tokens/token.ts';

/**
 * Selects the next actor that this seat controls: on a new turn, as a squad's members act, and on
 * coming back from another scene.
 */
export function useFollowTurn(): void {
  const seat = useSeat();
  const { viewer } = seat;
  const cue = useViews((views) => {
    const mine = (actingCombatant(views)?.members ?? []).filter((id) =>
      controls(views, viewer, id),
    );
    return {
      fight: fightOf(views),
      first: mine[0] && bodyOf(views, mine[0]),
      ready: mine.filter((id) => !hasActed(views, id)).map((id) => bodyOf(views, id)),
    };
  });
  const { id: scene } = useScene();
  const last = useRef({ acting: cue.fight?.acting, scene });
  useEffect(() => {
    // An actor whose action is already spent is still selected on a new turn, because they can
    // move.
    const begun = last.current.acting !== cue.fight?.acting || last.current.scene !== scene;
    const next = cue.ready[0] ?? (begun && cue.first);
    last.current = { acting: cue.fight?.acting, scene };
    const { tool, privateScene } = useUiState.getState();
    // Do not interrupt a GM who is placing enemies or props, or preparing a private scene.
    if (!next || privateScene || tool.type === 'place' || tool.type === 'prop') return;
    selectAndLocate(next);
    if (begun) frameSquad(seat, cue.ready);
  }, [seat, cue, scene]);
}

/** When the side column opens over the token that is acting, brings it back into view. */
export function useKeepUncovered(): void {
  const { views } = useSeat();
  const { id: scene } = useScene();
  const lastRight = useRef(0);
  useClearAreaResize(() => {
    const before = lastRight.current;
    lastRight.current = clearArea().right;
    if (lastRight.current >= before) return;
    const members = (actingCombatant(views)?.members ?? []).map((id) => bodyOf(views, id));
    const acting = useUiState.getState().selected.find((id) => members.includes(id)) ?? members[0];
    const token = acting && tokenOf(views, acting);
    if (!token || token.scene !== scene) return;
    const at = gridOf(views, scene).centreOf(token);
    const { width: right, height: bottom } = camera();
    // Someone who has panned away from it stays where they are.
    if (holds({ left: 0, top: 0, right, bottom }, toScreen(at))) bringIntoView(at);
  });
}

/** Brings a squad out from under the panels, or as much of it as fits. */
function frameSquad({ views }: Seat, members: readonly ActorId[]): void {
  const { centreOf } = gridOf(views, stageOf(views).id);
  const [first, ...others] = members.flatMap((id) => tokenOf(views, id) ?? []).map(centreOf);
  if (first && others.length > 0) takeIn(first, others);
}

/**
 * Frames a player's token with the nearest enemies. The GM's view changes only if it is too far out
 * to read names.
 */
function frameFight({ views, viewer }: Seat): void {
  const { id: stage } = stageOf(views);
  const actor = ownActor(views, viewer);
  const own = actor && tokenOf(views, actor);
  if (own || camera().scale < LEAST_NAMED_SCALE) glideTo(initialView(views, stage));
  if (!own) return;
  const { centreOf } = gridOf(views, stage);
  takeIn(centreOf(own), standingFoes(views).map(centreOf));
}

/** Shows whoever is acting, with as many of the party and its enemies as fit. */
export function frameBothSides(views: Views): void {
  const { id: stage } = stageOf(views);
  const ids = [
    ...(actingCombatant(views)?.members ?? []),
    ...partyMembers(views).map(({ id }) => id),
  ];
  const tokens = [...ids.flatMap((id) => tokenOf(views, id) ?? []), ...standingFoes(views)];
  const [first, ...others] = tokens
    .filter(({ scene }) => scene === stage)
    .map(gridOf(views, stage).centreOf);
  if (first) takeIn(first, others);
}

/** When a fight starts, frames it and switches from the enemies tab to the log. */
export function useFightOpening(): void {
  const seat = useSeat();
  useEffect(() => {
    let fight = fightOf(seat.views);
    return seat.on('frame', () => {
      const before = fight;
      fight = fightOf(seat.views);
      const { privateScene, side } = useUiState.getState();
      if (before || !fight || privateScene) return;
      if (side.tab === 'enemies') openTab('log');
      frameFight(seat);
    });
  }, [seat]);
}

/** Keeps an actor selected when boarding or leaving a vehicle replaces their token. */
export function useFollowBody(actor: ActorId | undefined): void {
  const seat = useSeat();
  const latest = useRef(actor);
  const selected = useUiState((ui) => ui.selected[0]);
  const gone = useViews((views) => selected !== undefined && !views.get(Token, selected));
  useEffect(() => {
    const token = gone && latest.current && tokenOf(seat.views, latest.current);
    if (token) select([token.id]);
    else latest.current = actor;
  }, [seat, gone, actor]);
}
