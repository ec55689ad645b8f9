import { sure } from '#shared/engine/kind.ts';
import { isRefusal, type Refusal, refuse } from '#shared/engine/result.ts';
import { type Box, boxAround } from '#shared/geometry/box.ts';
import type { Point } from '#shared/grid/grid.ts';
import type { Play } from '#shared/table/core/table/system.ts';
import { addLights } from '#shared/table/map/lights/placing.ts';
import {
  type Alignment,
  cellsTo,
  covering,
  fromPixel,
} from '#shared/table/map/scenes/alignment.ts';
import { askForPicture, type ImportedMap } from '#shared/table/map/scenes/imported-map.ts';
import { Picture } from '#shared/table/map/scenes/picture.ts';
import { regrid } from '#shared/table/map/scenes/regrid.ts';
import {
  chunkId,
  gridOf,
  MOST_SCENES,
  NO_SUCH_SCENE,
  Scene,
  type SceneId,
  TOO_MANY_SCENES,
} from '#shared/table/map/scenes/scene.ts';
import { Walls } from '#shared/table/map/walls/wall.ts';
import type { Admission } from '../access/admission.ts';
import type { Assets } from '../assets/assets.ts';
import { commitUpload, type Upload } from '../assets/commit-upload.ts';
import { fitTo, gridFromName, titleFromName } from './file-name.ts';
import { findGrid } from './find-grid/find-grid.ts';
import { type Plan, USUAL_FEET } from './plan.ts';
import { filesOf, type MapFile, type MapImage } from './read-map.ts';

const NOTHING = { walls: 0, doors: 0, windows: 0, lights: 0 };
const GUESSED = 'The grid is a guess. Align it with the picture.';
const STRETCHED =
  'The picture has other proportions than the scene, so the walls and lights are stretched to fit it. Check the grid.';

type NewScene = Pick<Scene, 'id' | 'name' | 'picture'>;
type Outcome = ImportedMap | Refusal;

/** Does the slow work, outside the table's queue, and returns the change to commit. */
async function prepare(
  map: MapFile,
  { filename, scene }: MapRequest,
): Promise<(play: Play) => Outcome> {
  if (scene) return (play: Play) => givePicture(play, scene, map);
  const adding = (add: (play: Play, scene: NewScene) => Outcome) => (play: Play) =>
    play.tx.all(Scene).length >= MOST_SCENES
      ? TOO_MANY_SCENES
      : add(play, { id: play.newId(), name: titleFromName(filename), picture: null });
  if (map.plan) return adding((play, added) => fromPlan(play, added, map.plan, map.image));
  const grid = await gridOfPicture(map.image, filename);
  return adding((play, added) => fromPicture(play, added, map.image, grid));
}

interface PictureGrid extends Pick<ImportedMap, 'columns' | 'rows' | 'aligned' | 'notes'> {
  readonly alignment: Alignment;
}

/** The grid that a picture's name states, or else the one that is printed on it, or else a guess. */
async function gridOfPicture(image: MapImage, filename: string): Promise<PictureGrid> {
  const { columns, rows, pixelsPerCell, aligned, stated } = gridFromName(filename, image.size);
  const named = { columns, rows, alignment: { origin: { x: 0, y: 0 }, pixelsPerCell } };
  if (aligned) return { ...named, aligned, notes: [] };
  const found = await findGrid(image);
  if (found?.sure) {
    const note = `The grid was found in the picture: ${Number(found.pixelsPerCell.toFixed(2))} pixels a cell.`;
    return { ...covering('square', image.size, found), aligned: true, notes: [note] };
  }
  const guess = found && !stated ? covering('square', image.size, found) : named;
  return { ...guess, aligned: false, notes: [GUESSED] };
}

function fromPicture(play: Play, scene: NewScene, image: MapImage, grid: PictureGrid): ImportedMap {
  const { columns, rows, alignment, aligned, notes } = grid;
  play.tx.put(Scene, {
    ...scene,
    columns,
    rows,
    feetPerCell: USUAL_FEET,
    shape: 'square',
    fog: 'none',
    entrance: { x: columns >> 1, y: rows >> 1 },
  });
  putPicture(play, scene.id, image, alignment);
  return { id: scene.id, columns, rows, ...NOTHING, notes: [...image.notes, ...notes], aligned };
}

function fromPlan(play: Play, scene: NewScene, plan: Plan, image: MapImage | undefined): Outcome {
  const { id } = scene;
  const { frame, pictureName } = plan;
  play.tx.put(Scene, { ...scene, ...plan.scene, ...(!image && { frame }) });
  for (const chunk of plan.chunks)
    play.tx.put(Walls, { id: chunkId(id, chunk), scene: id, ...chunk });
  const refusal = addLights(play, id, plan.lights);
  if (refusal) return refusal;
  const { columns, rows } = plan.scene;
  const answer = { id, columns, rows, ...plan.counts, aligned: true };
  if (!image) {
    const notes = [askForPicture(pictureName), ...plan.notes];
    return { ...answer, notes, missingPicture: pictureName };
  }
  putPicture(play, id, image, inFrame(frame, image.size.width / (frame.right - frame.left)));
  return { ...answer, notes: [...plan.notes, ...image.notes] };
}

