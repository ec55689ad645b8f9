import { describe, expect, test } from 'vitest';
import { seatedDemo } from '../testing/seated-demo.ts';
import { knownTo, playTwins } from '../testing/twins.ts';
import { goToZordScale } from './power-d6/testing/zord-battle.ts';
import { GAMES } from './registry.ts';

function fallDark({ gm }) {
  const scene = gm.get('table', 'table').stage;
  gm.must({ type: 'scene.ambience', scene, time: 'night' });
  gm.must({ type: 'fog.set', scene, fog: 'sight' });
}

describe.each([
  ...[...GAMES.keys()].map((system) => [system, 'its demo', () => {}]),
  ['power-d6', 'a zord battle', goToZordScale],
  ['osr', 'a night with sight', fallDark],
])('%s, from %s', (system, _opening, open) => {
  test.each([1, 2, 3, 4])('secrets amid random play reach only the GM (seed %i)', (seed) => {
    const [plain, secretive] = playTwins(system, seed, () => {
      const { table } = seatedDemo(system, seed);
      open(table, seed);
      return table;
    });
    for (const [n, seat] of plain.seats.entries())
      if (seat !== plain.gm) expect(knownTo(secretive.seats[n])).toEqual(knownTo(seat));
    expect(secretive.gm.received).not.toEqual(plain.gm.received);
  });
});

const FAR = { x: 17, y: 12 };
const NEAR = [
  { x: 0, y: 0 },
  { x: 6, y: 0 },
  { x: 0, y: 6 },
];

/** Covers the whole stage in fog, apart from one corner. */
function fogged({ gm }) {
  const scene = gm.get('table', 'table').stage;
  gm.must({ type: 'fog.set', scene, fog: 'painted' });
  const everywhere = NEAR.map(({ x, y }) => ({ x: x * 30, y: y * 30 }));
  gm.must({ type: 'fog.paint', scene, shapes: [everywhere], revealed: false });
  gm.must({ type: 'fog.paint', scene, shapes: [NEAR], revealed: true });
  return scene;
}

const ASK = {
  'power-d6': (target) => ({ type: 'check.ask', skill: 'Perception', target }),
  osr: (target) => ({ type: 'check.ask', attribute: 'STR', target }),
  'high-point': (difficulty) => ({ type: 'test.ask', attribute: 'Combatives', difficulty }),
  'free-play': (bonus) => ({ type: 'sheet.roll', formula: `1d20 + ${bonus}` }),
};

/** Secrets that later play could reveal, each made with `n` as 1 at one table and 2 at the other. */
const SECRETS = {
  'a foe under fog'(demo, n) {
    fogged(demo);
    const foe = demo.table.game.rules.foes(demo.gm.views)[n].id;
    demo.gm.must({ type: 'foe.place', foe, at: FAR, count: n });
  },
  'a prop under fog'(demo, n) {
    const box = { ...FAR, width: n, height: 2 };
    const props = [{ image: `mimic-${n}.webp`, name: `Mimic ${n}`, box, maxHp: n }];
    demo.gm.must({ type: 'prop.add', scene: fogged(demo), props });
    const objects = [{ kind: 'prop', id: demo.gm.all('prop').at(-1).id }];
    demo.gm.must({ type: 'hp.change', objects, by: -1 });
  },
  'a wall under fog'(demo, n) {
    demo.gm.must({ type: 'walls.edit', scene: fogged(demo), add: [[14, 9, 14 + n, 13, 'closed']] });
  },
  'a drawing under fog'(demo, n) {
    const scene = fogged(demo);
    demo.gm.must({ type: 'drawing.add', scene, shape: 'text', points: [FAR], text: `Trap ${n}` });
  },
  'a hidden drawing, however it is changed'({ gm }, n) {
    const scene = gm.get('table', 'table').stage;
    const text = { type: 'drawing.add', scene, shape: 'text', points: [FAR], hidden: true };
    for (let made = 0; made < n; made++) gm.must({ ...text, text: `Trap ${n}` });
    gm.must({ type: 'drawing.edit', drawing: gm.all('drawing').at(-1).id, size: n });
  },
  'what was drawn on a scene before it came on stage'({ gm }, n) {
    gm.must({ type: 'scene.add', map: 'park' });
    const scene = gm.all('scene').at(-1).id;
    gm.must({ type: 'drawing.add', scene, shape: 'text', points: [FAR], text: `Cable ${n}` });
    gm.must({ type: 'scene.stage', scene });
  },
  'the number in a secret check or roll'({ table, gm, actor }, n) {
    const ask = ASK[gm.get('table', 'table').system];
    table.dice.reseed(1);
    gm.must({ ...ask(n + 1), actor, actors: [actor], secret: true });
  },
  'a secret passage in a page that they are shown'({ gm }, n) {
    const text = `Dear all\n:::secret\nThe mole is in room ${n}\n:::\n`;
    gm.must({ type: 'handout.write', title: 'Letter', text });
    gm.must({ type: 'handout.show', handout: gm.all('handout').at(-1).id });
  },
  'which enemies wait in a running order'({ table, gm }, n) {
    gm.must({ type: 'episode.add', name: `Ambush ${n}` });
    const [order, scene] = [gm.all('running-order')[0].id, gm.get('table', 'table').stage];
    const foe = table.game.rules.foes(gm.views)[n].id;
    const plan = { type: 'enemies', foe, scene, at: FAR, count: n };
    gm.must({ type: 'episode.add-step', order, plan });
  },
  'another player’s notes'({ theo, other }, n) {
    theo.must({ type: 'dossier.write', actor: other, notes: `Owes ${n}` });
  },
  'a whisper between players'({ theo }, n) {
    theo.must({ type: 'chat.say', text: `/w Late Room ${n}` });
  },
};

