import { posix } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { Hono } from 'hono';
import { ZipFile } from 'yazl';
import { z } from 'zod';
import { sure, type World } from '#shared/engine/kind.ts';
import { viewsOf } from '#shared/engine/projection.ts';
import { ROLES, type Viewer } from '#shared/engine/viewer.ts';
import { Handout, isPrivate, titleIn } from '#shared/table/story/handouts/handout.ts';
import { markdownPaths } from '#shared/table/story/handouts/markdown-files.ts';
import { picturesIn } from '#shared/table/story/handouts/markup.ts';
import { type Edition, editionFor, inEdition, textOf } from '#shared/table/story/handouts/text.ts';
import { assetAt } from '../assets/assets.ts';
import type { Services } from '../services.ts';
import { readQuery, zipDownload } from './bodies.ts';
import { atTable, rateLimited, type TableEnv } from './middleware.ts';

const query = z.object({ secrets: z.literal('omit').optional() });

/** A viewer's pages as Markdown files. The open edition leaves out private pages and folders. */
function filesOf(world: World, viewer: Viewer, edition: Edition) {
  const pathOf = markdownPaths();
  return viewsOf(world, viewer)
    .all(Handout)
    .filter((page) => edition === 'full' || !isPrivate(page))
    .map(({ id, title, folder, image }) => {
      const text = inEdition(edition, textOf(world, sure(world.get(Handout, id))));
      return {
        path: pathOf(
          edition === 'full' ? { title, folder } : { title: titleIn(edition, title), folder: '' },
        ),
        text: image ? `![](${image})\n\n${text}` : text,
      };
    });
}

/** Exports the journal as a zip. Each picture lies beside the pages that show it. */
export function journalRoutes(services: Services) {
  const { rooms, assets } = services;
  const limited = rateLimited(services, 'exports');
  return new Hono<TableEnv>().get('/journal', atTable(rooms, ROLES), limited, (c) => {
    const { room, viewer } = c.var;
    const edition = readQuery(c, query).secrets ? 'open' : editionFor(viewer);

    const zip = new ZipFile();
    const output = zip.outputStream.pipe(new PassThrough());
    zip.on('error', (error) => output.destroy(error));
    const pictures = new Map<string, string>();
    for (const { path, text } of filesOf(room.state.records, viewer, edition)) {
      zip.addReadStreamLazy(path, (give) => give(null, Readable.from([Buffer.from(text)])));
      for (const name of picturesIn(text)) pictures.set(posix.join(path, '..', name), name);
    }
    for (const [path, name] of pictures) {
      const picture = assetAt(room.id, `images/${name}`);
      if (picture && assets.has(picture))
        zip.addFile(assets.pathOf(picture), path, { compress: false });
    }
    zip.end();
    return zipDownload(c, output, `rollcall-${room.id}-journal.zip`);
  });
}
