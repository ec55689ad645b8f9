import { expect, test } from 'vitest';
import { fight } from '#shared/systems/power-d6/testing/fight.ts';
import { pagesShownIn, resumesPlay } from './shown-page.tsx';

function stream() {
  const cast = fight({ red: {}, soldier: {} });
  const { gm, spectator } = cast;
  gm.must({ type: 'handout.add', pages: [{ id: 'ransomnote', title: 'Ransom', text: 'Pay up' }] });
  const frameOf = (run) => {
    const before = spectator.received.length;
    run();
    return spectator.received.slice(before).flatMap((frame) => JSON.parse(frame));
  };
  const sent = (command) => frameOf(() => gm.must({ handout: 'ransomnote', ...command }));
  return { ...cast, frameOf, sent };
}

test('only a page shown to everyone fills the stream, each time that it is shown', () => {
  const { spectator, red, sent } = stream();
  const shown = (command) => pagesShownIn(spectator, sent(command));
  expect(shown({ type: 'handout.show', seat: red.seat.viewer.seat })).toEqual([]);
  expect(shown({ type: 'handout.show', quiet: true })).toEqual([]);
  expect(shown({ type: 'handout.show' })).toEqual(['ransomnote']);
  expect(shown({ type: 'handout.set', title: 'Demands' })).toEqual([]);
  expect(shown({ type: 'handout.show' })).toEqual(['ransomnote']);
  expect(shown({ type: 'handout.withdraw' })).toEqual([]);
});

test('an attack takes a page’s place, and talk does not', () => {
  const { gm, spectator, red, soldier, frameOf } = stream();
  const talk = frameOf(() => gm.must({ type: 'chat.say', text: 'Read it' }));
  const attack = frameOf(() => red.strike(soldier));
  expect([talk, attack].map((frame) => resumesPlay(spectator, frame))).toEqual([false, true]);
});