/** Gives a scene a picture. Its grid, walls and tokens stay as they are, unless its frame is stretched. */
function givePicture(play: Play, id: SceneId, { plan, image }: MapFile): Outcome {
  const { tx } = play;
  if (!tx.get(Scene, id)) return NO_SUCH_SCENE;
  if (!image) return refuse('The file has no picture in it. Choose the map’s picture.');
  // The same picture again keeps its alignment.
  const same = tx.get(Picture, id)?.asset === image.hash;
  if (same) tx.update(Picture, id, { edition: play.newId() });
  const fit = same ? { aligned: true, notes: [] } : replacePicture(play, id, image);
  if (isRefusal(fit)) return fit;
  const { columns, rows } = sure(tx.get(Scene, id));
  const notes = [
    ...(plan ? ['Only the file’s picture is used. The scene keeps its own walls.'] : []),
    ...image.notes,
    ...fit.notes,
  ];
  return { id, columns, rows, ...NOTHING, notes, aligned: fit.aligned };
}

/** Lays a picture where the last one lay, or where the map file said, or else over the whole grid. */
function replacePicture(play: Play, id: SceneId, image: MapImage) {
  const { frame: stated, ...scene } = sure(play.tx.get(Scene, id));
  const old = play.tx.get(Picture, id);
  const { width, height } = gridOf(play.truth, id);
  const whole = { left: 0, top: 0, right: width, bottom: height };
  const fitIn = (box: Box) => ({
    box,
    ...fitTo(image.size, box.right - box.left, box.bottom - box.top),
  });
  const likeOld = old && fitIn(boxUnder(old));
  const { box, pixelsPerCell, aligned } = likeOld?.aligned ? likeOld : fitIn(stated ?? whole);
  play.tx.put(Scene, { ...scene, picture: null });
  putPicture(play, id, image, inFrame(box, pixelsPerCell));
  if (aligned) return { aligned, notes: [] };
  if (!stated?.stretched) return { aligned, notes: [GUESSED] };
  return stretch(play, scene, stated) ?? { aligned, notes: [STRETCHED] };
}

/** A picture keeps its proportions, so what lay on it in a frame of other proportions moves instead. */
function stretch(play: Play, { id, shape }: Scene, frame: Box): Refusal | undefined {
  const box = boxUnder(sure(play.tx.get(Picture, id)));
  const between =
    (from: Box, to: Box) =>
    ({ x, y }: Point) => ({
      x: to.left + ((x - from.left) * (to.right - to.left)) / (from.right - from.left),
      y: to.top + ((y - from.top) * (to.bottom - to.top)) / (from.bottom - from.top),
    });
  const layout = { shape, ...cellsTo(shape, { x: box.right, y: box.bottom }) };
  const [toNew, toOld] = [between(frame, box), between(box, frame)];
  return regrid(play, id, layout, { cause: 'align', toNew, toOld });
}

function boxUnder(picture: Picture): Box {
  const far = { x: picture.width, y: picture.height };
  return boxAround([{ x: 0, y: 0 }, far].map((corner) => fromPixel(picture, corner)));
}

/** The alignment that puts a picture's top left corner at a box's. */
const inFrame = ({ left, top }: Box, pixelsPerCell: number): Alignment => ({
  origin: { x: 0 - left * pixelsPerCell, y: 0 - top * pixelsPerCell },
  pixelsPerCell,
});

function putPicture(play: Play, id: SceneId, { hash, size }: MapImage, alignment: Alignment): void {
  play.tx.put(Picture, { id, asset: hash, edition: play.newId(), ...size, ...alignment });
}

export interface MapRequest extends Upload {
  readonly admission: Admission;
  readonly filename: string;
  /** If given, this scene gets the picture and no new scene is made. */
  readonly scene?: SceneId | undefined;
  /** Consecutive uploads that give the same one are undone together. */
  readonly group?: string | undefined;
}

/** Stores a map's files, then commits its scene as one step that undo can take back. */
export async function importMap(assets: Assets, map: MapFile, request: MapRequest) {
  const { room, admission, scene, group } = request;
  const change = await prepare(map, request);
  const files = map.image ? filesOf(room.id, map.image) : [];
  const step = {
    label: scene && !group ? 'a change of picture' : 'importing a map',
    command: 'scene.import',
    by: admission.admitted.seat,
    action: group && `import ${group}`,
  };

  return commitUpload(assets, request, files, step, change);
}
