import type Konva from 'konva';
import { useEffect, useEffectEvent, useLayoutEffect } from 'react';
import { type Tool, useUiState } from '#app/state/ui-state.ts';
import type { Press, PressHandlers } from '../gestures/gesture.ts';

type ToolOf<Type> = Extract<Tool, { type: Type }>;

const isOfType = <Type>(tool: Tool, type: Type): tool is ToolOf<Type> => tool.type === type;

const tools = new Map<Tool['type'], (tool: Tool) => PressHandlers | undefined>();

/** A tap made before its tool was mounted, as just after a change of scene. */
let early: { readonly tool: Tool; readonly press: Press } | undefined;

function deliverEarlyTap(): void {
  const { tool } = useUiState.getState();
  if (early?.tool !== tool || !tools.has(tool.type)) return;
  const { press } = early;
  early = undefined;
  activeTool().tap(press);
}

/** Handles the presses of one type of tool. `handlersOf` is called at the start of each press. */
export function useTool<Type extends Tool['type']>(
  type: Type,
  handlersOf: (tool: ToolOf<Type>) => PressHandlers,
): void {
  const handle = useEffectEvent(handlersOf);
  useLayoutEffect(() => {
    tools.set(type, (tool) => (isOfType(tool, type) ? handle(tool) : undefined));
    deliverEarlyTap();
    return () => void tools.delete(type);
  }, [type]);
}

/** The chosen tool's handlers. Until it is mounted, the last tap is kept for it. */
export function activeTool(): PressHandlers {
  const { tool } = useUiState.getState();
  function keep(press: Press) {
    early = { tool, press };
    deliverEarlyTap();
  }
  return tools.get(tool.type)?.(tool) ?? { tap: keep };
}

const taken = new WeakMap<Event, Partial<PressHandlers>>();

/** An `onPointerDown` that lets a node handle the press. What it leaves out falls to the tool. */
export const takePress =
  (handlers: Partial<PressHandlers>) =>
  ({ evt }: Konva.KonvaEventObject<PointerEvent>): void => {
    if (!taken.has(evt)) taken.set(evt, handlers);
  };

/** The handlers of the innermost node that took a press. */
export const takerOf = (event: PointerEvent) => taken.get(event);

/** Lets Escape or a second finger cancel a drag that the stage does not see, such as a transformer's. */
export function useInterruption(dragging: boolean, cancel: () => void): void {
  const interrupt = useEffectEvent((event: Event) => {
    event.stopPropagation();
    cancel();
  });
  useEffect(() => {
    if (!dragging) return undefined;
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    addEventListener('keydown', (event) => event.key === 'Escape' && interrupt(event), options);
    addEventListener('pointerdown', (event) => interrupt(event), options);
    return () => stop.abort();
  }, [dragging]);
}
