import type { Scene } from './scene.ts';

/** The maps that come with Rollcall. */
export const MAPS = {
  park: {
    name: 'Park plaza',
    picture: '/maps/park.svg',
    columns: 30,
    rows: 20,
    feetPerCell: 5,
    entrance: { x: 12, y: 10 },
  },
} as const satisfies Record<string, Omit<Scene, 'id'>>;
