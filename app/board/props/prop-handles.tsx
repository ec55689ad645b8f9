import type Konva from 'konva';
import { useEffect, useRef } from 'react';
import { announce } from '#app/announcements/announce.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useUiState } from '#app/state/ui-state.ts';
import { clamp } from '#shared/geometry/box.ts';
import { boundsOf, type Rectangle } from '#shared/geometry/rectangle.ts';
import type { Point } from '#shared/grid/grid.ts';
import { PROP_SIDE, type PropView } from '#shared/table/map/props/prop.ts';
import { useBoard } from '../board-context.ts';
import { camera, toMap, toScreen } from '../camera/camera.ts';
import { onMap } from '../geometry.ts';
import { Caption } from '../parts.tsx';
import { TransformHandles } from '../transform-handles.tsx';
import { TURN, useTransformKeys } from '../transform-keys.ts';
import { hold, isFreehand, letGo, sendBoxes, shownBox, useShownBox } from './boxes.ts';
import { boxOf } from './picture.tsx';
import { propsAmong } from './props.tsx';

const TURNS = Array.from({ length: 360 / TURN }, (_, n) => n * TURN);
/** In cells. */
const SIZE_STEP = 0.5;

/** The keys and handles that resize and turn the selected props. */
export function PropHandles() {
  const selection = useUiState((ui) => ui.selection);
  const selecting = useUiState(({ tool }) => tool.type === 'select');
  const { id } = useBoard().scene;
  const props = useViews((views) =>
    propsAmong(views, selection).filter(({ scene }) => scene === id),
  );
  const only = selection.length === 1 && selecting ? props[0] : undefined;
  useKeys(props.filter(({ locked }) => !locked));
  return (
    <>
      {only && <Summary prop={only} />}
      {only && !only.locked && <Handles key={only.id} prop={only} />}
    </>
  );
}

/** In pixels, which clears the handle that turns the prop. */
const SUMMARY_LIFT = 48;

function Summary({ prop }: { prop: PropView }) {
  const box = useShownBox(prop);
  const { name, points, hidden, locked } = prop;
  const hp = points && (points.hp === 0 ? 'Smashed' : `${points.hp}/${points.max} HP`);
  const line = [name, hp, hidden && 'Hidden', locked && 'Locked'].filter(Boolean).join(' · ');
  const at = { x: box.x, y: boundsOf(box).top };
  return <Caption at={at} lines={[line]} lift={locked ? 6 : SUMMARY_LIFT} />;
}

/** A box with its longer side changed by some cells, and its shape kept. */
function resized(box: Rectangle, by: number): Rectangle {
  const [long, short] = [Math.max(box.width, box.height), Math.min(box.width, box.height)];
  const scale = clamp((long + by) / long, PROP_SIDE.min / short, PROP_SIDE.max / long);
  return withinLimits({ ...box, width: box.width * scale, height: box.height * scale });
}

const withinLimits = (box: Rectangle): Rectangle => ({
  ...box,
  width: clamp(box.width, PROP_SIDE.min, PROP_SIDE.max),
  height: clamp(box.height, PROP_SIDE.min, PROP_SIDE.max),
  rotation: ((box.rotation % 360) + 360) % 360,
});

function useKeys(props: readonly PropView[]): void {
  const { send } = useBoard();
  function change(changed: (box: Rectangle) => Rectangle) {
    const boxes = new Map(props.map((prop) => [prop.id, changed(shownBox(prop))]));
    void sendBoxes(send, boxes);
    const [first] = boxes.values();
    if (!first) return;
    const [width, height] = [first.width, first.height].map((side) => Number(side.toFixed(1)));
    announce(`${width} by ${height} cells, turned ${Math.round(first.rotation)} degrees.`);
  }
  useTransformKeys(props.length > 0, {
    turn: (by) => change((box) => withinLimits({ ...box, rotation: box.rotation + by })),
    resize: (steps) => change((box) => resized(box, steps * SIZE_STEP)),
  });
}

/** The handles that resize and turn one prop. */
function Handles({ prop }: { prop: PropView }) {
  const { scene, grid, send } = useBoard();
  const { id } = prop;
  const handles = useRef<Konva.Transformer>(null);
  /** The box so far. It is undefined until a handle moves. */
  const changed = useRef<Rectangle>(undefined);
  // The handles may be removed while one is held.
  useEffect(() => () => changed.current && letGo(), []);

  function follow({ target }: Konva.KonvaEventObject<Event>) {
    const box = boxOf(target);
    changed.current = withinLimits({ ...box, ...onMap(grid, box) });
    hold(new Map([[id, changed.current]]));
  }

  function finish(_node: Konva.Node, isCancelled: boolean) {
    if (changed.current && !isCancelled) void sendBoxes(send, new Map([[id, changed.current]]));
    else letGo();
    changed.current = undefined;
  }

  /** The edges of an upright prop stop at the grid's lines, and halfway between them. */
  function snapHandle(_from: Point, to: Point, event: MouseEvent): Point {
    const free = isFreehand(event);
    handles.current?.rotationSnaps(free ? [] : TURNS);
    const upright = scene.shape === 'square' && Math.round(prop.box.rotation) % 90 === 0;
    if (free || !upright || handles.current?.getActiveAnchor() === 'rotater') return to;
    const { x, y } = toMap(to);
    const step = (value: number) => Math.round(value / SIZE_STEP) * SIZE_STEP;
    return toScreen({ x: step(x), y: step(y) });
  }

  function isAllowed(pixels: number): boolean {
    const cells = Number((pixels / camera().scale).toFixed(3));
    return cells >= PROP_SIDE.min && cells <= PROP_SIDE.max;
  }

  return (
    <TransformHandles
      ref={handles}
      nodeId={id}
      rotationSnapTolerance={TURN / 2}
      anchorDragBoundFunc={snapHandle}
      boundBoxFunc={(from, to) => (isAllowed(to.width) && isAllowed(to.height) ? to : from)}
      onTransform={follow}
      onFinish={finish}
    />
  );
}
