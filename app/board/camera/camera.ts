import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import { type Box, boxAround, clamp, holds, middleOf } from '#shared/geometry/box.ts';
import { distanceBetween } from '#shared/geometry/segment.ts';
import type { Point } from '#shared/grid/grid.ts';
import { between, easeOut, mix, prefersReducedMotion, progress } from '../motion.ts';

/** Where the map's corner is on the screen, and a cell's width there, in CSS pixels. */
export interface CameraView extends Point {
  readonly scale: number;
}

export interface Camera extends CameraView {
  readonly width: number;
  readonly height: number;
  /** The map's bounds. Part of the map always stays at the middle of the screen. */
  readonly extent: Box;
  /** The view that it is gliding to. */
  readonly goal: CameraView | null;
  /** Whether its scale has been changing in the last few frames. */
  readonly zooming: boolean;
  /** Whether the viewer has moved it by hand, which stops it following the action. */
  readonly steered: boolean;
  /** Whether the screen is read from across a room. */
  readonly distant: boolean;
  /** Measures what the panels leave clear. */
  readonly clear: () => Box;
}

export const SCALES = { least: 8, tappable: 30, most: 220, framed: 76 };
const GLIDE_MS = 280;
const ZOOM_PAUSE_MS = 120;
/** In cells, round the middle of a token. */
const TOKEN_MARGIN = 0.75;
const NOWHERE: Box = { left: 0, top: 0, right: 0, bottom: 0 };

export const useCamera = create<Camera>(() => ({
  x: 0,
  y: 0,
  scale: SCALES.framed,
  width: 0,
  height: 0,
  extent: NOWHERE,
  goal: null,
  zooming: false,
  steered: false,
  distant: false,
  clear: () => NOWHERE,
}));

export const camera = useCamera.getState;

export function toScreen(point: Point, { x, y, scale }: CameraView = camera()): Point {
  return { x: x + point.x * scale, y: y + point.y * scale };
}

export function toMap(pixel: Point, { x, y, scale }: CameraView = camera()): Point {
  return { x: (pixel.x - x) / scale, y: (pixel.y - y) / scale };
}

/** What the screen shows, in cells, even beyond the map. `spare` adds that many screens on each side. */
export function boxInView(view: Camera, spare = 0): Box {
  const cornerAt = (share: number) =>
    toMap({ x: share * view.width, y: share * view.height }, view);
  return boxAround([cornerAt(-spare), cornerAt(1 + spare)]);
}

/** The part of the map that is on the screen. */
export function mapInView(view: Camera): Box {
  const { left, top, right, bottom } = boxInView(view);
  const across = (x: number) => clamp(x, 0, view.extent.right);
  const down = (y: number) => clamp(y, 0, view.extent.bottom);
  return { left: across(left), top: down(top), right: across(right), bottom: down(bottom) };
}

/** Calls `listener` when the camera pans or zooms. Returns a function that stops it. */
export const onCameraMove = (listener: (view: Camera) => void) =>
  useCamera.subscribe((view, before) => {
    if (view.x !== before.x || view.y !== before.y || view.scale !== before.scale) listener(view);
  });

/** The part of the screen that no panel covers. */
export function clearArea(): Box {
  const { left, top, right, bottom } = camera().clear();
  return { left, top, right, bottom: Math.max(top + 100, bottom) };
}

/** Calls `run` when panels take room from the board, or give it back. */
export function useClearAreaResize(run: () => void): void {
  const onResize = useEffectEvent(() => camera().width > 0 && run());
  useEffect(() => {
    const resizes = new ResizeObserver(() => onResize());
    for (const area of document.querySelectorAll('[data-clear-area]')) resizes.observe(area);
    return () => resizes.disconnect();
  }, []);
}

/** The view that puts a point of the map under a pixel. */
function pinning(point: Point, pixel: Point, wanted: number): CameraView {
  const { extent } = camera();
  const scale = clamp(wanted, Math.min(SCALES.least, fitting(extent)), SCALES.most);
  const middle = middleOf(clearArea());
  return {
    x: clamp(pixel.x - point.x * scale, middle.x - extent.right * scale, middle.x),
    y: clamp(pixel.y - point.y * scale, middle.y - extent.bottom * scale, middle.y),
    scale,
  };
}

