import { describe, expect, test } from 'vitest';
import { decide } from '../engine/game.ts';
import { liveChangesOf } from '../engine/projection.ts';
import { isRefusal } from '../engine/result.ts';
import { offersFor } from '../table/combat/actions/offers.ts';
import { seededRandom } from '../testing/random.ts';
import { anyCommand } from '../testing/random-play.ts';
import { seatedDemo } from '../testing/seated-demo.ts';
import { GAMES } from './registry.ts';

// The random play in `twins.test.ts` is chosen at a table without secrets, so it never names one.
// Here both tables have the same secret actor, with different secrets, and every command is aimed at them.

const SEED = 1;
const TRIES = 4;

const scores = (score) => ({ STR: score, DEX: 15, CON: score, INT: score, WIS: score, CHA: score });
const SKILLS = ['Accuracy', 'Martial Arts', 'Medicine', 'Initiative', 'Perception'];

/** A sheet's kind and secrets, with `n` as 1 or 2. Modifiers are equal, because a roll's total is public. */
const SHEETS = {
  'power-d6': (n) => [
    'ranger',
    {
      level: 4 * n,
      xp: 5000 * n,
      energy: 20 + n,
      dailyEnergy: 30 + n,
      skills: Object.fromEntries(SKILLS.map((skill) => [skill, 2])),
    },
  ],
  osr: (n) => [
    'osr-ranger',
    {
      level: n,
      civilianScores: scores(14 + n),
      rangerScores: scores(17 + n),
      flaw: { type: 'evil-taint', name: `Flaw ${n}`, text: '', count: n - 1 },
    },
  ],
  'high-point': (n) => [
    'high-point-ranger',
    { ratings: Array(7).fill(4 + n), talents: [{ name: 'Hello', bonus: n, notes: {} }] },
  ],
  'free-play': (n) => [
    'free-sheet',
    { bars: [{ name: 'Hello', value: 20 + n, max: 30 + n }], values: [{ name: 'STR', value: n }] },
  ],
};

/** One of the demo's characters changes side, and joins the cast. */
const aCharacter =
  (side) =>
  ({ table, gm, other: actor }, n) => {
    gm.must({ type: 'actor.side', actor, side });
    gm.must({ type: 'actor.edit', actor, name: 'Rival', settings: [] });
    gm.must({ type: 'cast.keep', actor });
    const [name, sheet] = SHEETS[table.game.rules.id](n);
    table.arrange(({ tx, game }) => tx.update(game.kindsByName.get(name), actor, sheet));
    return actor;
  };

const aCastMember =
  (side) =>
  ({ gm, actor }, n) => {
    const gimmicks = [{ name: 'Hex', words: 'Sparks fly.', reach: 'one', feet: 30 }];
    gm.must({ type: 'cast.save', name: 'Vex', side, notes: `Spy ${n}`, gimmicks });
    gm.must({
      type: 'foe.place',
      foe: gm.all('design').at(-1).id,
      at: gm.get('token', actor).cell,
    });
    return gm.all('design').at(-1).actor;
  };

const hidden = (make) => (demo, n) => {
  const actor = make(demo, n);
  demo.gm.must({ type: 'token.hide', token: actor, hidden: true });
  demo.gm.must({ type: 'actor.edit', actor, name: `Secret ${n}`, settings: [] });
  return actor;
};

const waitingElsewhere = (make) => (demo, n) => {
  const { gm } = demo;
  const actor = make(demo, n);
  gm.must({ type: 'scene.add', map: 'park' });
  const [foe, scene] = [gm.all('design').at(-1).id, gm.all('scene').at(-1).id];
  gm.must({ type: 'foe.place', foe, scene, at: { x: 5, y: 5 } });
  gm.must({ type: 'actor.edit', actor, name: `Secret ${n}`, settings: [] });
  return actor;
};

const SUBJECTS = {
  'an enemy with a sheet': aCharacter('foes'),
  'a hidden enemy with a sheet': hidden(aCharacter('foes')),
  'a bystander with a sheet in another scene': waitingElsewhere(aCharacter('bystanders')),
  'an enemy from the cast': aCastMember('foes'),
  'a hidden enemy from the cast': hidden(aCastMember('foes')),
};

/** What happens between one round of commands and the next. A game may refuse some of it. */
const STAGES = [
  () => [],
  (actor) => [
    { type: 'fight.start', waive: true },
    { type: 'actor.act', actor, action: 'morph', waive: true },
    { type: 'hp.change', objects: [{ kind: 'token', id: actor }], by: -20 },
  ],
  (actor) => [{ type: 'hp.change', objects: [{ kind: 'token', id: actor }], by: -999 }],
];

