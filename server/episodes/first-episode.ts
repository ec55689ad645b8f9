import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { ImportedBundle } from '#shared/protocol/bundles.ts';
import type { FirstEpisode } from '#shared/protocol/first-episodes.ts';
import type { Assets } from '../assets/assets.ts';
import type { Upload } from '../assets/commit-upload.ts';
import { exportBundle, importBundle } from '../transfer/bundles.ts';
import { airInArrears } from './high-point.ts';
import { lightsOut } from './osr.ts';
import { pleaseHold } from './power-d6.ts';
import { Script } from './script.ts';

const SCRIPTS: Readonly<Record<FirstEpisode['system'], (script: Script) => void>> = {
  'power-d6': pleaseHold,
  osr: lightsOut,
  'high-point': airInArrears,
};

/** Runs an episode's script, exports the result as an episode file, and imports that file. */
export function addFirstEpisode(
  assets: Assets,
  { system, name }: FirstEpisode,
  upload: Upload,
): Promise<ImportedBundle> {
  const { id, game } = upload.room;
  const script = new Script(game, name);
  SCRIPTS[system](script);
  script.finish();
  return assets.withScratch(async (scratch) => {
    const path = join(scratch, 'episode.zip');
    const source = { id, game, state: script.state };
    const { zip } = exportBundle(assets, source, { kind: 'episode', name, ids: [script.order] });
    await pipeline(zip, createWriteStream(path));
    return importBundle(assets, path, upload);
  });
}
