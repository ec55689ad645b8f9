import { createNanoEvents } from 'nanoevents';
import { expect, onTestFinished, test, vi } from 'vitest';
import { refuse } from '../engine/result.ts';
import { sizeOf } from '../engine/size.ts';
import { readChanges, readPage } from '../table/story/handouts/reading.ts';
import { EDITS_KEPT } from '../table/story/handouts/text.ts';
import { seededRandom } from '../testing/random.ts';
import { seatedDemo } from '../testing/seated-demo.ts';
import { OpenPage } from './open-page.ts';

const SECRET = ':::secret\nmole\n:::\n';

/** A shared page, and a network that delivers each message only when the test says. */
function sharedPage(text) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const cast = seatedDemo();
  const { table, gm } = cast;
  const handout = 'casefile';
  gm.must({ type: 'handout.add', pages: [{ id: handout, title: 'Case', text }] });
  gm.must({ type: 'handout.set', handout, editors: 'players' });
  const events = createNanoEvents();
  const waiting = [];
  const delivery = () => new Promise((deliver) => waiting.push(deliver));
  async function roundTrip(work, isCommand = false) {
    await delivery();
    const result = work();
    if (isCommand) events.emit('frame', [['handout', handout]]);
    await delivery();
    return result;
  }
  const read = ({ viewer }) => readPage(table.state.records, viewer, handout);
  function answer(seat, since) {
    const { records } = table.state;
    const found =
      since === undefined ? read(seat) : readChanges(records, seat.viewer, handout, since);
    return found ? { ok: true, answer: found } : refuse('Withdrawn.', 'handout');
  }
  const open = (seat, storage?) =>
    new OpenPage(
      {
        get: seat.get,
        on: (name, listener) => events.on(name, listener),
        send: (command) => roundTrip(() => seat.send(command), true),
        ask: (_type, { since }) => roundTrip(() => answer(seat, since)),
      },
      handout,
      storage,
    );
  async function deliver(place = 0) {
    await vi.advanceTimersByTimeAsync(300);
    waiting.splice(place, 1)[0]?.();
    await vi.advanceTimersByTimeAsync(0);
  }
  async function settle() {
    for (let n = 0; n < 40; n++) await deliver();
  }
  return { ...cast, handout, waiting, read, open, deliver, settle };
}

test.each([1, 2, 3, 4])('three people who type at once lose nothing (seed %i)', async (seed) => {
  const { gm, mina, theo, waiting, read, open, deliver, settle } = sharedPage(`One\n${SECRET}Two`);
  const seats = [gm, mina, theo];
  const pages = seats.map((seat) => open(seat));
  await settle();
  const random = seededRandom(seed);
  const kept = new Set();
  for (let n = 0; n < 300; n++) {
    const page = random.pick(pages);
    const { text } = page.state;
    const at = random.between(0, text.length);
    const inSecret =
      text.includes(SECRET) &&
      at > text.indexOf(SECRET) &&
      at < text.indexOf(SECRET) + SECRET.length;
    if (random.oneIn(4) && kept.delete(text[at]))
      page.type(text.slice(0, at) + text.slice(at + 1), at);
    else if (!inSecret) {
      const letter = String.fromCharCode(0x4e00 + n);
      kept.add(letter);
      page.type(text.slice(0, at) + letter + text.slice(at), at + 1);
    }
    await deliver(random.between(0, waiting.length));
  }
  await settle();
  expect(pages.map(({ state }) => state)).toEqual(
    seats.map((seat) => ({ text: read(seat).text, saved: true, problem: null })),
  );
  expect(read(gm).revision).toBeGreaterThan(EDITS_KEPT);
  expect(read(gm).text).toContain(SECRET);
  expect(
    read(mina)
      .text.replace(/[\w\n]/g, '')
      .split('')
      .sort(),
  ).toEqual([...kept].sort());
});

test.each([1, 2, 3])('two who type at one place keep their words whole (seed %i)', async (seed) => {
  const { gm, mina, theo, waiting, read, open, deliver, settle } = sharedPage('Clues: ');
  const typists = [mina, theo].map((seat) => {
    const typist = { page: open(seat), caret: 'Clues: '.length };
    typist.page.onRemoteEdit = (move) => {
      typist.caret = move(typist.caret);
    };
    return typist;
  });
  await settle();
  const random = seededRandom(seed);
  const lines = ['the mayor has the key. ', 'GUS SAW A VAN AT DAWN! '];
  for (let n = 0; n < lines[0].length; n++) {
    for (const [who, typist] of typists.entries()) {
      const { text } = typist.page.state;
      const at = typist.caret++;
      typist.page.type(text.slice(0, at) + lines[who][n] + text.slice(at), typist.caret);
    }
    await deliver(random.between(0, waiting.length));
  }
  await settle();
  for (const line of lines) expect(read(gm).text).toContain(line);
});

test('a keystroke in a long page stores and sends a few hundred bytes', async () => {
  const text = 'word '.repeat(8000);
  const { table, mina, theo, open, settle } = sharedPage(text);
  const [page, reader] = [open(mina), open(theo)];
  await settle();
  page.type(`${text}!`);
  await settle();
  expect(reader.state.text).toBe(`${text}!`);
  expect(sizeOf(table.commits.at(-1))).toBeLessThan(1000);
  expect(theo.received.at(-1).length).toBeLessThan(100);
});

test('words typed offline are merged, however much has changed since', async () => {
  const { gm, mina, handout, read, open, settle } = sharedPage('One');
  const page = open(mina);
  await settle();
  page.type('One two');
  for (let revision = 0; revision <= EDITS_KEPT; revision++)
    gm.must({ type: 'handout.edit', handout, revision, splices: [[0, 0, '.']] });
  await settle();
  expect(read(gm).text).toBe(`${'.'.repeat(EDITS_KEPT + 1)}One two`);
});

test.each([0, 1])('after a reload, words are saved once (%i messages arrived)', async (arrived) => {
  const { gm, mina, waiting, read, open, deliver, settle } = sharedPage('One');
  const kept = new Map();
  const storage = { get: () => kept.get('draft'), set: (text) => kept.set('draft', text) };
  const page = open(mina, storage);
  await settle();
  page.type('One two');
  await deliver(arrived ? 0 : 9);
  page.type('One two three');
  waiting.length = 0;
  expect(open(mina, storage).state.text).toBe('One two three');
  await settle();
  expect([read(gm).text, storage.get()]).toEqual(['One two three', undefined]);
});

test('refused words stay until they are mended, and a withdrawn page is cleared', async () => {
  const { gm, mina, handout, read, open, settle } = sharedPage('One');
  const page = open(mina);
  await settle();
  page.type('One ::: two');
  await settle();
  expect(page.state).toMatchObject({ text: 'One ::: two', problem: expect.stringMatching(/GM/) });
  page.type('One: two');
  await settle();
  expect([read(gm).text, page.state.problem]).toEqual(['One: two', null]);
  gm.must({ type: 'handout.set', handout, editors: null });
  void page.sync();
  await settle();
  expect(page.state.text).toBeUndefined();
});
