import type { Layer as KonvaLayer } from 'konva/lib/Layer';
import { useEffect, useRef } from 'react';
import { Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore';
import type { BoardState } from '../board-state.ts';
import { useCamera } from '../camera/camera.ts';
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
  paintFoeInHand,
  paintLengths,
  paintPaths,
  paintSelectionBox,
} from './marks.ts';
import type { Pen } from './pen.ts';
import { paintGhosts, paintMoving, paintResting } from './tokens.ts';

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
    paintFoeInHand,
    paintCaption,
    paintEffects,
  ],
};

export function Layers({ board }: { board: BoardState }) {
  const width = useCamera((camera) => camera.width);
  const height = useCamera((camera) => camera.height);
  if (width === 0) return null;
  return (
    <Stage width={width} height={height} listening={false}>
      {LAYERS.map((name) => (
        <PaintedLayer key={name} name={name} board={board} />
      ))}
    </Stage>
  );
}

/** One shape paints a whole layer: a node for each token costs more than drawing the token does. */
function PaintedLayer({ name, board }: { name: LayerName; board: BoardState }) {
  const layer = useRef<KonvaLayer>(null);
  useEffect(() => board.easel.mount(name, () => layer.current?.drawScene()), [board, name]);
  return (
    <Layer ref={layer} listening={false}>
      <Shape
        sceneFunc={({ _context: pen }) => {
          for (const paint of PAINTERS[name]) paint(pen, board);
        }}
      />
    </Layer>
  );
}
