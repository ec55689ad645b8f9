import { Eraser, Trash2 } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useIsOwner } from '#app/panels/people/use-people.ts';
import { Button } from '#app/ui/button.tsx';
import { Meter } from '#app/ui/meter.tsx';
import { Progress } from '#app/ui/progress.tsx';
import type { StorageReport, StoredFiles, StoredMap } from '#shared/protocol/uploads.ts';
import { OWNER_ONLY } from '#shared/table/core/seats/seat.ts';
import { fileSize, listed, quantity } from '#shared/table/core/table/wording.ts';
import { askRoute } from './call-route.ts';
import { DeleteFooter } from './export-and-delete.tsx';
import styles from './storage.module.css';

interface Files {
  readonly maps: readonly StoredMap[];
  readonly images: StoredFiles;
  readonly tracks: StoredFiles;
}

const tilesOf = ({ maps }: Files) => maps.reduce((sum, map) => sum + map.tileBytes, 0);
const sizeOf = (files: Files) =>
  files.maps.reduce(
    (sum, map) => sum + map.bytes,
    files.images.bytes + files.tracks.bytes + tilesOf(files),
  );

function useStorage() {
  const seat = useSeat();
  const [report, setReport] = useState<StorageReport>();
  const [error, setError] = useState<string>();
  const [freed, setFreed] = useState<number>();
  const [busy, setBusy] = useState(false);

  /** Every storage route answers with the report. */
  const ask = useCallback(
    async (path = '', method = 'GET') => {
      const answer = await askRoute<StorageReport>(seat, `/storage${path}`, { method });
      if (typeof answer === 'string') return void setError(answer);
      setReport(answer);
      return answer;
    },
    [seat],
  );
  useEffect(() => void ask(), [ask]);

  function reload() {
    setError(undefined);
    void ask();
  }

  async function free(path: string, before: Files) {
    setBusy(true);
    setError(undefined);
    setFreed(undefined);
    const after = await ask(path, 'DELETE');
    if (after) setFreed(Math.max(0, sizeOf(before) - sizeOf(after.unused)));
    else await ask();
    setBusy(false);
  }

  return { report, error, freed, busy, reload, free };
}

export function Storage() {
  const { report, error, freed, busy, reload, free } = useStorage();
  const isOwner = useIsOwner();
  const [confirming, setConfirming] = useState(false);
  const alert = error && <p role="alert">{error}</p>;

  if (!report)
    return alert ? (
      <>
        {alert}
        <footer>
          <Button onClick={reload}>Try again</Button>
        </footer>
      </>
    ) : (
      <Progress label="Counting…" />
    );

  const { unused } = report;
  if (confirming) {
    const deleteUnused = () =>
      free(`/unused?version=${unused.version}`, unused).then(() => setConfirming(false));
    return (
      <>
        <FileList title="Delete for good?" files={unused} />
        <Consequences />
        <DeleteFooter busy={busy} onDelete={deleteUnused}>
          <Button autoFocus onClick={() => setConfirming(false)}>
            Keep them
          </Button>
        </DeleteFooter>
      </>
    );
  }

  const tiles = tilesOf(unused);
  return (
    <>
      <Quota {...report} />
      <FileList title="In use" files={report} historyBytes={report.historyBytes} />
      <FileList title="No longer used" files={unused} />
      <p className={styles.hint}>
        {sizeOf(unused) === 0
          ? 'When you delete a scene, a handout or a track, or replace a picture, its file is kept. You can free it here.'
          : 'Pictures are kept for undo, rewind and replay.'}
        {tiles > 0 && ' Clearing their tiles loses nothing: they are made again when needed.'}
      </p>
      {alert}
      {freed !== undefined && <p role="status">Freed {fileSize(freed)}.</p>}
      {sizeOf(unused) > 0 && (
        <footer>
          <Button
            icon={<Trash2 />}
            reason={isOwner ? null : OWNER_ONLY.reason}
            onClick={() => setConfirming(true)}
          >
            Delete unused…
          </Button>
          {tiles > 0 && (
            <Button
              variant="primary"
              icon={<Eraser />}
              busy={busy}
              onClick={() => void free('/unused-tiles', unused)}
            >
              Clear {fileSize(tiles)} of tiles
            </Button>
          )}
        </footer>
      )}
    </>
  );
}

function Quota({ uploads: { bytes, most }, serverRoom }: StorageReport) {
  return (
    <div className={styles.room}>
      <p>
        Uploads, without tiles
        <span>
          <b>{fileSize(bytes)}</b> of {fileSize(most)}
        </span>
      </p>
      <Meter
        bare
        label="Uploads, in bytes"
        value={bytes}
        max={most}
        colour={bytes > most * 0.9 ? 'var(--warning)' : 'var(--info)'}
      />
      {serverRoom !== null && (
        <small data-full={serverRoom === 0}>
          {serverRoom === 0
            ? 'The server is full, so it refuses uploads. Play goes on.'
            : `The server has ${fileSize(serverRoom)} left for all of its tables.`}
        </small>
      )}
    </div>
  );
}

interface FileListProps {
  title: string;
  files: Files;
  historyBytes?: number;
}

function FileList({ title, files, historyBytes = 0 }: FileListProps) {
  const { maps, images, tracks } = files;
  const total = sizeOf(files) + historyBytes;
  return (
    <section className={styles.files} aria-label={title}>
      <h3>
        {title} <span>{total > 0 ? fileSize(total) : 'Nothing'}</span>
      </h3>
      {total > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must take the focus
        <ul tabIndex={0}>
          {maps.map((map) => (
            <MapRow key={`${map.uploadedAt} ${map.bytes}`} {...map} />
          ))}
          {images.count > 0 && (
            <Row
              name="Handouts and portraits"
              detail={quantity(images.count, 'picture')}
              bytes={images.bytes}
            />
          )}
          {tracks.count > 0 && (
            <Row
              name="Music and sounds"
              detail={quantity(tracks.count, 'track')}
              bytes={tracks.bytes}
            />
          )}
          {historyBytes > 0 && (
            <Row name="Older history" detail="Kept for rewind and replay" bytes={historyBytes} />
          )}
        </ul>
      )}
    </section>
  );
}

function MapRow({ scenes, uploadedAt, bytes, tileBytes }: StoredMap) {
  const day = new Date(uploadedAt).toLocaleDateString(undefined, { dateStyle: 'medium' });
  return (
    <Row
      name={scenes.length > 0 ? listed(scenes) : `A map uploaded on ${day}`}
      detail={`Map ${fileSize(bytes)}${tileBytes > 0 ? ` · tiles ${fileSize(tileBytes)}` : ''}`}
      bytes={bytes + tileBytes}
    />
  );
}

const Row = ({ name, detail, bytes }: { name: string; detail: string; bytes: number }) => (
  <li>
    <p>
      {name}
      <small>{detail}</small>
    </p>
    <span>{fileSize(bytes)}</span>
  </li>
);

const Consequences = () => (
  <ul className={styles.consequences}>
    <li>
      <b>Undo and rewind</b> still bring a scene back with its walls, tokens and fog, but on plain
      ground. Upload the same file to it, and the picture returns.
    </li>
    <li>
      <b>Replay</b> shows those scenes on plain ground, and old handouts and portraits without their
      pictures.
    </li>
    <li>
      <b>A handout that is not saved yet</b> loses its picture.
    </li>
    <li>
      <b>Exports and backups</b> that were already made keep their copies.
    </li>
  </ul>
);
