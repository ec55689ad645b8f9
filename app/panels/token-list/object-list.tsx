import { useEffect, useRef } from 'react';
import { bearing, describePosition } from '#app/announcements/position.ts';
import { bringIntoView } from '#app/board/camera/camera.ts';
import { useViews } from '#app/connection/use-views.ts';
import { hasPhrase } from '#app/panels/search/matching.ts';
import { findObjects, refsIn } from '#app/state/map-objects.ts';
import {
  type MenuTarget,
  openMenu,
  selectObjects,
  toggleSelected,
  useUiState,
} from '#app/state/ui-state.ts';
import { useScene } from '#app/state/use-scene.ts';
import { useUnit } from '#app/state/use-unit.ts';
import { Button } from '#app/ui/button.tsx';
import type { Views } from '#shared/engine/kind.ts';
import { capitalised } from '#shared/table/core/table/wording.ts';
import { sameObject } from '#shared/table/map/objects/object.ts';
import { gridOf, type SceneId } from '#shared/table/map/scenes/scene.ts';
import type { TokenView } from '#shared/table/map/tokens/token.ts';
import type { Unit } from '#shared/table/map/units.ts';
import { OBJECT_UIS } from '../map-menu/object-uis.tsx';
import styles from './token-list.module.css';

export const MOST_LISTED = 60;

/** The props, zones, drawings and lights whose name or kind contains `query`, nearest first. */
function objectRows(
  views: Views,
  scene: SceneId,
  origin: TokenView | undefined,
  query: string,
  unit: Unit,
) {
  const grid = gridOf(views, scene);
  const from = origin ?? { cell: { x: 0, y: 0 }, size: 1 };
  const refs = refsIn(views, scene).filter(({ kind }) => kind !== 'token');
  const found = findObjects(views, scene, refs)
    .filter(({ name, ref }) => hasPhrase(`${name} ${ref.kind}`, query))
    .map((object) => ({ ...object, ground: { cell: grid.cellAt(object.at), size: 1 } }))
    .sort((a, b) => grid.distance(from, a.ground) - grid.distance(from, b.ground));
  const rows = found.slice(0, MOST_LISTED).map(({ ref, name, at, hidden, locked, ground }) => ({
    ref,
    name,
    at,
    where: origin
      ? capitalised(bearing(grid, origin, ground, unit))
      : describePosition(views, { ...ground, scene }),
    facts: [capitalised(ref.kind), hidden ? 'Hidden' : [], locked ? 'Locked' : []]
      .flat()
      .join(' · '),
  }));
  return { rows, unlisted: found.length - rows.length };
}

interface ObjectListProps {
  origin: TokenView | undefined;
  query: string;
  onDone: () => void;
}

/** Everything on the map besides tokens. Shift adds a row to the selection. */
export function ObjectList({ origin, query, onDone }: ObjectListProps) {
  const scene = useScene();
  const unit = useUnit();
  const selection = useUiState((ui) => ui.selection);
  const { rows, unlisted } = useViews((views) => objectRows(views, scene.id, origin, query, unit));
  const chosen = useRef<MenuTarget>(undefined);
  // The closing dialog hands the focus back, which would dismiss a menu that was already open.
  useEffect(
    () => () => {
      const target = chosen.current;
      if (target) setTimeout(() => openMenu(target));
    },
    [],
  );
  if (rows.length === 0) return null;
  return (
    <>
      <h3>Objects</h3>
      <ul aria-label="Objects">
        {rows.map(({ ref, name, at, where, facts }) => {
          const { icon: Icon } = OBJECT_UIS[ref.kind];
          return (
            <li key={ref.id}>
              <button
                type="button"
                aria-pressed={selection.some((one) => sameObject(one, ref))}
                onClick={({ shiftKey }) => {
                  if (shiftKey) toggleSelected(ref);
                  else selectObjects([ref]);
                  bringIntoView(at);
                }}
              >
                <Icon className={styles.icon} />
                <span>
                  <b>{name}</b> {where} <small>{facts}</small>
                </span>
              </button>
              <Button
                size="small"
                aria-label={`Menu of ${name}`}
                onClick={() => {
                  onDone();
                  chosen.current = { at, object: ref };
                }}
              >
                Menu
              </Button>
            </li>
          );
        })}
      </ul>
      {unlisted > 0 && <p>{unlisted} more objects are farther off; find them by name.</p>}
    </>
  );
}
