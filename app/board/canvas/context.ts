import type Konva from 'konva';
import type { Point } from '#shared/grid/grid.ts';

/** Layers are painted in CSS pixels, so that lines and words keep their size at any zoom. */
export type CanvasContext =
  Konva.Context | CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** The design tokens that a canvas needs, which cannot read CSS variables. */
export const COLOUR = {
  dark: '#080b14',
  edge: '#080b14b0',
  plate: '#0a0f1ceb',
  text: '#eef2fb',
  muted: '#a3aec7',
  danger: '#ff8f95',
  warning: '#fbd95b',
  success: '#62dd92',
  info: '#8db8fc',
};

export const TEXT_FONT = { fontFamily: 'Inter Variable, sans-serif', fontStyle: '650' };
export const textFont = (pixels: number) => `650 ${pixels}px "Inter Variable", sans-serif`;
export const DISPLAY_FONT = { fontFamily: 'Exo 2, sans-serif', fontStyle: 'italic 700' };

/** Calls `listener` when a font arrives. Returns a function that stops it. */
export function onFontsLoaded(listener: () => void): () => void {
  document.fonts.addEventListener('loadingdone', listener);
  return () => document.fonts.removeEventListener('loadingdone', listener);
}

/** Rounds a length in CSS pixels to a whole number of the screen's own. */
export const toDevicePixel = (at: number) => Math.round(at * devicePixelRatio) / devicePixelRatio;

export function circle(context: CanvasContext, { x, y }: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

export function fill(context: CanvasContext, colour: string | CanvasGradient): void {
  context.fillStyle = colour;
  context.fill();
}

export function stroke(context: CanvasContext, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

/** Strokes over a dark edge, which shows on any map. */
export function strokeEdged(context: CanvasContext, colour: string, width: number): void {
  stroke(context, COLOUR.edge, width + 2.5);
  stroke(context, colour, width);
}

export function faded(context: CanvasContext, alpha: number, paint: () => void): void {
  context.save();
  context.globalAlpha *= alpha;
  paint();
  context.restore();
}

export function write(
  context: CanvasContext,
  text: string,
  { x, y }: Point,
  colour: string,
  most?: number,
) {
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = colour;
  context.fillText(text, x, y, most);
}
