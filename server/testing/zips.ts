import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import { ZipFile } from 'yazl';

export async function unzip(bytes): Promise<Record<string, Buffer>> {
  const zip = await fromBufferPromise(Buffer.from(bytes));
  const files = {};
  for await (const entry of zip.eachEntry())
    files[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  return files;
}

export function zipUp(files: Record<string, Buffer | string>, options = {}) {
  const zip = new ZipFile();
  for (const [name, body] of Object.entries(files)) zip.addBuffer(Buffer.from(body), name, options);
  zip.end();
  return buffer(zip.outputStream);
}
