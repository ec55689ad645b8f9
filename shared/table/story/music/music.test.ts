import { describe, expect, test } from 'vitest';
import { ANY, EVERYONE, GM_ONLY } from '../../../engine/viewer.ts';
import { seatedDemo } from '../../../testing/seated-demo.ts';
import { isWithinLimits } from '../../import-limits.ts';
import { nowPlaying, Playback, PRELOAD_MS } from './playback.ts';

const MINUTE = 60_000;

/** A demo whose tracks last a minute each. A cue or a track is made when it is first named. */
function withMusic(system = 'power-d6') {
  const demo = seatedDemo(system, 1);
  const { table, gm } = demo;
  const idOf = (name) =>
    (gm.all('track').find((one) => one.name === name) ?? table.record(name)).id;
  const track = (name) => ({ type: 'track', id: idOf(name) });
  const playing = (later = 0, viewer = ANY.player) =>
    nowPlaying(
      table.state.records,
      table.state.records.get(Playback, 'playback'),
      viewer,
      table.state.latest + later,
    );
  return {
    ...demo,
    idOf,
    track,
    playing,
    heard: (later = 0) => playing(later).clips.map(({ name }) => name),
    wait(ms) {
      table.dice.time += ms;
    },
    playlist(names, settings = {}) {
      gm.must({ type: 'playlist.add', name: 'Mix', tracks: names.map(idOf) });
      const { id } = gm.all('playlist').at(-1);
      gm.must({ type: 'playlist.edit', playlist: id, ...settings });
      return { type: 'playlist', id };
    },
    cues(...ids) {
      for (const cue of ids) gm.must({ type: 'music.set-cue', cue, source: track(cue) });
    },
    moment: (moment, audience = EVERYONE) =>
      table.arrange((play) => play.post(audience, { type: 'test', text: moment, moment })),
  };
}

describe('a playlist', () => {
  test('advances and loops with no further command', () => {
    const { gm, playlist, heard, playing } = withMusic();
    gm.must({ type: 'music.play', source: playlist(['A', 'B']) });
    const [first] = playing().clips;
    expect([0, 1, 2, 1001].flatMap((n) => heard(n * MINUTE))).toEqual(['A', 'B', 'A', 'B']);
    expect(playing().askAt).toBe(first.until - PRELOAD_MS);
    expect(heard(MINUTE - PRELOAD_MS - 1)).toEqual(['A']);
    expect(playing(MINUTE - PRELOAD_MS).clips).toMatchObject([
      { key: first.key, origin: first.origin },
      { name: 'B', from: first.until, origin: first.until },
    ]);
    expect(playing(2 * MINUTE).clips[0].key).not.toBe(first.key);
  });

  test('shuffled, plays each track once from the chosen one, and ends if it does not loop', () => {
    const { gm, playlist, heard, idOf, playing } = withMusic();
    const names = [...'ABCDEFGH'];
    const source = playlist(names, { shuffle: true, loop: false });
    gm.must({ type: 'music.play', source, from: idOf('C') });
    const order = names.flatMap((_, n) => heard(n * MINUTE));
    expect([order[0], order.toSorted()]).toEqual(['C', names]);
    expect(order.slice(1)).not.toEqual([...'ABDEFGH']);
    expect([playing(7 * MINUTE).askAt, heard(8 * MINUTE)]).toEqual([null, []]);
  });

  test('holds its place through a pause, and two presses of skip skip one track', () => {
    const { gm, mina, playlist, heard, playing, wait } = withMusic();
    gm.must({ type: 'music.play', source: playlist(['A', 'B', 'C']) });
    wait(20_000);
    gm.must({ type: 'music.pause', paused: true });
    const { position } = mina.get('playback', 'playback').paused;
    expect([Math.round(position / 1000), heard(9 * MINUTE)]).toEqual([20, []]);
    wait(9 * MINUTE);
    gm.must({ type: 'music.pause', paused: false });
    const [{ key, from, origin }] = playing().clips;
    expect(from - origin).toBe(position);
    const presses = [1, 2].map(() => gm.send({ type: 'music.skip', clip: key }).ok);
    expect([presses, heard()]).toEqual([[true, false], ['B']]);
  });

  test('follows edits without disturbing its track, and passes over a deleted one', () => {
    const { gm, playlist, heard, playing, wait, idOf } = withMusic();
    const source = playlist(['A', 'B', 'C']);
    gm.must({ type: 'music.play', source });
    wait(4.5 * MINUTE);
    const [{ key, origin }] = playing(4.5 * MINUTE).clips;
    gm.must({ type: 'playlist.edit', playlist: source.id, tracks: [...'BDA'].map(idOf) });
    expect(playing().clips).toMatchObject([{ name: 'B', key, origin }]);
    expect(heard(MINUTE)).toEqual(['D']);
    gm.must({ type: 'track.delete', track: idOf('B') });
    expect(heard()).toEqual(['D']);
    gm.must({ type: 'playlist.delete', playlist: source.id });
    expect(heard()).toEqual([]);
  });
});

test('ambience loops until it is stopped, and each press plays a sound once', () => {
  const { table, gm, idOf, heard } = withMusic();
  for (const _ of [1, 2]) {
    gm.must({ type: 'ambience.set', track: idOf('Rain'), playing: true });
    gm.must({ type: 'sound.play', track: idOf('Boom') });
  }
  expect([heard(), heard(MINUTE)]).toEqual([['Rain', 'Boom', 'Boom'], ['Rain']]);
  for (let n = 0; n < 20; n++) gm.must({ type: 'sound.play', track: idOf('Boom') });
  expect(isWithinLimits('playback', table.state.records.get(Playback, 'playback'))).toBe(true);
  gm.must({ type: 'music.stop', all: true });
  expect(heard()).toEqual([]);
});

