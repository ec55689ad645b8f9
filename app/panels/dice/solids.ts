import { sure } from '#shared/engine/kind.ts';

export type Vector = readonly [x: number, y: number, z: number];

export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const times = ([x, y, z]: Vector, k: number): Vector => [x * k, y * k, z * k];
const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
const minus = (a: Vector, b: Vector) => plus(a, times(b, -1));
const length = (vector: Vector) => Math.hypot(...vector);
export const unit = (vector: Vector) => times(vector, 1 / length(vector));
const mean = (points: readonly Vector[]) => times(points.reduce(plus), 1 / points.length);
const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** Rodrigues' rotation about a unit axis. */
export function rotate(vector: Vector, axis: Vector, angle: number): Vector {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const along = times(axis, dot(axis, vector) * (1 - cos));
  return plus(plus(times(vector, cos), times(cross(axis, vector), sin)), along);
}

export interface Face {
  readonly corners: readonly Vector[];
  readonly centre: Vector;
  readonly normal: Vector;
  /** The directions in which its number is written. */
  readonly right: Vector;
  readonly down: Vector;
}

export interface Solid {
  /** The first one faces the viewer, upright: x is right, y is down and z is out of the screen. */
  readonly faces: readonly Face[];
  /** The height of a number that fits on a face. */
  readonly fontSize: number;
}

const EPSILON = 1e-6;

/** The faces of a convex solid around the origin: the planes that have no corner beyond them. */
function facesOf(points: readonly Vector[]): Face[] {
  const faces: Face[] = [];
  for (const [i, a] of points.entries())
    for (const [j, b] of points.slice(0, i).entries())
      for (const c of points.slice(0, j)) {
        const across = unit(cross(minus(b, a), minus(c, a)));
        const normal = times(across, dot(across, a) < 0 ? -1 : 1);
        const height = (point: Vector) => dot(minus(point, a), normal);
        if (points.some((point) => height(point) > EPSILON)) continue;
        if (faces.some((face) => dot(face.normal, normal) > 1 - EPSILON)) continue;
        const corners = points.filter((point) => height(point) > -EPSILON);
        faces.push(faceOf(corners, normal));
      }
  return faces;
}

/** A number points at its face's furthest corner, or at an edge of a square. */
function faceOf(corners: readonly Vector[], normal: Vector): Face {
  const centre = mean(corners);
  const spokes = corners.map((corner) => minus(corner, centre));
  const longest = spokes.reduce((a, b) => (length(b) > length(a) ? b : a));
  const isSquare =
    spokes.length === 4 && spokes.every((s) => length(longest) - length(s) < EPSILON);
  const down = rotate(unit(longest), normal, isSquare ? Math.PI / 4 : Math.PI);
  const right = cross(down, normal);
  const angleOf = (corner: Vector) =>
    Math.atan2(dot(minus(corner, centre), down), dot(minus(corner, centre), right));
  return {
    corners: corners.toSorted((a, b) => angleOf(a) - angleOf(b)),
    centre,
    normal,
    right,
    down,
  };
}

function solidOf(points: readonly Vector[], radius: number, fontSize: number): Solid {
  const scale = radius / Math.max(...points.map(length));
  const faces = facesOf(points.map((point) => times(point, scale)));
  const { right, down, normal } = sure(faces[0]);
  const turn = (v: Vector): Vector => [dot(v, right), dot(v, down), dot(v, normal)];
  return { faces: faces.map((face) => turned(face, turn)), fontSize };
}

export const turned = (face: Face, turn: (vector: Vector) => Vector): Face => ({
  corners: face.corners.map(turn),
  centre: turn(face.centre),
  normal: turn(face.normal),
  right: turn(face.right),
  down: turn(face.down),
});

const signs = (value: number) => (value === 0 ? [0] : [value, -value]);
const mirrored = ([x, y, z]: Vector) =>
  signs(x).flatMap((a) => signs(y).flatMap((b) => signs(z).map((c): Vector => [a, b, c])));
const cycled = ([x, y, z]: Vector) => [
  ...mirrored([x, y, z]),
  ...mirrored([y, z, x]),
  ...mirrored([z, x, y]),
];

const PHI = (1 + Math.sqrt(5)) / 2;
const CUBE = mirrored([1, 1, 1]);
/** How far a d10's middle corners zigzag. Only this height makes its faces flat. */
const ZIGZAG = Math.tan(Math.PI / 10) ** 2;
const D10 = [
  ...mirrored([0, 0, 1]),
  ...Array.from({ length: 10 }, (_, n): Vector => {
    const angle = (n * Math.PI) / 5;
    return [Math.cos(angle), Math.sin(angle), n % 2 ? ZIGZAG : -ZIGZAG];
  }),
];

const TETRAHEDRON = solidOf(
  CUBE.filter(([x, y, z]) => x * y * z > 0),
  1.2,
  0.8,
);
const HEXAHEDRON = solidOf(CUBE, 1.2, 0.95);
const OCTAHEDRON = solidOf(cycled([1, 0, 0]), 1.15, 0.85);
const TRAPEZOHEDRON = solidOf(D10, 1.08, 0.72);
const DODECAHEDRON = solidOf([...CUBE, ...cycled([0, 1 / PHI, PHI])], 1.05, 0.76);
const ICOSAHEDRON = solidOf(cycled([0, 1, PHI]), 1.12, 0.62);

/** A die with no solid of its own takes the next larger one. A d2, a d3 and a Fudge die are cubes. */
export function solidFor(sides: number): Solid {
  if (sides === 4) return TETRAHEDRON;
  if (sides <= 6) return HEXAHEDRON;
  if (sides <= 8) return OCTAHEDRON;
  if (sides <= 10 || sides === 100) return TRAPEZOHEDRON;
  return sides <= 12 ? DODECAHEDRON : ICOSAHEDRON;
}
