import { EyeOff, ImageOff, MapPin, X } from 'lucide-react';
import { useEffect } from 'react';
import { useLostPictures } from '#app/board/map/tiles.ts';
import { useViews } from '#app/connection/use-views.ts';
import { DropZone } from '#app/panels/library/drop-zone.tsx';
import {
  dismissFinished,
  dismissNoticeOf,
  dismissUpload,
  isPending,
  type Upload,
  useUploads,
} from '#app/panels/library/uploads.ts';
import { openScene, resetTool, setTool, useUiState } from '#app/state/ui-state.ts';
import { useIsStory, useScene } from '#app/state/use-scene.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { Progress } from '#app/ui/progress.tsx';
import { quantity } from '#shared/table/core/table/wording.ts';
import type { ImportedMap } from '#shared/table/map/scenes/imported-map.ts';
import { Picture } from '#shared/table/map/scenes/picture.ts';
import { type SceneId, stageOf } from '#shared/table/map/scenes/scene.ts';
import { AlignPanel } from './align-panel.tsx';
import { hiddenIn, hiddenNote, useBringParty } from './bring-party.ts';
import styles from './scene-notices.module.css';
import { UploadButton } from './upload-button.tsx';

/** Notices about the scene on the GM's board, and the drop zone for files. */
export function SceneNotices() {
  const bringParty = useBringParty();
  const scene = useScene();
  const stage = useViews(stageOf);
  const picture = useViews((views) => views.get(Picture, scene.id));
  const whyLost = useLostPictures((lost) => picture && lost[picture.edition]);
  const tool = useUiState((ui) => ui.tool.type);
  const joined = useUiState(({ privateScene }) => privateScene === stage.id);
  const isPrivate = scene.id !== stage.id;
  const hidden = useViews((views) => isPrivate && hiddenNote(hiddenIn(views, scene.id)));
  const story = useIsStory();
  const bare = !story && !picture && !scene.picture;

  // Once the party is here, the board follows them again.
  useEffect(() => {
    if (joined) useUiState.setState({ privateScene: null });
  }, [joined]);

  async function go() {
    if (await bringParty(scene.id)) dismissNoticeOf(scene.id);
  }

  const aligning = tool === 'align' && picture;
  return (
    <>
      <DropZone bare={bare || Boolean(whyLost)} />
      {isPrivate && !aligning && (
        <Panel aria-label="Private scene" className={styles.notice} data-state="private">
          <EyeOff />
          <div>
            <b>Only you see this scene</b>
            <p>The players are in {stage.name}.</p>
            {hidden && <p>{hidden}</p>}
          </div>
          <footer>
            <Button onClick={() => openScene(null)}>Back to them</Button>
            <Button variant="primary" onClick={() => void go()}>
              Bring the party
            </Button>
          </footer>
        </Panel>
      )}
      {aligning ? (
        <AlignPanel scene={scene} picture={picture} />
      ) : (
        <UploadNotice scene={scene.id} />
      )}
      {bare && isPrivate && (
        <Panel aria-label="No picture" className={styles.notice}>
          <ImageOff />
          <div>This scene has no picture yet. Its walls and lights will stay.</div>
          <UploadButton scene={scene.id}>Add its picture</UploadButton>
        </Panel>
      )}
      {whyLost && (
        <Panel aria-label="Lost picture" className={styles.notice}>
          <ImageOff />
          <div>
            <b>This scene’s picture cannot be shown</b>
            <p>{whyLost}</p>
          </div>
          <UploadButton scene={scene.id}>Upload it again</UploadButton>
        </Panel>
      )}
      {tool === 'entrance' && (
        <Panel aria-label="Arrival" className={styles.notice}>
          <MapPin />
          <div>Press the cell where the party arrives.</div>
          <Button onClick={resetTool}>Cancel</Button>
        </Panel>
      )}
    </>
  );
}

/** A row for each file of the latest batch. Once all are uploaded, it shows only warnings, and on the maps' scenes. */
function UploadNotice({ scene }: { scene: SceneId }) {
  const uploads = useUploads();
  const isOver = ({ status }: Upload) =>
    (status.state === 'added' && !status.warning) ||
    (status.state === 'imported' && status.map.id !== scene);
  if (uploads.every(isOver)) return null;
  return (
    <Panel aria-label="Uploads" className={styles.uploads}>
      {uploads.length > 1 && (
        <header>
          {tally(uploads)}
          {!uploads.some(isPending) && (
            <Button size="small" variant="quiet" onClick={dismissFinished}>
              Dismiss all
            </Button>
          )}
        </header>
      )}
      <ul>
        {uploads.map((upload) => (
          <UploadRow key={upload.id} upload={upload} scene={scene} />
        ))}
      </ul>
    </Panel>
  );
}

/** A long list scrolls, so this reports failures that may be out of view. */
function tally(uploads: readonly Upload[]): string {
  const count = (state: Upload['status']['state']) =>
    uploads.filter(({ status }) => status.state === state).length;
  const added = `${count('imported') + count('added')} of ${uploads.length} added`;
  return count('refused') > 0 ? `${added}, ${count('refused')} refused` : added;
}

function UploadRow({ upload, scene }: { upload: Upload; scene: SceneId }) {
  const { name, status } = upload;
  const map = status.state === 'imported' ? status.map : undefined;
  return (
    <li className={styles.notice} data-state={status.state}>
      <div role={status.state === 'refused' ? 'alert' : 'status'}>
        <b>{name}</b>
        {status.state === 'waiting' && <p>Waiting…</p>}
        {status.state === 'sending' &&
          (status.sent < 1 ? (
            <Progress label="Uploading…" share={status.sent} />
          ) : (
            <Progress label="Reading the file…" />
          ))}
        {status.state === 'refused' && <p>{status.reason}</p>}
        {status.state === 'added' && <p>Added. {status.warning}</p>}
        {map && <Summary {...map} />}
      </div>
      {map && map.id !== scene && <Button onClick={() => openScene(map.id)}>Open</Button>}
      {map?.id === scene && !map.aligned && (
        <Button onClick={() => setTool({ type: 'align' })}>Align the grid</Button>
      )}
      <IconButton
        size="small"
        label={isPending(upload) ? 'Cancel the upload' : 'Dismiss'}
        icon={<X />}
        onClick={() => dismissUpload(upload)}
      />
    </li>
  );
}

function Summary({ columns, rows, walls, doors, windows, lights, notes }: ImportedMap) {
  const found = Object.entries({ wall: walls, door: doors, window: windows, light: lights })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => quantity(count, what));
  return [[`${columns} × ${rows} cells`, ...found].join(' · '), ...notes].map((line) => (
    <p key={line}>{line}</p>
  ));
}
