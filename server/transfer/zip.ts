import { crc32 } from 'node:zlib';
import { type Entry, openPromise } from 'yauzl';

import { MEGABYTE } from '#shared/engine/size.ts';
import { BadFile } from '../assets/bad-file.ts';
import { errorText } from '../errors.ts';

export interface ZipLimits {
  readonly files: number;
  /** Once unpacked. */
  readonly megabytes: number;
}

export const NO_LIMITS: ZipLimits = { files: Infinity, megabytes: Infinity };

export interface Zip {
  readonly names: readonly string[];
  /** A file's bytes, checked against its stated size and checksum. */
  read(name: string, mostMegabytes?: number): AsyncGenerator<Buffer>;
}

/** Opens an untrusted zip for `work`. Every fault in it is a `BadFile`. */
export async function withZip<T>(path: string, limits: ZipLimits, work: (zip: Zip) => Promise<T>) {
  const file = await openPromise(path, { autoClose: false }).catch(() => {
    throw new BadFile('This is not a zip, or it is cut off. Export or download it again.');
  });
  const entries = new Map<string, Entry>();

  async function* read(name: string, mostMegabytes = Infinity): AsyncGenerator<Buffer> {
    const entry = entries.get(name);
    if (!entry) throw new BadFile(`The zip has no ${name}. Export it again.`);
    if (entry.uncompressedSize > mostMegabytes * MEGABYTE)
      throw new BadFile(`${name} is over ${mostMegabytes} MB.`, 413);
    const damaged = new BadFile(`${name} is damaged. Export or download the zip again.`);
    let checksum = 0;
    try {
      for await (const chunk of await file.openReadStreamPromise(entry)) {
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
    } catch {
      throw damaged;
    }
    if (checksum !== entry.crc32) throw damaged;
  }

  try {
    if (file.entryCount > limits.files)
      throw new BadFile(`The zip holds more than ${limits.files} files.`, 413);
    let bytes = 0;
    try {
      for await (const entry of file.eachEntry()) {
        entries.set(entry.fileName, entry);
        bytes += entry.uncompressedSize;
      }
    } catch (error) {
      throw new BadFile(
        /relative path|absolute path/.test(errorText(error))
          ? 'The zip names a file outside its own folder, so Rollcall did not make it.'
          : 'The zip is damaged. Export or download it again.',
      );
    }
    if (bytes > limits.megabytes * MEGABYTE)
      throw new BadFile(
        `The zip unpacks to more than ${limits.megabytes} MB, which is all that this server has room for.`,
        413,
      );
    return await work({ names: [...entries.keys()], read });
  } finally {
    file.close();
  }
}