describe('cues', () => {
  test.each(['power-d6', 'osr', 'high-point'])(
    '%s: play over the music, which comes back',
    (id) => {
      const { gm, track, cues, heard, playing, wait, moment } = withMusic(id);
      gm.send({ type: 'fight.end' });
      cues('opening', 'fight', 'victory');
      gm.must({ type: 'music.play', source: track('Town') });
      wait(10_000);
      gm.must({ type: 'episode.begin', name: 'Pilot' });
      const [back] = playing(MINUTE).clips;
      expect([heard(), back.name]).toEqual([['opening'], 'Town']);
      expect(Math.round((back.from - back.origin) / 1000)).toBe(10);
      gm.must({ type: 'fight.start' });
      expect(heard(30 * MINUTE)).toEqual(['fight']);
      gm.must({ type: 'fight.end' });
      expect(heard()).toEqual(['Town']);
      moment('victory');
      expect([heard(), heard(MINUTE)]).toEqual([['victory'], ['Town']]);
    },
  );

  test('a second morph does not restart the theme, and a secret moment starts nothing', () => {
    const { gm, cues, heard, playing, moment } = withMusic();
    gm.send({ type: 'fight.end' });
    cues('fight', 'morph', 'growth', 'megazord');
    gm.must({ type: 'fight.start' });
    moment('morph');
    const [{ key }] = playing().clips;
    moment('morph');
    moment('growth', GM_ONLY);
    expect([playing().clips[0].key, heard(), heard(MINUTE)]).toEqual([key, ['morph'], ['fight']]);
    moment('growth');
    expect(heard(9 * MINUTE)).toEqual(['growth']);
    moment('combine');
    expect(heard(9 * MINUTE)).toEqual(['megazord']);
    gm.must({ type: 'fight.end' });
    expect(heard()).toEqual([]);
  });

  test('the GM learns what the music comes from once a cue has ended', () => {
    const { table, gm, cues, playing, moment } = withMusic();
    gm.send({ type: 'fight.end' });
    cues('fight', 'morph');
    gm.must({ type: 'fight.start' });
    moment('morph');
    let told = playing(0, ANY.gm);
    expect(told.playing.cue).toBe('morph');
    while (told.askAt !== null) told = playing(told.askAt - table.state.latest, ANY.gm);
    expect(told.playing.cue).toBe('fight');
  });

  test('undo and rewind stop only the cues of what they take back', () => {
    const { table, gm, track, cues, heard, playing } = withMusic();
    gm.send({ type: 'fight.end' });
    const to = table.state.latest;
    cues('opening', 'fight');
    gm.must({ type: 'music.play', source: track('Town') });
    gm.must({ type: 'episode.add', name: 'Pilot' });
    gm.must({ type: 'episode.start', order: gm.all('running-order').at(-1).id });
    expect(heard()).toEqual(['opening']);
    gm.must({ type: 'history.undo' });
    expect(heard()).toEqual(['Town']);
    gm.must({ type: 'history.redo' });
    expect(heard()).toEqual(['Town']);
    gm.must({ type: 'fight.start' });
    const before = playing().clips;
    gm.must({ type: 'story.add', backdrop: 'lair' });
    gm.must({ type: 'history.undo' });
    expect(playing().clips).toMatchObject([{ key: before[0].key, origin: before[0].origin }]);
    gm.must({ type: 'history.rewind', to });
    expect([heard(), gm.all('track').length]).toEqual([['Town'], 3]);
  });
});

test('a scene’s music starts when the party comes, and stops when it leaves', () => {
  const { gm, track, idOf, heard } = withMusic();
  gm.send({ type: 'fight.end' });
  gm.must({ type: 'story.add', backdrop: 'lair' });
  const scene = gm.all('scene').at(-1).id;
  gm.must({ type: 'ambience.set', track: idOf('Rain'), playing: true });
  gm.must({ type: 'music.set-scene', scene, source: track('Lair'), ambience: [idOf('Drip')] });
  expect(heard()).toEqual(['Rain']);
  gm.must({ type: 'scene.stage', scene });
  expect(heard()).toEqual(['Rain', 'Drip', 'Lair']);
  gm.must({ type: 'history.undo' });
  expect(heard()).toEqual(['Rain']);
  gm.must({ type: 'scene.delete', scene });
  gm.must({ type: 'track.delete', track: idOf('Lair') });
  gm.must({ type: 'history.undo' });
  expect(gm.all('scene-music')).toEqual([{ id: scene, source: null, ambience: [idOf('Drip')] }]);
});

test('nobody but the GM is sent anything of a track until it plays', () => {
  const { gm, mina, spectator, playlist, cues, idOf, wait } = withMusic();
  const source = playlist(['Played', 'Unplayed']);
  cues('victory');
  gm.must({ type: 'music.play', source });
  gm.must({ type: 'broadcast.set', card: 'Back soon' });
  gm.must({ type: 'sound.play', track: idOf('Aside') });
  wait(1.5 * MINUTE);
  gm.must({ type: 'broadcast.set', card: null });
  const secrets = gm.all('track').flatMap(({ id, name, file }) => [id, name, file]);
  const known = (frames) =>
    [...secrets, source.id, 'Mix'].filter((secret) => frames.join().includes(`"${secret}"`));
  const told = (...names) =>
    gm.all('track').flatMap(({ name, file }) => (names.includes(name) ? [name, file] : []));
  expect(known(mina.received.slice(0, -1))).toEqual(told('Played', 'Aside'));
  expect(known(spectator.received)).toEqual(told('Played', 'Unplayed'));
});