export const cutTo = (view: CameraView) => useCamera.setState({ ...view, goal: null });

const steer = () => useCamera.setState({ steered: true });

let zoomEnd: ReturnType<typeof setTimeout> | undefined;

/** Shows one frame of a movement, and notes whether it zooms. */
function moveTo(view: CameraView, goal: CameraView | null): void {
  const zooms = view.scale !== camera().scale;
  useCamera.setState({ ...view, goal, zooming: zooms || camera().zooming });
  if (!zooms) return;
  clearTimeout(zoomEnd);
  zoomEnd = setTimeout(() => useCamera.setState({ zooming: false }), ZOOM_PAUSE_MS);
}

export function glideTo(goal: CameraView, ms = GLIDE_MS): void {
  if (prefersReducedMotion()) {
    cutTo(goal);
    return;
  }
  const [from, since] = [camera(), performance.now()];
  useCamera.setState({ goal });
  requestAnimationFrame(function step() {
    if (camera().goal !== goal) return;
    const t = easeOut(progress(since, ms));
    if (t === 1) return cutTo(goal);
    moveTo({ ...between(from, goal, t), scale: mix(from.scale, goal.scale, t) }, goal);
    requestAnimationFrame(step);
  });
}

/** Pans the point under one pixel to another pixel, and zooms about it. */
export function carry(from: Point, to: Point, zoom = 1): void {
  steer();
  moveTo(pinning(toMap(from), to, camera().scale * zoom), null);
}

export function fitMap(): void {
  steer();
  glideTo(framing(camera().extent));
}

export function zoomBy(zoom: number): void {
  steer();
  const view = camera().goal ?? camera();
  const middle = middleOf(clearArea());
  glideTo(pinning(toMap(middle, view), middle, view.scale * zoom));
}

/** The view that shows a part of the map between the panels, as far as `leastScale` allows. */
export function framing(box: Box, leastScale = 0, mostScale = SCALES.framed): CameraView {
  const scale = clamp(fitting(box), leastScale, mostScale);
  return pinning(middleOf(box), middleOf(clearArea()), scale);
}

/** The scale at which a part of the map just fits between the panels. */
function fitting(box: Box): number {
  const clear = clearArea();
  return Math.min(
    (clear.right - clear.left) / (box.right - box.left),
    (clear.bottom - clear.top) / (box.bottom - box.top),
  );
}

export function bringIntoView(point: Point): void {
  const { scale } = camera();
  if (holds(clearArea(), toScreen(point), -scale / 2)) return;
  steer();
  glideTo(pinning(point, middleOf(clearArea()), scale));
}

/** Shows a point with as many others as fit, nearest first, zooming out no more than it must. */
export function takeIn(point: Point, others: readonly Point[]): void {
  const view = camera().goal ?? camera();
  const least = Math.min(view.scale, SCALES.tappable);
  const shown = [point];
  const away = (other: Point) => distanceBetween(other, point);
  for (const other of others.toSorted((a, b) => away(a) - away(b))) {
    if (fitting(boxAround([...shown, other], TOKEN_MARGIN)) >= least) shown.push(other);
  }
  const clear = clearArea();
  if (shown.every((one) => holds(clear, toScreen(one, view), -view.scale / 2))) return;
  steer();
  glideTo(framing(boxAround(shown, TOKEN_MARGIN), least, view.scale));
}

function clearSpan(): number {
  const { left, top, right, bottom } = clearArea();
  return Math.min(right - left, bottom - top);
}

/** The point in the middle of the screen, and how many cells show across its shorter side. */
export const currentView = () => ({
  at: toMap(middleOf(clearArea())),
  across: clearSpan() / camera().scale,
});

/** Matches another screen's `currentView`, whatever that screen's size. */
export function adoptView({ at, across }: ReturnType<typeof currentView>): void {
  glideTo(pinning(at, middleOf(clearArea()), clearSpan() / across));
}

/** In a narrower cell, no name can be read. */
export const LEAST_NAMED_SCALE = 44;
