import {
  ClipboardPaste,
  Copy,
  CopyPlus,
  Crosshair,
  Eye,
  EyeOff,
  Lock,
  LockOpen,
  MapPin,
  MousePointer2,
  Pencil,
  Radio,
  Scissors,
  Trash2,
} from 'lucide-react';
import { useEffect } from 'react';
import { adoptView, currentView, toScreen } from '#app/board/camera/camera.ts';
import { ping } from '#app/board/effects/ping.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import {
  type FoundObject,
  findObjects,
  OBJECT_TYPES,
  outsideParty,
  refsOf,
} from '#app/state/map-objects.ts';
import {
  closeMenu,
  editObject,
  type MenuTarget,
  toggleSelected,
  useUiState,
} from '#app/state/ui-state.ts';
import { useScene } from '#app/state/use-scene.ts';
import { Menu, MenuItem, MenuSeparator } from '#app/ui/menu.tsx';
import { useIsNarrow } from '#app/ui/narrow.ts';
import { clamp } from '#shared/geometry/box.ts';
import type { Point } from '#shared/grid/grid.ts';
import {
  idsOf,
  OBJECT_KINDS,
  type ObjectRef,
  sameObject,
} from '#shared/table/map/objects/object.ts';
import { Handout } from '#shared/table/story/handouts/handout.ts';
import { useClipboard } from './clipboard.ts';
import { CarrierItems, SwitchItem } from './light-items.tsx';
import styles from './map-menu.module.css';
import { OBJECT_UIS } from './object-uis.tsx';
import { ActionItems, type OpenForm, TargetItems, TokenItems } from './token-items.tsx';
import { useWallAt, WALL_NAMES, WallItems } from './wall-items.tsx';

/** The menu of an object, of the whole selection if it is in the GM's, or of the ground. */
export function OpenMenu({
  target: { at, object },
  openForm,
}: {
  target: MenuTarget;
  openForm: OpenForm;
}) {
  const seat = useSeat();
  const scene = useScene();
  const narrow = useIsNarrow();
  const { role } = seat.viewer;
  const plays = seat.live && role !== 'spectator';
  const isGm = plays && role === 'gm';
  const selection = useUiState((ui) => ui.selection);
  const isSelected = object !== undefined && selection.some((one) => sameObject(one, object));
  const objects = useViews((views) =>
    findObjects(views, scene.id, isGm && isSelected ? selection : object ? [object] : []),
  );
  const wall = useWallAt(object ? undefined : at);
  const [first] = objects;
  const isGone = object !== undefined && !first;
  useEffect(() => {
    if (isGone) closeMenu();
  }, [isGone]);
  if (isGone) return null;

  const only = objects.length === 1 ? first : undefined;
  const ground = wall ? WALL_NAMES[wall[4]] : scene.name;
  const title = only?.name ?? (first ? `${objects.length} selected` : ground);
  const { x, y } = toScreen(at);
  const anchor = (
    <button
      type="button"
      aria-label={title}
      className={styles.anchor}
      style={{ left: clamp(x, 0, innerWidth), top: clamp(y, 0, innerHeight) }}
    />
  );
  return (
    <Menu open onOpenChange={closeMenu} trigger={anchor} side={narrow ? 'bottom' : 'right'}>
      {/* On Windows the browser's own menu follows the release, and would land on this one. */}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only blocks the browser's menu. */}
      <div className={styles.menu} onContextMenu={(event) => event.preventDefault()}>
        <p aria-hidden className={styles.title}>
          {title} {only?.hidden && <small>Hidden</small>}
        </p>
        {plays && only?.ref.kind === 'token' && <ActionItems token={only.ref} />}
        {isGm && <TargetItems objects={objects} openForm={openForm} />}
        {plays && <TokenItems objects={objects} openForm={openForm} />}
        {isGm && <CarrierItems objects={objects} openForm={openForm} />}
        {plays && <SwitchItem objects={objects} />}
        {plays && <OwnItems objects={objects} />}
        {plays && wall && <WallItems wall={wall} at={at} />}
        {isGm && <GmItems objects={outsideParty(objects)} />}
        {isGm && !first && <PasteItem at={at} />}
        {isGm && !first && <PinItem at={at} />}
        {isGm && object && !isSelected && (
          <SelectItem object={object} adds={selection.length > 0} />
        )}
        {plays && (
          <MenuItem icon={<Radio />} onSelect={() => ping({ seat, scene }, at)}>
            Ping
          </MenuItem>
        )}
        {(!first || !plays) && (
          <MenuItem icon={<Crosshair />} onSelect={() => adoptView({ ...currentView(), at })}>
            Centre the view here
          </MenuItem>
        )}
      </div>
    </Menu>
  );
}

