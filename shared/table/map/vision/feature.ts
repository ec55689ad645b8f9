import { deepEqual, shallowEqual } from 'fast-equals';
import { type Kind, sure } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import type { Area } from '../../../geometry/area.ts';
import { distanceBetween } from '../../../geometry/segment.ts';
import {
  type Cell,
  centresOf,
  isOnMap,
  nearestOnMap,
  type Point,
  sameCell,
} from '../../../grid/grid.ts';
import { walk } from '../../../grid/walk.ts';
import { Actor, type ActorId, actorsOnSide } from '../../core/actors/actor.ts';
import type { Feature } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import { Explored } from '../fog/explored.ts';
import { paint, paintArea } from '../fog/painting.ts';
import { eyesightOf } from '../lights/eyesight.ts';
import { sightBlockersChanged } from '../props/blocking.ts';
import { reconcileExploredProps } from '../props/discovery.ts';
import type { GridChange } from '../scenes/regrid.ts';
import { gridOf, isDark, MOST_SIGHT_CELLS, Scene, type SceneId } from '../scenes/scene.ts';
import { TokenSettings } from '../tokens/settings.ts';
import { Token, tokensIn } from '../tokens/token.ts';
import { obstaclesTo, Walls, wallsTo } from '../walls/wall.ts';
import { groundOf } from '../zones/ground.ts';
import { reconcileKnownActors } from './known-actors.ts';
import { Lighting, needsLighting, seenInDark } from './lighting.ts';
import { outlineFrom, Sight, type Viewpoint } from './sight.ts';
import { partySight } from './visibility.ts';

/** How many cells around a token's old place are tried. */
const MOST_TRIED = 40;
/** A cell whose centre is this near a wall is on it. */
const CLEARANCE = 0.02;
const AROUND = [-CLEARANCE, CLEARANCE].flatMap((x) =>
  [-CLEARANCE, CLEARANCE].map((y) => ({ x, y })),
);

/**
 * Moves a scene's tokens and entrance to the nearest cells of a new grid, on their own side of the
 * walls, so that the change neither reveals nor hides anything.
 */
function relocate(play: Play, sceneId: SceneId, change: GridChange): Refusal | undefined {
  const { tx, truth } = play;
  const { grid, toNew, toOld } = change;
  const scene = sure(tx.get(Scene, sceneId));
  const old = gridOf(truth, sceneId);
  const walls = wallsTo('feet', truth, sceneId);
  const ground = groundOf(truth, grid, sceneId);
  const isSeen = partySight(truth, sceneId);
  const taken = new Set<string>();

  /** The cells that can be reached from a point without crossing a wall, nearest first. */
  function cellsNear(from: Point, size: number): Cell[] {
    const start = nearestOnMap(grid, { cell: grid.cellAt(toNew(from), size), size });
    const found: { cell: Cell; away: number }[] = [];
    let tried = 0;
    for (const { cell } of walk(grid, { cell: start, size })) {
      if (tried++ === MOST_TRIED) break;
      const to = toOld(grid.centreOf({ cell, size }));
      const away = distanceBetween(from, to);
      const isReached = (off: Point) => walls.isClear(from, { x: to.x + off.x, y: to.y + off.y });
      if (away === 0 || (walls.isClear(from, to) && AROUND.every(isReached)))
        found.push({ cell, away });
    }
    return found.sort((a, b) => a.away - b.away).map(({ cell }) => cell);
  }

  const keysOf = (cell: Cell, size: number) =>
    grid.cellsOf({ cell, size }).map(({ x, y }) => `${x},${y}`);

  /** Prefers a cell that leaves a foe as seen or unseen as it was, then one that is free and fits. */
  function bestCell(token: Token, from: Point, isFoe: boolean): Cell | undefined {
    const { size } = token;
    const pointsOf = (cell: Cell) => centresOf(grid, { cell, size }).map(toOld);
    const wasSeen = isFoe && centresOf(old, token).some(isSeen);
    const keepsVisibility = (cell: Cell) => !isFoe || pointsOf(cell).some(isSeen) === wasSeen;
    const isFree = (cell: Cell) => keysOf(cell, size).every((key) => !taken.has(key));
    const fits = (cell: Cell) =>
      ground.isSafe({ cell, size }) && pointsOf(cell).every((at) => walls.isClear(from, at));
    const cells = cellsNear(from, size);
    const stays = (cell: Cell) =>
      distanceBetween(old.centreOf(token), toOld(grid.centreOf({ cell, size }))) === 0;
    return (
      cells.find(
        (cell) => isFree(cell) && (stays(cell) || (keepsVisibility(cell) && fits(cell))),
      ) ??
      cells.find((cell) => isFree(cell) && keepsVisibility(cell)) ??
      cells.find(keepsVisibility) ??
      cells[0]
    );
  }

  // Known tokens are placed first, so that no gap shows the players where an unseen one stands.
  const tokens = tx
    .find(tokensIn, sceneId)
    .map((token) => ({ token, actor: sure(tx.get(Actor, token.id)) }));
  tokens.sort((a, b) => Number(b.actor.known) - Number(a.actor.known));
  for (const { token, actor } of tokens) {
    const { id, size } = token;
    if (!isOnMap(grid, { cell: nearestOnMap(grid, token), size }))
      return refuse('That is too small for the tokens in this scene.');
    const sight = tx.get(Sight, id);
    const from = sight?.held?.eye ?? old.centreOf(token);
    const cell = bestCell(token, from, actor.side !== 'party');
    if (!cell)
      return refuse(
        `That grid has no cell for ${actor.name} on the same side of the walls. Move them first.`,
      );
    if (!token.hidden) for (const key of keysOf(cell, size)) taken.add(key);
    tx.update(Token, id, { cell });
    if (sight) tx.update(Sight, id, { held: { cell, eye: toNew(from) } });
  }

  const arrival = old.centreOf({ cell: scene.entrance, size: 1 });
  const nearest = nearestOnMap(grid, { cell: grid.cellAt(toNew(arrival)), size: 1 });
  return void tx.update(Scene, sceneId, { entrance: cellsNear(arrival, 1)[0] ?? nearest });
}

