import { DOTS_PER_CELL } from '#shared/geometry/mask.ts';
import { Sight } from '#shared/table/fog/sight.ts';
import type { BoardState } from '../board-state.ts';
import { camera } from '../camera/camera.ts';
import { faded, type Pen } from '../layers/pen.ts';

const GM_TINT = 0.42;

/** Darkens all but what the party sees now, whose outlines are cut out exactly. */
export function paintFog(pen: Pen, { seat, scene, shroud, isGm }: BoardState): void {
  if (!shroud) return;
  shroud.follow(seat.views);
  const { x, y, scale, width, height } = camera();
  faded(pen, isGm ? GM_TINT : 1, () => {
    for (const { outline } of seat.views.all(Sight).filter((one) => one.scene === scene.id)) {
      pen.beginPath();
      for (let n = 0; n < outline.length; n += 2) {
        pen.lineTo(x + (outline[n] ?? 0) * scale, y + (outline[n + 1] ?? 0) * scale);
      }
      pen.closePath();
      pen.rect(0, 0, width, height);
      pen.clip('evenodd');
    }
    const { canvas } = shroud;
    const dot = scale / DOTS_PER_CELL;
    // A pixel over on each side, or the map's own edge would show as a hairline.
    pen.drawImage(canvas, x - 1, y - 1, canvas.width * dot + 2, canvas.height * dot + 2);
  });
}
