import { glyphOf } from '#app/board/lights/glyphs.ts';
import { useSend } from '#app/connection/use-send.ts';
import { type LightTool, setTool } from '#app/state/ui-state.ts';
import { useScene } from '#app/state/use-scene.ts';
import { useDistance } from '#app/state/use-unit.ts';
import { Button } from '#app/ui/button.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { LIGHT_PRESET_IDS, lightName } from '#shared/table/map/lights/source.ts';
import { isDark, MOST_SIGHT_CELLS } from '#shared/table/map/scenes/scene.ts';
import styles from './lights.module.css';
import { RangeField } from './sight-form.tsx';
import { useDarkness } from './sky.tsx';

export function LightOptions({ tool }: { tool: LightTool }) {
  const { id: scene, time, fog, sightFeet = null, feetPerCell } = useScene();
  const distance = useDistance();
  const send = useSend();
  const { text, action } = useDarkness();
  return (
    <Panel aria-label="Light options" className={styles.options}>
      <div className={styles.presets}>
        {LIGHT_PRESET_IDS.map((preset) => (
          <Button
            key={preset}
            size="small"
            variant="quiet"
            icon={
              <svg aria-hidden="true" viewBox="-7.5 -7.5 15 15" className={styles.glyph}>
                <path d={glyphOf(preset)} />
              </svg>
            }
            aria-pressed={preset === tool.preset}
            onClick={() => setTool({ ...tool, preset })}
          >
            {lightName({ preset })}
          </Button>
        ))}
      </div>
      <p className={styles.note}>
        Press the map to place one, or a light to adjust it. With Select, a press switches it.
      </p>
      {isDark({ time }) && (
        <div className={styles.note}>
          <p>{text}</p>
          {action && (
            <Button size="small" onClick={action.run}>
              {action.label}
            </Button>
          )}
        </div>
      )}
      {fog === 'sight' && (
        <RangeField
          label="The party sees as far as"
          usual={distance(MOST_SIGHT_CELLS * feetPerCell)}
          value={sightFeet}
          onChange={(feet) => void send({ type: 'scene.ambience', scene, sightFeet: feet })}
        />
      )}
    </Panel>
  );
}
