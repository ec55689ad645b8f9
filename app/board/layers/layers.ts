import { Konva } from 'konva/lib/Global';
import { Layer } from 'konva/lib/Layer';
import { Shape } from 'konva/lib/Shape';
import { Stage } from 'konva/lib/Stage';
import type { BoardState } from '../board-state.ts';
import { camera, useCamera } from '../camera/camera.ts';
import { paintFogStroke } from '../fog/fog-tool.ts';
import { paintFog } from '../fog/paint-fog.ts';
import { paintEntrance, paintMap } from '../map/map.ts';
import { paintDoors } from '../walls/doors.ts';
import { paintWalls } from '../walls/paint-walls.ts';
import { paintWallInHand } from '../walls/wall-tool.ts';
import { LAYERS, type LayerName } from './easel.ts';
import { paintReach } from './ground.ts';
import { paintMarkings } from './markings.ts';
import {
  paintCaption,
  paintCursor,
  paintFoeInHand,
  paintLengths,
  paintPaths,
  paintSelectionBox,
} from './marks.ts';
import type { Pen } from './pen.ts';
import { paintGhosts, paintMoving, paintResting } from './tokens.ts';

// The easel says when to draw.
Konva.autoDrawEnabled = false;

type Painter = (pen: Pen, board: BoardState) => void;

const paintDrawings: Painter = (pen, { sketches }) => sketches.paintStored(pen);
const paintDrafts: Painter = (pen, { sketches }) => sketches.paintDrafts(pen);
const paintRulers: Painter = (pen, { rulers }) => rulers.paint(pen);
const paintEffects: Painter = (pen, { effects }) => effects.paint(pen);

/** Each layer's painters, from the back to the front. */
const PAINTERS: Record<LayerName, readonly Painter[]> = {
  ground: [paintMap, paintReach, paintMarkings, paintDrawings, paintEntrance, paintFog, paintWalls],
  still: [paintResting, paintDoors],
  live: [
    paintDrafts,
    paintPaths,
    paintGhosts,
    paintMoving,
    paintLengths,
    paintRulers,
    paintSelectionBox,
    paintWallInHand,
    paintFogStroke,
    paintCursor,
    paintFoeInHand,
    paintCaption,
    paintEffects,
  ],
};

/**
 * Paints the board in an element, until the function that it gives is called. One shape paints a
 * whole layer: a node for each token costs more than drawing the token does.
 */
export function mountLayers(container: HTMLDivElement, board: BoardState): () => void {
  const { width, height } = camera();
  const stage = new Stage({ container, width, height, listening: false });
  const stops = LAYERS.map((name) => {
    const layer = new Layer({ listening: false });
    stage.add(layer);
    const shape = new Shape({
      sceneFunc({ _context: pen }) {
        for (const paint of PAINTERS[name]) paint(pen, board);
      },
    });
    layer.add(shape);
    return board.easel.mount(name, () => layer.drawScene());
  });
  stops.push(useCamera.subscribe((now) => stage.size(now)));
  return () => {
    for (const stop of stops) stop();
    stage.destroy();
  };
}
