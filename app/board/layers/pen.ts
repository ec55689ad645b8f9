import type { Point } from '#shared/grid/grid.ts';
import { clamp } from '../camera/box.ts';
import { camera, toScreen } from '../camera/camera.ts';

/** Layers are painted in CSS pixels, so that lines and words keep their size at any zoom. */
export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** The design tokens that a canvas needs, which cannot read CSS variables. */
export const INK = {
  dark: '#080b14',
  plate: '#0a0f1ceb',
  text: '#eef2fb',
  muted: '#a3aec7',
  danger: '#ff8f95',
  warning: '#fbd95b',
  success: '#62dd92',
  info: '#8db8fc',
};

export const textFont = (pixels: number) => `650 ${pixels}px "Inter Variable", sans-serif`;
export const displayFont = (pixels: number) => `italic 700 ${pixels}px "Exo 2", sans-serif`;

export function circle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function fill(pen: Pen, colour: string | CanvasGradient): void {
  pen.fillStyle = colour;
  pen.fill();
}

export function stroke(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** Strokes over a dark edge, which shows on any map. */
export function strokeEdged(pen: Pen, colour: string, width: number): void {
  stroke(pen, `${INK.dark}b0`, width + 2.5);
  stroke(pen, colour, width);
}

/** Adds a line through these points of the map to the path. */
export function trace(pen: Pen, points: readonly Point[]): void {
  for (const [n, point] of points.entries()) {
    const { x, y } = toScreen(point);
    if (n === 0) pen.moveTo(x, y);
    else pen.lineTo(x, y);
  }
}

export function faded(pen: Pen, alpha: number, paint: () => void): void {
  pen.save();
  pen.globalAlpha *= alpha;
  paint();
  pen.restore();
}

export function write(pen: Pen, text: string, { x, y }: Point, colour: string, most?: number) {
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = colour;
  pen.fillText(text, x, y, most);
}

/** Words on a dark plate that stands on a pixel, moved as needed to stay on the screen. */
export function tag(pen: Pen, lines: readonly string[], foot: Point, colour: string, size = 13) {
  pen.font = textFont(size);
  const leading = size + 3;
  const widest = Math.max(...lines.map((line) => pen.measureText(line).width));
  const width = Math.min(widest + size, camera().width - 8);
  const height = lines.length * leading + size / 3;
  const onScreen = foot.x > 0 && foot.x < camera().width;
  const x = onScreen ? clamp(foot.x, width / 2 + 4, camera().width - width / 2 - 4) : foot.x;
  pen.beginPath();
  pen.roundRect(x - width / 2, foot.y - height, width, height, 6);
  fill(pen, INK.plate);
  stroke(pen, colour, 1);
  for (const [n, line] of lines.entries()) {
    const y = foot.y - height + size / 6 + (n + 0.5) * leading + 0.5;
    write(pen, line, { x, y }, n === 0 ? colour : INK.text, width - 8);
  }
}
