import type Konva from 'konva';
import { distanceBetween } from '#shared/geometry/segment.ts';
import type { Point } from '#shared/grid/grid.ts';
import { carry, toMap } from '../camera/camera.ts';
import type { Gesture, Press, PressHandlers } from '../gestures/gesture.ts';
import { between } from '../motion.ts';
import { hoverAt } from '../tools/pointer.ts';

export const SLOP = { mouse: 4, finger: 10, doubleTap: 24 };
const LONG_PRESS_MS = 500;
const DOUBLE_TAP_MS = 250;
const RIGHT_BUTTON = 2;
/** Touch has no hover, so a tapped token counts as hovered for this long. */
const LINGER_MS = 3000;

/** What a pointer has come down on. */
export interface Subject {
  readonly press: Press;
  readonly handlers: Partial<PressHandlers>;
  /** Whether there is no token there, and no node that answers a tap. */
  readonly bare: boolean;
  /** Whether Konva drags the node that is there. */
  readonly draggable: boolean;
}

interface Pressed extends Subject {
  readonly type: 'pressed';
  readonly pixel: Point;
  /** What letting go without moving does. */
  readonly release: 'tap' | 'menu' | 'nothing';
}

type Phase =
  | Pressed
  | { readonly type: 'dragging'; readonly gesture: Gesture }
  /** Every pointer that is down steers the camera. */
  | { readonly type: 'steering' }
  | { readonly type: 'idle' };

/** The board fills the window, so the window's pixels are its own. */
export const pixelOf = (event: Pick<MouseEvent, 'clientX' | 'clientY'>): Point => ({
  x: event.clientX,
  y: event.clientY,
});

/** Tells apart what Konva does not: a tap, a long press, a tool's drag, a pan and a pinch. */
export class Pointers {
  readonly #down = new Map<number, Point>();
  #phase: Phase = { type: 'idle' };
  /** A tap on the ground, held back in case it is the first of two. */
  #firstTap: Pressed | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #linger: ReturnType<typeof setTimeout> | undefined;

  get moving(): boolean {
    return this.#phase.type === 'dragging' || this.#phase.type === 'steering';
  }

  /** Without a subject, the pointer only steers the camera. */
  down(event: PointerEvent, subject: Subject | undefined): void {
    const pixel = pixelOf(event);
    this.#down.set(event.pointerId, pixel);
    if (!subject || this.#down.size > 1 || ![0, RIGHT_BUTTON].includes(event.button)) {
      this.cancel();
      this.#phase = { type: 'steering' };
      return;
    }
    const first = this.#firstTap;
    const release = event.button === RIGHT_BUTTON ? 'menu' : 'tap';
    if (first && release === 'tap' && distanceBetween(first.pixel, pixel) < SLOP.doubleTap) {
      this.#doubleTapOrHold(first);
      return;
    }
    this.#releaseTap();
    const pressed: Pressed = { type: 'pressed', pixel, release, ...subject };
    this.#phase = pressed;
    if (release === 'menu') return;
    const finger = event.pointerType !== 'mouse';
    if (finger && (!mayDoubleTap(pressed) || pressed.handlers.holdOpensMenu))
      this.#wait(LONG_PRESS_MS, () => this.#hold(pressed));
    else if (mayDoubleTap(pressed)) this.#wait(LONG_PRESS_MS, () => this.#doubleTapOrHold(pressed));
  }

  move(event: PointerEvent): void {
    const { pointerId, pointerType } = event;
    const [last, pixel] = [this.#down.get(pointerId), pixelOf(event)];
    if (!last) {
      this.hover(pixel);
      return;
    }
    if (this.#phase.type === 'pressed') {
      if (distanceBetween(last, pixel) < (pointerType === 'mouse' ? SLOP.mouse : SLOP.finger))
        return;
      this.#begin(afterSlop(this.#phase));
    }
    this.#down.set(pointerId, pixel);
    if (this.#phase.type === 'dragging') this.#phase.gesture.move(toMap(pixel));
    if (this.#phase.type !== 'steering') return;
    const other = [...this.#down].find(([id]) => id !== pointerId)?.[1];
    if (other) pinch(last, pixel, other);
    else carry(last, pixel);
  }

  up({ pointerId, pointerType }: PointerEvent): void {
    if (!this.#down.delete(pointerId) || this.#down.size > 0) return;
    const phase = this.#phase;
    this.#phase = { type: 'idle' };
    if (phase.type === 'dragging') phase.gesture.commit();
    if (phase.type !== 'pressed') return;
    if (phase.release === 'menu') phase.handlers.menu?.(phase.press);
    if (phase.release !== 'tap') return;
    this.hover(phase.pixel);
    if (pointerType !== 'mouse') this.#linger = setTimeout(() => this.hover(null), LINGER_MS);
    this.#firstTap = phase;
    if (mayDoubleTap(phase)) this.#wait(DOUBLE_TAP_MS, () => this.#releaseTap());
    else this.#releaseTap();
  }

  /** Konva has begun to drag a node. Cancelling puts the node back. */
  follow(node: Konva.Node): void {
    // A transformer drags its other nodes along with the first.
    const others = this.#phase.type === 'dragging' ? this.#phase.gesture : undefined;
    const start = node.position();
    function cancel() {
      node.position(start);
      others?.cancel();
      node.stopDrag();
    }
    this.#begin({ type: 'dragging', gesture: { move() {}, commit() {}, cancel } });
  }

  /** The browser has taken a pointer away. */
  lose({ pointerId }: PointerEvent): void {
    if (this.#down.delete(pointerId)) this.cancel();
  }

  /** Abandons whatever is under way, and says whether anything was. */
  cancel(): boolean {
    const phase = this.#phase;
    clearTimeout(this.#timer);
    this.#firstTap = undefined;
    this.#phase = { type: 'idle' };
    if (phase.type === 'dragging') phase.gesture.cancel();
    return phase.type !== 'idle';
  }

  hover(pixel: Point | null): void {
    clearTimeout(this.#linger);
    hoverAt(pixel && toMap(pixel));
  }

  #begin(phase: Phase): void {
    clearTimeout(this.#timer);
    this.#phase = phase;
    this.hover(null);
  }

  #wait(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }

  #hold(pressed: Pressed): void {
    if (!pressed.handlers.menu) return;
    this.#phase = { ...pressed, release: 'nothing' };
    pressed.handlers.menu(pressed.press);
  }

  #doubleTapOrHold({ handlers, press }: Pressed): void {
    this.cancel();
    handlers.doubleTapOrHold?.(press);
  }

  #releaseTap(): void {
    const tap = this.#firstTap;
    this.cancel();
    tap?.handlers.tap?.(tap.press);
  }
}

function afterSlop({ release, draggable, handlers, press }: Pressed): Phase {
  if (release === 'menu') return { type: 'steering' };
  if (draggable) return { type: 'idle' };
  const gesture = handlers.drag?.(press);
  return gesture ? { type: 'dragging', gesture } : { type: 'steering' };
}

/** One finger has moved, and the other stayed. */
function pinch(from: Point, to: Point, other: Point): void {
  const zoom = Math.max(1, distanceBetween(to, other)) / Math.max(1, distanceBetween(from, other));
  carry(between(from, other, 0.5), between(to, other, 0.5), zoom);
}

const mayDoubleTap = ({ handlers, bare }: Pressed) =>
  bare && handlers.doubleTapOrHold !== undefined;
