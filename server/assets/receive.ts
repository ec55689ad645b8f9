import { createWriteStream } from 'node:fs';
import type { IncomingMessage, Server } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { MEGABYTE } from '#shared/engine/size.ts';
import { STALL_SECONDS, STALLED } from '#shared/protocol/uploads.ts';
import { BadFile } from './bad-file.ts';

/**
 * Limits how long a request may be silent, in place of Node's limit on how long it may take,
 * so that a slow upload can finish.
 */
export function allowSlowUploads(server: Server): void {
  server.requestTimeout = 0;
  server.timeout = STALL_SECONDS * 1000;
}

/** Streams a request's body into a file in `folder`, for as long as it keeps coming. Returns its path. */
export async function receive(
  request: IncomingMessage,
  folder: string,
  megabytes: number,
  advice = 'Save it smaller, as JPEG or WebP.',
): Promise<string> {
  const path = join(folder, 'upload');
  const check = (bytes: number) => {
    if (bytes > megabytes * MEGABYTE)
      throw new BadFile(`The file is over ${megabytes} MB. ${advice}`, 413);
  };
  check(Number(request.headers['content-length']));
  let received = 0;
  async function* counted() {
    // The request outlives a refusal, so that its sender can be answered.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      received += Buffer.byteLength(chunk);
      check(received);
      yield chunk;
    }
  }
  const stalled = new Promise<never>((_, reject) => {
    request.once('timeout', () => reject(new BadFile(STALLED, 408)));
  });
  await Promise.race([pipeline(counted, createWriteStream(path)), stalled]).catch(
    (error: unknown) => {
      throw request.readableAborted ? new BadFile('The upload was cut off. Try again.') : error;
    },
  );
  // The connection is silent while the file waits its turn and is decoded.
  request.setTimeout(0);
  if (received === 0) throw new BadFile('The file is empty. Save or download it again.');
  return path;
}

export const CANCELLED = 'The upload was cancelled.';

/** A sender cancels by hanging up, which can happen long after the last byte has arrived. */
export function throwIfCancelled(signal: AbortSignal): void {
  if (signal.aborted) throw new BadFile(CANCELLED);
}
