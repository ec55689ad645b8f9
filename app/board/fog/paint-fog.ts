import type { BoardState } from '../board-state.ts';
import { camera } from '../camera/camera.ts';
import type { Pen } from '../layers/pen.ts';

/** Darkens all but what the party sees now. */
export function paintFog(pen: Pen, { seat, grid, fog }: BoardState): void {
  if (!fog) return;
  const { x, y, scale, width, height } = camera();
  const ratio = devicePixelRatio;
  const tiles = fog.begin(seat.views, scale * ratio);
  const side = tiles.cells * scale;
  // Edges fall on whole pixels, so that tiles meet without a seam.
  const spans = (origin: number, cells: number, screen: number) => {
    const first = Math.max(0, Math.floor(-origin / side));
    const end = Math.ceil(Math.min(cells * scale, screen - origin) / side);
    const edge = (n: number) => Math.floor((origin + n * side) * ratio) / ratio;
    return Array.from({ length: end - first }, (_, n) => n + first).map(
      (n) => [n, edge(n), edge(n + 1) - edge(n)] as const,
    );
  };
  pen.save();
  pen.imageSmoothingEnabled = false;
  for (const [row, top, down] of spans(y, grid.height, height)) {
    for (const [column, left, across] of spans(x, grid.width, width))
      pen.drawImage(tiles.tileAt(column, row), left, top, across, down);
  }
  pen.restore();
}
