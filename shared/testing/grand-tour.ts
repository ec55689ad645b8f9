import { decide } from '../engine/game.ts';
import { isRefusal } from '../engine/result.ts';
import { goToZordScale } from '../systems/power-d6/testing/zord-battle.ts';
import { putLinks } from '../table/core/seats/link.ts';
import { visibleFoes } from './command-setups.ts';
import { seededRandom } from './random.ts';
import { randomMove } from './random-play.ts';
import { seatedDemo } from './seated-demo.ts';
import type { TestTable } from './test-table.ts';

/** Steps that random play would seldom take. */
const EXTRA_STEPS = {
  'power-d6'(table: TestTable, seed: number) {
    playNovelMoves(table, -seed);
    table.gm.must({ type: 'history.rewind', to: table.commits[0].at });
    goToZordScale(table, seed);
    const { gm } = table;
    const { id } = gm.all('machine')[0];
    const stunt = { actor: id, target: id, words: 'Overloads', effect: 'damage', dice: '9999' };
    gm.must({ type: 'stunt.resolve', ...stunt });
    gm.must({ type: 'blow.amend', blow: gm.last('stunt.resolved').lines[0].entry, damage: 1 });
  },
  osr({ gm, game }: TestTable) {
    const action = 'force-field';
    for (const { id: actor } of gm.all('osr-ranger')) {
      gm.send({ type: 'actor.act', actor, action: 'morph' });
      const field = game.rules.actions(gm.views, actor).find(({ id }) => id.includes(action));
      if (field)
        gm.must({
          type: 'actor.act',
          actor,
          action: field.id,
          cell: field.cells()[0],
          waive: true,
        });
    }
  },
};

/** The kinds of record that some commits wrote. */
export const kindsIn = (commits) =>
  new Set<string>(commits.flatMap(({ changes }) => changes.map(({ kind }) => kind)));

/** A short game that writes every kind of its own records: the first seed whose play gets to them all. */
export function grandTour(system: string): TestTable {
  let missing: string[] = [];
  for (let seed = 1; seed <= 12; seed++) {
    const table = tour(system, seed);
    const written = kindsIn(table.commits);
    missing = table.game.rules.kinds.map(({ name }) => name).filter((name) => !written.has(name));
    if (missing.length === 0) return table;
  }
  throw new Error(`Play in ${system} never writes: ${missing.join(', ')}. Add a step that does.`);
}

