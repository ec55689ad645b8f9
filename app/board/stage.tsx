import type Konva from 'konva';
import {
  type DragEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { closeMenu, useUiState } from '#app/state/ui-state.ts';
import { extentOf } from '#shared/geometry/box.ts';
import styles from './board.module.css';
import { useBoard } from './board-context.ts';
import { type Camera, camera, cutTo, toMap, useCamera } from './camera/camera.ts';
import { trackViewport } from './camera/follow.ts';
import { initialView } from './camera/initial-view.ts';
import { wheelHandler } from './camera/wheel.ts';
import { Pointers, pixelOf, SLOP, type Subject } from './controls/pointers.ts';
import { useBasicTools } from './controls/use-basic-tools.ts';
import { useBoardKeys } from './controls/use-board-keys.ts';
import { useFraming } from './controls/use-framing.ts';
import { Stage } from './konva.ts';
import { Flicker } from './lighting/darkness.tsx';
import { useOnCamera } from './parts.tsx';
import { useTokens } from './tokens/tokens-context.tsx';
import { useHover } from './tools/pointer.ts';
import { activeTool, takerOf } from './tools/use-tool.ts';

type StageEvent = Konva.KonvaEventObject<PointerEvent>;

/** The Konva stage. It follows the camera, and passes presses to nodes and tools. One unit is a cell. */
export function BoardStage({ children }: { children: ReactNode }) {
  const { sprites } = useTokens();
  const { seat, scene, grid } = useBoard();
  const tool = useUiState((ui) => ui.tool.type);
  const surface = useRef<HTMLDivElement>(null);
  const stage = useRef<Konva.Stage>(null);
  const [pointers] = useState(() => new Pointers());
  const [steer] = useState(wheelHandler);

  // Only another scene or another size moves the camera.
  const { id } = scene;
  const { width, height } = grid;
  useLayoutEffect(() => {
    if (!surface.current) return;
    const stop = trackViewport(surface.current);
    useCamera.setState({ extent: extentOf({ width, height }) });
    cutTo(initialView(seat.views, id));
    return () => {
      stop();
      pointers.cancel();
    };
  }, [seat, id, width, height, pointers]);
  useOnCamera((view) => stage.current && showView(stage.current, view));
  useFraming();
  useBasicTools();
  useBoardKeys(() => resumeHitTesting(stage.current));
  useEscape(pointers);

  function subjectOf({ evt, target }: StageEvent): Subject | undefined {
    // The tap that dismisses a menu must not also move a token.
    if (useUiState.getState().menu) return undefined;
    const at = toMap(pixelOf(evt));
    const press = { at, token: sprites.tokenAt(at), shift: evt.shiftKey };
    const taker = takerOf(evt);
    const draggable = [target, ...target.getAncestors()].some((node) => node.draggable());
    const handlers = draggable ? { ...taker } : { ...activeTool(), ...taker };
    return { press, handlers, draggable, bare: !press.token && !taker?.tap };
  }

  function down(event: StageEvent) {
    const { evt } = event;
    if (evt.target instanceof Element) evt.target.setPointerCapture(evt.pointerId);
    stage.current?.dragDistance(evt.pointerType === 'mouse' ? SLOP.mouse : SLOP.finger);
    pointers.down(evt, subjectOf(event));
    dismissMenu();
  }

  function move({ evt, target, currentTarget }: StageEvent) {
    pointers.move(evt);
    if (pointers.moving) dismissMenu();
    const pointing = useHover.getState().at !== null && target !== currentTarget;
    surface.current?.toggleAttribute('data-over-node', pointing);
  }

  // Dragging an enemy or a prop from its list selects a tool, so the drop counts as a press.
  function drop(event: DragEvent) {
    if (tool !== 'place' && tool !== 'prop') return;
    event.preventDefault();
    pointers.hover(pixelOf(event));
    if (event.type !== 'drop') return;
    activeTool().tap({ at: toMap(pixelOf(event)), token: undefined, shift: false });
  }

  return (
    <div
      ref={surface}
      className={styles.board}
      role="img"
      aria-label={`Map: ${scene.name}`}
      data-testid="board"
      data-shape={scene.shape}
      data-tool={tool}
      onPointerDownCapture={() => resumeHitTesting(stage.current)}
      onPointerMoveCapture={() => {
        if (!pointers.moving && !camera().goal && !camera().zooming)
          resumeHitTesting(stage.current);
      }}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && pointers.hover(null)}
      onDragOver={drop}
      onDrop={drop}
    >
      <Stage
        ref={stage}
        onPointerDown={down}
        onPointerMove={move}
        onPointerUp={({ evt }) => pointers.up(evt)}
        onPointerCancel={({ evt }) => pointers.lose(evt)}
        onDragStart={({ target }) => {
          dismissMenu();
          pointers.follow(target);
        }}
        onContextMenu={({ evt }) => evt.preventDefault()}
        onWheel={({ evt }) => {
          evt.preventDefault();
          steer(evt, pixelOf(evt));
        }}
      >
        {children}
      </Stage>
      <Flicker />
    </div>
  );
}

function dismissMenu(): void {
  if (useUiState.getState().menu) closeMenu();
}

/** Hit canvases would double the cost of a pan, so they are off until someone points again. */
function showView(stage: Konva.Stage, { x, y, scale, width, height, zooming }: Camera): void {
  if (stage.x() !== x || stage.y() !== y || stage.scaleX() !== scale) stage.listening(false);
  // Tokens are drawn sharp again once `zooming` ends.
  stage.setAttrs({ x, y, scaleX: scale, scaleY: scale, width, height, zooming });
}

function resumeHitTesting(stage: Konva.Stage | null): void {
  if (!stage || stage.listening()) return;
  stage.listening(true);
  for (const layer of stage.getLayers()) layer.drawHit();
}

/** Escape during a drag only cancels the drag, so this listener runs before the shortcuts. */
function useEscape(pointers: Pointers): void {
  useEffect(() => {
    const cancel = (event: KeyboardEvent) =>
      event.key === 'Escape' && pointers.cancel() && event.stopPropagation();
    addEventListener('keydown', cancel, { capture: true });
    return () => removeEventListener('keydown', cancel, { capture: true });
  }, [pointers]);
}
