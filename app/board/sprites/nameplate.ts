import { clamp } from '#shared/geometry/box.ts';
import type { Point } from '#shared/grid/grid.ts';
import type { TokenView } from '#shared/table/map/tokens/token.ts';
import { camera, LEAST_NAMED_SCALE } from '../camera/camera.ts';
import { type Bitmaps, blit, drawBitmap } from '../canvas/bitmaps.ts';
import { type CanvasContext, COLOUR, fill, textFont, write } from '../canvas/context.ts';
import type { Appearance } from './appearance.ts';

/** Plates come in steps of this width, so that zooming seldom needs new ones. */
const STEP = 11;

/** A plate is never wider than its token, so in a crowd no name covers another. */
export function paintNameplate(
  context: CanvasContext,
  bitmaps: Bitmaps,
  { token, appearance }: { token: TokenView; appearance: Appearance },
  at: Point,
) {
  const across = camera().scale * token.size;
  if (across < LEAST_NAMED_SCALE) return;
  const room = Math.floor(across / STEP) * STEP;
  const size = Math.round(camera().distant ? clamp(room / 3.7, 13, 32) : clamp(room / 6, 10, 14));
  const height = size + 3;
  const plate = bitmaps.get(`name ${room} ${size} ${appearance.down} ${token.name}`, () =>
    drawBitmap(room, height, devicePixelRatio, (sheet) => {
      sheet.font = textFont(size);
      const widthOf = (text: string) => sheet.measureText(text).width;
      const name = shorten(token.name, (text) => widthOf(text) <= room);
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

/** A title or article before a name: any abbreviation, or one of these words. */
const TITLE =
  /^(\p{L}+\.|dr|mrs?|ms|miss|sir|lady|lord|king|queen|prince|princess|doctor|professor|captain|general|mayor|the) (?=\D)/iu;

/** Drops a title, later words and then letters, but keeps the number that tells like tokens apart. */
export function shorten(name: string, fits: (text: string) => boolean): string {
  if (fits(name)) return name;
  const number = / \d+$/.exec(name)?.[0] ?? '';
  const [word = ''] = name.replace(TITLE, '').split(' ');
  if (fits(word + number)) return word + number;
  const letters = [...word];
  const cut = () => `${letters.join('')}…${number.trim()}`;
  while (letters.length > 1 && !fits(cut())) letters.pop();
  return cut();
}
