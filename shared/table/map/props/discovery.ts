import { shallowEqual } from 'fast-equals';
import { memoize } from '../../../engine/memoize.ts';
import type { Transaction } from '../../../engine/transaction.ts';
import { Area } from '../../../geometry/area.ts';
import { ANY_MAP, DOTS_PER_CELL, dotsOf, scan } from '../../../geometry/mask.ts';
import { type Rectangle, sidesOf } from '../../../geometry/rectangle.ts';
import type { Play } from '../../core/table/system.ts';
import { Explored, runsIn } from '../fog/explored.ts';
import { chunkId, Scene, type SceneId } from '../scenes/scene.ts';
import { Prop, propsByChunk, propsIn } from './prop.ts';

/** A rectangle with sides this long covers the centre of a dot, however it is turned. */
const SHORTEST_SIDE = 1.5 / DOTS_PER_CELL;

const dotsIn = (ground: Explored) => dotsOf(runsIn(ground));

function outlineOf(box: Rectangle): number[] {
  const [width, height] = [Math.max(box.width, SHORTEST_SIDE), Math.max(box.height, SHORTEST_SIDE)];
  return sidesOf({ ...box, width, height }).flatMap((side) => [side[0], side[1]]);
}

const areaOf = memoize((box: Rectangle) => Area.inside(outlineOf(box), ANY_MAP));

function isOnExploredGround(tx: Transaction, { scene, box }: Prop): boolean {
  let isFound = false;
  scan(outlineOf(box), ANY_MAP, (chunk, from, to) => {
    const ground = isFound ? undefined : tx.get(Explored, chunkId(scene, chunk));
    if (ground) isFound = dotsIn(ground).subarray(from, to).includes(1);
  });
  return isFound;
}

function isAnyCoveredAgain(before: Explored | null, after: Explored | null): boolean {
  if (!before || !after) return !after;
  const now = dotsIn(after);
  return dotsIn(before).some((dot, n) => dot === 1 && now[n] === 0);
}

/** Whether the prop was explored, and has been neither moved nor revealed by this commit. */
function isRemembered({ tx, fullPass }: Play, { id, box, hidden, explored }: Prop): boolean {
  // Undo and rewind restore a prop together with what players knew of it.
  if (fullPass) return explored;
  const before = tx.before.get(Prop, id);
  return before?.explored === true && (hidden || !before.hidden) && shallowEqual(before.box, box);
}

/**
 * Updates `explored` on the props that changed, and on those whose fog or light did. `seenInDark`
 * has the ground that the party sees now, for each scene where the dark hides the rest.
 */
export function reconcileExploredProps(play: Play, seenInDark: ReadonlyMap<SceneId, Area>): void {
  const { tx } = play;
  const ids = new Set(play.touched(Prop));
  const addUnexplored = (props: readonly Prop[]) => {
    for (const { id, explored } of props) if (!explored) ids.add(id);
  };
  for (const { id: chunk, before, after } of tx.changesTo(Explored)) {
    const props = tx.find(propsByChunk, chunk);
    const mayBeLost = props.length > 0 && isAnyCoveredAgain(before, after);
    for (const { id, explored } of props) if (mayBeLost || !explored) ids.add(id);
  }
  for (const { id } of tx.changesTo(Scene)) addUnexplored(tx.find(propsIn, id));
  for (const [scene, seen] of seenInDark)
    for (const chunk of seen.chunks) addUnexplored(tx.find(propsByChunk, chunkId(scene, chunk)));

  for (const id of ids) {
    const prop = tx.get(Prop, id);
    if (!prop) continue;
    const seen = seenInDark.get(prop.scene);
    const isLit = !seen || isRemembered(play, prop) || seen.overlaps(areaOf(prop.box));
    if (prop.explored !== (isLit && isOnExploredGround(tx, prop)))
      tx.update(Prop, id, { explored: !prop.explored });
  }
}
