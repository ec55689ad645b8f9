import { clamp } from '#shared/geometry/box.ts';
import type { Point } from '#shared/grid/grid.ts';
import type { TokenView } from '#shared/table/map/tokens/token.ts';
import { camera, LEAST_NAMED_SCALE } from '../camera/camera.ts';
import { type Bitmaps, blit, drawBitmap } from '../canvas/bitmaps.ts';
import { type CanvasContext, COLOUR, fill, textFont, write } from '../canvas/context.ts';
import type { Appearance } from './appearance.ts';
import { shorten } from './short-names.ts';

/** Plates come in steps of this width, so that zooming seldom needs new ones. */
const STEP = 11;

/** A plate is never wider than its token, so in a crowd no name covers another. */
export function paintNameplate(
  context: CanvasContext,
  bitmaps: Bitmaps,
  { token, appearance }: { token: TokenView; appearance: Appearance },
  at: Point,
  shortName = token.name,
) {
  const across = camera().scale * token.size;
  if (across < LEAST_NAMED_SCALE) return;
  const room = Math.floor(across / STEP) * STEP;
  const size = Math.round(camera().distant ? clamp(room / 3.7, 13, 32) : clamp(room / 6, 10, 14));
  const height = size + 3;
  const key = `name ${room} ${size} ${appearance.down} ${token.name}\n${shortName}`;
  const plate = bitmaps.get(key, () =>
    drawBitmap(room, height, devicePixelRatio, (sheet) => {
      sheet.font = textFont(size);
      const widthOf = (text: string) => sheet.measureText(text).width;
      const name = shorten(token.name, shortName, (text) => widthOf(text) <= room);
      const width = Math.min(room - 1, widthOf(name) + 8);
      sheet.roundRect((room - width) / 2, 0, width, height, 4);
      fill(sheet, COLOUR.plate);
      const middle = { x: room / 2, y: height / 2 + 0.5 };
      write(sheet, name, middle, appearance.down ? COLOUR.muted : COLOUR.text, room - 4);
    }),
  );
  const inset = Math.max(camera().scale * 0.21, height - 3);
  blit(context, plate, at.x, at.y + across / 2 - inset + height / 2);
}
