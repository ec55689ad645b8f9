import { sure } from '../engine/kind.ts';
import { creationDice, firstRatings } from '../systems/high-point/crew/creation.ts';
import { PREMADES as CREW } from '../systems/high-point/crew/premades.ts';
import { rulingsOf as crewRulings } from '../systems/high-point/house-rules.ts';
import { knockDownOffer } from '../systems/osr/abilities/area-effects.ts';
import { Reaction } from '../systems/osr/abilities/reaction.ts';
import { PREMADES as OSR_TEAM } from '../systems/osr/rangers/premades.ts';
import { Ranger as OsrRanger } from '../systems/osr/rangers/ranger.ts';
import { randomDesign } from '../systems/power-d6/creation/design.ts';
import { Enemy } from '../systems/power-d6/enemies/enemy.ts';
import { rulingsOf } from '../systems/power-d6/house-rules.ts';
import { Ranger } from '../systems/power-d6/rangers/ranger.ts';
import { leadersOf, voteOn } from '../systems/power-d6/rangers/vote.ts';
import { ActorGimmick, GIMMICK } from '../table/combat/actions/gimmick.ts';
import { Actor } from '../table/core/actors/actor.ts';
import {
  after,
  aRanger,
  type Setup,
  type SetupContext,
  team,
  visibleFoes,
} from './command-setups.ts';

const asked =
  (type: string): Setup =>
  async (cue) => {
    const { actor } = aRanger(cue);
    await cue.play(type, { actors: actor });
    return { actor };
  };

async function aCall({ views, random, play }: SetupContext) {
  const [actor, helper] = random.shuffled(team(views));
  await play('fight.start');
  await play('actor.act', { actor, action: 'team-up', target: visibleFoes(views)[0], waive: true });
  return { actor: helper, waive: true };
}

async function aFallenMonster({ views, play }: SetupContext) {
  const actor = views.all(Enemy).find(({ rank }) => rank === 'monster')?.id;
  await play('actor.edit', { actor, settings: [{ dial: 'hp', value: 0 }] });
  return { actor };
}

const POWER_D6: Record<string, Setup> = {
  'check.answer': asked('check.ask'),
  'request.dismiss': asked('check.ask'),
  'ranger.build': ({ views, random }) => randomDesign(views, (sides) => random.between(1, sides)),
  async 'ranger.upgrade'({ views, play, random }) {
    await play('party.start-at', { level: random.between(4, 12) });
    return { upgrade: rulingsOf(views).upgrades.find(({ effect }) => effect === 'story')?.name };
  },
  'team-attack.join': aCall,
  'team-attack.launch': aCall,
  'team-attack.cancel': aCall,
  'team.break-tie': ({ views, random }) => ({
    question: 'weapon',
    choice: random.pick(leadersOf(views, voteOn(views, 'weapon'))),
  }),
  'ranger.change': () => ({ zord: undefined }),
  'monster.fate': aFallenMonster,
  async 'zords.combine'(cue) {
    await cue.play('monster.fate', { ...(await aFallenMonster(cue)), fate: 'grows' });
    for (const { id: actor } of cue.views.all(Ranger))
      for (const action of ['morph', 'summon'])
        await cue.play('actor.act', { actor, action, waive: true });
    return { everyone: true };
  },
};

/** Starts the GM's draft afresh, and takes these steps in it. */
const drafted =
  (...steps: string[]) =>
  async ({ table, play }: SetupContext) => {
    const { seat } = table.gm.viewer;
    await play('draft.discard', { seat });
    for (const step of steps) await play(step);
    return { seat };
  };

const MOST_STRIKES = 30;

