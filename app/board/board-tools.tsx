import {
  BrickWall,
  ChevronLeft,
  CloudFog,
  Maximize,
  MousePointer2,
  PencilRuler,
  Radio,
  SquareDashed,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { useEffect, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { KeyboardTools } from '#app/keyboard/keyboard-tools.tsx';
import { useShortcut } from '#app/keyboard/use-shortcut.ts';
import { pickUp, putDown, useFocus } from '#app/table/focus.ts';
import { IconButton } from '#app/ui/button.tsx';
import { onDemand } from '#app/ui/deferred.tsx';
import { Panel } from '#app/ui/panel.tsx';
import styles from './board.module.css';
import { fitMap, zoomBy } from './camera/camera.ts';
import { TableTools } from './drawing/table-tools.tsx';

const ZOOM_STEP = 1.35;
const TOOLS = [
  { type: 'select', label: 'Select and move', icon: <MousePointer2 />, roles: ['gm', 'player'] },
  { type: 'box-select', label: 'Box-select', icon: <SquareDashed />, roles: ['gm'] },
  { type: 'ping', label: 'Ping', icon: <Radio />, roles: ['gm', 'player'] },
] as const;

/** The GM's tools that have options, as they are first picked up. */
const BUILDING_TOOLS = [
  { tool: { type: 'walls', draws: 'wall', snaps: true }, label: 'Walls', icon: <BrickWall /> },
  { tool: { type: 'fog', shape: 'brush', revealed: true }, label: 'Fog', icon: <CloudFog /> },
] as const;

const ViewAsMenu = onDemand(
  async () => (await import('#app/panels/view-as/view-as-menu.tsx')).ViewAsMenu,
);
const WallOptions = onDemand(async () => (await import('./walls/wall-options.tsx')).WallOptions);
const Palette = onDemand(async () => (await import('./drawing/palette.tsx')).Palette);
const FogOptions = onDemand(async () => (await import('./fog/fog-options.tsx')).FogOptions);

export function ToolOptions() {
  const tool = useFocus((focus) => focus.tool);
  return (
    <>
      {tool.type === 'walls' && <WallOptions tool={tool} />}
      {tool.type === 'draw' && <Palette tool={tool} />}
      {tool.type === 'fog' && <FogOptions tool={tool} />}
    </>
  );
}

export function BoardTools() {
  const { role } = useSeat().viewer;
  const inHand = useFocus((focus) => focus.tool.type);
  useShortcut('zoomIn', () => zoomBy(ZOOM_STEP));
  useShortcut('zoomOut', () => zoomBy(1 / ZOOM_STEP));
  useShortcut('fit', fitMap);
  const offered = TOOLS.filter(({ roles }) => roles.some((allowed) => allowed === role));
  // Only a phone's stylesheet folds the toolbar, down to the tool in hand.
  const foldable = role !== 'spectator';
  const [folded, setFolded] = useState(true);
  useEffect(() => useFocus.subscribe(() => setFolded(true)), []);
  return (
    <Panel
      className={styles.tools}
      aria-label="Map tools"
      data-folded={foldable && folded}
      data-tool={inHand}
    >
      {foldable && (
        <IconButton
          label="Tools"
          tooltip={null}
          icon={folded ? <PencilRuler /> : <ChevronLeft />}
          className={styles.unfold}
          aria-expanded={!folded}
          onClick={() => setFolded(!folded)}
        />
      )}
      {offered.map(({ type, label, icon }) => (
        <IconButton
          key={type}
          label={label}
          icon={icon}
          pressed={inHand === type}
          onClick={() => (inHand === type ? putDown() : pickUp({ type }))}
        />
      ))}
      {role === 'gm' &&
        BUILDING_TOOLS.map(({ tool, label, icon }) => (
          <IconButton
            key={label}
            label={label}
            icon={icon}
            pressed={inHand === tool.type}
            onClick={() => (inHand === tool.type ? putDown() : pickUp(tool))}
          />
        ))}
      {role === 'gm' && <ViewAsMenu />}
      <TableTools />
      <IconButton label="Zoom in" icon={<ZoomIn />} onClick={() => zoomBy(ZOOM_STEP)} />
      <IconButton label="Zoom out" icon={<ZoomOut />} onClick={() => zoomBy(1 / ZOOM_STEP)} />
      <IconButton label="Fit the map" icon={<Maximize />} onClick={fitMap} />
      <KeyboardTools />
    </Panel>
  );
}
