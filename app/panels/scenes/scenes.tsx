import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSend } from '#app/connection/use-send.ts';
import { useAll, useViews } from '#app/connection/use-views.ts';
import { Button } from '#app/ui/button.tsx';
import { artAttributes } from '#app/ui/portrait.tsx';
import { MAP_IDS, MAPS } from '#shared/table/scenes/maps.ts';
import type { Scene } from '#shared/table/scenes/scene.ts';
import { tableOf } from '#shared/table/table.ts';
import styles from './scenes.module.css';

export function Scenes() {
  const send = useSend();
  const scenes = useAll('scene');
  const { stage } = useViews(tableOf);
  return (
    <div className={styles.scenes}>
      <h3>Your scenes</h3>
      <p>The party goes with you. Enemies stay where you left them.</p>
      <ul>
        {scenes.map((scene) => (
          <MapRow key={scene.id} map={scene}>
            {scene.id === stage ? (
              <em>You are here</em>
            ) : (
              <Button
                size="small"
                variant="primary"
                aria-label={`Go to ${scene.name}`}
                onClick={() => void send({ type: 'scene.stage', scene: scene.id })}
              >
                Go
              </Button>
            )}
          </MapRow>
        ))}
      </ul>
      <h3>Add a map</h3>
      <ul>
        {MAP_IDS.map((map) => (
          <MapRow key={map} map={MAPS[map]}>
            <Button
              size="small"
              icon={<Plus />}
              aria-label={`Add ${MAPS[map].name}`}
              onClick={() => void send({ type: 'scene.add', map })}
            >
              Add
            </Button>
          </MapRow>
        ))}
      </ul>
    </div>
  );
}

function MapRow({ map, children }: { map: Omit<Scene, 'id'>; children: ReactNode }) {
  return (
    <li className={styles.map}>
      <span {...artAttributes({ art: map.picture ?? '' })} />
      <p>
        <b>{map.name}</b> <small>{map.feetPerCell} ft a cell</small>
      </p>
      {children}
    </li>
  );
}
