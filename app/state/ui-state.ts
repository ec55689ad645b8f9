import { create } from 'zustand';
import { asId, type Id } from '#shared/engine/id.ts';
import type { Cell, Point } from '#shared/grid/grid.ts';
import type { Foe } from '#shared/table/combat/bestiary/bestiary.ts';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import type { DrawingColour } from '#shared/table/map/drawings/drawing.ts';
import type { DrawnShape } from '#shared/table/map/drawings/shapes.ts';
import type { LightPresetId } from '#shared/table/map/lights/source.ts';
import { type ObjectRef, sameObject } from '#shared/table/map/objects/object.ts';
import type { SceneId } from '#shared/table/map/scenes/scene.ts';
import type { TokenView } from '#shared/table/map/tokens/token.ts';
import type { Wall } from '#shared/table/map/walls/wall.ts';
import type { ZoneType } from '#shared/table/map/zones/zone.ts';
import type { OrderId, OrderStepId } from '#shared/table/story/running-order/running-order.ts';

export interface DrawTool {
  readonly type: 'draw';
  readonly nib: DrawnShape | 'eraser';
  readonly colour: DrawingColour;
  /** Unless the GM chooses, only what is drawn off the stage is hidden. */
  readonly hidden?: boolean;
}

export interface ZoneTool {
  readonly type: 'zone';
  readonly shape: 'rectangle' | 'circle' | 'pen';
  readonly terrain: ZoneType;
  /** Unless the GM chooses, only zones that are drawn off the stage are hidden. */
  readonly hidden?: boolean;
}

export interface LightTool {
  readonly type: 'light';
  readonly preset: LightPresetId;
}

/** What the next press on the board does. */
export type Tool =
  | { readonly type: 'select' }
  | { readonly type: 'box-select' }
  | { readonly type: 'fog'; readonly shape: 'brush' | 'rectangle'; readonly revealed: boolean }
  | {
      readonly type: 'walls';
      readonly draws: 'wall' | 'window' | 'closed' | 'nothing';
      readonly snaps: boolean;
      readonly picked?: Wall | undefined;
    }
  | { readonly type: 'ping' }
  | { readonly type: 'align' }
  | { readonly type: 'entrance' }
  /** Sets the cell where an episode's waiting enemies come on. */
  | { readonly type: 'waiting'; readonly order: OrderId; readonly step: OrderStepId }
  | { readonly type: 'ruler' }
  | DrawTool
  | ZoneTool
  | LightTool
  /** Places a picture from the library, or a built-in one, as a prop. */
  | { readonly type: 'prop'; readonly item: string }
  | { readonly type: 'aim'; readonly actor: ActorId; readonly action: string }
  | { readonly type: 'place'; readonly foe: Foe; readonly hidden: boolean };

/** Where the map's menu is open, and on what. Without an object it is the ground's menu. */
export interface MenuTarget {
  /** On the map. */
  readonly at: Point;
  readonly object?: ObjectRef | undefined;
}

/** The state that the board and the panels share. It is never sent to the server. */
interface UiState {
  /** May name objects that have since gone. */
  readonly selection: readonly ObjectRef[];
  /** The tokens in `selection`. */
  readonly selected: readonly ActorId[];
  readonly menu: MenuTarget | null;
  /** The object whose editor is open. */
  readonly editing: ObjectRef | null;
  readonly tool: Tool;
  /** The scene that the GM has opened in private. Otherwise the board follows the stage. */
  readonly privateScene: SceneId | null;
  /** A request to bring an actor into view. Each is a new object. */
  readonly locating: { readonly actor: ActorId } | null;
  /** The cell where the arrow keys have moved the current tool. */
  readonly cursor: Cell | null;
  /** A request to use the current tool on a cell. Each is a new object. */
  readonly pressed: { readonly cell: Cell; readonly token: TokenView | undefined } | null;
  /** The side panel's open tab, and a place in it. Each request is a new object. */
  readonly side: { readonly tab: string; readonly at?: string };
  /** The journal page that is open. Each request is a new object. */
  readonly page: { readonly id: Id<'handout'>; readonly editing: boolean } | null;
}

const SELECT: Tool = { type: 'select' };

export const useUiState = create<UiState>(() => ({
  selection: [],
  selected: [],
  menu: null,
  editing: null,
  tool: SELECT,
  privateScene: null,
  locating: null,
  cursor: null,
  pressed: null,
  side: { tab: 'log' },
  page: null,
}));

const selecting = (selection: readonly ObjectRef[]) => ({
  selection,
  selected: selection.flatMap(({ kind, id }) => (kind === 'token' ? asId<'actor'>(id) : [])),
  tool: SELECT,
  cursor: null,
});

export const selectObjects = (selection: readonly ObjectRef[]) =>
  useUiState.setState(selecting(selection));
export const select = (tokens: readonly ActorId[]) =>
  selectObjects(tokens.map((id) => ({ kind: 'token', id })));
/** Adds an object to the selection, or takes it out. */
export function toggleSelected(object: ObjectRef): void {
  const { selection } = useUiState.getState();
  const others = selection.filter((one) => !sameObject(one, object));
  selectObjects(others.length < selection.length ? others : [...selection, object]);
}
export const useIsSelected = (object: ObjectRef) =>
  useUiState(({ selection }) => selection.some((one) => sameObject(one, object)));
export const openMenu = (menu: MenuTarget) => useUiState.setState({ menu });
export const closeMenu = () => useUiState.setState({ menu: null });
/** Opens an object's editor. `null` closes it. */
export const editObject = (editing: ObjectRef | null) => useUiState.setState({ editing });
/** Opens a scene privately on the GM's board. `null` returns to the stage. Only a change drops the selection. */
export const openScene = (privateScene: SceneId | null) =>
  useUiState.setState((ui) => ({
    ...selecting(ui.privateScene === privateScene ? ui.selection : []),
    privateScene,
    menu: null,
    editing: null,
  }));
export const setTool = (tool: Tool) => useUiState.setState({ tool, cursor: null });
export const resetTool = () => setTool(SELECT);
export const pressCell = (cell: Cell, token?: TokenView) =>
  useUiState.setState({ pressed: { cell, token } });
export const locate = (actor: ActorId) => useUiState.setState({ locating: { actor } });
export function selectAndLocate(actor: ActorId): void {
  select([actor]);
  locate(actor);
}
/** Shows a tab of the side panel, unfolding the panel if need be. */
export const openTab = (tab: string, at?: string) => useUiState.setState({ side: { tab, at } });
/** Opens a journal page in the side column, for this viewer only. */
export const openPage = (id: Id<'handout'>, editing = false) =>
  useUiState.setState({ page: { id, editing } });
export const closePage = () => useUiState.setState({ page: null });
