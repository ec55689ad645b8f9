import { Clapperboard, Download, Upload } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { sendFile } from '#app/connection/send-file.ts';
import { useAll, useViews } from '#app/connection/use-views.ts';
import { enqueue } from '#app/panels/library/uploads.ts';
import { useDownload } from '#app/panels/table-menu/use-download.ts';
import { Button } from '#app/ui/button.tsx';
import { FileButton } from '#app/ui/file-button.tsx';
import { toast } from '#app/ui/toast.tsx';
import { asId } from '#shared/engine/id.ts';
import type { BundleKind, ImportedBundle } from '#shared/protocol/bundles.ts';
import { firstEpisodeOf } from '#shared/protocol/first-episodes.ts';
import { tableOf } from '#shared/table/core/table/table.ts';
import { listed, quantity } from '#shared/table/core/table/wording.ts';
import { type OrderId, RunningOrder } from '#shared/table/story/running-order/running-order.ts';

const lostPictures = (count: number) =>
  count > 0 ? ` It lacks ${quantity(count, 'picture')} that the server had lost.` : '';

function describe({ kind, name, added, missingPictures }: ImportedBundle): string {
  const { scene = [], handout = [], design = [] } = added;
  const parts = [
    scene.length > 0 && quantity(scene.length, 'scene'),
    handout.length > 0 && quantity(handout.length, 'page'),
    design.length > 0 && quantity(design.length, 'cast member'),
  ].filter((part) => part !== false);
  const contents = listed(parts);
  const what = kind === 'cast' ? contents : `“${name}”${contents && `, with ${contents}`}`;
  return `Imported ${what}. Players see none of it yet.${lostPictures(missingPictures)}`;
}

interface ImportProps {
  kind: BundleKind;
  onImported?: ((imported: ImportedBundle) => void) | undefined;
}

function useImport(path: string, onImported: ImportProps['onImported']) {
  const { base, headers } = useSeat().http;
  const [busy, setBusy] = useState(false);

  /** It joins the table's uploads, which show their progress and outlive this tab. */
  function send(file: File) {
    setBusy(true);
    enqueue(file, async (sending) => {
      const answer = await sendFile<ImportedBundle>(base + path, file, { headers, ...sending });
      setBusy(false);
      if ('error' in answer) return { state: 'refused', reason: answer.error };
      toast(describe(answer), { tone: answer.missingPictures > 0 ? 'warning' : 'success' });
      onImported?.(answer);
      return { state: 'added' };
    });
  }

  return { busy, send };
}

function ImportButton({ kind, onImported }: ImportProps) {
  const { busy, send } = useImport('/import', onImported);
  return (
    <FileButton
      size="small"
      icon={<Upload />}
      accept=".zip,application/zip"
      busy={busy}
      onPick={(file) => send(file)}
    >
      Import {kind}
    </FileButton>
  );
}

/** Offers the episode that comes with the game, unless the table has it. */
function FirstEpisodeButton({ onImported }: Pick<ImportProps, 'onImported'>) {
  const { busy, send } = useImport('/episodes/first', onImported);
  const episode = firstEpisodeOf(useViews(tableOf).system);
  const orders = useAll('running-order');
  if (!episode || orders.some(({ name }) => name === episode.name)) return null;
  return (
    <Button
      size="small"
      icon={<Clapperboard />}
      tooltip={`${episode.pitch} ${episode.length}, ready to run.`}
      busy={busy}
      onClick={() => send(new File([], episode.name))}
    >
      Add “{episode.name}”
    </Button>
  );
}

interface ExportProps {
  kind: BundleKind;
  path: string;
  name: string;
  reason?: string | null;
}

function ExportButton({ kind, path, name, reason = null }: ExportProps) {
  const { progress, busy, start } = useDownload(useSeat(), path, `${name} (${kind}).zip`);
  useEffect(() => {
    if (progress?.state === 'failed') toast(progress.reason, { tone: 'danger' });
    if (progress?.state !== 'saved') return;
    const { name, missingPictures } = progress;
    toast(
      `Saved “${name}”. It holds your secrets, so it is for GMs.${lostPictures(missingPictures)}`,
      {
        tone: missingPictures > 0 ? 'warning' : 'success',
      },
    );
  }, [progress]);
  return (
    <Button size="small" icon={<Download />} reason={reason} busy={busy} onClick={start}>
      Export {kind}
    </Button>
  );
}

export function CastFileButtons() {
  const { name } = useViews(tableOf);
  const reason = useAll('design').length === 0 ? 'Add someone to the cast first.' : null;
  return (
    <>
      <ImportButton kind="cast" />
      <ExportButton kind="cast" path="/cast/export" name={name} reason={reason} />
    </>
  );
}

interface EpisodeProps {
  /** The episode to export. Without one, there is only the button to import. */
  order?: OrderId | undefined;
  onImported?: (order: OrderId) => void;
}

export function EpisodeFileButtons({ order, onImported }: EpisodeProps) {
  const name = useViews((views) => order && views.get(RunningOrder, order)?.name);
  function open({ added }: ImportedBundle) {
    const [id] = added[RunningOrder.name] ?? [];
    if (id) onImported?.(asId(id));
  }
  return (
    <>
      <FirstEpisodeButton onImported={open} />
      <ImportButton kind="episode" onImported={open} />
      {name && <ExportButton kind="episode" path={`/episodes/${order}/export`} name={name} />}
    </>
  );
}
