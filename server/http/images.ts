import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import type { Commit } from '#shared/engine/commit.ts';
import type { World } from '#shared/engine/kind.ts';
import { viewsOf } from '#shared/engine/projection.ts';
import { ANY, type Viewer } from '#shared/engine/viewer.ts';
import { picturePass } from '#shared/protocol/picture-pass.ts';
import { Link } from '#shared/table/core/seats/link.ts';
import { Seat } from '#shared/table/core/seats/seat.ts';
import { SEATED } from '#shared/table/core/table/command.ts';
import { LIBRARY_SIDE } from '#shared/table/map/library/library.ts';
import { Handout } from '#shared/table/story/handouts/handout.ts';
import { picturesOf } from '#shared/table/story/handouts/text.ts';
import { isSameSecret, whoIs } from '../access/admission.ts';
import { BODIES } from '../access/limits.ts';
import type { Assets } from '../assets/assets.ts';
import { type Crop, openUpright } from '../assets/conversion.ts';
import { DECODING_MEGABYTES, decode, LONGEST_IMAGE_SIDE } from '../assets/decoding.ts';
import { receive, throwIfCancelled } from '../assets/receive.ts';
import { imageOf } from '../assets/usage.ts';
import { cachedPast } from '../questions/past.ts';
import { newSecret } from '../rooms/random.ts';
import type { Room } from '../rooms/room.ts';
import type { Services } from '../services.ts';
import { privateWebp, readQuery } from './bodies.ts';
import { atTable, bearerOf, limitUploads, type TableEnv } from './middleware.ts';

/** The viewer that a picture's pass admits. One half is made from a link's secret, the other from a seat's key. */
function holderOf(world: World, image: string, pass: string): Viewer | undefined {
  const [ofLink = '', ofSeat = ''] = pass.split('.');
  const link = world
    .all(Link)
    .find(({ secret }) => isSameSecret(picturePass(image, secret), ofLink));
  if (link && link.id !== 'player') return ANY[link.id];
  const seat = world
    .all(Seat)
    .find(({ key }) => key && isSameSecret(picturePass(image, key), ofSeat));
  return seat ? { role: seat.role, seat: seat.id } : link && ANY.player;
}

/** The `image` of each record, other than a page, that a viewer sees. With `only`, it looks for just that one. */
function imagesOnShow(world: World, viewer: Viewer, { game }: Room, only?: string): string[] {
  const views = viewsOf(world, viewer);
  return game.kinds
    .filter((kind) => kind !== Handout)
    .flatMap((kind) =>
      world.all(kind).flatMap((row) => {
        const name = imageOf(row);
        if (name === undefined || (only !== undefined && name !== only)) return [];
        const view = views.get(kind, row.id);
        return view && imageOf(view) === name ? name : [];
      }),
    );
}

/** Whether a viewer can read a page that shows it outside its secret passages. */
function isOnPage(world: World, viewer: Viewer, name: string): boolean {
  const views = viewsOf(world, viewer);
  return world
    .all(Handout)
    .some((page) => views.get(Handout, page.id) && picturesOf(world, page, 'open').includes(name));
}

/** The GM may open every upload, and others may open those that they are shown. */
function mayOpen(room: Room, viewer: Viewer, name: string): boolean {
  const { records } = room.state;
  if (viewer.role === 'gm') return true;
  return imagesOnShow(records, viewer, room, name).length > 0 || isOnPage(records, viewer, name);
}

const uses = ({ changes }: Commit, name: string) =>
  changes.some(({ after }) => JSON.stringify(after).includes(name));

/** Uploads that no record has named yet. Only the uploader knows such a name, so it needs no pass. */
class UnusedImages {
  /** By name, the time up to which each is known to be unused. */
  readonly #checked = new WeakMap<Room, Map<string, number>>();

  add(room: Room, name: string): void {
    const checked = this.#checked.get(room) ?? new Map<string, number>();
    this.#checked.set(room, checked.set(name, room.state.latest));
  }

  async has(room: Room, name: string): Promise<boolean> {
    const checked = this.#checked.get(room);
    const time = checked?.get(name);
    if (!checked || time === undefined) return false;
    for await (const commit of room.history.after(time)) {
      if (uses(commit, name)) checked.delete(name);
      if (!checked.has(name)) return false;
      checked.set(name, commit.at);
    }
    return true;
  }
}