function tour(system: string, seed: number): TestTable {
  const { table, gm, mina, actor } = seatedDemo(system, seed);
  table.arrange((play) => putLinks(play, { gm: 'gm', player: 'player', spectator: 'spectator' }));
  const scene = gm.get('table', 'table').stage;
  table.hang();
  table.claim('Late');
  table.dice.time -= 3_600_000;
  mina.must({ type: 'roll.save', name: 'Luck', formula: '2d6+1' });
  mina.must({ type: 'portrait.set', actor, image: 'mina.webp' });
  mina.send({ type: 'ranger.set-art', actor, part: 'helmet', image: 'mina.webp' });
  mina.must({ type: 'stunt.propose', actor, words: 'Swings from a lamp post' });
  mina.must({ type: 'chat.say', text: '/w GM a whisper' });
  mina.must({ type: 'handout.start', page: 'shared' });
  mina.must({ type: 'handout.edit', handout: 'shared', revision: 0, splices: [[0, 0, 'Clue']] });
  gm.must({ type: 'handout.pin', handout: 'shared', scene, at: { x: 3, y: 3 } });
  gm.must({ type: 'walls.edit', scene, add: [[0, 1, 2, 1, 'wall']], remove: [] });
  gm.must({ type: 'library.add', name: 'Keg', image: 'keg.webp', width: 64, height: 64 });
  const box = { x: 4, y: 16, width: 2, height: 1, rotation: 30 };
  const props = [
    { builtIn: 'bus', box },
    { image: 'keg.webp', box, hidden: true },
  ];
  gm.must({ type: 'prop.add', scene, props });
  gm.must({ type: 'light.add', scene, lights: [{ preset: 'searchlight', at: { x: 6, y: 6 } }] });
  gm.must({ type: 'light.carry', carriers: [actor], preset: 'torch' });
  gm.must({ type: 'scene.ambience', scene, time: 'night', weather: 'rain', sightFeet: 100 });
  gm.must({ type: 'fog.set', scene, fog: 'sight' });
  gm.must({ type: 'fog.set', scene, fog: 'none' });
  const points = [0, 4, 0].map((x, y) => ({ x, y: 2 * y }));
  const harm = { when: 'both', condition: { name: 'Dazed', lasts: 'fight' } };
  gm.must({ type: 'zone.add', scene, points, terrain: 'hazard', harm, hidden: true });
  const gimmick = {
    name: 'Trick',
    words: 'Sparks fly',
    dice: '1d6',
    effect: 'damage',
    reach: 'self',
    feet: 0,
  };
  const foe = table.game.rules.foes(gm.views)[0].id;
  gm.send({ type: 'foe.save', foe, asNew: true, name: 'Sparky', settings: [], gimmick });
  gm.send({ type: 'foe.place', foe: gm.all('design')[0]?.id, at: { x: 9, y: 9 } });
  gm.must({ type: 'episode.add', name: 'Pilot' });
  const plan = { type: 'enemies', foe, scene, at: { x: 9, y: 9 }, perCharacter: 0.5 };
  gm.must({ type: 'episode.add-step', order: gm.all('running-order')[0].id, plan });
  const attacks = [{ name: 'Whip', feet: 15 }];
  gm.must({ type: 'cast.save', name: 'Vex', side: 'foes', notes: 'A spy', attacks });
  const vex = gm.all('design').find(({ name }) => name === 'Vex')?.id;
  gm.must({ type: 'foe.place', foe: vex, at: { x: 9, y: 7 } });
  const tokens = visibleFoes(gm.views);
  mina.must({
    type: 'token.adjust',
    token: actor,
    aura: { feet: 10, colour: '#5aa7ff' },
    height: 15,
  });
  gm.send({ type: 'squad.charge', tokens, target: actor });
  gm.must({ type: 'token.move', token: tokens[0], to: gm.get('token', actor).cell });
  gm.must({ type: 'actor.side', actor: tokens[0], side: 'bystanders' });
  gm.send({ type: 'actor.act', actor, action: 'carry', target: tokens[0], waive: true });
  const track = table.record().id;
  gm.must({ type: 'playlist.add', name: 'Battle', tracks: [track] });
  const source = { type: 'playlist', id: gm.all('playlist')[0].id };
  gm.must({ type: 'music.set-cue', cue: 'fight', source });
  gm.must({ type: 'music.set-scene', scene, source, ambience: [track] });
  gm.must({ type: 'cheers.set', on: true });
  gm.must({ type: 'cheers.fill' });
  gm.must({ type: 'cheers.award' });
  gm.must({ type: 'poll.start', question: 'Who next?', options: ['Vex', 'Sparky'] });
  gm.must({ type: 'story.add', backdrop: 'lair' });
  gm.must({ type: 'cast.save', name: 'Dr. Voss' });
  const [story, who] = [gm.all('story-scene')[0].id, gm.all('design').at(-1).id];
  gm.must({ type: 'story.present', scene: story, who });
  gm.must({ type: 'scene.stage', scene: story });
  gm.must({ type: 'chat.say', text: 'Welcome.', as: { who } });
  const { id: entry, at } = gm.last('chat.said');
  gm.must({ type: 'recap.choose', entry, at, starred: true });
  gm.must({ type: 'recap.play', at });
  gm.must({ type: 'history.undo' });
  EXTRA_STEPS[system]?.(table, seed);
  playNovelMoves(table, seed);
  return table;
}

/** Tries many moves, and keeps those that do something new and a few of the rest. */
function playNovelMoves(table: TestTable, seed: number) {
  const choices = seededRandom(seed);
  const [kinds, types] = [kindsIn(table.commits), new Set()];
  for (let n = 0; n < 2000; n++) {
    const { seat, command } = randomMove(table, choices);
    if (/^(token\.remove|scene\.(stage|delete|edit|align))/.test(command.type)) continue;
    const { viewer } = table.seats[seat];
    const decision = decide(table.game, table.state, viewer, command, table.dice);
    if (isRefusal(decision)) continue;
    const isNew = !types.has(command.type) || decision.changes.some(({ kind }) => !kinds.has(kind));
    if (!isNew && !choices.oneIn(60)) continue;
    table.commit(decision);
    types.add(command.type);
    for (const { kind } of decision.changes) kinds.add(kind);
  }
}
