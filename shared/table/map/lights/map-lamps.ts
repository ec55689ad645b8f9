import type { Play } from '../../core/table/system.ts';
import { builtInMapOf, MAPS, type MapId } from '../scenes/maps.ts';
import { gridFor, type Scene } from '../scenes/scene.ts';
import { addLights, type NewLight } from './placing.ts';
import { type LightSource, LONGEST_LIGHT } from './source.ts';

type Lamp = NewLight & Pick<LightSource, 'bright' | 'dim'>;

/** The same lamp in several places, given in cells at the map's original size. */
const lamps = (source: Omit<Lamp, 'at'>, ...places: (readonly [number, number])[]): Lamp[] =>
  places.map(([x, y]) => ({ ...source, at: { x, y } }));

const WINDOW = '#ffc069';
const FLOODLIGHT = '#e4f0ff';
const WATER = '#6fe0f0';

const CITY_CORNERS = [2.08, 5.92, 11.08].flatMap((y) =>
  [4.08, 10.08, 14.92, 21.08].map((x) => [x, y] as const),
);

/** None flickers, so that a board at night can be idle. */
const LAMPS: Readonly<Record<MapId, readonly Lamp[]>> = {
  park: [
    ...lamps(
      { preset: 'lamp', bright: 6, dim: 15 },
      [1.5, 12.5],
      [7.5, 8.5],
      [7.5, 12.5],
      [23.5, 8.5],
      [23.5, 12.5],
      [28.5, 12.5],
      [13.5, 3.5],
      [17.5, 3.5],
      [13.5, 17.38],
      [17.5, 17.38],
    ),
    // The middle of the plaza, the fountain and the kiosk.
    ...lamps({ bright: 8, dim: 20, colour: '#ffe2a8' }, [15.5, 10.5]),
    ...lamps({ bright: 4, dim: 11, colour: WATER }, [15.5, 5.5]),
    ...lamps({ bright: 5, dim: 14, colour: WINDOW }, [4.5, 15.6]),
  ],
  quarry: [
    ...lamps(
      { preset: 'lamp', bright: 10, dim: 22 },
      [5.5, 9.5],
      [13.5, 6.5],
      [16.5, 13.5],
      [22.5, 9.5],
    ),
    // The truck's headlights, the hut and the gate.
    ...lamps({ bright: 15, dim: 35, colour: FLOODLIGHT, cone: 45, direction: 8 }, [11.8, 16.04]),
    ...lamps({ bright: 5, dim: 16, colour: WINDOW }, [24, 15.8]),
    ...lamps({ bright: 3, dim: 12, colour: '#ff5a3c' }, [29, 12.66]),
  ],
  station: [],
  city: [
    ...lamps({ preset: 'lamp', bright: 12, dim: 36 }, ...CITY_CORNERS, [22.63, 9], [12, 14]),
    ...lamps({ preset: 'lamp', bright: 20, dim: 60 }, [8.5, 8.5], [15.48, 8.5]),
    // The stadium and the cranes, the dome and the railway station, and two glass roofs.
    ...lamps({ bright: 25, dim: 52, colour: FLOODLIGHT }, [6.5, 13.5], [17.8, 13.8]),
    ...lamps({ bright: 12, dim: 32, colour: WINDOW }, [12.5, 4.8], [1.16, 8.5]),
    ...lamps({ bright: 10, dim: 26, colour: WATER }, [14.16, 3], [17.28, 3.3]),
  ],
};

/**
 * Gives a built-in map its lamps when its time of day is first set, so lamps that the GM deletes
 * stay deleted. They stretch with the picture. A scene that is full of lights gets those that fit.
 */
export function addMapLamps(play: Play, scene: Scene): void {
  const map = builtInMapOf(scene);
  if (!map || scene.time) return;
  const { columns, rows, feetPerCell } = MAPS[map];
  const { width, height } = gridFor(scene);
  const [across, down] = [width / columns, height / rows];
  const scale = (Math.sqrt(across * down) * scene.feetPerCell) / feetPerCell;
  const scaled = (feet: number) => Math.min(Math.ceil(feet * scale), LONGEST_LIGHT);
  const stretched = LAMPS[map].map(({ at, bright, dim, ...source }) => ({
    ...source,
    at: { x: at.x * across, y: at.y * down },
    bright: scaled(bright),
    dim: scaled(dim),
  }));
  addLights(play, scene.id, stretched);
}
