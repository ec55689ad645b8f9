import type Konva from 'konva';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { stopAll } from '#app/ui/react-effects.ts';
import { useBoard } from '../board-context.ts';
import { type Camera, camera, mapInView, onCameraMove, SCALES } from '../camera/camera.ts';
import { surrounds } from '../geometry.ts';
import { Group, Layer } from '../konva.ts';
import { Painted } from '../parts.tsx';
import { drawBitmap } from './bitmaps.ts';
import type { CanvasContext } from './context.ts';
import { toDevicePixel } from './context.ts';

/** How far the camera may zoom before a snapshot is too blurred. */
const MOST_ZOOM = 1.7;
const REST_MS = 150;
/** In cells. */
const MARGIN = 3;

/** How much of the screen a pan may uncover before all of it is drawn again. */
const MOST_UNCOVERED = 0.5;

type Strip = readonly [x: number, y: number, width: number, height: number];

/** The strips of the screen that a pan has uncovered. Undefined after a zoom, or a long pan. */
function uncoveredBy(drawn: Camera, view: Camera): Strip[] | undefined {
  const { scale, width, height } = view;
  if (scale !== drawn.scale || width !== drawn.width || height !== drawn.height) return undefined;
  const [dx, dy] = [toDevicePixel(view.x - drawn.x), toDevicePixel(view.y - drawn.y)];
  if (Math.abs(dx) / width + Math.abs(dy) / height > MOST_UNCOVERED) return undefined;
  const strips: Strip[] = [];
  if (dx !== 0) strips.push([dx > 0 ? 0 : width + dx, 0, Math.abs(dx), height]);
  if (dy !== 0) strips.push([0, dy > 0 ? 0 : height + dy, width, Math.abs(dy)]);
  return strips;
}

const clipTo = (strips: readonly Strip[]) => (context: Konva.Context) => {
  const ratio = context.getCanvas().getPixelRatio();
  context.save();
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  for (const strip of strips) context.rect(...strip);
  context.restore();
};

/** Whether a drawing made for one view has all of the map that another shows. */
function isEnoughFor(drawn: Camera, view: Camera): boolean {
  const zoom = Math.max(view.scale / drawn.scale, drawn.scale / view.scale);
  return zoom <= MOST_ZOOM && surrounds(mapInView(drawn), mapInView(view));
}

/** A copy of a layer's canvas, shown in place of its contents while the camera moves. */
class Snapshot {
  /** The view that the contents were last drawn for. Undefined if they have changed since. */
  #drawn: Camera | undefined;
  #bitmap: ImageBitmap | undefined;

  follow(contents: Konva.Group, view: Camera, mostScale: number): void {
    const canvas = contents.getLayer()?.getNativeCanvasElement();
    const drawn = view.scale <= mostScale ? this.#drawn : undefined;
    const missing = drawn && (isEnoughFor(drawn, view) ? [] : uncoveredBy(drawn, view));
    if (!(canvas?.width && missing)) {
      this.drop(contents);
      return;
    }
    this.#bitmap ??= drawBitmap(canvas.width, canvas.height, 1, (sheet) =>
      sheet.drawImage(canvas, 0, 0),
    );
    contents.visible(missing.length > 0).clipFunc(clipTo(missing));
  }

  get isShown(): boolean {
    return this.#bitmap !== undefined;
  }

  drop(contents: Konva.Group): void {
    this.#bitmap?.close();
    this.#bitmap = undefined;
    this.#drawn = undefined;
    contents.visible(true).setAttr('clipFunc', undefined);
  }

  paint(context: CanvasContext): void {
    const view = camera();
    if (!(this.#bitmap && this.#drawn)) {
      this.#drawn = view;
      return;
    }
    const { x, y, scale, width, height } = this.#drawn;
    const zoom = view.scale / scale;
    const [left, top] = [toDevicePixel(view.x - x * zoom), toDevicePixel(view.y - y * zoom)];
    context.save();
    // Scaling costs by the pixel, and beyond the map's own margin there is nothing to show.
    const map = { width: view.extent.right * view.scale, height: view.extent.bottom * view.scale };
    const margin = Math.round(MARGIN * view.scale);
    context.beginPath();
    context.rect(
      toDevicePixel(view.x) - margin,
      toDevicePixel(view.y) - margin,
      toDevicePixel(map.width) + 2 * margin,
      toDevicePixel(map.height) + 2 * margin,
    );
    context.clip();
    context.drawImage(this.#bitmap, left, top, width * zoom, height * zoom);
    context.restore();
  }
}

interface StillLayerProps {
  /** At a closer zoom, so little is in view that drawing it is quicker. */
  mostScale?: number;
  children: ReactNode;
}

/**
 * A layer whose contents seldom change. While the camera zooms in or pans, its last drawing is
 * moved, and only what a pan uncovers is drawn.
 */
export function StillLayer({ mostScale = SCALES.most, children }: StillLayerProps) {
  const { seat } = useBoard();
  const contents = useRef<Konva.Group>(null);
  const [snapshot] = useState(() => new Snapshot());

  useEffect(() => {
    const group = contents.current;
    if (!group) return undefined;
    let rest: ReturnType<typeof setTimeout> | undefined;
    const drop = () => snapshot.drop(group);
    function press() {
      if (!snapshot.isShown) return;
      drop();
      group?.getLayer()?.drawHit();
    }
    addEventListener('pointerdown', press, { capture: true });
    return stopAll([
      onCameraMove((view) => {
        snapshot.follow(group, view, mostScale);
        clearTimeout(rest);
        rest = setTimeout(drop, REST_MS);
      }),
      seat.on('frame', drop),
      () => removeEventListener('pointerdown', press, { capture: true }),
      () => clearTimeout(rest),
      drop,
    ]);
  }, [seat, snapshot, mostScale]);

  return (
    <Layer>
      <Group ref={contents}>{children}</Group>
      <Painted paint={(context) => snapshot.paint(context)} />
    </Layer>
  );
}
