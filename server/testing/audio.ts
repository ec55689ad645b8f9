/** Silent audio files, built byte by byte. Only the WAV and the MP3 hold frames that a decoder could play. */

const text = (characters: string) => Buffer.from(characters, 'latin1');
const zeros = (count: number) => Buffer.alloc(count);
const joined = (...parts: Buffer[]) => Buffer.concat(parts);

/** Big-endian. */
function be(bytes: number, ...values: number[]) {
  const digits = values.map((value) => value.toString(16).padStart(bytes * 2, '0'));
  return Buffer.from(digits.join(''), 'hex');
}

const le = (bytes: number, ...values: number[]) =>
  joined(...values.map((value) => be(bytes, value).reverse()));

const RATE = 8000;

/** `codec` is the format tag: 1 is PCM, and 2 is ADPCM. */
export function wav(seconds: number, codec = 1) {
  const chunk = (name: string, body: Buffer) => joined(text(name), le(4, body.length), body);
  const format = joined(le(2, codec, 1), le(4, RATE, RATE * 2), le(2, 2, 16));
  const chunks = [chunk('fmt ', format), chunk('data', zeros(seconds * RATE * 2))];
  return chunk('RIFF', joined(text('WAVE'), ...chunks));
}

/** Frames of 24 ms, at 48 kHz and 32 kbit/s, after an ID3 tag. The title must be under 100 bytes. */
export function mp3(seconds: number, title = '') {
  const words = joined(be(1, 3), Buffer.from(title));
  const frame = joined(text('TIT2'), be(4, words.length), zeros(2), words);
  const tag = joined(text('ID3'), be(1, 4, 0, 0), be(4, frame.length), frame);
  const silence = joined(be(4, 0xfffb14c0), zeros(92));
  return joined(tag, ...Array.from({ length: Math.round(seconds / 0.024) }, () => silence));
}

export function flac(seconds: number) {
  const [blocks, frames] = [be(2, 4096, 4096), zeros(6)];
  const samples = joined(be(4, RATE * 2 ** 12 + (15 << 4)), be(4, seconds * RATE));
  return joined(text('fLaC'), be(4, 0x80000022), blocks, frames, samples, zeros(16), zeros(100));
}

export function opus(seconds: number) {
  const page = (flags: number, samples: number, n: number, body: Buffer) =>
    joined(
      text('OggS'),
      be(1, 0, flags),
      le(8, samples),
      le(4, 1, n, 0),
      be(1, 1, body.length),
      body,
    );
  return joined(
    page(2, 0, 0, joined(text('OpusHead'), be(1, 1, 1), zeros(2), le(4, 48_000), zeros(3))),
    page(0, 0, 1, joined(text('OpusTags'), zeros(8))),
    page(4, seconds * 48_000, 2, be(1, 0xf8, 0xff, 0xfe)),
  );
}

export function m4a(seconds: number, codec: 'mp4a' | 'alac') {
  const box = (name: string, ...parts: Buffer[]) =>
    joined(be(4, 8 + joined(...parts).length), text(name), ...parts);
  const timing = joined(zeros(12), be(4, RATE, seconds * RATE));
  const entry = box(codec, zeros(6), be(2, 1), zeros(8), be(2, 1, 16, 0, 0, RATE, 0));
  const media = box(
    'mdia',
    box('mdhd', timing, zeros(4)),
    box('hdlr', zeros(8), text('soun'), zeros(13)),
    box('minf', box('stbl', box('stsd', be(4, 0, 1), entry), box('stsz', zeros(12)))),
  );
  const track = box('trak', box('tkhd', zeros(12), be(4, 1), zeros(68)), media);
  return joined(
    box('ftyp', text('M4A '), zeros(4), text('M4A isom')),
    box('moov', box('mvhd', timing, zeros(80)), track),
    box('mdat', zeros(100)),
  );
}