/** The longest side that is kept, in pixels. */
const SIDES = { portrait: 512, handout: LONGEST_IMAGE_SIDE, library: LIBRARY_SIDE };

interface ImageRequest {
  readonly table: string;
  readonly use: keyof typeof SIDES;
  readonly crop: Crop | undefined;
  readonly signal: AbortSignal;
}

/** Stores an upload as a WebP without metadata, and returns its unguessable name. */
function addImage(assets: Assets, upload: string, { table, use, crop, signal }: ImageRequest) {
  return assets.withScratch(async (folder) => {
    const name = `${newSecret()}.webp`;
    const target = join(folder, name);
    // Portraits and props stay transparent, because they are drawn on a colour or a map.
    const backdrop = use === 'handout';
    const conversion = { source: upload, target, backdrop, into: { side: SIDES[use], crop } };
    const { notes } = await decode(conversion, DECODING_MEGABYTES.image);
    throwIfCancelled(signal);
    const { width, height } = await (await openUpright(target)).metadata();
    await assets.keep({ table, category: 'images', name }, target);
    return { name, width, height, notes };
  });
}

const fraction = z.number().min(0).max(1);
const query = z.object({
  for: z.enum(['portrait', 'handout', 'library']),
  crop: z
    .string()
    .transform((text) => text.split(',').map(Number))
    .pipe(z.tuple([fraction, fraction, fraction.positive()]))
    .optional(),
});
const address = z.object({
  table: z.string().regex(/^[0-9a-z]+$/),
  name: z.string().regex(/^[0-9a-z]+\.webp$/),
});

export function imageRoutes(services: Services) {
  const { rooms, assets, requestOrigin, limiter } = services;
  const onShowAt = cachedPast(limiter.pastReads, imagesOnShow);
  const unused = new UnusedImages();

  /** A request with neither a pass nor a secret is treated as a spectator's. */
  async function isAllowed(c: Context<TableEnv>, room: Room, name: string): Promise<boolean> {
    const { records } = room.state;
    const secret = bearerOf(c);
    const viewer = secret
      ? whoIs(records, { secret, key: c.req.header('Rollcall-Seat') })
      : holderOf(records, name, c.req.query('pass') ?? '');
    if (mayOpen(room, viewer ?? ANY.spectator, name) || (await unused.has(room, name))) return true;
    const at = Number(c.req.query('at'));
    if (!viewer || !Number.isSafeInteger(at) || at >= room.state.latest) return false;
    const asker = requestOrigin.addressOf(c.env.incoming);
    return (await onShowAt(room, viewer, at, asker)).includes(name);
  }

  return new Hono<TableEnv>()
    .post('/images', atTable(rooms, SEATED), limitUploads(services), async (c) => {
      const { room, viewer } = c.var;
      if (!viewer.seat)
        return c.json({ error: 'Take a seat first, and send its key as “Rollcall-Seat”.' }, 403);
      const { for: use, crop } = readQuery(c, query);
      if (use !== 'portrait' && viewer.role !== 'gm') {
        const what = use === 'handout' ? 'a handout' : 'to the library';
        return c.json({ error: `Only the GM can add ${what}.` }, 403);
      }
      const { name, ...details } = await assets.withScratch(async (scratch) => {
        const upload = await receive(c.env.incoming, scratch, BODIES.imageMegabytes);
        return addImage(assets, upload, { table: room.id, use, crop, signal: c.req.raw.signal });
      });
      unused.add(room, name);
      return c.json({ url: `/api/tables/${room.id}/images/${name}`, ...details }, 201);
    })
    .get('/images/:name', async (c) => {
      const { data } = address.safeParse(c.req.param());
      const image = data && ({ ...data, category: 'images' } as const);
      const room = image && assets.has(image) && (await rooms.get(image.table));
      if (!image || !room || !(await isAllowed(c, room, image.name).finally(room.idleTimer.hold())))
        return c.json({ error: 'There is no such picture.' }, 404);
      // The browser revalidates each time, so a withdrawn picture is not shown from its cache.
      return privateWebp(c, image.name, 'no-cache', () => readFile(assets.pathOf(image)));
    });
}
