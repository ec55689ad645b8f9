import { deepEqual, shallowEqual } from 'fast-equals';
import type { Seat } from '#shared/client/index.ts';
import { type Box, overlap } from '#shared/geometry/box.ts';
import { type CanvasContext, faded } from '../canvas/context.ts';
import { type Part, TileCache } from '../canvas/tile-cache.ts';
import { type Dots, dotsNear, fillBox, fillDots } from '../fog/soft-edges.ts';
import { easeOut, prefersReducedMotion, progress } from '../motion.ts';
import { Beam, type Emitter, litLevels } from './beams.ts';
import { exposed, type Levels, mixLevels } from './levels.ts';

const FADE_MS = 1400;
/** As long as a token glides, so that its light keeps pace. */
const GLIDE_MS = 320;

/** Some numbers that ease towards the last values that they were given. */
class Eased {
  readonly #ms: number;
  #from: Levels;
  #to: Levels;
  #since = Number.NEGATIVE_INFINITY;
  #now: Levels;

  constructor(values: Levels, ms: number) {
    this.#ms = ms;
    this.#from = values;
    this.#to = values;
    this.#now = values;
  }

  get now(): Levels {
    return this.#now;
  }

  aim(values: Levels): void {
    if (shallowEqual(values, this.#to)) return;
    this.#from = this.#now;
    this.#to = values;
    this.#since = prefersReducedMotion() ? Number.NEGATIVE_INFINITY : performance.now();
  }

  /** Updates `now`, and answers whether it has further to go. */
  step(): boolean {
    const t = progress(this.#since, this.#ms);
    this.#now = t === 1 ? this.#to : mixLevels(this.#from, this.#to, easeOut(t));
    return t < 1;
  }
}

/** Ground that is lit by lights which the seat cannot see. */
interface Glow {
  readonly colour: string;
  readonly bright: readonly Dots[];
  readonly dim: readonly Dots[];
}

interface Illumination {
  /** Undefined by day. */
  readonly ambient: Levels | undefined;
  readonly lights: readonly Emitter[];
  readonly glows: readonly Glow[];
  /** The only ground that light is shown on, for a seat that may not know where else it falls. */
  readonly seen: readonly Dots[] | undefined;
}

/** A light as it is shown while it glides, comes on or goes out. */
interface Shown {
  light: Emitter;
  /** Its x, its y and its strength. */
  readonly state: Eased;
  beam: Beam | undefined;
}

/** The light on a scene, as tiles that are blended over the ground. Each change of it is eased. */
export class LightMap {
  readonly #seat: Seat;
  readonly #tiles = new TileCache();
  /** 0 by day. Fading this, and not the ambient light, needs no new tiles. */
  readonly #presence: Eased;
  readonly #shown = new Map<string, Shown>();
  #ambient: Eased | undefined;
  #target: Illumination | undefined;

  constructor(seat: Seat, beganInDay: boolean) {
    this.#seat = seat;
    this.#presence = new Eased([beganInDay ? 0 : 1], FADE_MS);
  }

  get presence(): number {
    return this.#presence.now[0] ?? 0;
  }

  aim(target: Illumination): void {
    const { ambient, lights } = target;
    this.#presence.aim([ambient ? 1 : 0]);
    // The last of the night stays as it was while it fades.
    if (!ambient) return;
    const isFresh = !this.#ambient || this.presence === 0;
    if (!this.#ambient || isFresh) this.#ambient = new Eased(ambient, FADE_MS);
    this.#ambient.aim(ambient);
    this.#target = target;

    if (isFresh) this.#shown.clear();
    const shining = new Set(lights.map(({ id }) => id));
    for (const [id, { light, state }] of this.#shown)
      if (!shining.has(id)) state.aim([light.at.x, light.at.y, 0]);
    for (const light of lights) {
      const { x, y } = light.at;
      const known = this.#shown.get(light.id);
      const state = known?.state ?? new Eased([x, y, isFresh ? 1 : 0], GLIDE_MS);
      state.aim([x, y, 1]);
      this.#shown.set(light.id, { light, state, beam: known?.beam });
    }
  }

  /** Moves on to this moment, and answers whether anything is still changing. */
  step(): boolean {
    const changing = [this.#presence.step(), this.#ambient?.step()];
    for (const [id, shown] of this.#shown) {
      const moving = shown.state.step();
      const [x = 0, y = 0, strength] = shown.state.now;
      const light = { ...shown.light, at: { x, y } };
      if (!moving && strength === 0) this.#shown.delete(id);
      else if (!(shown.beam?.isCurrent && deepEqual(shown.beam.light, light)))
        shown.beam = new Beam(this.#seat, light);
      changing.push(moving);
    }
    return changing.includes(true);
  }

  paint(context: CanvasContext): void {
    const [ambient, target] = [this.#ambient?.now, this.#target];
    if (!(ambient && target) || this.presence === 0) return;
    const beams = [...this.#shown.values()].flatMap(({ beam, state }) =>
      beam ? [{ beam, strength: state.now[2] ?? 0 }] : [],
    );
    faded(context, this.presence, () => {
      context.globalCompositeOperation = 'hard-light';
      this.#tiles.paint(context, (box) => partOf(box, exposed(ambient), beams, target));
    });
  }
}

/** How far a light's colour replaces the ambient light's, before it adds its brightness. */
const TINT = 0.6;
const GLOW_STRENGTH = { dim: 0.22, bright: 0.55 };

function partOf(
  box: Box,
  ambient: string,
  everyBeam: readonly { beam: Beam; strength: number }[],
  target: Illumination,
): Part {
  const beams = everyBeam.filter(({ beam }) => overlap(beam.box, box));
  const glows = target.glows.flatMap((glow) =>
    (['dim', 'bright'] as const)
      .map((ring) => ({ colour: glow.colour, ring, ground: dotsNear(glow[ring], box) }))
      .filter(({ ground }) => ground.length > 0),
  );
  const seen = beams.length > 0 && target.seen && dotsNear(target.seen, box);
  return {
    sources: [
      ambient,
      ...beams.flatMap(({ beam, strength }) => [beam, strength]),
      ...glows.flatMap(({ ground }) => ground),
      Boolean(seen),
      ...(seen || []),
    ],
    draw(context, density) {
      const drawBeams = (nightVision: true | undefined, alpha: number) => {
        for (const { beam, strength } of beams)
          if (beam.light.nightVision === nightVision)
            faded(context, strength * alpha, () => beam.draw(context));
      };
      fillBox(context, box, ambient);
      drawBeams(true, 1);
      for (const { colour, ring, ground } of glows)
        fillDots(context, ground, box, density, exposed(litLevels(colour), GLOW_STRENGTH[ring]));
      drawBeams(undefined, TINT);
      // Where lights overlap the brightest wins, so that a crowd of them does not burn out the map.
      context.globalCompositeOperation = 'lighten';
      drawBeams(undefined, 1);
      if (!seen) return;
      context.globalCompositeOperation = 'destination-in';
      fillDots(context, seen, box, density);
      context.globalCompositeOperation = 'destination-over';
      fillBox(context, box, ambient);
    },
  };
}
