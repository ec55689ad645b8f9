import { X } from 'lucide-react';
import { pickUp } from '#app/table/focus.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { Progress } from '#app/ui/progress.tsx';
import type { Imported } from '#shared/table/scenes/imported.ts';
import type { SceneId } from '#shared/table/scenes/scene.ts';
import styles from './scene-notices.module.css';
import { dismissUpload, useUpload } from './upload.ts';

export function UploadNotice({ scene }: { scene: SceneId }) {
  const { upload } = useUpload();
  if (!upload || (upload.state === 'imported' && upload.map.id !== scene)) return null;
  return (
    <Panel aria-label="Map upload" className={styles.notice} data-state={upload.state}>
      <div role={upload.state === 'refused' ? 'alert' : 'status'}>
        <b>{upload.name}</b>
        {upload.state === 'sending' &&
          (upload.sent < 1 ? (
            <Progress label="Uploading…" share={upload.sent} />
          ) : (
            <Progress label="Reading the map…" />
          ))}
        {upload.state === 'refused' && <p>{upload.reason}</p>}
        {upload.state === 'imported' && <Summary {...upload.map} />}
      </div>
      {upload.state === 'imported' && !upload.map.aligned && (
        <Button onClick={() => pickUp({ type: 'align' })}>Align the grid</Button>
      )}
      <IconButton
        size="small"
        label={upload.state === 'sending' ? 'Cancel the upload' : 'Dismiss'}
        icon={<X />}
        onClick={dismissUpload}
      />
    </Panel>
  );
}

function Summary({ columns, rows, walls, doors, windows, notes }: Imported) {
  const found = Object.entries({ wall: walls, door: doors, window: windows })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${count} ${what}${count === 1 ? '' : 's'}`);
  return [[`${columns} × ${rows} cells`, ...found].join(' · '), ...notes].map((line) => (
    <p key={line}>{line}</p>
  ));
}