function twins(system, makeSecret) {
  return [1, 2].map((n) => {
    const demo = seatedDemo(system);
    demo.table.dice.time = 1000;
    makeSecret(demo, n);
    demo.table.dice.reseed(2);
    demo.table.dice.time = 2000;
    demo.mina.must({ type: 'chat.say', text: 'Anyone there?' });
    demo.gm.must({ type: 'fight.start' });
    return demo;
  });
}

describe.each([...GAMES.keys()])('in %s', (system) => {
  test.each(Object.entries(SECRETS))(
    'players and spectators cannot tell %s',
    (_name, makeSecret) => {
      const [one, other] = twins(system, makeSecret);
      expect(other.table.commits).not.toEqual(one.table.commits);
      for (const seat of ['mina', 'spectator'])
        expect(knownTo(other[seat])).toEqual(knownTo(one[seat]));
    },
  );

  test('spectators learn nothing of what came and went while the broadcast was paused', () => {
    const [one, other] = twins(system, ({ table, gm, mina }, n) => {
      const scene = gm.get('table', 'table').stage;
      gm.must({ type: 'broadcast.set', card: 'Back soon' });
      for (let said = 0; said < n; said++) mina.must({ type: 'chat.say', text: `/r ${n}d6` });
      gm.must({ type: 'drawing.add', scene, shape: 'text', points: [FAR], text: `Plan ${n}` });
      gm.must({ type: 'drawing.erase', drawing: [gm.all('drawing').at(-1).id] });
      table.dice.time = 1500;
      gm.must({ type: 'broadcast.set', card: null });
    });
    expect(knownTo(other.spectator)).toEqual(knownTo(one.spectator));
    expect(other.mina.received).not.toEqual(one.mina.received);
  });
});

test.each(['scene.add', 'scene.duplicate'])(
  'the name that %s gives a scene tells players nothing of the private ones',
  (type) => {
    const [one, other] = twins('power-d6', ({ table, gm }, n) => {
      const command = { type, map: 'park', scene: gm.get('table', 'table').stage };
      if (n === 2) gm.must({ type: 'scene.add', map: 'park' });
      table.dice.time = 1500;
      table.dice.reseed(1);
      gm.must(command);
      gm.must({ type: 'scene.stage', scene: gm.all('scene').at(-1).id });
    });
    expect([one, other].map(({ gm }) => gm.all('scene').length)).toEqual([2, 3]);
    expect(knownTo(other.mina)).toEqual(knownTo(one.mina));
  },
);

test.each(['power-d6', 'osr'])('in %s, players cannot tell a foe’s exact health', (system) => {
  const [one, other] = twins(system, ({ gm }, n) => {
    const foes = gm.all('health').filter(({ disclosed }) => !disclosed);
    const [{ id, points }] = foes.toSorted((a, b) => b.points.max - a.points.max);
    gm.must({ type: 'actor.edit', actor: id, settings: [{ dial: 'hp', value: points.max - n }] });
  });
  expect(other.gm.received).not.toEqual(one.gm.received);
  expect(knownTo(other.mina)).toEqual(knownTo(one.mina));
});
