import { Readable } from 'node:stream';
import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import type { z } from 'zod';
import { parseInput } from '#shared/engine/parse-input.ts';
import { KILOBYTE } from '#shared/engine/size.ts';
import { BODIES } from '../access/limits.ts';

export const smallBody = bodyLimit({
  maxSize: BODIES.jsonKilobytes * KILOBYTE,
  onError: (c) => c.json({ error: `The request can be at most ${BODIES.jsonKilobytes} kB.` }, 413),
});

function checked<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = parseInput(schema, input);
  if (!parsed.ok) throw new HTTPException(400, { message: parsed.reason });
  return parsed.value;
}

/** Throws a 400 if the query does not fit the schema. */
export const readQuery = <T>(c: Context, schema: z.ZodType<T>): T => checked(schema, c.req.query());

/** Throws a 400 if the body does not fit the schema. */
export async function readJson<T>(c: Context, schema: z.ZodType<T>): Promise<T> {
  const body: unknown = await c.req.json().catch(() => {
    throw new HTTPException(400, { message: 'The request’s body must be JSON.' });
  });
  return checked(schema, body);
}

export const zipDownload = (c: Context, zip: Readable, name: string) =>
  // Node and the DOM describe this one class of stream with two types.
  c.body(Readable.toWeb(zip) as ReadableStream, 200, {
    'Content-Type': 'application/zip',
    'Content-Disposition': `attachment; filename="${name}"`,
    'Cache-Control': 'no-store',
  });

/** Sends a picture that no shared cache may keep. If the browser has this version, `read` is not called. */
export async function privateWebp(
  c: Context,
  version: string,
  lifetime: string,
  read: () => Promise<Uint8Array<ArrayBuffer>>,
): Promise<Response> {
  const headers = { ETag: `"${version}"`, 'Cache-Control': `private, ${lifetime}` };
  if (c.req.header('If-None-Match')?.includes(headers.ETag)) return c.body(null, 304, headers);
  return c.body(await read(), 200, {
    ...headers,
    'Content-Type': 'image/webp',
    'X-Content-Type-Options': 'nosniff',
  });
}
