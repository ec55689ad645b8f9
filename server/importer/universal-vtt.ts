import { z } from 'zod';
import { clamp } from '#shared/geometry/box.ts';
import type { Point } from '#shared/grid/grid.ts';
import type { Wall, WallType } from '#shared/table/map/walls/wall.ts';
import { boolean, lenient, list, number, parseAs } from './fields.ts';
import {
  checkSize,
  counted,
  type Draft,
  leftOut,
  stoppedByWalls,
  timeAt,
  USUAL_FEET,
  WHITE,
} from './plan.ts';

const point = z.object({ x: number, y: number });
/** A point, a portal or a light that cannot be read is left out, and counted. */
const lines = list(list(lenient(point)));
const portal = z.object({ bounds: z.tuple([point, point], point), closed: lenient(boolean) });

/** Hexadecimal ARGB, such as `ffeccd8b`. The alpha may be missing, and is not used. */
const colour = z
  .string()
  .trim()
  .regex(/^#?([\da-f]{2}){3,4}$/i)
  .transform((argb) => `#${argb.slice(-6).toLowerCase()}`);

const light = z.object({
  position: point,
  range: number.pipe(z.number().positive()),
  intensity: lenient(number),
  color: lenient(colour),
  shadows: lenient(boolean),
});

const mapFile = z.object({
  resolution: z.object({ map_origin: point.nullish(), map_size: point }),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: list(lenient(portal)),
  lights: list(lenient(light)).catch([]),
  environment: lenient(
    z.object({ baked_lighting: lenient(boolean), ambient_light: lenient(colour) }),
  ),
  image: z.string().catch(''),
});
type MapFile = z.output<typeof mapFile>;

export function readUniversalVtt(json: unknown): Draft {
  const file = parseAs('Universal VTT map', mapFile, json);
  const { x: width, y: height } = file.resolution.map_size;
  checkSize(width, height);
  const origin = file.resolution.map_origin ?? { x: 0, y: 0 };
  const toMap = ({ x, y }: Point) => ({ x: x - origin.x, y: y - origin.y });
  const { walls, notes } = wallsOf(file, toMap);
  const { lights, time, notes: lightNotes } = lightingOf(file, toMap);
  const [columns, rows] = [Math.ceil(width), Math.ceil(height)];
  return {
    scene: { shape: 'square', columns, rows, feetPerCell: USUAL_FEET, time },
    frame: { left: 0, top: 0, right: width, bottom: height, stretched: false },
    walls,
    lights,
    picture: pictureIn(file.image),
    notes: [...notes, ...lightNotes],
  };
}

function wallsOf(file: MapFile, toMap: (point: Point) => Point) {
  const walls: Wall[] = [];
  const draw = (start: Point, end: Point, type: WallType) => {
    const [from, to] = [toMap(start), toMap(end)];
    walls.push([from.x, from.y, to.x, to.y, type]);
  };
  let unreadable = 0;
  for (const line of [...file.line_of_sight, ...file.objects_line_of_sight]) {
    for (const [n, to] of line.entries()) {
      const from = line[n - 1];
      if (!to) unreadable++;
      else if (from) draw(from, to, 'wall');
    }
  }
  for (const gap of file.portals) {
    if (gap) draw(gap.bounds[0], gap.bounds[1], gap.closed === false ? 'window' : 'closed');
    else unreadable++;
  }
  const open = file.portals.filter((gap) => gap?.closed === false).length;
  const notes = [
    leftOut(unreadable, 'points and doors with no position'),
    counted(open, 'Open portals are read as windows, though some may be open doors'),
  ];
  return { walls, notes };
}

/** A picture with baked lighting has its darkness and its lights' colours already, so neither is added. */
function lightingOf({ lights: listed, environment }: MapFile, toMap: (point: Point) => Point) {
  const baked = environment?.baked_lighting ?? false;
  const ambient = timeAt(1 - brightnessOf(environment?.ambient_light ?? WHITE));
  const readable = listed.filter((one) => one !== undefined);
  const lights = readable.map(({ position, range, intensity = 1, color = WHITE }) => ({
    at: toMap(position),
    bright: (range / 2) * clamp(intensity, 0, 1),
    dim: range,
    colour: baked ? WHITE : color,
    on: intensity > 0,
  }));
  const notes = [
    leftOut(listed.length - readable.length, 'lights with no position or range'),
    stoppedByWalls(readable.filter(({ shadows }) => shadows === false).length),
    baked &&
      (lights.length > 0 || ambient !== 'day') &&
      'The lighting is baked into the picture, so the scene starts by day and its lights are white.',
  ];
  return { lights, time: baked ? 'day' : ambient, notes } as const;
}

/** How bright a colour looks, from 0 to 1. */
function brightnessOf(rgb: string): number {
  const [red = 0, green = 0, blue = 0] = Buffer.from(rgb.slice(1), 'hex');
  return (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
}

/** Some tools write a file's path here. Its dot shows that it is not base64. */
function pictureIn(image: string): Buffer | string {
  const base64 = image.replace(/^data:[^,]*,/, '').trim();
  return base64.length < 32 || /[.:\\]/.test(base64) ? base64 : Buffer.from(base64, 'base64');
}
