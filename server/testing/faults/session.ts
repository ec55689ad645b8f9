import assert from 'node:assert/strict';
import type { Seat } from '#shared/client/index.ts';
import type { CommandMessage } from '#shared/systems/registry.ts';
import { stageOf } from '#shared/table/map/scenes/scene.ts';
import { meterState } from '#shared/table/story/audience/cheers.ts';
import { mp3 } from '../audio.ts';

/** Gives a table the track that `session` plays. */
export async function uploadTrack(gm: Seat): Promise<void> {
  const answer = await gm.fetch('/tracks', { method: 'POST', body: new Blob([mp3(60, 'Theme')]) });
  assert.equal(answer.status, 201);
  // Any answer follows the frames that were sent before it.
  await gm.ask('clock', {});
}

/**
 * A GM prepares an episode, plays it and deletes it again, so repeating this does not grow the table.
 * Each command changes something, provided that the ones before it were accepted.
 */
export function* session(gm: Seat): Generator<CommandMessage> {
  const map = stageOf(gm.views).id;
  const track = gm.all('track')[0]?.id ?? '';
  /** Sends a command that adds a record, and gives the record's id. If it was refused, that is empty. */
  function* add(
    kind: Parameters<Seat['all']>[0],
    command: CommandMessage,
  ): Generator<CommandMessage, string> {
    const known = new Set(gm.all(kind).map(({ id }) => id));
    yield command;
    return gm.all(kind).find(({ id }) => !known.has(id))?.id ?? '';
  }

  const pages = [{ title: 'The lair', text: 'A door.\n:::secret\nA trap.\n:::\n' }];
  const page = yield* add('handout', { type: 'handout.add', pages });
  yield { type: 'handout.set', handout: page, editors: 'players' };
  const who = yield* add('design', { type: 'cast.save', name: 'Dr. Voss', notes: 'A spy' });
  const story = yield* add('story-scene', { type: 'story.add', backdrop: 'lair' });
  yield { type: 'story.present', scene: story, who };
  const order = yield* add('running-order', { type: 'episode.add', name: 'Pilot' });
  yield { type: 'episode.add-step', order, plan: { type: 'scene', scene: story } };
  yield { type: 'episode.add-step', order, plan: { type: 'page', page, show: true } };
  const props = [{ builtIn: 'crate', box: { x: 9, y: 9, width: 1, height: 1 } }];
  const prop = yield* add('prop', { type: 'prop.add', scene: map, props });
  const lights = [{ preset: 'torch' as const, at: { x: 6, y: 6 } }];
  const light = yield* add('light', { type: 'light.add', scene: map, lights });
  const playlist = yield* add('playlist', {
    type: 'playlist.add',
    name: 'Battle',
    tracks: [track],
  });

  yield { type: 'music.play', source: { type: 'playlist', id: playlist } };
  for (const { id: step } of gm.get('running-order', order)?.steps ?? [])
    yield { type: 'episode.play', order, step };
  yield { type: 'chat.say', text: 'Welcome.', as: { who } };
  yield { type: 'scene.stage', scene: map };
  yield { type: 'scene.ambience', scene: map, time: 'night' };
  yield { type: 'cheers.set', on: true };
  if (meterState(gm.views) === 'filling') yield { type: 'cheers.fill' };
  yield { type: 'cheers.award' };
  const question = { question: 'Who next?', options: ['Vex', 'Voss'], seconds: 600 };
  const poll = yield* add('poll', { type: 'poll.start', ...question });
  yield { type: 'handout.edit', handout: page, revision: 0, splices: [[0, 0, 'Dark. ']] };
  yield { type: 'light.switch', lights: [light], on: false };
  yield { type: 'poll.end', poll };

  yield { type: 'cheers.set', on: false };
  yield { type: 'scene.ambience', scene: map, time: 'day' };
  yield { type: 'music.stop' };
  yield { type: 'playlist.delete', playlist };
  const objects = [
    { kind: 'prop' as const, id: prop },
    { kind: 'light' as const, id: light },
  ];
  yield { type: 'object.remove', objects };
  yield { type: 'episode.delete', order };
  yield { type: 'scene.delete', scene: story };
  yield { type: 'foe.forget', foe: who };
  yield { type: 'handout.delete', handout: page };
}

/** While a poll is open, a spectator cheers and votes. */
export function takePart(spectator: Seat, option: number): void {
  for (const { id: poll } of spectator.all('poll').filter(({ result }) => !result)) {
    spectator.react('cheer');
    spectator.vote({ poll, option });
  }
}