/** What each kind of object adds, for those who may change it. */
function OwnItems({ objects }: { objects: readonly FoundObject[] }) {
  const { viewer } = useSeat();
  const send = useSend();
  const isGm = viewer.role === 'gm';
  const refs = useViews((views) =>
    refsOf(objects).filter(({ kind, id }) => {
      const type = OBJECT_TYPES[kind];
      const object = views.get(type.byScene.kind, id);
      return isGm || (object && type.belongsTo?.(object, viewer));
    }),
  );
  const only = refs.length === 1 ? refs[0] : undefined;
  const drawing = idsOf<'drawing'>(refs, 'drawing');
  return (
    <>
      {only && OBJECT_UIS[only.kind].Editor && (
        <MenuItem icon={<Pencil />} onSelect={() => editObject(only)}>
          Edit…
        </MenuItem>
      )}
      {OBJECT_KINDS.map((kind) => {
        const [{ Items }, ids] = [OBJECT_UIS[kind], idsOf(refs, kind)];
        return Items && ids.length > 0 && <Items key={kind} ids={ids} />;
      })}
      {!isGm && drawing.length > 0 && (
        <MenuItem
          danger
          icon={<Trash2 />}
          onSelect={() => void send({ type: 'drawing.erase', drawing })}
        >
          Erase
        </MenuItem>
      )}
    </>
  );
}

/** What the GM can do to any kind of object. */
function GmItems({ objects: found }: { objects: readonly FoundObject[] }) {
  const send = useSend();
  const clipboard = useClipboard();
  if (found.length === 0) return null;
  const objects = refsOf(found);
  const lockable = found.filter(({ ref }) => OBJECT_TYPES[ref.kind].lockable);
  const hidden = found.every((one) => one.hidden);
  const locked = lockable.some((one) => one.locked);
  const lock = () => send({ type: 'object.lock', objects: refsOf(lockable), locked: !locked });
  return (
    <>
      <MenuSeparator />
      <div className={styles.tiles}>
        <MenuItem
          icon={hidden ? <Eye /> : <EyeOff />}
          onSelect={() => void send({ type: 'object.hide', objects, hidden: !hidden })}
        >
          {hidden ? 'Reveal' : 'Hide'}
        </MenuItem>
        {lockable.length > 0 && (
          <MenuItem icon={locked ? <LockOpen /> : <Lock />} onSelect={() => void lock()}>
            {locked ? 'Unlock' : 'Lock'}
          </MenuItem>
        )}
        <MenuItem icon={<Copy />} onSelect={() => clipboard.take(found, false)}>
          Copy
        </MenuItem>
        <MenuItem icon={<Scissors />} onSelect={() => clipboard.take(found, true)}>
          Cut
        </MenuItem>
        <MenuItem icon={<CopyPlus />} onSelect={() => void clipboard.duplicate(found)}>
          Duplicate
        </MenuItem>
        <MenuItem
          danger
          icon={<Trash2 />}
          onSelect={() => void send({ type: 'object.remove', objects })}
        >
          Remove
        </MenuItem>
      </div>
      <MenuSeparator />
    </>
  );
}

function PasteItem({ at }: { at: Point }) {
  const { clipping, paste } = useClipboard();
  return (
    <MenuItem
      icon={<ClipboardPaste />}
      reason={clipping ? null : 'Copy or cut something first.'}
      onSelect={() => void paste(at)}
    >
      Paste {clipping?.name}
    </MenuItem>
  );
}

/** Pins the journal page that is open. */
function PinItem({ at }: { at: Point }) {
  const send = useSend();
  const scene = useScene().id;
  const opened = useUiState((ui) => ui.page);
  const page = useViews((views) => opened && views.get(Handout, opened.id));
  if (!page) return null;
  return (
    <MenuItem
      icon={<MapPin />}
      onSelect={() => void send({ type: 'handout.pin', handout: page.id, scene, at })}
    >
      Pin “{page.title}” here
    </MenuItem>
  );
}

/** A finger has no Shift key with which to add to the selection. */
function SelectItem({ object, adds }: { object: ObjectRef; adds: boolean }) {
  return (
    <MenuItem icon={<MousePointer2 />} onSelect={() => toggleSelected(object)}>
      {adds ? 'Add to the selection' : 'Select'}
    </MenuItem>
  );
}
