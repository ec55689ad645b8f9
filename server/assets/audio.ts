import { rename } from 'node:fs/promises';
import { fileTypeFromBuffer, fileTypeFromFile } from 'file-type';
import type { IFormat } from 'music-metadata';
import {
  LONGEST_TRACK_HOURS,
  LONGEST_TRACK_MS,
  SHORTEST_TRACK_MS,
  type TrackFormat,
} from '#shared/table/story/music/tracks.ts';
import { BadFile } from './bad-file.ts';
import { firstBytes } from './file-kinds.ts';

/** The format that each of `file-type`'s extensions is stored as. */
const FORMATS: Partial<Record<string, TrackFormat>> = {
  mp3: 'mp3',
  mp2: 'mp3',
  ogg: 'ogg',
  oga: 'ogg',
  opus: 'ogg',
  spx: 'ogg',
  m4a: 'm4a',
  m4b: 'm4a',
  mp4: 'm4a',
  wav: 'wav',
  flac: 'flac',
};

/** The codecs that every supported browser plays in each format, as `music-metadata` names them. */
const PLAYS_EVERYWHERE: Partial<Record<TrackFormat, RegExp>> = {
  mp3: /Layer 3$/,
  m4a: /^MPEG-4\/AAC$/,
  // 65534 marks the extended header, which PCM of more than 16 bits or two channels has.
  wav: /^(PCM|IEEE_FLOAT|non-PCM \(65534\))$/,
  flac: /^FLAC$/,
};

const USE = 'Use MP3, Ogg, M4A, WAV or FLAC.';
const CONVERT = 'Save it as MP3 for everyone to hear it.';
const DAMAGED = 'The audio is cut off or damaged, or does not give its length. Save it again.';

function warningFor(format: TrackFormat, codec: string): string | null {
  if (PLAYS_EVERYWHERE[format]?.test(codec)) return null;
  if (codec === 'ALAC') return `This is Apple Lossless (ALAC), which only Safari plays. ${CONVERT}`;
  const ogg = format === 'ogg' && /^(Vorbis|Opus)/.exec(codec)?.[0];
  if (ogg)
    return `This is Ogg ${ogg}, which will not play in Safari, or on an iPhone or iPad, before version 18.4. ${CONVERT}`;
  return `This file’s codec is ${codec.slice(0, 40)}, which will not play in every browser. ${CONVERT}`;
}

async function formatAt(path: string): Promise<TrackFormat> {
  const start = await firstBytes(path);
  // A tag of any length can come first. Given a whole archive, `file-type` would search all of it.
  const extension =
    start.toString('latin1', 0, 3) === 'ID3'
      ? ((await fileTypeFromFile(path))?.ext ?? 'mp3')
      : (await fileTypeFromBuffer(start))?.ext;
  if (!extension) throw new BadFile(`This is not audio that Rollcall knows. ${USE}`);
  const format = FORMATS[extension];
  if (!format) throw new BadFile(`Rollcall cannot play .${extension} files. ${USE}`);
  return format;
}

function checkedDuration({ duration, hasVideo }: IFormat): number {
  if (hasVideo) throw new BadFile(`This is a video. Save its sound alone. ${USE}`);
  if (!duration || !Number.isFinite(duration)) throw new BadFile(DAMAGED);
  const ms = Math.round(duration * 1000);
  if (ms < SHORTEST_TRACK_MS) throw new BadFile('The audio is too short to hear.');
  if (ms > LONGEST_TRACK_MS)
    throw new BadFile(`The audio lasts over ${LONGEST_TRACK_HOURS} hours. Cut it shorter.`, 413);
  return ms;
}

export interface Audio {
  /** Where the file is now. */
  readonly path: string;
  readonly format: TrackFormat;
  readonly title: string | undefined;
  /** In milliseconds. */
  readonly duration: number;
  /** Says which browsers cannot play it, if there are any. */
  readonly warning: string | null;
}

/** Reads an upload by its content, and gives it the right extension. Throws a `BadFile` if it is not audio. */
export async function readAudio(upload: string): Promise<Audio> {
  const format = await formatAt(upload);
  // The extension chooses the parser.
  const path = `${upload}.${format}`;
  await rename(upload, path);
  const { parseFile } = await import('music-metadata');
  const metadata = await parseFile(path, { duration: true, skipCovers: true }).catch(() => {
    throw new BadFile(DAMAGED);
  });
  const duration = checkedDuration(metadata.format);
  const warning = warningFor(format, metadata.format.codec ?? 'unknown');
  return { path, format, title: metadata.common.title, duration, warning };
}
