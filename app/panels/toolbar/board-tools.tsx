import {
  ChevronLeft,
  Eye,
  Keyboard,
  List,
  Maximize,
  Package,
  PencilRuler,
  ScanEye,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { type ComponentProps, useEffect, useState } from 'react';
import { currentView, fitMap, zoomBy } from '#app/board/camera/camera.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { singleKeysAllowed } from '#app/keyboard/single-keys.ts';
import { useShortcut } from '#app/keyboard/use-shortcut.ts';
import { ViewAsMenu } from '#app/panels/view-as/view-as.tsx';
import { useCommand, useSearchable } from '#app/state/search.ts';
import { openTab, resetTool, setTool, useUiState } from '#app/state/ui-state.ts';
import { useScene } from '#app/state/use-scene.ts';
import { Button, type ButtonProps, IconButton } from '#app/ui/button.tsx';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Panel } from '#app/ui/panel.tsx';
import styles from './board-tools.module.css';
import { TOOLS } from './tools.tsx';

const ShortcutList = lazyPart(async () => (await import('./shortcut-list.tsx')).ShortcutList);
const TokenList = lazyPart(
  async () => (await import('#app/panels/token-list/token-list.tsx')).TokenList,
);

const ZOOM_STEP = 1.35;
const zoomIn = () => zoomBy(ZOOM_STEP);
const zoomOut = () => zoomBy(1 / ZOOM_STEP);

/** The rail: the tools, the controls for what players see, and the local view controls. */
export function BoardTools() {
  const { role } = useSeat().viewer;
  const seated = role !== 'spectator';
  useShortcut('zoomIn', zoomIn);
  useShortcut('zoomOut', zoomOut);
  useShortcut('fit', fitMap);
  useCommand('Fit the map', fitMap);
  // Only a phone's stylesheet folds the rail, leaving the active tool.
  const [folded, setFolded] = useState(true);
  const activeTool = useUiState((ui) => ui.tool.type);
  useEffect(() => useUiState.subscribe(() => setFolded(true)), []);
  return (
    <Panel
      className={styles.tools}
      aria-label="Map tools"
      data-folded={seated && folded}
      data-tool={activeTool}
    >
      {seated && (
        <IconButton
          label="Tools"
          tooltip={null}
          icon={folded ? <PencilRuler /> : <ChevronLeft />}
          className={styles.unfold}
          aria-expanded={!folded}
          onClick={() => setFolded(!folded)}
        />
      )}
      <div className={styles.groups}>
        {seated && <PointerTools isGm={role === 'gm'} />}
        {role === 'gm' && <StageTools />}
        <div className={styles.view}>
          <ViewButton repeatable label="Zoom in" icon={<ZoomIn />} onClick={zoomIn} />
          <ViewButton repeatable label="Zoom out" icon={<ZoomOut />} onClick={zoomOut} />
          <ViewButton label="Fit the map" icon={<Maximize />} onClick={fitMap} />
          <KeyboardTools />
        </div>
      </div>
    </Panel>
  );
}

const NamedButton = (props: ButtonProps) => (
  <Button variant="quiet" tooltipSide="right" {...props} />
);

const ViewButton = (props: ComponentProps<typeof IconButton>) => (
  <IconButton size="small" tooltipSide="right" {...props} />
);

function PointerTools({ isGm }: { isGm: boolean }) {
  const activeTool = useUiState((ui) => ui.tool.type);
  const tools = TOOLS.filter(({ gmOnly }) => isGm || !gmOnly);
  useSearchable(() =>
    tools.map(({ tool, label, name = label, icon }) => ({
      group: 'Tools',
      label: name,
      icon,
      run: () => setTool(tool),
    })),
  );
  return (
    <div className={styles.named}>
      {tools.map(({ tool, label, name, hint, icon }) => (
        <NamedButton
          key={tool.type}
          icon={icon}
          tooltip={hint}
          aria-label={name}
          aria-pressed={tool.type === activeTool}
          onClick={() => (tool.type === activeTool ? resetTool() : setTool(tool))}
        >
          {label}
        </NamedButton>
      ))}
      {isGm && (
        <NamedButton
          icon={<Package />}
          tooltip="Pick one from the Library"
          aria-pressed={activeTool === 'prop'}
          onClick={() => (activeTool === 'prop' ? resetTool() : openTab('library'))}
        >
          Props
        </NamedButton>
      )}
    </div>
  );
}

function StageTools() {
  const seat = useSeat();
  const scene = useScene().id;
  const gather = () => seat.signal({ type: 'gather', scene, ...currentView() });
  useCommand('Bring everyone here', gather);
  return (
    <div className={styles.named}>
      <ViewAsMenu
        trigger={
          <NamedButton icon={<Eye />} aria-label="View as player" tooltip="See what a player sees">
            View as
          </NamedButton>
        }
      />
      <NamedButton
        icon={<ScanEye />}
        aria-label="Bring everyone here"
        tooltip="Move every camera to your view"
        onClick={gather}
      >
        Bring
      </NamedButton>
    </div>
  );
}

/** The rail's buttons for those who play without a pointer, or without seeing the map. */
function KeyboardTools() {
  const [listing, setListing] = useState(false);
  const [helping, setHelping] = useState(false);
  useShortcut('tokenList', () => setListing(true));
  useShortcut('help', () => setHelping(true));
  useCommand('Who is where', () => setListing(true));
  useCommand('Keyboard shortcuts', () => setHelping(true));
  return (
    <>
      <Dialog
        title="Who is where"
        description="Everyone you can see on this map, nearest first."
        open={listing}
        onOpenChange={setListing}
        trigger={<ViewButton label="Who is where" tooltip="Who is where (W)" icon={<List />} />}
      >
        <TokenList onDone={() => setListing(false)} />
      </Dialog>
      <Dialog
        wide
        title="Keyboard shortcuts"
        description="Only Search fires while you type. On a Mac, use ⌘ for Ctrl."
        open={helping}
        onOpenChange={setHelping}
        trigger={
          <ViewButton
            label="Keyboard shortcuts"
            tooltip="Keyboard shortcuts (?)"
            icon={<Keyboard />}
            className={singleKeysAllowed() ? styles.help : undefined}
          />
        }
      >
        <ShortcutList />
      </Dialog>
    </>
  );
}

/** The options of the active tool, if it has any. */
export function ToolOptions() {
  const tool = useUiState((ui) => ui.tool);
  const Options = TOOLS.find((entry) => entry.tool.type === tool.type)?.Options;
  if (!Options) return null;
  return (
    <div className={styles.options}>
      <Deferred key={tool.type}>
        <Options tool={tool} />
      </Deferred>
    </div>
  );
}
