import { create } from 'zustand';
import type { Point } from '#shared/grid/grid.ts';
import type { Drawing, DrawingColour, DrawingId } from '#shared/table/map/drawings/drawing.ts';
import type { Board } from '../board-context.ts';
import { COLOUR } from '../canvas/context.ts';
import { createPreviews } from '../previews.ts';

export const INKS: Record<DrawingColour, string> = {
  yellow: COLOUR.warning,
  red: '#ff5d67',
  green: COLOUR.success,
  blue: COLOUR.info,
  white: COLOUR.text,
};

/** All that decides how a drawing looks. */
export type Draft = Omit<Drawing, 'id' | 'scene' | 'by'>;
type Change = Partial<Pick<Drawing, 'points' | 'rotation' | 'size' | 'text' | 'colour'>>;

export const previews = createPreviews<DrawingId, Change | 'erased'>();

export function changeDrawing({ send }: Board, drawing: DrawingId, change: Change) {
  const points = change.points && [...change.points];
  const answer = send({ type: 'drawing.edit', drawing, ...change, points });
  return previews.showUntil(answer, [[drawing, change]]);
}

/** Text that is being typed on the map: new words at a point, or those of a stored drawing. */
export interface Typing {
  readonly at: Point;
  readonly draft: Draft;
  readonly drawing?: DrawingId;
}

export const useTyping = create<{ readonly typing: Typing | null }>(() => ({ typing: null }));

export const startTyping = (typing: Typing) => useTyping.setState({ typing });