/** In cells. It reaches every neighbour, diagonal ones too, since nobody may step onto unseen ground. */
const LEAST_SIGHT = 1.5;
/** How many cells the party sees without a light: by the moon, or by touch. */
const UNLIT_CELLS = { night: 3.25, dark: LEAST_SIGHT };

/** The ranges that a sight stores. They are left out where nothing limits it. */
function rangesOf({ rules, truth }: Play, { id, size }: Token, scene: Scene) {
  const { range: stated, inDark } = eyesightOf(rules, truth, id, scene.id);
  const bulk = (size - 1) / 2;
  const range = Math.max(stated, LEAST_SIGHT + bulk);
  const unaided = UNLIT_CELLS[scene.time === 'night' ? 'night' : 'dark'] + bulk;
  return {
    ...(range < MOST_SIGHT_CELLS && { range }),
    ...(isDark(scene) && { unlitRange: Math.min(range, Math.max(inDark, unaided)) }),
  } satisfies Partial<Viewpoint>;
}

function reconcileLighting(play: Play): void {
  const { tx } = play;
  for (const id of [...play.touched(Scene), ...play.touched(Lighting)]) {
    const scene = tx.get(Scene, id);
    if (!scene || !needsLighting(scene)) tx.remove(Lighting, id);
    else if (!tx.get(Lighting, id)) tx.put(Lighting, { id });
  }
}

/** Any command may have changed a party member's night vision, which is up to the game, or a light. */
function exploreInDark(play: Play): void {
  const { tx, truth } = play;
  const sights = tx.all(Sight).flatMap((one) => ('eye' in one && one.unlitRange ? [one] : []));
  for (const { id, scene, unlitRange } of sights) {
    const ranges = rangesOf(play, sure(tx.get(Token, id)), sure(tx.get(Scene, scene)));
    if (ranges.unlitRange !== unlitRange) updateSight(play, id);
  }
  for (const scene of new Set(sights.map((sight) => sight.scene)))
    paintArea(play, scene, sure(seenInDark(truth, scene)), true);
}

function groundSeenInDark({ tx, truth }: Play): Map<SceneId, Area> {
  return new Map(
    tx.all(Lighting).flatMap(({ id }) => {
      const seen = seenInDark(truth, id);
      return seen ? [[id, seen] as const] : [];
    }),
  );
}

/** Recomputes sight for party members who moved, or whose surroundings changed. */
function reconcileSight(play: Play): void {
  const { tx } = play;
  const mapChanged =
    play.fullPass ||
    sightBlockersChanged(tx) ||
    [Walls, Scene, Explored].some((kind: Kind) => tx.changesTo(kind).length > 0);
  const party = mapChanged ? tx.find(actorsOnSide, 'party').map(({ id }) => id) : [];
  const touched = [Token, TokenSettings, Actor, Sight].flatMap(
    (kind: Kind<string, { id: ActorId }>) => play.touched(kind),
  );
  for (const id of new Set([...party, ...touched])) updateSight(play, id);
}

function updateSight(play: Play, id: ActorId): void {
  const { tx, truth } = play;
  const token = tx.get(Actor, id)?.side === 'party' && tx.get(Token, id);
  if (!token || tx.get(Scene, token.scene)?.fog !== 'sight') {
    tx.remove(Sight, id);
    return;
  }
  const { scene } = token;
  const obstacles = obstaclesTo('eyes', truth, scene);
  const centre = gridOf(truth, scene).centreOf(token);
  const last = tx.get(Sight, id);
  const kept = last?.scene === scene ? last.held : undefined;
  const held =
    kept && sameCell(kept.cell, token.cell) && obstacles.isClear(kept.eye, centre)
      ? kept
      : undefined;
  const from = held?.eye ?? centre;
  // An eye that has not moved stays the same object, which keeps its cached outline.
  const eye =
    last?.scene === scene && 'eye' in last && shallowEqual(last.eye, from) ? last.eye : { ...from };
  const ranges = rangesOf(play, token, sure(tx.get(Scene, scene)));
  const sight = { id, scene, eye, ...ranges, ...(held && { held }) };
  if (!deepEqual(sight, last)) tx.put(Sight, sight);
  if (!ranges.unlitRange) paint(play, scene, [outlineFrom(tx, scene, eye, ranges.range)], true);
}

export const visionFeature = {
  kinds: [Sight, Lighting],
  regridScene: relocate,
  reconcile(play: Play) {
    reconcileLighting(play);
    reconcileSight(play);
    exploreInDark(play);
    reconcileExploredProps(play, groundSeenInDark(play));
    reconcileKnownActors(play);
  },
} as const satisfies Feature;
