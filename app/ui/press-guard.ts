'use client';

import { useEffect } from 'react';
import { create } from 'zustand';

/*
 * Makes every control on the page act once for a double click, a double tap or a repeated Enter.
 * It listens on the window, so it covers plain buttons, menu items and links as well as `Button`.
 * A control with `data-repeatable`, such as a stepper, acts on every press.
 */

const CONTROLS =
  'button, a, summary, [role^=menuitem], [role=option], [type=checkbox], [type=radio]';
export const DOUBLE_PRESS_MS = 400;
/** Events on the shield that the page's listeners must not receive. */
const SHIELDED_EVENTS = [
  'pointerdown',
  'pointerup',
  'pointercancel',
  'mousedown',
  'mouseup',
  'touchstart',
  'touchend',
  'click',
  'dblclick',
];

interface Press {
  /** Absent for a tap on the map. */
  readonly control: HTMLElement | undefined;
  /**
   * An invisible element over the spot that was clicked. It takes the second click, whatever has
   * appeared there since. After a key press it has no size.
   */
  readonly shield: HTMLElement;
  readonly byKey: boolean;
  /** True while the press's own handlers run. */
  handling: boolean;
  startedWork: boolean;
}

/** The last press. It is cleared once a new press would no longer count as a double press. */
let recent: Press | undefined;
let lastRelease: PointerEvent | undefined;
let expiry: ReturnType<typeof setTimeout> | undefined;

/** Controls that are waiting for an answer. They ignore further presses. */
export const useWaitingControls = create<ReadonlyMap<HTMLElement, Promise<unknown>>>(
  () => new Map(),
);

/** The control whose handlers are running now, unless it is repeatable. */
export const pressedControl = (): HTMLElement | undefined =>
  recent?.handling ? recent.control : undefined;

/** Shows the control that is being pressed as waiting, until the work that it started is over. */
export function holdPressedControl(work: Promise<unknown>): void {
  const control = pressedControl();
  if (!recent || !control) return;
  recent.startedWork = true;
  control.setAttribute('data-waiting', '');
  useWaitingControls.setState((held) => new Map(held).set(control, work), true);
  void work.finally(() => useWaitingControls.getState().get(control) === work && release(control));
}

/** Guards the current tap on a surface, such as the map, against a second tap. */
export function ignoreSecondTap(): void {
  if (recent?.handling || !lastRelease) return;
  if (performance.now() - lastRelease.timeStamp < DOUBLE_PRESS_MS) raiseShield(lastRelease);
}

/**
 * Runs `work` after the next paint, or at the release if that comes first. Tabs and menus open as the
 * button goes down, and rendering them at once would hold back the frame that shows the press.
 */
export function oncePressShows(work: () => void): void {
  const done = new AbortController();
  done.signal.addEventListener('abort', () => work());
  const finish = () => done.abort();
  for (const type of ['pointerup', 'mouseup', 'keyup'])
    addEventListener(type, finish, { capture: true, signal: done.signal });
  requestAnimationFrame(() => setTimeout(finish));
}

function release(control: HTMLElement): void {
  control.removeAttribute('data-waiting');
  const held = new Map(useWaitingControls.getState());
  held.delete(control);
  useWaitingControls.setState(held, true);
}

function forgetPress(): void {
  clearTimeout(expiry);
  recent?.shield.remove();
  recent = undefined;
}

function restartExpiry(): void {
  clearTimeout(expiry);
  // The time counts from when the handlers have finished, however long a slow device takes.
  expiry = setTimeout(() => {
    if (recent) recent.handling = false;
    expiry = setTimeout(forgetPress, DOUBLE_PRESS_MS);
  });
}

function notePress(control: HTMLElement, click?: MouseEvent): void {
  if (control.hasAttribute('data-repeatable')) forgetPress();
  else raiseShield(click, control);
}

function raiseShield(click: MouseEvent | undefined, control?: HTMLElement): void {
  forgetPress();
  const shield = document.createElement('div');
  shield.className = 'press-shield';
  if (click) {
    shield.dataset.pointer = click instanceof PointerEvent ? click.pointerType : '';
    shield.style.left = `${click.clientX}px`;
    shield.style.top = `${click.clientY}px`;
  }
  document.body.append(shield);
  recent = { control, shield, byKey: !click, handling: true, startedWork: false };
  restartExpiry();
}

const controlAt = ({ target }: Event) =>
  target instanceof Element ? target.closest<HTMLElement>(CONTROLS) : null;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onShieldedEvent(event: Event): void {
  if (!recent || event.target !== recent.shield) return;
  event.stopImmediatePropagation();
  recent.handling = false;
  // The focus stays where the first click put it.
  if (event.type === 'mousedown') event.preventDefault();
  if (event.type === 'pointerup' || event.type === 'pointercancel') restartExpiry();
  if (event.type === 'pointerdown' && event instanceof PointerEvent) {
    // The shield stays until the release, which would otherwise choose a menu item beneath it.
    clearTimeout(expiry);
    recent.shield.setPointerCapture(event.pointerId);
  }
}

function onClick(event: MouseEvent): void {
  const control = controlAt(event);
  if (!control) return;
  const click = event.detail > 0 ? event : undefined;
  // A click that a handler makes, as on a file input, is part of the press that ran the handler.
  if (!click && recent?.handling && !recent.byKey) return;
  const waiting = control.hasAttribute('data-waiting');
  if (waiting) swallow(event);
  // A control that cannot be used only shows its reason, which a shield would dismiss.
  if (waiting || control.ariaDisabled !== 'true') notePress(control, click);
}

function onKeyDown(event: KeyboardEvent): void {
  const control = controlAt(event);
  if (event.key !== 'Enter' && !(event.key === ' ' && control)) {
    onEdit(event);
    return;
  }
  if (control?.hasAttribute('data-repeatable')) return;
  const held = event.repeat && !(event.target instanceof HTMLTextAreaElement);
  // Two quick Enters may open a menu and pick from it, because opening a menu changes nothing.
  const doubled = recent?.byKey && (recent.startedWork || recent.control === control);
  if (held || doubled) {
    swallow(event);
    restartExpiry();
  } else if (control) notePress(control);
}

/** Typing ends a double press, and re-enables the form's submit button for the new text. */
function onEdit({ target }: Event): void {
  if (recent?.byKey) forgetPress();
  const form = target instanceof Element && target.matches(':read-write') && target.closest('form');
  if (!form) return;
  for (const button of form.querySelectorAll<HTMLElement>('[type=submit][data-waiting]'))
    release(button);
}

/** Mount it once, in the root layout. */
export function PressGuard(): null {
  useEffect(() => {
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    for (const type of SHIELDED_EVENTS) addEventListener(type, onShieldedEvent, options);
    addEventListener('pointerup', (event) => (lastRelease = event), options);
    addEventListener('click', onClick, options);
    addEventListener('keydown', onKeyDown, options);
    addEventListener('input', onEdit, options);
    return () => stop.abort();
  }, []);
  return null;
}