const OSR: Record<string, Setup> = {
  'check.answer': asked('check.ask'),
  'request.dismiss': asked('check.ask'),
  'ranger.change': () => ({ abilities: undefined, flaw: undefined }),
  'draft.roll-civilian': drafted(),
  'draft.roll-ranger': drafted('draft.roll-civilian'),
  'draft.roll-colour': drafted(),
  'draft.deal-colour': drafted(),
  'draft.discard': drafted('draft.roll-civilian'),
  async 'draft.finish'(cue) {
    await drafted('draft.roll-civilian', 'draft.roll-ranger')(cue);
    return cue.random.pick(OSR_TEAM);
  },
  async 'flaw.judge'(cue) {
    const { views, play } = cue;
    const tainted = () => views.all(OsrRanger).find(({ flaw }) => flaw?.type === 'evil-taint');
    const flaw = { type: 'evil-taint', name: 'Evil Taint', text: '' };
    if (!tainted()) {
      await drafted('draft.roll-civilian', 'draft.roll-ranger')(cue);
      await play('draft.finish', { ...OSR_TEAM.find((design) => design.flaw), flaw });
    }
    return { actor: tainted()?.id };
  },
  async 'ability.knock-down'({ views, play }) {
    const actor = views
      .all(OsrRanger)
      .find(({ abilities }) => abilities.some(({ type }) => type === 'water'))?.id;
    await play('house-rules.set', { rulings: { knockDownFeet: 1000 } });
    const targets = actor && knockDownOffer(views, actor, 'water')?.candidates[0]?.id;
    return { actor, ability: 'water', targets, waive: true };
  },
  async 'ability.react'({ views, play }) {
    const target = views
      .all(OsrRanger)
      .find(({ abilities }) => abilities.some(({ type }) => type === 'hardened-skin'))?.id;
    await play('fight.start');
    for (let n = 0; n < MOST_STRIKES && views.all(Reaction).length === 0; n++)
      await play('actor.act', {
        actor: visibleFoes(views)[0],
        action: 'strike',
        target,
        waive: true,
      });
    const { actor, ability, damage } = views.all(Reaction)[0] ?? {};
    return { actor, ability, damage };
  },
};

/** For the games that have no combat rules. */
const PLAIN_TURNS: Record<string, Setup> = {
  'turn.reorder': after('fight.start'),
  async 'actor.act'({ table, views, play }) {
    const foe = table.game.rules.foes(views)[0]?.id;
    const gimmick = { name: 'Bluff', words: 'A tall tale', reach: 'self', feet: 0 };
    await play('foe.save', { foe, asNew: false, gimmick });
    await play('foe.place', { foe });
    return { actor: views.all(ActorGimmick).at(-1)?.id, action: GIMMICK, waive: true };
  },
};

const FREE_PLAY: Record<string, Setup> = {
  ...PLAIN_TURNS,
  'check.answer': asked('check.ask'),
  'request.dismiss': asked('check.ask'),
  'bar.change': async () => ({ bar: 'HP', by: -1 }),
};

const HIGH_POINT: Record<string, Setup> = {
  ...PLAIN_TURNS,
  'test.answer': asked('test.ask'),
  'request.dismiss': asked('test.ask'),
  'counter.step': after('counter.add'),
  'counter.remove': after('counter.add'),
  async 'crew.recruit'({ views, random, play }) {
    const { name } = random.pick(CREW);
    const namesake = views.all(Actor).find((actor) => actor.name === name);
    await play('token.remove', { token: namesake?.id });
    return { name };
  },
  async 'crew.roll'({ playWithSetup }) {
    // Building a ranger uses up the GM's last roll.
    await playWithSetup('crew.build');
    return {};
  },
  async 'crew.build'({ table, views, play }) {
    await play('house-rules.set', { rulings: { method: 'seven' } });
    await play('crew.roll');
    const dice = sure(creationDice(views, table.gm.viewer));
    return { ratings: firstRatings(crewRulings(views), dice) };
  },
};

/** By game, and then by command. */
export const GAME_SETUPS: Record<string, Record<string, Setup>> = {
  'power-d6': POWER_D6,
  osr: OSR,
  'high-point': HIGH_POINT,
  'free-play': FREE_PLAY,
};