function twinWith(system, make, n) {
  const demo = seatedDemo(system);
  const focus = make(demo, n);
  const accomplice = demo.gm.all('actor').findLast(({ side }) => side === 'party').id;
  demo.gm.must({ type: 'actor.side', actor: accomplice, side: 'foes' });
  demo.table.arrange(({ tx, game }) => {
    const Health = game.kindsByName.get('health');
    if (Health && tx.get(Health, focus)) tx.update(Health, focus, { hp: 200, max: 200 + n });
  });
  return { ...demo, focus, accomplice };
}

/** Every command, several times if it can name the actor, and every action by or against them. */
function* commandsAimedAt({ table, gm, actor: friend, accomplice, focus }, random) {
  const { game } = table;
  for (const command of game.commands.values()) {
    if (command.recalls) continue;
    const made = () => anyCommand({ game, gm, seats: [], focus }, random, command);
    const tries = Array.from({ length: TRIES }, made).filter(
      (sent, n) => n === 0 || JSON.stringify(sent).includes(focus),
    );
    for (const sent of new Map(tries.map((one) => [JSON.stringify(one), one])).values())
      yield { ...sent, waive: true };
  }
  const pairs = [
    [focus, focus],
    ...[friend, accomplice].flatMap((id) => [
      [focus, id],
      [id, focus],
    ]),
  ];
  for (const [actor, target] of pairs)
    for (const { id: action, cells } of offersFor(game.rules, gm.views, actor))
      yield { type: 'actor.act', actor, action, target, cell: cells?.()[0], waive: true };
  // Sums that quote a sheet, and whose totals do not depend on it.
  const formula = '1d6 + @str - @str';
  yield { type: 'sheet.roll', actor: focus, formula };
  yield { type: 'chat.say', text: `/r ${formula}`, selected: focus };
}

/** What a player would be sent, without changing the table. Nothing, if the GM reveals the secret or is refused. */
function outcomeOf({ table, gm, mina, focus }, sender, command, seed) {
  const { game, state, dice } = table;
  dice.reseed(seed);
  // No die beats the null die, so the result does not depend on the size of the pool.
  if (game.rules.id === 'high-point') dice.next(...Array(99).fill(3));
  const commit = decide(game, state, (sender === 'gm' ? gm : mina).viewer, command, dice);
  if (isRefusal(commit)) return sender === 'gm' ? undefined : JSON.stringify(commit);
  const reveals = ({ kind, id, before, after }) =>
    id === focus &&
    ((kind === 'actor' && (after?.side === 'party' || (after?.known && !before.known))) ||
      (kind === 'health' && after?.disclosed));
  if (commit.changes.some(reveals)) return undefined;
  return JSON.stringify(liveChangesOf(game, state, commit).frameFor(mina.viewer));
}

/** What may differ for an actor in sight: an OSR roll adds the level, and healing can fill one twin's HP. */
const publicResultsIn = (sent) => sent.match(/"(total|initiative|band)":[^,}]+/g)?.join();

/** The lines of an actor's rolls in which a modifier has a name from their sheet. Defense is public. */
function namedModifiers(sent, { id, name }) {
  const lines = [];
  JSON.parse(sent, (_key, value) => {
    for (const { text, roller = value.actor } of value?.lines ?? [])
      if (roller === id || text.startsWith(name)) lines.push(text);
    return value;
  });
  return lines.filter((text) => /[+−] \d+ (?!bonus|Defense)\p{L}/u.test(text));
}

describe.each([...GAMES.keys()])('in %s, no command tells players the secrets of', (system) => {
  test.each(Object.entries(SUBJECTS))('%s', (_name, make) => {
    const twins = [1, 2].map((n) => twinWith(system, make, n));
    const [{ gm, focus }] = twins;
    const random = seededRandom(SEED);
    const leaks = new Map();
    const played = new Set();
    for (const stage of STAGES) {
      for (const command of stage(focus)) for (const twin of twins) twin.gm.send(command);
      const subject = gm.get('actor', focus);
      if (!subject) break;
      const [views, twinViews] = twins.map(({ mina }) => mina.views.toJSON());
      expect(views).toEqual(twinViews);
      for (const command of commandsAimedAt(twins[0], random)) {
        const isAimed = JSON.stringify(command).includes(focus);
        for (const sender of isAimed ? ['gm', 'player'] : ['gm']) {
          const seed = random.between(1, 1e9);
          const one = outcomeOf(twins[0], sender, command, seed);
          const other = one && outcomeOf(twins[1], sender, command, seed);
          if (!other) continue;
          if (isAimed && sender === 'gm') played.add(command.type);
          const tells = subject.known
            ? namedModifiers(one, subject).length > 0
            : one.includes(focus);
          const mayDiffer = subject.known && publicResultsIn(one) !== publicResultsIn(other);
          if (tells || (one !== other && !mayDiffer))
            leaks.set(`${sender}: ${command.type} ${command.action ?? ''}`, [one, other]);
        }
      }
    }
    expect(Object.fromEntries(leaks)).toEqual({});
    expect(played.size).toBeGreaterThan(10);
  });
});
