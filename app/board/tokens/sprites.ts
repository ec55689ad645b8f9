import { createStore } from 'zustand';
import { useUiState } from '#app/state/ui-state.ts';
import { stopAll } from '#app/ui/react-effects.ts';
import type { Frame } from '#shared/engine/frame.ts';
import { covers, type Point, sameCell } from '#shared/grid/grid.ts';
import { conditionsOf } from '#shared/table/combat/conditions/condition.ts';
import { isActing } from '#shared/table/combat/fight/fight.ts';
import { Health, type HealthView } from '#shared/table/combat/health/health.ts';
import { Hold } from '#shared/table/combat/sides/hold.ts';
import type { Figure } from '#shared/table/core/table/system.ts';
import { capitalised } from '#shared/table/core/table/wording.ts';
import { tokenSettingsOf } from '#shared/table/map/tokens/settings.ts';
import { type TokenView, tokensIn, tokensUnder } from '#shared/table/map/tokens/token.ts';
import { unitOf } from '#shared/table/map/units.ts';
import type { Board } from '../board-context.ts';
import { type Appearance, appearanceOf } from '../sprites/appearance.ts';
import { shortNamesOf } from '../sprites/short-names.ts';
import type { Moves } from './moves.ts';

/** A token as it is drawn. */
export interface Sprite {
  readonly token: TokenView;
  readonly appearance: Appearance;
  readonly figure: Figure;
  readonly health: HealthView | undefined;
  readonly acting: boolean;
  /** Its centre, once it has stopped gliding. */
  readonly at: Point;
}

/** A sprite that is gliding or held, and where it last rested. */
export interface Mover {
  readonly sprite: Sprite;
  readonly from: Point;
}

interface Shown {
  readonly resting: readonly Sprite[];
  readonly moving: readonly Mover[];
  /** By full name. Each depends on the other names in the scene. */
  readonly shortNames: ReadonlyMap<string, string>;
}

/** Orders a pile from the bottom: the fallen, then the large, then enemies. */
export const byHeight = (a: Sprite, b: Sprite): number =>
  Number(b.appearance.down) - Number(a.appearance.down) ||
  b.token.size - a.token.size ||
  Number(a.token.side === 'party') - Number(b.token.side === 'party') ||
  (a.token.id < b.token.id ? -1 : 1);

/** The scene's tokens. Those at rest are kept apart, so that one moving costs the others nothing. */
export class Sprites {
  readonly store = createStore<Shown>(() => ({ resting: [], moving: [], shortNames: new Map() }));
  readonly #board: Board;
  readonly #moves: Moves;
  readonly #sprites = new Map<string, Sprite>();
  /** Where each moving sprite last rested. */
  readonly #origins = new Map<string, Point>();

  constructor(board: Board, moves: Moves) {
    this.#board = board;
    this.#moves = moves;
  }

  get(id: string): Sprite | undefined {
    return this.#sprites.get(id);
  }

  all(): Sprite[] {
    return [...this.#sprites.values()];
  }

  selection(): TokenView[] {
    return useUiState.getState().selected.flatMap((id) => this.get(id)?.token ?? []);
  }

  /** The token shown at a point. In a pile, the top one. */
  tokenAt(point: Point): TokenView | undefined {
    const { seat, grid, scene } = this.#board;
    const cell = grid.cellAt(point);
    const stored = tokensUnder(seat.views, grid, scene.id, { cell, size: 1 }).map(({ id }) => id);
    return [...this.#moves.pending(), ...stored]
      .flatMap((id) => this.get(id) ?? [])
      .filter(({ token }) => covers(grid, { ...token, cell: this.#moves.cellOf(token) }, cell))
      .sort(byHeight)
      .at(-1)?.token;
  }

  /** Returns a sprite that has arrived to those at rest. */
  settle(id: string): void {
    this.#origins.delete(id);
    this.#publish(true);
  }

  /** Keeps the sprites current. Returns a function that stops it. */
  follow(): () => void {
    const { seat } = this.#board;
    this.#catchUp();
    return stopAll([
      seat.on('frame', (frame) => this.#catchUp(frame)),
      seat.on('reset', () => this.#catchUp()),
      this.#moves.store.subscribe((now, before) => {
        const changed = (['held', 'pending'] as const).filter((key) => now[key] !== before[key]);
        this.#refresh(changed.flatMap((key) => [...now[key].keys(), ...before[key].keys()]));
      }),
    ]);
  }

  /** A frame with only tokens updates those. Any other record may change how any token looks. */
  #catchUp(frame?: Frame): void {
    const { seat, scene } = this.#board;
    // This seat can no longer see the scene, so the board is about to be replaced.
    if (!seat.get('scene', scene.id)) return;
    this.#refresh(
      frame?.every(([kind]) => kind === 'token')
        ? frame.map(([, id]) => id)
        : [...this.#sprites.keys(), ...seat.views.find(tokensIn, scene.id).map(({ id }) => id)],
    );
  }

  #refresh(ids: readonly string[]): void {
    if (ids.length === 0) return;
    const anyAtRest = ids.some((id) => !this.#origins.has(id));
    let renamed = false;
    for (const id of new Set(ids)) {
      const [before, now] = [this.get(id), this.#spriteOf(id)];
      renamed ||= before?.token.name !== now?.token.name || before?.token.side !== now?.token.side;
      if (!now) {
        this.#sprites.delete(id);
        this.#origins.delete(id);
        continue;
      }
      this.#sprites.set(id, now);
      if (before && !sameCell(before.at, now.at) && !this.#origins.has(id))
        this.#origins.set(id, before.at);
    }
    if (renamed)
      this.store.setState({ shortNames: shortNamesOf(this.all().map(({ token }) => token)) });
    this.#publish(anyAtRest);
  }

  #publish(restingChanged: boolean): void {
    this.store.setState(({ resting }) => ({
      resting: restingChanged
        ? this.all().filter(({ token }) => !this.#origins.has(token.id))
        : resting,
      moving: [...this.#origins].flatMap(([id, from]) => {
        const sprite = this.get(id);
        return sprite ? { sprite, from } : [];
      }),
    }));
  }

  #spriteOf(id: string): Sprite | undefined {
    const { seat, scene, rules, grid } = this.#board;
    const token = seat.get('token', id);
    if (token?.scene !== scene.id) return undefined;
    const figure = rules.figure(seat.views, token.id);
    const health = seat.views.get(Health, token.id);
    const hold = seat.views.get(Hold, token.id);
    const names = conditionsOf(seat.views, token.id).map(({ name }) => name);
    const conditions = hold ? [capitalised(hold.state), ...names] : names;
    const settings = tokenSettingsOf(seat.views, token.id);
    const unit = unitOf(rules, seat.views);
    const appearance = appearanceOf(figure, token, health, conditions, settings, unit);
    const acting = isActing(seat.views, token.id);
    const at = grid.centreOf({ cell: this.#moves.cellOf(token), size: token.size });
    return { token, appearance, figure, health, acting, at };
  }
}
