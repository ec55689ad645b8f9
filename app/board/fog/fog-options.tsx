import { useSend } from '#app/connection/use-send.ts';
import { setTool } from '#app/state/ui-state.ts';
import { useScene } from '#app/state/use-scene.ts';
import { Button } from '#app/ui/button.tsx';
import { Segmented } from '#app/ui/choice.tsx';
import { useIsNarrow } from '#app/ui/narrow.ts';
import { Panel } from '#app/ui/panel.tsx';
import { cornersOf } from '#shared/geometry/box.ts';
import styles from '../board.module.css';
import { camera } from '../camera/camera.ts';
import type { FogTool } from './fog-tool.tsx';

const MODES = [
  { value: 'none', label: 'None' },
  { value: 'painted', label: 'Painted' },
  { value: 'sight', label: 'Sight' },
] as const;
const HINTS = {
  none: 'Players see the whole map.',
  painted: 'Players see what you reveal.',
  sight: 'Players see what the party sees, and remember it.',
};
const EFFECTS = [
  { value: 'reveal', label: 'Reveal' },
  { value: 'cover', label: 'Cover' },
] as const;
const SHAPES = [
  { value: 'brush', label: 'Brush' },
  { value: 'rectangle', label: 'Rectangle' },
] as const;

export function FogOptions({ tool }: { tool: FogTool }) {
  const narrow = useIsNarrow();
  const send = useSend();
  const { id: scene, fog } = useScene();
  function paintAll(revealed: boolean) {
    const shapes = [cornersOf(camera().extent)];
    void send({ type: 'fog.paint', scene, shapes, revealed });
  }
  return (
    <Panel aria-label="Fog options" className={styles.options}>
      <Segmented
        label="Fog"
        hideLabel={narrow}
        options={MODES}
        value={fog}
        onChange={(mode) => send({ type: 'fog.set', scene, fog: mode })}
      />
      <p>{HINTS[fog]}</p>
      {fog !== 'none' && (
        <>
          <Segmented
            label="Paint to"
            hideLabel={narrow}
            options={EFFECTS}
            value={tool.revealed ? 'reveal' : 'cover'}
            onChange={(effect) => setTool({ ...tool, revealed: effect === 'reveal' })}
          />
          <Segmented
            label="With a"
            hideLabel={narrow}
            options={SHAPES}
            value={tool.shape}
            onChange={(shape) => setTool({ ...tool, shape })}
          />
          <div className={styles.choices}>
            <Button size="small" onClick={() => paintAll(true)}>
              Reveal all
            </Button>
            <Button size="small" onClick={() => paintAll(false)}>
              Cover all
            </Button>
          </div>
        </>
      )}
    </Panel>
  );
}
