import { expect, test } from 'vitest';
import { applyFrame } from '#shared/engine/frame.ts';
import { Rows } from '#shared/engine/rows.ts';
import { GAMES } from '#shared/systems/registry.ts';
import { byKindAndId } from '#shared/testing/test-table.ts';
import { playTwins } from '#shared/testing/twins.ts';
import { TableHistory } from '../rooms/table-history.ts';
import { answerQuestion, QUESTIONS } from './questions.ts';

function roomOf({ game, state, commits }) {
  const stored = commits.map((commit) => ({ body: JSON.stringify(commit) }));
  const store = {
    loadSnapshot() {},
    read: (_table, after, most) => stored.slice(after, after + most),
  };
  return { game, state, history: new TableHistory(store, 'twin', commits.length) };
}

test.each([...GAMES.keys()])(
  'twin tables of %s give the same answers about the past',
  async (system) => {
    const twins = playTwins(system, 1);
    const rooms = twins.map(roomOf);
    for (const { viewer } of twins[0].seats) {
      const answers = [[], []];
      for (const type of [...QUESTIONS.keys()].filter((one) => one !== 'clock')) {
        // Just before and just after a secret command, and at the end.
        for (const at of [90_499, 90_500, 1e15]) {
          const asked = { type, at, after: at - 50_000, until: at };
          for (const [n, room] of rooms.entries())
            answers[n].push(JSON.stringify(await answerQuestion({ room, viewer }, asked)));
        }
      }
      if (viewer.role === 'gm') expect(answers[1]).not.toEqual(answers[0]);
      else expect(answers[1]).toEqual(answers[0]);
    }
  },
);

test('whatever was undone, rewound or paused, a replay resumed anywhere ends at the present', async () => {
  const [, table] = playTwins('power-d6', 2);
  table.gm.must({ type: 'broadcast.set', card: null });
  const room = roomOf(table);
  const kinds = table.game.kinds.map(({ name }) => name);
  for (const { viewer, views: present } of table.seats) {
    const ask = async (asked) => (await answerQuestion({ room, viewer }, asked)).answer;
    for (let after of [50_000, 250_000]) {
      let views = new Rows();
      applyFrame(views, await ask({ type: 'moment', at: after }));
      for (let more = true; more; ) {
        const page = await ask({ type: 'replay', after, until: 1e15 });
        for (const { at, frame, fresh } of page.beats) {
          if (fresh) views = new Rows();
          applyFrame(views, frame);
          after = at;
        }
        ({ more } = page);
      }
      expect(byKindAndId(views, kinds)).toEqual(byKindAndId(present, kinds));
    }
  }
});
